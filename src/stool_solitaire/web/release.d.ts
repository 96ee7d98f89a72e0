/** What site.py writes at the top of sw.js: the code's folder and its SHA-256, and every file. */
declare const RELEASE: { folder: string; digest: string; files: string[] };

/** Static routing, which only some browsers have, and TypeScript does not know. */
interface ExtendableEvent {
  addRoutes?(rule: { condition: object; source: "cache" }): Promise<void>;
}
