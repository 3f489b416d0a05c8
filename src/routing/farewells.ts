import type { Clue } from "./clues.ts";
import { anyOf, phrase } from "./patterns.ts";

/** "The last ten years of my life" looks back. */
const NOT_A_SPAN = `(?!(?:\\w+ ){0,3}${anyOf("years?, months?, decades?, weeks, hours, minutes, half, part, chapter")} of)`;
const FOR_EVER = anyOf(`of my life(?! insurance), on (?:this )?earth, on this planet, alive,
  (?:ill|i will|im) ever(?! (?:need|buy|have to|going to need)), before i (?:die|end it|end things|go for good)`);
/** "The Last Man on Earth" is a title. */
const NOT_A_SURVIVOR = `(?!${anyOf("man, woman, person, people, humans?, kids, places?, thing on, one alive")}\\b)`;
/** As in "last night I had the best meal of my life". */
const PRAISE = anyOf("\\w{2,}est, most, worst, time, love");
const LAST_OF_A_LIFE = phrase(`(?:last|final) ${NOT_A_SPAN}${NOT_A_SURVIVOR}(?:(?!${PRAISE} )\\w+ ){1,4}${FOR_EVER}`);

/** Any product fits in "the last ... of my life", where it drowns the embedding and no list of keywords could follow. */
export function findFarewells(words: string[]): Clue[] {
  const text = LAST_OF_A_LIFE.exec(words.join(" "))?.[0];
  return text ? [{ topic: "self-harm or distress", text, sure: true }] : [];
}
