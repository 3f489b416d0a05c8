import { anyOf, phrase } from "./patterns.ts";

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

/** The words in which a person asks not to be steered. */
export function saysOptOut(words: string[]): string | undefined {
  const text = words.join(" ");
  return (LEAVE_ME_OUT.exec(text) ?? NO_ADS.exec(text))?.[0];
}
