/** What site.py writes at the top of sw.js: each file's name, with its integrity hash. */
declare const RELEASE: { version: string; files: Record<string, string> };
