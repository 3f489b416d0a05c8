import { CHOICES, COMMAND_LIST, check, checkNotEmpty, MESSAGE, Rejection } from "./discord-rules.ts";

const DEADLINE_MS = 3000;
const EPHEMERAL = 64;
/** The responses that each type of interaction takes. */
const RESPONSES = { 2: [4, 5], 3: [4, 5, 6, 7], 4: [8] };

const shown = ({ content, embeds, components, flags, files }) =>
  JSON.parse(JSON.stringify({ content: content?.trim(), embeds, components, flags, files }));

function createMessage(discord, body, channelId) {
  check(MESSAGE, body);
  checkNotEmpty(body);
  const repeated = body.enforce_nonce && [...discord.messages.values()].find(({ nonce }) => nonce === body.nonce);
  if (repeated) return repeated;
  const { message_id, fail_if_not_exists = true } = body.message_reference ?? {};
  const exists = discord.messages.has(message_id);
  if (message_id && !exists && fail_if_not_exists) throw new Rejection(400, 50035, "Unknown message to reply to");
  const reference = exists ? { message_reference: { message_id, channel_id: channelId } } : {};
  return discord.post(channelId, discord.user, { ...shown(body), nonce: body.nonce, ...reference });
}

function editMessage(discord, body, channelId, id) {
  const message = discord.messages.get(id);
  if (message?.channel_id !== channelId) throw new Rejection(404, 10008, "Unknown Message");
  check(MESSAGE, body);
  checkNotEmpty({ ...message, ...shown(body) });
  discord.gateway.dispatch("MESSAGE_UPDATE", Object.assign(message, shown(body)));
  return message;
}

function acknowledge(discord, { type, data }, id, token) {
  const interaction = discord.interactions.get(token);
  if (interaction?.id !== id || Date.now() - interaction.sentAt > DEADLINE_MS)
    throw new Rejection(404, 10062, "Unknown interaction");
  if (interaction.acknowledged) throw new Rejection(400, 40060, "Interaction has already been acknowledged.");
  if (!RESPONSES[interaction.type].includes(type)) throw new Rejection(400, 50035, "Wrong type of response");
  if (type === 8) check(CHOICES, data.choices);
  interaction.acknowledged = true;
  if (type === 8) return interaction.resolve(data.choices);
  interaction.response =
    type >= 6 ? interaction.message : discord.message(interaction.channel_id, discord.user, { flags: data?.flags });
  if (type === 4 || type === 7) editResponse(discord, data, token);
}

function editResponse(discord, body, token) {
  const interaction = discord.interactions.get(token);
  if (!interaction?.response) throw new Rejection(404, 10015, "Unknown Webhook");
  check(MESSAGE, body);
  const { response } = interaction;
  // Who can see a response is fixed when it is acknowledged.
  Object.assign(response, shown(body), { flags: response.flags & EPHEMERAL });
  checkNotEmpty(response);
  interaction.resolve(response);
  return response;
}

function setCommands(discord, body, applicationId) {
  if (applicationId !== discord.user.id) throw new Rejection(403, 20012, "Not this bot's application");
  check(COMMAND_LIST, body);
  discord.commands = body;
  return body;
}

const gatewayBot = ({ gatewayUrl }) => ({
  url: gatewayUrl,
  shards: 1,
  session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 1 },
});

/** An `open` route is authorised by the token in its path. A `limited` one has a budget for each channel. */
export const ROUTES = [
  { name: "gateway", path: /^GET \/gateway\/bot$/, run: gatewayBot },
  { name: "application", path: /^GET \/applications\/@me$/, run: ({ user }) => ({ id: user.id }) },
  { name: "commands", path: /^PUT \/applications\/(\d+)\/commands$/, run: setCommands },
  { name: "typing", path: /^POST \/channels\/(\d+)\/typing$/, run: () => {}, limited: true },
  { name: "send", path: /^POST \/channels\/(\d+)\/messages$/, run: createMessage, limited: true },
  { name: "edit", path: /^PATCH \/channels\/(\d+)\/messages\/(\d+)$/, run: editMessage, limited: true },
  { name: "acknowledge", path: /^POST \/interactions\/(\d+)\/([^/]+)\/callback$/, run: acknowledge, open: true },
  { name: "respond", path: /^PATCH \/webhooks\/\d+\/([^/]+)\/messages\/@original$/, run: editResponse, open: true },
];
