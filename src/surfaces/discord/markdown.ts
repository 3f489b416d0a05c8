const ZERO_WIDTH_SPACE = "\u200b";

/** Keeps the model's formatting, but not what could mislead: subtext like the label's, masked links, invite cards. */
export const defused = (text: string) =>
  text
    // First, so that nothing invisible can hide one of the patterns below.
    .replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "")
    // A real space, so that code such as `handlers[0](event)` still runs when copied.
    .replaceAll("](", "] (")
    .replaceAll("-#", `-${ZERO_WIDTH_SPACE}#`)
    // Discord's app draws these cards itself, whether or not a message's embeds are suppressed.
    .replace(/discord(?=\.gg\/|\.gift\/|(?:app)?\.com\/invite\/)/gi, `$&${ZERO_WIDTH_SPACE}`);

/** Markdown of at most `limit` characters that shows `text` as it is. */
export function literal(text: string, limit: number): string {
  const characters = [...defused(text)].map((character) => character.replace(/[\\*_~`|[\]<>#@:-]/, "\\$&"));
  const whole = characters.join("");
  if (whole.length <= limit) return whole;
  let clipped = "";
  for (const character of characters) {
    if (clipped.length + character.length >= limit) break;
    clipped += character;
  }
  return `${clipped}…`;
}
