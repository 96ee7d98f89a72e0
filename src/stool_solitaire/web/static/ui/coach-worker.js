// Runs the sitting's slow jobs for coach.js.

import { JOBS } from "../sitting/jobs.js";

addEventListener("message", ({ data: [job, args] }) => postMessage(JOBS[job](...args)));
