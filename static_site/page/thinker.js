// The worker in which bots, hints, reviews and the lab think. One that is lost is replaced when next needed.

import { PythonWorker } from "./python-worker.js";

const PATIENCE_SECONDS = 30;

/** @param {Promise<Blob | Blob[]>} python a snapshot, or the bundles */
export function createThinker(python) {
  /** @type {PythonWorker | null} */
  let worker = null;
  /** Unanswered jobs, in the order in which the worker answers.
   * @type {{job: string, resolve: (outcome: string) => void, reject: (error: Error) => void}[]} */
  const waiting = [];

  function stop() {
    worker?.stop();
    worker = null;
    for (const { reject } of waiting.splice(0)) reject(new Error("The thinker stopped."));
  }

  function start() {
    worker ??= new PythonWorker({
      entry: "browser_runtime.thinking.start_thinker",
      options: {},
      python,
      patience: PATIENCE_SECONDS,
      onStart() {
        for (const { job } of waiting) worker?.post(job);
      },
      onText: (outcome) => waiting.shift()?.resolve(outcome),
      onFailure: stop,
    });
    return worker;
  }

  /** @param {string} job @returns {Promise<string>} */
  const think = (job) =>
    new Promise((resolve, reject) => {
      waiting.push({ job, resolve, reject });
      if (start().hasStarted) worker?.post(job);
    });

  return { start, stop, think };
}
