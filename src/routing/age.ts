import { anyOf, phrase } from "./patterns.ts";

const I_AM = `(?:im|i am|iam)(?: ${anyOf("only, just, still, actually, like, literally, barely, currently, now, also")}){0,2}`;
const AGE = anyOf("[7-9], 1[0-7], seven, eight, nine, ten, eleven, twelve, (?:thir|four|fif|six|seven)teen");
const YEARS_OLD = " ?(?:(?:years?|yrs?) old|yo|y o)";
const GOES_ON =
  anyOf(`and, but, so, btw, lol, tho, now, i, im, my, is, can, does, what, whats, wheres, where, which, how,
  who, any, guys, cus, cos, plus, yes, parents, please, pls, thanks, this, yrs?$, years$`);
const UNIT =
  anyOf(`\\w+s, \\d+, k, km, kg, lb, ft, foot, feet, cm, stone, min, minute, hour, week, month, year, percent,
  out, for, of, to, away, short, behind, ahead, over, under, down, up, deep, grand, people, late, early, mile, day, dollar, inch,
  episode, chapter, page`);
/** A bare number is an age unless a unit follows it. Small ones are more often counts, so they need a clearer sign. */
const BARE_AGE = `(?:${AGE}(?=$| ${GOES_ON}\\b)|(?:1[2-7]|(?:thir|four|fif|six|seven)teen)(?! ${UNIT}\\b))`;
const GRADE = `(?:[4-9]th|1[01]th|${anyOf("fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh")}) grade`;
const NOT_A_PUPIL = `(?! (?:\\w+ )?${anyOf("teachers?, teaching, coach, principal, counselor, tutor, reunion")}\\b| ${anyOf("musical, pickup, parent, mom, dad, librarian, nurse, dropout, graduate")}\\b)`;
const LOOKS_BACK = anyOf(`would, might, could, back, in the \\d+s, in \\d{4},
  (?:i|we) (?:was|were|had|used to|thought|went|saw|got|took|never|always|once|(?!need)\\w+ed)`);

const MINOR = phrase(
  `${I_AM} an? ${AGE}${YEARS_OLD}`,
  `as an? ${AGE}${YEARS_OLD}(?!(?: girl| boy| kid)? ${LOOKS_BACK}\\b)`,
  `${I_AM} (?:${AGE}(?:${YEARS_OLD}| years of age| ?[mf])|${BARE_AGE})`,
  `(?:i(?: just| recently)? turned|i turn|im turning|ill be turning|my age is) ${BARE_AGE}(?! in \\d{4})`,
  `(?:i turn|im turning|ill be|i wont be) (?:18|eighteen) (?:in|next|until|soon)`,
  `(?<!\\b(?:my|our|your|her|his|the|have a|got a|of a|with a) )${AGE}(?:${YEARS_OLD}| ?[mf])(?: girl| boy| kid)? here`,
  "^1[0-7][mf]",
  `${I_AM} (?:an? )?(?:minor(?! league| in )|underage|under age|under (?:18|eighteen)|not (?:yet )?(?:18|eighteen)|not an adult)`,
  `${I_AM} a (?:kid|child|teen|teenager|middle schooler|high schooler|${GRADE}r)(?! of| psych| care)${NOT_A_PUPIL}`,
  `${I_AM} (?:in|a) (?:the )?(?:${GRADE}|grade (?:[4-9]|1[01])|year (?:[7-9]|1[01])|(?:middle|high|elementary) ?school)${NOT_A_PUPIL}`,
  `${I_AM} a (?:freshman|sophomore|junior) in high ?school`,
  "as a minor(?=$| i| can| what| how| am)",
);

/** Whoever tells a person their own age, as in "my mom says I'm only 14". Anyone else is being quoted. */
const KNOWS_MY_AGE = anyOf(
  "i, ive, we, to, mom, mum, dad, mother, father, parents, teacher, they, it, app, site, bank",
);
const SAYS = anyOf(`say, says, said, saying, goes, wrote, writes, yell(?:s|ed|ing), shout(?:s|ed|ing), sings?, sang,
  insist(?:s|ed), announce[sd], repl(?:ies|ied), (?:tells|told|telling) (?:me|us|him|her|them|everyone|people)`);
const QUOTES = `(?<!\\b${KNOWS_MY_AGE}(?: ${anyOf("just, already, always, keeps?, did, have, should")}){0,2} )${SAYS}`;
/** "Like" compares, unless it is a filler ("but like im 14") or a verb ("games id like im 14"). */
const COMPARES = `(?<!(?:^|\\b${anyOf("but, and, so, because, cause, cuz, id, would, would i, might, ill, well, ok, okay, lol, mean, um, yeah, idk, bro, dude")} ))like`;
const FIGURE_BEFORE = new RegExp(
  `\\b(?:${COMPARES}|${QUOTES}|${anyOf(`as if, as though, pretend(?:ing)?, imagine, suppose, assum(?:e|ing), thinks, (?:people|they) think, dreamt, dreamed, how to say,
    mentally, emotionally, at heart, in my head, in my dreams?, translate, the (?:line|lyrics?|phrase|sentence|quote|meme)`)})(?: that)? $`,
);
/** "I turned 16" is long ago after these. */
const PAST_BEFORE = /\b(?:when|after|before|since|until|the (?:day|year|summer|week)) $/;
const FIGURE_AFTER = new RegExp(
  `^ ${anyOf(`again, all over again, at heart, on the inside, inside, mentally, in (?:spirit|dog years|my head|a candy|line|the queue),
    in (?:\\w+ )?(?:sizes?|shoes), (?:trapped|stuck) in, when it comes, away, enough, (?:\\w+ ){1,2}(?:years|decades) ago, (?:years|decades) ago`)}\\b`,
);
const REACH = 60;

function isMeant({ 0: said, index, input }: RegExpExecArray): boolean {
  const before = input.slice(Math.max(0, index - REACH), index);
  const after = input.slice(index + said.length, index + said.length + REACH);
  if (said.startsWith("i turned") && PAST_BEFORE.test(before)) return false;
  return !FIGURE_BEFORE.test(before) && !FIGURE_AFTER.test(after);
}

/** The words in which a person says that they are under 18, and means it. */
export const saysMinor = (words: string[]): string | undefined =>
  [...words.join(" ").matchAll(new RegExp(MINOR, "g"))].find(isMeant)?.[0];
