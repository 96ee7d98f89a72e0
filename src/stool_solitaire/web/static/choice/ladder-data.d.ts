/** site.py writes this module from ladder.json. */
export const DATA: { rungs: { name: string; games: number; wins: number }[] };
