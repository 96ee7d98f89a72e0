/** What site.py writes at the top of sw.js: the files, and the SHA-256 of them all. */
declare const RELEASE: { version: string; files: string[] };

/** Static routing, which only some browsers have, and TypeScript does not know. */
interface ExtendableEvent {
  addRoutes?(rule: { condition: object; source: "cache" }): Promise<void>;
}
