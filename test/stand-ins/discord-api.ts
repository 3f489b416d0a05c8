import { buffer } from "node:stream/consumers";
import { ROUTES } from "./discord-routes.ts";
import { Rejection } from "./discord-rules.ts";

/** Discord's window is about five seconds. A shorter one keeps tests quick. */
const BUDGET = { requests: 5, ms: 1000 };

async function bodyOf(request) {
  const body = new Response(await buffer(request), { headers: { "content-type": request.headers["content-type"] } });
  if (!request.headers["content-type"]?.startsWith("multipart/")) return JSON.parse((await body.text()) || "{}");
  const form = await body.formData();
  const uploads = [...form.values()].filter((value) => typeof value !== "string");
  const files = await Promise.all(uploads.map(async (file) => ({ name: file.name, text: await file.text() })));
  return { ...JSON.parse(form.get("payload_json")), files };
}

/** Discord's HTTP side: the token, rate limits and injected faults, and then the route. */
export function apiListener(discord) {
  const buckets = new Map();

  function spend(name, channelId, response) {
    const key = `${name} ${channelId}`;
    if (!(buckets.get(key)?.resetAt > Date.now()))
      buckets.set(key, { left: BUDGET.requests, resetAt: Date.now() + BUDGET.ms });
    const bucket = buckets.get(key);
    const seconds = (bucket.resetAt - Date.now()) / 1000;
    response.setHeader("x-ratelimit-bucket", name);
    response.setHeader("x-ratelimit-limit", BUDGET.requests);
    response.setHeader("x-ratelimit-remaining", Math.max(0, --bucket.left));
    response.setHeader("x-ratelimit-reset-after", seconds);
    if (bucket.left >= 0) return;
    response.setHeader("retry-after", Math.ceil(seconds));
    throw new Rejection(429, 0, "You are being rate limited.");
  }

  async function serve(request, response) {
    const path = decodeURIComponent(request.url.split("?")[0]).replace(/^\/api\/v10/, "");
    const line = `${request.method} ${path}`;
    const route = ROUTES.find(({ path }) => path.test(line));
    if (!route) throw new Rejection(404, 0, `No route for ${line}`);
    if (!route.open && request.headers.authorization !== `Bot ${discord.token}`)
      throw new Rejection(401, 0, "401: Unauthorized");
    const ids = line.match(route.path).slice(1);
    const body = await bodyOf(request);
    discord.requests.push({ name: route.name, channelId: ids[0], body });
    if (route.limited) spend(route.name, ids[0], response);

    const fault = discord.faults[route.name]?.shift();
    const result = !fault || fault === "lost" ? route.run(discord, body, ...ids) : undefined;
    if (fault === 429) response.setHeader("retry-after", 0.1);
    if (fault) return [fault === "lost" ? 502 : fault, { code: 0, message: "An injected fault" }];
    return [result ? 200 : 204, result];
  }

  return async (request, response) => {
    const [status, result] = await serve(request, response).catch(({ status = 500, code, message }) => {
      discord.rejections.push(message);
      return [status, { code, message }];
    });
    response.writeHead(status, result && { "content-type": "application/json" }).end(JSON.stringify(result));
  };
}
