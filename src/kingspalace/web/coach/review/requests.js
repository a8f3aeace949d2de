// What the server works out from a record: the review, as it arrives, and the table at each move.

import { post, Refusal, request } from "../../api.js";
import { say } from "../../words.js";

/** @import { Problem, Review } from "../../protocol.js" */

/** @param {Blob} record @param {number} seat @param {AbortSignal} signal @param {(review: Review) => void} onProgress */
export async function followReview(record, seat, signal, onProgress) {
  const response = await request("POST", `review?seat=${seat}`, record, signal);
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const decoder = new TextDecoder();
  let [unread, isComplete] = ["", false];
  while (true) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (!value) break;
    const lines = (unread + decoder.decode(value, { stream: true })).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) {
      /** @type {Review | Problem} */
      const message = JSON.parse(line);
      if ("code" in message) throw new Refusal(message.code, message.message);
      isComplete = message.shares !== null;
      onProgress(message);
    }
  }
  if (!isComplete) throw new Refusal("offline", say("The connection dropped before the review was done."));
}

/** One seat's frames, fetched a page at a time. @param {Blob} record @param {number} seat */
export async function openFrames(record, seat) {
  /** @param {number} at */
  const fetchPage = (at) => post(`review/frames?seat=${seat}&at=${at}`, record);
  const first = await fetchPage(0);
  const size = first.frames.length;
  const pages = new Map([[0, Promise.resolve(first)]]);

  /** @param {number} at how many moves have been made */
  async function frameAt(at) {
    const start = at - (at % size);
    const page = pages.get(start) ?? fetchPage(start);
    pages.set(start, page);
    page.catch(() => pages.delete(start));
    return (await page).frames[at - start];
  }
  return { ...first, record, seat, frameAt };
}

/** @typedef {Awaited<ReturnType<typeof openFrames>>} Replay */
