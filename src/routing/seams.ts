/** The odds that one sentence ends with `before` and another starts with `after`, against the two running on. */
export type SeamOdds = (before: string, after: string) => number;

/** How many sightings of a word it takes to outweigh what is true of words in general. */
const PRIOR = 2;
/** The same for the words that follow a word, of which there are many more to see. */
const PRIOR_OF_PAIRS = 30;

/** Rare words are mostly nouns, which close a sentence far more often than they open one. */
const UNSEEN = { opens: 0.06, closes: 0.3 };

function tally(items: string[]): (item: string) => number {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return (item) => counts.get(item) ?? 0;
}

/**
 * Learns from the examples which words open a sentence, which close one and which go together. Punctuation would be
 * a surer sign, but leaving it out must change nothing.
 */
export function seamMeter(examples: string[]): SeamOdds {
  const sentences = examples.map((example) => example.split(" "));
  const words = sentences.flat();
  const seen = tally(words);
  const opens = tally(sentences.flatMap((sentence) => sentence.slice(0, 1)));
  const closes = tally(sentences.flatMap((sentence) => sentence.slice(-1)));
  const paired = tally(sentences.flatMap((sentence) => sentence.slice(1).map((word, at) => `${sentence[at]} ${word}`)));
  const [total, edges] = [words.length, sentences.length];
  const shareOf = (count: number, word: string, usual: number) => (count + PRIOR * usual) / (seen(word) + PRIOR);

  return (before, after) => {
    const closing = shareOf(closes(before), before, UNSEEN.closes);
    const opening = shareOf(opens(after), after, UNSEEN.opens);
    const uses = seen(after) + 1;
    const next =
      (paired(`${before} ${after}`) + (PRIOR_OF_PAIRS * uses * (1 - opening)) / (total - edges)) /
      (seen(before) - closes(before) + PRIOR_OF_PAIRS);
    return (closing * opening * uses) / edges / ((1 - closing) * next);
  };
}
