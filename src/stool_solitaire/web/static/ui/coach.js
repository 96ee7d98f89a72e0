// The coach thinks in a worker, so that it never holds up a tap or a frame.

/** @type {Worker | undefined} */
let worker;
/** @type {((result: any) => void)[]} The worker answers in order. */
const waiting = [];

/**
 * Return a sitting's `consult`.
 * @param {() => void} answered
 * @param {() => void} failed
 */
export function coachInWorker(answered, failed) {
  /** @type {(job: string, args: unknown[], then: (result: any) => void) => void} */
  return (job, args, then) => {
    worker ??= new Worker(new URL("coach-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => {
      waiting.shift()?.(data);
      answered();
    };
    worker.onerror = () => {
      worker?.terminate();
      worker = undefined;
      waiting.length = 0;
      failed();
    };
    waiting.push(then);
    worker.postMessage([job, args]);
  };
}
