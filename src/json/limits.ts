/** What any JSON file may hold, unless its reader allows more. */
export const JSON_LIMITS = { bytes: 2 * 1024 * 1024, nesting: 32 } as const;
