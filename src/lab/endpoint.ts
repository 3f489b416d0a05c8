import OpenAI from "openai";
import pLimit from "p-limit";
import { Refusal } from "../refusal.ts";

export interface EndpointOptions {
  apiKey?: string;
  baseUrl?: string;
  model: string;
}

type Request = Omit<OpenAI.ChatCompletionCreateParamsNonStreaming, "model">;

/** Any OpenAI-compatible server. */
export interface Endpoint {
  address: string;
  model: string;
  complete(request: Request): Promise<OpenAI.ChatCompletion.Choice | undefined>;
}

const AT_ONCE = 8;

export function openEndpoint({ apiKey, baseUrl, model }: EndpointOptions): Endpoint {
  // A local server needs no key, but the client insists on one. It waits out rate limits by itself.
  const client = new OpenAI({ apiKey: apiKey ?? "none", baseURL: baseUrl, maxRetries: 6, timeout: 120_000 });
  const limit = pLimit({ concurrency: AT_ONCE, rejectOnClear: true });
  const complete = async (request: Request) => {
    try {
      return (await client.chat.completions.create({ ...request, model })).choices?.[0];
    } catch (error) {
      // What is still queued would fail the same way, and only after this failure is reported should it say so.
      setImmediate(limit.clearQueue);
      throw new Refusal(
        `${client.baseURL} failed: ${(error as Error).message} Check OPENAI_API_KEY, OPENAI_BASE_URL and OPENAI_MODEL, or unset them to work locally. Finished work is kept.`,
      );
    }
  };
  return { address: client.baseURL, model, complete: (request) => limit(complete, request) };
}
