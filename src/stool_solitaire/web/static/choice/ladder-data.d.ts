/** site.py writes this module from ladder.json. */
export const DATA: { rungs: { name: string; habit: string; games: number; wins: number }[] };
