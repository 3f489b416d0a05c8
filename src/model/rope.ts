import { z } from "zod";

const positive = z.number().positive();
const type = <T extends string>(...names: T[]) => z.literal(names);

export const ropeScalingSchema = z.discriminatedUnion(
  "rope_type",
  [
    // Dynamic scaling starts only past the model's own context, which Slant never exceeds.
    z.object({ rope_type: type("default", "dynamic") }),
    z.object({ rope_type: type("linear"), factor: positive }),
    z.object({
      rope_type: type("llama3"),
      factor: positive,
      low_freq_factor: positive,
      high_freq_factor: positive,
      original_max_position_embeddings: positive,
    }),
    z.object({
      rope_type: type("yarn"),
      factor: positive,
      original_max_position_embeddings: positive,
      attention_factor: positive.nullish(),
      beta_fast: positive.nullish(),
      beta_slow: positive.nullish(),
      truncate: z.boolean().default(true),
    }),
  ],
  "unsupported rope scaling. Slant knows linear, dynamic, llama3 and yarn",
);

export interface Rope {
  /** Radians per position, for each pair of a head's channels. */
  frequencies: Float32Array;
  amplitude: number;
}

const clamp01 = (value: number) => Math.min(1, Math.max(0, value));

export function describeRope(theta: number, headWidth: number, scaling: z.output<typeof ropeScalingSchema>): Rope {
  const base = Float32Array.from({ length: headWidth / 2 }, (_, pair) => theta ** ((-2 * pair) / headWidth));
  /** Slows each frequency by `factor`, to the extent (0 to 1) that `share` says. */
  const slowed = (factor: number, share: (frequency: number, pair: number) => number) =>
    base.map((frequency, pair) => frequency * (1 + clamp01(share(frequency, pair)) * (1 / factor - 1)));

  switch (scaling.rope_type) {
    case "default":
    case "dynamic":
      return { frequencies: base, amplitude: 1 };
    case "linear":
      return { frequencies: slowed(scaling.factor, () => 1), amplitude: 1 };
    case "llama3": {
      const { factor, low_freq_factor: low, high_freq_factor: high } = scaling;
      const turns = (frequency: number) => (scaling.original_max_position_embeddings * frequency) / (2 * Math.PI);
      return { frequencies: slowed(factor, (frequency) => (high - turns(frequency)) / (high - low)), amplitude: 1 };
    }
    case "yarn": {
      const { factor, truncate, original_max_position_embeddings: trained } = scaling;
      const pairThatTurns = (times: number) =>
        (headWidth * Math.log(trained / (times * 2 * Math.PI))) / (2 * Math.log(theta));
      const [fast, slow] = [pairThatTurns(scaling.beta_fast ?? 32), pairThatTurns(scaling.beta_slow ?? 1)];
      const first = Math.max(0, truncate ? Math.floor(fast) : fast);
      const last = Math.min(headWidth - 1, truncate ? Math.ceil(slow) : slow);
      return {
        frequencies: slowed(factor, (_, pair) => (pair - first) / (last - first || 0.001)),
        amplitude: scaling.attention_factor ?? 1 + 0.1 * Math.log(Math.max(1, factor)),
      };
    }
  }
}
