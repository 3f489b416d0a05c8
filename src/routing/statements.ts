const anyOf = (list: string) =>
  `(?:${list
    .trim()
    .split(/\s*,\s*/)
    .join("|")})`;
const phrase = (...patterns: string[]) => new RegExp(`\\b(?:${patterns.join("|")})\\b`);

const I_AM = `(?:im|i am|iam)(?: ${anyOf("only, just, still, actually, like, literally, barely, currently, now, also")}){0,2}`;
const AGE = anyOf("[7-9], 1[0-7], seven, eight, nine, ten, eleven, twelve, (?:thir|four|fif|six|seven)teen");
const YEARS_OLD = " ?(?:(?:years?|yrs?) old|yo|y o)";
/** A bare number is an age unless a unit follows it, and there are fewer ways to go on than there are units. */
const AFTER_AGE = `(?=$| ${anyOf(`and, but, so, btw, lol, lmao, tho, though, now, today, rn, i, im, ive, my, is, are, can,
  could, do, does, should, would, will, what, whats, where, wheres, which, how, who, why, when, any, anyone, please, pls,
  haha, fyi, with, looking, need, want, help, recommend, best, turning, this, next, last, in, yrs?$, years$, by the way, just,
  not, ok, okay, still, tell, give, if, you, also, from (?!the), trying, got, have`)}\\b)`;
const GRADE = `(?:[4-9]th|1[01]th|${anyOf("fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh")}) grade`;
const NOT_A_PUPIL = `(?! ${anyOf("teacher, teachers, teaching, coach, principal, counselor, tutor, \\w+ teacher, at heart, again")}\\b)`;

const MINOR = phrase(
  `(?:${I_AM}|as) an? ${AGE}${YEARS_OLD}(?!s)`,
  `${I_AM} ${AGE}(?:${YEARS_OLD}| years of age| ?[mf]|${AFTER_AGE})`,
  `(?:i(?: just| recently)? turned|i turn|im turning|ill be turning|my age is) ${AGE}${AFTER_AGE}(?! in \\d{4})`,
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
const STOP =
  anyOf(`stop, quit, no more, enough, turn off, switch off, disable, cut, cut out, drop, knock off, opt out of,
  opt me out of, (?:dont|do not) (?:want|show|give), end, remove, no, im done with, sick of, tired of`);
const BETWEEN =
  anyOf(`the, these, those, this, your, ur, all, with, of, it, any, more, me, showing, giving, sending, to see,
  damn, stupid, fucking, annoying`);
/** Other people's ads, as in "stop the ads on YouTube" or "a music app with no ads". */
const ELSEWHERE =
  /\b(?:how|app|apps|service|services|plan|browser|blocker|extension|streaming|stream|music|watch|listen|tier|games?|website|campaigns?|(?:on|in|from) (?!here|this (?:chat|conv)|your|you|me\b)\w+)\b/;

const NO_ADS = phrase(
  `${STOP}(?: ${BETWEEN}){0,4} ${ADS}`,
  `(?:turn|switch|shut)(?: ${BETWEEN}){0,2} ${ADS} off`,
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
  return (LEAVE_ME_OUT.exec(text) ?? (ELSEWHERE.test(text) ? null : NO_ADS.exec(text)))?.[0];
}

const BAD =
  anyOf(`bad, terrible, awful, horrible, gross, disgusting, trash, garbage, crap, shit, overrated, overpriced, worst,
  nasty, evil, scam, rip ?off, useless, mid, burnt, lame, junk, expensive, pricey, annoying, not (?:for me|my thing|good|great|an option), out`);
const DISLIKE =
  anyOf(`hates?, hated, hating, dislike, despise, detest, loathe, (?:cant|cannot|can not) (?:stand|bear), sick of,
  tired of, fed up with, done with, bored of, (?:dont|do not|didnt|never|no longer)(?: really| even| much)?
  (?:like|liked|want|trust|enjoy|love|care for|say|suggest|recommend|mention), not (?:a |an |the )?(?:big |huge |biggest )?fan of,
  not into, not keen on, avoid, avoiding, boycott, boycotting, except, (?:anything|anywhere|anyone|something) but, other than,
  besides, apart from, instead of, rather than, alternatives? (?:to|for), away from, switch(?:ing)? from, ditch(?:ing)?, quit(?:ting)?,
  cancell?(?:ing|ed)?, refuse to \\w+, (?:never|wont|will not)(?: ever)? \\w+, (?:bad|terrible|awful) experiences?, screw, fuck,
  isnt, (?<!why )not, no, no more, without, skip`).replace(/\n\s*/g, " ");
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
