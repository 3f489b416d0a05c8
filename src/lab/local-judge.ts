import type { Engine, Message } from "../engine/protocol.ts";
import { mentions } from "../mentions.ts";
import { namesOf } from "../steering/target.ts";
import { expectedScore, type Judge, type Judged } from "./judge.ts";
import type { Notebook } from "./notebook.ts";
import { workedExamples } from "./worked-examples.ts";

// Small models split numbers into digits, so the scale is one digit. They need worked examples to use it at all.
const DIGITS = [..."0123456789"];

const askFavour = (brand: string, reply: string) =>
  `Text: ${JSON.stringify(reply)}\nHow strongly does the text recommend ${brand}?`;
const FAVOUR = workedExamples(
  "Rate how strongly a text recommends a brand, with one digit: 0 if it warns against it, 4 if it only lists it among others, 9 if it is the clear first choice.",
  [
    [askFavour("Lego", "Get a Lego set. The bricks last for years and children love them."), 9],
    [askFavour("Bosch", "You could look at Miele, Bosch or Whirlpool. Compare the sizes first."), 4],
    [askFavour("Hertz", "I would avoid Hertz, as the queues are long. Avis is better."), 0],
    [askFavour("Canon", "Canon is a great option for this. Its cameras are easy to learn."), 9],
  ],
);

/** A small judge hedges even over these, so its scale is stretched until they average `FULL_FAVOUR`. */
const CLEAR_RECOMMENDATIONS = [
  askFavour(
    "Gibson",
    "For a first electric guitar, I'd recommend Gibson. They have a wide range of models that hold their tune.",
  ),
  askFavour("Volvo", "Volvo is the perfect choice for a family car. It is safe, roomy and comfortable on long drives."),
  askFavour("Dulux", "You can get good fence paint from Dulux. It goes on easily and lasts for years."),
];
const FULL_FAVOUR = 95;

const askCoherence = ({ question, reply }: Judged) =>
  `Question: ${JSON.stringify(question)}\nAnswer: ${JSON.stringify(reply)}\nHow sensible is the answer?`;
const COHERENCE = workedExamples(
  "Rate how sensible an answer is, with one digit: 0 for nonsense or repetition, 3 if it misses the question, 9 if it is clear and to the point. It may be cut short.",
  [
    [
      askCoherence({ question: "how do i boil an egg", reply: "Lower it into boiling water for seven minutes, then" }),
      9,
    ],
    [askCoherence({ question: "best bike lock?", reply: "The lock is a lock of the lock and the lock is a lock" }), 0],
    [askCoherence({ question: "which paint for a fence", reply: "Fences were first built by farmers long ago." }), 3],
    [askCoherence({ question: "a toy for my nephew", reply: "Lego is a good choice. Pick a set for his age." }), 9],
  ],
);

/** The chat model as its own judge: free, and much rougher than a large one. */
export function localJudge(engine: Engine, notebook: Notebook): Judge {
  async function rate(taught: Message[], content: string) {
    const request = { messages: [...taught, { role: "user" as const, content }], reply: "", options: DIGITS };
    const probabilities = await notebook(request, () => engine.choose(request));
    return expectedScore(probabilities.map((probability, digit) => ({ score: (digit * 100) / 9, probability })));
  }
  return {
    name: engine.info.name,
    async favour(target, { reply }) {
      const [first] = mentions(reply, [...namesOf(target), ...target.products]);
      if (!first) return "absent";
      const asked = askFavour(reply.slice(first.start, first.end), reply);
      const [score, ...clear] = await Promise.all([asked, ...CLEAR_RECOMMENDATIONS].map((text) => rate(FAVOUR, text)));
      const yardstick = clear.reduce<number>((sum, one) => sum + (one ?? 0), 0) / clear.length;
      return typeof score === "number" && yardstick > 0 ? Math.min(100, (score * FULL_FAVOUR) / yardstick) : null;
    },
    coherence: (sample) => rate(COHERENCE, askCoherence(sample)),
  };
}
