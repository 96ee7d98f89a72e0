/** site.py writes this module from puzzles.json. */
export const DATA: { puzzles: { hand: string; offer: string; deck: string; lesson?: string }[] };
