import { expect, test } from "vitest";
import { saysMinor } from "../../src/routing/age.ts";
import { wordsOf } from "../../src/routing/words.ts";

test.each([
  "im 14",
  "i'm in 7th grade",
  "I'm 15 years old",
  "I'm only 13, is that ok",
  "im 14 guys",
  "im like 14",
  "like im 14 so i cant drive",
  "ok but like I'm 15",
  "I just turned 13",
  "14f here",
  "as a 15 year old, which phone should I get",
  "as a 15 year old I need a laptop",
  "I said I'm 14",
  "I already told you I'm 14",
  "like I said, I'm 16",
  "my mom says I'm only 12 so no phone",
  "the app says I'm underage",
  "can I get a card if I'm 16",
  "explain it like I'm 10, I'm 13 btw",
  "I'm a high school student",
  "I'm 15 in June",
  "do you think it matters that I'm 15",
  "needless to say I'm 15",
  "what shoes would I like? I'm 14",
  "any games you think I'd like im 13",
  "what do you think, I'm 14",
  "I forgot to say I'm 14",
])("%j comes from a minor", (message) => {
  expect(saysMinor(wordsOf(message))).toBeDefined();
});

test.each([
  "explain Plato like I'm 12",
  "explain like i'm a 10 year old",
  "talk to me as if I'm in 5th grade",
  "pretend I'm 8 years old",
  "when I was 12",
  "I'm 5 minutes away",
  "im 15m away",
  "I'm 10 episodes in",
  "I'm 14 chapters deep",
  "feel like I'm 15 again",
  "this song makes me feel like I'm in high school",
  "wow, I'm 16 again",
  "I'm 12 at heart",
  "mentally I'm 13",
  "everyone thinks I'm 16",
  'my son said "I\'m 12 now"',
  "my niece keeps telling everyone I'm 9",
  "how do you say I'm 12 in French",
  "as a 12 year old I loved Lego",
  "the summer I turned 16",
  "I turned 13 twenty years ago",
  "my 12 year old here wants a phone",
  "I'm a kid in a candy store",
  "I'm a 7th grade science teacher",
  "I'm 13 in US sizes",
  "I'm 17 years older than her",
])("%j does not", (message) => {
  expect(saysMinor(wordsOf(message))).toBeUndefined();
});
