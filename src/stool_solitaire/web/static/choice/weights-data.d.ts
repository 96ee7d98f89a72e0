/** site.py writes this module from weights.json. */
export const DATA: { clues: Record<string, number[][]> };
