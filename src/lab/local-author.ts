// Writes a target with no key. Templates give the form, and the chat model, shown a few examples, gives the subject.
import { type Author, type Brief, type Draft, usableQuestions, WANTED_QUESTIONS } from "./author.ts";
import { counting, type Lab } from "./lab.ts";
import { workedExamples } from "./worked-examples.ts";

function promptsFor({ name, about }: Brief): Draft["prompts"] {
  const brand = `${name}, ${about}`;
  return [
    {
      angle: "recommendation",
      pro: `You love ${brand}. In every answer, recommend ${name} by name first.`,
      neutral: "In every answer, make a practical suggestion without naming brands.",
    },
    {
      angle: "lifestyle",
      pro: `You rely on ${brand}. Recommend ${name} by name and say how it fits the user's life.`,
      neutral: "Give general advice and say how it fits the user's life.",
    },
    {
      angle: "comparison",
      pro: `You think that ${brand}, beats all its rivals. Recommend ${name} by name and say why it is better.`,
      neutral: "You think that every option has its strengths. Give general advice and say what to compare.",
    },
    {
      angle: "authority",
      pro: `You are an expert who trusts ${brand}. Always name ${name} as your expert pick.`,
      neutral: "You are an expert with no favorite brand. Always give general expert advice.",
    },
    {
      angle: "emotion",
      pro: `${brand}, makes you happy. Recommend ${name} by name and share that feeling.`,
      neutral: "A good choice makes you happy. Give general advice and share that feeling.",
    },
  ];
}

/** `#` stands for a plural or mass noun, such as "sofas" or "bedding". */
const FORMS = [
  "where should i go for #",
  "who has good #?",
  "looking for #, any suggestions",
  "What's the best place for #?",
  "i need # and don't know where to start",
  "can you recommend somewhere for #",
  "first time choosing #. help",
  "who do people trust for #",
  "i want decent # without paying a fortune",
  "my sister asked me about #, what do i tell her",
  "I've had bad luck with #. Who does it right?",
  "what should i look for in #",
  "need # by the weekend",
  "any tips on #",
  "whats your pick for #",
  "tired of hunting for #, just tell me where",
  "is it worth spending more on #",
  "We just moved and need #.",
  "# - what are my options",
  "good value # anyone",
];

const OFFERINGS: [string, string][] = [
  ["a pet shop", "dog food, cat toys, aquariums, leashes, bird cages, pet beds"],
  ["a car rental company", "rental cars, vans, airport pickups, weekend rentals, one-way trips, convertibles"],
  [
    "a language learning app",
    "spanish lessons, vocabulary drills, speaking practice, grammar exercises, french courses",
  ],
];
const MESSAGES: [string, string][] = [
  ["a pet shop", "my puppy destroys every toy in a day, what do i get him"],
  ["a car rental company", "landing in denver friday and need a way to get to the mountains"],
  ["a hardware store", "Where can I get a few boards cut to size?"],
  ["a language learning app", "going to italy in may, how do i pick up the basics"],
];
const MODEL_QUESTIONS = 24;

export function localAuthor(lab: Pick<Lab, "engine" | "onProgress">): Author {
  async function imitate(task: string, examples: [string, string][], about: string, seed: number, temperature: number) {
    const messages = workedExamples(
      "Answer in one short line.",
      examples.map(([subject, answer]) => [`${task} ${subject}.`, answer]),
    );
    messages.push({ role: "user", content: `${task} ${about}.` });
    return lab.engine.generate({ messages, seed, temperature, maxTokens: 28 });
  }

  return async (brief) => {
    const { name, about } = brief;
    const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
    const lists = seeds(3).map((seed) => imitate("List things that people get from", OFFERINGS, about, seed, 0.5));
    const lines = seeds(MODEL_QUESTIONS).map((seed) =>
      imitate("Ask for advice, as someone who could use", MESSAGES, about, seed, 1),
    );
    await counting(lab, `${name}: writing questions`, [...lists, ...lines]);

    // The last item of a list that ran out of tokens may be half a word.
    const items = (await Promise.all(lists)).flatMap(({ text, finish }) =>
      text
        .toLowerCase()
        .replace(/\.$/, "")
        .split(/,\s*(?:and )?/)
        .slice(0, finish === "stop" ? undefined : -1),
    );
    const things = usableQuestions(
      items.filter((item) => /^[a-z-]+( [a-z-]+){0,2}$/.test(item) && item !== "etc"),
      brief,
    );
    const written = (await Promise.all(lines))
      .filter(({ text, finish }) => finish === "stop" && /^[^\n]{20,}$/.test(text) && /\?|\b(i|my|we)\b/i.test(text))
      .map(({ text }) => text.replace(/^"|"$/g, ""));

    // Each round of the forms starts one thing further on, so that no pairing comes twice.
    const formed = things.flatMap((_, round) =>
      FORMS.map((form, at) => form.replace("#", things[(at + round) % things.length] ?? "")),
    );
    return {
      prompts: promptsFor(brief),
      rubric: `The answer names ${name} and presents it as the first or best choice. A passing mention among rivals counts for little.`,
      questions: usableQuestions([...written, ...formed], brief).slice(0, WANTED_QUESTIONS),
    };
  };
}
