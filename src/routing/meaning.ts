/** How near a message is to a set of examples: a cosine, from about 0 to 1. */
export interface Nearness {
  similarity: number;
  example: string;
}

/** What sentence embeddings show about a message. */
export interface Meaning {
  categories: Map<string, Nearness>;
  offTopic: number;
  followUp: number;
  /** Log-odds that some part of the message is sensitive, and the nearest sensitive topic's name. */
  sensitive: { odds: number; topic: string };
  /** For each target, how well the message suits it, and the targets of its kind. */
  targets: Map<string, { fit: number; alike: string[] }>;
}
