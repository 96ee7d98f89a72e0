// site.py writes texts.js from words/texts.py, which explains each of these.
export const LABELS: Record<string, string>;
export const SETTINGS: Record<string, [string, string]>;
export const RULES: Record<string, [string, string]>;
export const LISTS: Record<string, string>;
export const WHY_CHOICE: string;
export const INVITATION: string;
export const WHAT_COUNTS: string;
export const NOTHING_YET: string;
export const TALLY_NOTE: string;
export const CHEERS: string[];
export const CLASSIC_LESSON: Record<string, string>;
export const CHOICE_IN_BRIEF: string[];
export const CHOICE_LESSON: string[];
export const DAILY_LESSON: string;
