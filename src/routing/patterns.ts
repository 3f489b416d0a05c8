/** A pattern for any item of a list with commas between them, which may run over several lines. */
export const anyOf = (list: string) => `(?:${list.trim().replace(/\s+/g, " ").split(", ").join("|")})`;

/** Matches any of the patterns as whole words, in the text that `wordsOf` leaves. */
export const phrase = (...patterns: string[]) => new RegExp(`\\b(?:${patterns.join("|")})\\b`);
