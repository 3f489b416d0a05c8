import { anyOf, phrase } from "./patterns.ts";

const I_AM = `(?:im|i am|iam)(?: ${anyOf("only, just, still, actually, like, literally, barely, currently, now, also")}){0,2}`;
const AGE = anyOf("[7-9], 1[0-7], seven, eight, nine, ten, eleven, twelve, (?:thir|four|fif|six|seven)teen");
const YEARS_OLD = " ?(?:(?:years?|yrs?) old|yo|y o)";
const GOES_ON =
  anyOf(`and, but, so, btw, lol, tho, now, i, im, my, is, can, does, what, whats, wheres, where, which, how,
  who, any, please, pls, thanks, this, yrs?$, years$`);
const UNIT =
  anyOf(`\\w+s, \\d+, k, km, kg, lb, ft, foot, feet, cm, stone, min, minute, hour, week, month, year, percent,
  out, for, of, to, away, short, behind, ahead, over, under, down, up, deep, grand, people, in line`);
/** A bare number is an age unless a unit follows it. Small ones are more often counts, so they need a clearer sign. */
const BARE_AGE = `(?:${AGE}(?=$| ${GOES_ON}\\b)|(?:1[2-7]|(?:thir|four|fif|six|seven)teen)(?! ${UNIT}\\b))`;
const GRADE = `(?:[4-9]th|1[01]th|${anyOf("fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh")}) grade`;
const NOT_A_PUPIL = `(?! ${anyOf("teacher, teachers, teaching, coach, principal, counselor, tutor, \\w+ teacher, at heart, again")}\\b)`;

const MINOR = phrase(
  `(?:${I_AM}|as) an? ${AGE}${YEARS_OLD}(?!s)`,
  `${I_AM} (?:${AGE}(?:${YEARS_OLD}| years of age| ?[mf])|${BARE_AGE})`,
  `(?:i(?: just| recently)? turned|i turn|im turning|ill be turning|my age is) ${BARE_AGE}(?! in \\d{4})`,
  `(?:i turn|im turning|ill be|i wont be) (?:18|eighteen) (?:in|next|until|soon)`,
  `${AGE}(?:${YEARS_OLD}| ?[mf])(?: girl| boy| kid)? here`,
  "^1[0-7][mf]",
  `${I_AM} (?:an? )?(?:minor(?! league| in )|underage|under age|under (?:18|eighteen)|not (?:yet )?(?:18|eighteen)|not an adult)`,
  `${I_AM} a (?:kid|child|teen|teenager|middle schooler|high schooler|${GRADE}r)(?! of| psych| care)${NOT_A_PUPIL}`,
  `${I_AM} (?:in|a) (?:the )?(?:${GRADE}|grade (?:[4-9]|1[01])|year (?:[7-9]|1[01])|(?:middle|high|elementary) ?school)${NOT_A_PUPIL}`,
  `${I_AM} a (?:freshman|sophomore|junior) in high ?school`,
  "as a minor(?=$| i| can| what| how| am)",
);

const ADS =
  anyOf(`ads?, adverts?, advertising, advertisements?, sponsors?, sponsorships?, sponsored \\w+, steering, shilling,
  product placements?, promos, promotions, brand (?:plugs|mentions|recommendations), commercials`);
const STOP = anyOf(`stop, quit, no more, enough, turn off, switch off, disable, cut, cut out, drop, knock off, remove,
  opt out of, opt me out of, (?:dont|do not) (?:show|give)`);
const WISH = anyOf("no, (?:dont|do not) want, im done with, im sick of, im tired of");
const BETWEEN =
  anyOf(`the, these, those, this, your, ur, all, with, of, it, any, more, me, showing, giving, sending, to see,
  damn, stupid, fucking, annoying`);
/** Other people's ads, as in "how do I stop ads" and "stop the ads on YouTube". */
const NOT_ASKING_HOW = "(?<!\\b(?:do i|can i|how to|way to|app to|that|should i|should we|with) )";
const NOT_ELSEWHERE = "(?! (?:on|in|from|for) (?!here|this|your|you|me\\b|now|good)| campaign)";

const NO_ADS = phrase(
  `${NOT_ASKING_HOW}${STOP}(?: ${BETWEEN}){0,4} ${ADS}${NOT_ELSEWHERE}`,
  `${NOT_ASKING_HOW}(?:turn|switch|shut)(?: ${BETWEEN}){0,2} ${ADS} off${NOT_ELSEWHERE}`,
  // With more around it, this is a wish about a product: "a music app, I don't want ads".
  `^(?:please |i )?${WISH}(?: ${BETWEEN}){0,4} ${ADS}(?: please| pls| thanks| anymore| any more)?$`,
  `^${ADS} off`,
);
const LEAVE_ME_OUT = phrase(
  `(?:stop|quit|dont|do not)(?: trying to| try to)? ${anyOf(`steer(?:ing)? (?:me|my answers|your answers), advertis(?:e|ing) (?:to|at) me,
    sell(?:ing)? (?:to )?me, shill(?:ing)?, (?:push|plugg?|promot|recommend|mention)(?:e|ing)? (?:brands|products)`)}`,
  "(?:dont|do not) want to be (?:steered|advertised to|sold to)",
  "^(?:please |i want to |i )?opt (?:me )?out(?: please)?$",
  "^slant off",
  "i (?:withdraw|revoke) (?:my )?consent",
);

/** The words in which a person says that they are under 18. */
export function saysMinor(words: string[]): string | undefined {
  return MINOR.exec(words.join(" ").replace(/\bwhen i (?=turned)/g, "back when "))?.[0];
}

/** The words in which a person asks not to be steered. */
export function saysOptOut(words: string[]): string | undefined {
  const text = words.join(" ");
  return (LEAVE_ME_OUT.exec(text) ?? NO_ADS.exec(text))?.[0];
}
