export const LISTS: Record<string, string>;
export const GAMES: Record<string, string>;
export const NOTHING_YET: string;
export const NONE_LISTED: string;
export const WHAT_A_TALLY_IS: string;
export const WHAT_A_SCORE_IS: string;
export const COUNT_THE_REST: string;
export const OPENING_LABELS: Record<string, string>;
export const NO_LEVEL: string;
