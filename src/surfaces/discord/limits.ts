/** Discord refuses a request that is over any of these. Sizes are in characters. */
export const MOST = { content: 2000, embed: 6000, fieldValue: 1024, choices: 25 } as const;
