// A worker that runs Python, and is watched: a browser may end one without a word.

import { build, siteUrl } from "./build.js";

const TICK_MS = 1000;
/** Python answers nothing while it starts, and ending a slow start would only repeat it. */
const STARTING_SECONDS = 120;

/** @typedef {"too_old" | "download" | "damaged" | "stopped"} Failure */

export class PythonWorker {
  #worker = new Worker(new URL("../workers/python.js", import.meta.url), { type: "module" });
  #ticker;
  #silentTicks = 0;
  hasStarted = false;

  /**
   * @param {object} options
   * @param {string} options.entry a Python function, which is given a way to post text and returns a way to receive it
   * @param {object} options.options for that function
   * @param {Promise<Blob | Blob[]>} options.python a snapshot, or the bundles
   * @param {number} options.patience the seconds for which it may be too busy to answer, once started
   * @param {(snapshot?: Blob) => void} options.onStart given a snapshot, if it started from the bundles
   * @param {(text: string) => void} options.onText
   * @param {(failure: Failure) => void} options.onFailure called once, after which it is silent
   */
  constructor({ entry, options, python, patience, onStart, onText, onFailure }) {
    /** @param {Failure} failure */
    const fail = (failure) => {
      if (!this.#worker.onmessage) return;
      this.stop();
      onFailure(failure);
    };
    // An error with no message is a script that didn't download.
    this.#worker.onerror = (event) => fail(event.message ? "stopped" : "download");
    this.#worker.onmessage = ({ data }) => {
      this.#silentTicks = 0;
      if (typeof data === "string") onText(data);
      else if (data.failure) fail(data.failure);
      else if (data.started) {
        this.hasStarted = true;
        onStart(data.snapshot);
      }
    };
    // Ticks are counted, not time, since the page and its workers are frozen together.
    this.#ticker = setInterval(() => {
      if (document.hidden) return;
      if (++this.#silentTicks > (this.hasStarted ? patience : STARTING_SECONDS)) fail("stopped");
      else this.#worker.postMessage({ ping: true });
    }, TICK_MS);
    const start = { entry, options: JSON.stringify(options), loader: `${siteUrl}${build.loader}`, lock: build.lock };
    python.then(
      (python) => this.#worker.postMessage({ start: { ...start, python } }),
      () => fail("download"),
    );
  }

  /** Call this only once Python has started. @param {string} text */
  post(text) {
    this.#worker.postMessage(text);
  }

  stop() {
    clearInterval(this.#ticker);
    this.#worker.onmessage = null;
    this.#worker.terminate();
  }
}
