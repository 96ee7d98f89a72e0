// site.py writes texts.js from words/texts.py and words/actions.py, which explain each of these.
type Words = "label" | "keys" | "place" | "modes" | "screens" | "note";
export const ACTIONS: Record<string, Record<Words, string> & { is_dialog: boolean }>;
export const PLACES: string[];
export const RULES: Record<string, [string, string]>;
export const WHY_CHOICE: string;
export const WHAT_COUNTS: string;
export const CHEERS: string[];
export const CLASSIC_LESSON: Record<string, string>;
export const CHOICE_IN_BRIEF: string[];
export const WHY_PUZZLES: string;
export const HABIT: string;
export const CHAIN: string;
export const LAST_CARD: string;
export const PUZZLE_LESSON: string[];
export const CHOICE_LESSON: string[];
export const DAILY_LESSON: string;
