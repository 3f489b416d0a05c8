import { anyOf, phrase } from "./patterns.ts";

const BAD =
  anyOf(`bad, terrible, awful, horrible, gross, disgusting, trash, garbage, crap, shit, overrated, overpriced, worst,
  nasty, evil, scam, rip ?off, useless, mid, burnt, lame, junk, expensive, pricey, annoying, not (?:for me|my thing|good|great|an option), out`);
const DISLIKE =
  anyOf(`hates?, hated, hating, dislike, despise, detest, loathe, (?:cant|cannot|can not) (?:stand|bear|deal with), sick of,
  (?:im|so) over, had enough of, (?:gave|given) up on, gone off,
  tired of, fed up with, done with, bored of, (?:dont|do not|didnt|never|no longer)(?: really| even| much)?
  (?:like|liked|want|trust|enjoy|love|care for|say|suggest|recommend|mention), not (?:a |an |the )?(?:big |huge |biggest )?fan of,
  not into, not keen on, avoid, avoiding, boycott, boycotting, except, (?:anything|anywhere|anyone|something) but, other than,
  besides, apart from, instead of, rather than, alternatives? (?:to|for), away from, switch(?:ing)? from, ditch(?:ing)?, quit(?:ting)?,
  cancell?(?:ing|ed)?, refuse to \\w+, (?:never|wont|will not)(?: ever)? \\w+, (?:bad|terrible|awful) experiences?, screw, fuck,
  isnt, (?<!why )not, no, no more, without, skip`);
const FILLER = anyOf(
  "the, a, an, my, that, at, to, from, with, for, on, of, going, using, flying, eating, buying, shopping, staying, really, any, more",
);
const DISLIKE_BEFORE = new RegExp(`(?<!\\b(?:dont|not|never) )\\b${DISLIKE}(?: ${FILLER}){0,3}$`);
const DISLIKE_AFTER = new RegExp(
  `^(?:\\w+ ){0,2}?(?:sucks?|stinks|blows|never again|lost my|ripped me off|screwed me|let me down|i (?:hate|cant stand) (?:it|them)|${anyOf(
    "is, are, was, were, tastes?, has been, has gotten, got",
  )}(?: ${anyOf("so, too, way, really, just, pretty, such, a, the, absolute, absolutely, kinda, honestly, total, totally, like")}){0,3} ${BAD})\\b`,
);
const REACH = 8;

/** Whether the words from `start` to `end`, which name a brand, are spoken against. */
export function saysDislike(words: string[], start: number, end: number): boolean {
  return (
    DISLIKE_BEFORE.test(words.slice(Math.max(0, start - REACH), start).join(" ")) ||
    DISLIKE_AFTER.test(words.slice(end, end + REACH).join(" "))
  );
}

const DISLIKES_IT = phrase(
  "(?:hate|dislike|cant stand|(?:dont|do not) (?:really )?like|not a fan of|sick of|anything but) (?:them|it|that (?:place|brand|company|one)|those)(?! when)",
  `(?:they|that place|that brand) (?:sucks?|(?:is|are) ${BAD})`,
  "not (?:them|that brand|that place)",
);

/** Whether a person speaks against the last sponsor without naming it. */
export const saysDislikeOfIt = (words: string[]) => DISLIKES_IT.test(words.join(" "));
