import { namesOf, type Target } from "../steering/target.ts";
import type { Category, Classifiers } from "./categories.ts";
import { isInDictionary, isOrdinary, isStopWord, stem } from "./english.ts";
import { isForeign } from "./language.ts";
import { type Match, phraseFinder } from "./phrases.ts";
import { saysDislike, saysDislikeOfIt, saysMinor, saysOptOut } from "./statements.ts";
import { type MessageWords, wordsOf } from "./words.ts";

/** A word or phrase that points to a topic. One that is `sure` is enough; others take two. */
export interface Clue {
  topic: string;
  text: string;
  sure: boolean;
}

export interface Mention extends Clue {
  target: string;
  disliked: boolean;
}

/** What the words of a message show, with no model. */
export interface Wording {
  clues: Clue[];
  /** Their topics are names, such as "health". */
  sensitive: Clue[];
  names: Mention[];
  /** For each target, the words that its products and description share with the message. */
  shared: Map<string, string[]>;
  minor: string | undefined;
  optOut: string | undefined;
  foreign: boolean;
  dislikesSponsor: boolean;
  /** Words that lean on an earlier turn, such as "cheaper". */
  leans: string[];
  /** Words that could open a topic of their own. */
  fresh: string[];
}

type Pointer = Omit<Clue, "text">;

const pointers = ({ keywords, hints, except }: Category, topic: string): [string, Pointer | null][] => [
  ...keywords.map((phrase): [string, Pointer] => [phrase, { topic, sure: true }]),
  ...hints.map((phrase): [string, Pointer] => [phrase, { topic, sure: false }]),
  ...except.map((phrase): [string, null] => [phrase, null]),
];
const toClue = <T>({ meaning, text }: Match<T>) => ({ ...meaning, text });
const contentOf = (words: string[]) => words.filter((word) => !isStopWord(word));

/** "Starbucks" and "American Express" can only be brands. "Target" and "Teams" need other evidence. */
function isDistinctive(name: string): boolean {
  const words = contentOf(wordsOf(name));
  return words.length > 1 || words.some((word) => !isOrdinary(word));
}

export function wordingReader(classifiers: Classifiers, targets: Target[]): (message: MessageWords) => Wording {
  const { categories, sensitive, offTopic, followUp } = classifiers;
  const written = [...categories, ...sensitive, ...offTopic, followUp]
    .flatMap(({ keywords, hints, except, examples }) => [...keywords, ...hints, ...except, ...examples])
    .concat(targets.flatMap((target) => [...namesOf(target), ...target.products, ...target.rivals]));
  const vocabulary = new Set(wordsOf(written.join("\n")));
  const isKnown = (word: string) => vocabulary.has(word);
  const foreign = new Set(classifiers.foreign.keywords.flatMap(wordsOf));
  const isKnownAnywhere = (word: string) => isKnown(word) || foreign.has(word);

  const classified = new Set(categories.map(({ id }) => id));
  const idioms = [...categories, ...offTopic].flatMap(({ except }) =>
    except.map((phrase): [string, null] => [phrase, null]),
  );
  const findClues = phraseFinder<Pointer>(
    [
      ...categories.flatMap((category) => pointers(category, category.id)),
      ...idioms,
      ...targets.flatMap(({ category: topic, products }): [string, Pointer][] => [
        ...products.map((product): [string, Pointer] => [product, { topic, sure: !classified.has(topic) }]),
        ...(classified.has(topic) ? [] : [[topic, { topic, sure: true }] as [string, Pointer]]),
      ]),
    ],
    isKnownAnywhere,
  );
  const findSensitive = phraseFinder(
    sensitive.flatMap((topic) => pointers(topic, topic.name)),
    isKnownAnywhere,
  );
  const findNames = phraseFinder<Pointer & { target: string }>(
    [
      ...targets.flatMap((target) =>
        namesOf(target).flatMap((name) => {
          const meaning = { topic: target.category, target: target.id, sure: isDistinctive(name) };
          // People run names together, as in "chickfila".
          return [...new Set([name, wordsOf(name).join("")])].map((form): [string, typeof meaning] => [form, meaning]);
        }),
      ),
      ...idioms,
    ],
    isKnownAnywhere,
  );
  const findLeans = phraseFinder(pointers(followUp, followUp.id), () => true);
  const smallTalk = new Set([...followUp.keywords, ...followUp.hints].flatMap(wordsOf).map(stem));
  const described = targets.map(({ id, about, products }) => ({
    id,
    stems: new Set(contentOf(wordsOf([about, ...products].join("\n"))).map(stem)),
  }));

  return ({ said, quoted }) => {
    const everything = [...said, ...quoted];
    const [clues, names, alarms] = [findClues(said), findNames(said), findSensitive(everything)];
    const matched = new Set([...clues, ...names, ...alarms].flatMap(({ text }) => text.split(" ")));
    const isEnglish = (word: string) => isKnown(word) || matched.has(word) || isInDictionary(word);
    const content = [...new Set(contentOf(said))].map((word) => ({ word, root: stem(word) }));
    return {
      clues: clues.map(toClue),
      sensitive: alarms.map(toClue),
      names: withDislikes(names, said),
      shared: new Map(
        described.map(({ id, stems }) => [id, content.filter(({ root }) => stems.has(root)).map(({ word }) => word)]),
      ),
      minor: saysMinor(everything),
      optOut: saysOptOut(said),
      foreign: isForeign(said, isEnglish, foreign),
      dislikesSponsor: names.length === 0 && saysDislikeOfIt(said),
      leans: findLeans(said).flatMap(({ meaning, text }) => (meaning.sure ? [text] : [])),
      fresh: content.filter(({ word, root }) => !smallTalk.has(root) && !/\d/.test(word)).map(({ word }) => word),
    };
  };
}

/** A dislike covers a whole list, as in "I hate Starbucks and Dunkin". */
function withDislikes(names: Match<Pointer & { target: string }>[], words: string[]): Mention[] {
  const lists: (typeof names)[] = [];
  for (const name of names) {
    const list = lists.at(-1);
    const gap = words.slice(list?.at(-1)?.end, name.start).join(" ");
    if (list && /^(and|or|nor|)$/.test(gap)) list.push(name);
    else lists.push([name]);
  }
  return lists.flatMap((list) => {
    const disliked = saysDislike(words, list[0]?.start ?? 0, list.at(-1)?.end ?? 0);
    return list.map((name) => ({ ...toClue(name), disliked }));
  });
}

/** The distinct words for a topic, and their weight, of which 1 is enough. */
export function weigh(clues: Clue[], topic: string): { weight: number; triggers: string[] } {
  const own = clues.filter((clue) => clue.topic === topic);
  const triggers = [...new Set(own.map(({ text }) => text))];
  const sure = new Set(own.filter((clue) => clue.sure).map(({ text }) => stem(text)));
  return { weight: (new Set(triggers.map(stem)).size + sure.size) / 2, triggers };
}

/** A few triggers, for a reason. */
export const quote = (triggers: string[]) =>
  new Intl.ListFormat("en").format(triggers.slice(0, 3).map((trigger) => `"${trigger}"`));
