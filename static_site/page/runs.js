// IndexedDB takes as long to write a short row as a long one, and a file of progress may bring 40,000 rows.
// So rows that are added in bulk are stored in runs: each one value, under the key [first key, last key, length].
// Arrays sort after all strings, so no range of single rows holds a run.

/** @typedef {[key: string, value: string]} Row */

/** To read one row of a run is to read them all. */
const LONGEST_RUN = 200;

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {Row} one @param {Row} other */
export const byKey = ([one], [other]) => (one < other ? -1 : 1);

/** @param {Row[]} run */
const keyOf = (run) => [run[0][0], run[run.length - 1][0], run.length];

/** @param {IDBObjectStore} store */
const keysOfRuns = async (store) =>
  /** @type {[first: string, last: string, length: number][]} */ (
    await result(store.getAllKeys(IDBKeyRange.lowerBound([])))
  );

/**
 * The runs that may hold a row in one of the ranges, or one of the last `most` such rows.
 * @param {IDBObjectStore} store
 * @param {IDBKeyRange[]} ranges
 */
async function runsOver(store, ranges, most = Infinity) {
  const wanted = [];
  let [counted, floor] = [0, ""];
  for (const key of (await keysOfRuns(store)).reverse()) {
    const [first, last, length] = key;
    if (last < floor || !ranges.some(({ lower, upper }) => first <= upper && last >= lower)) continue;
    wanted.push(key);
    if (!floor && ranges.some(({ lower, upper }) => first >= lower && last <= upper)) counted += length;
    if (counted >= most) floor ||= first;
  }
  return /** @type {Row[][]} */ (await Promise.all(wanted.map((key) => result(store.get(key)))));
}

/** @param {IDBKeyRange[]} ranges @returns {(row: Row) => boolean} */
const within =
  (ranges) =>
  ([key]) =>
    ranges.some(({ lower, upper }) => lower <= key && key <= upper);

/** @param {IDBObjectStore} store @param {IDBKeyRange[]} ranges @param {number} [most] at least the last so many */
export const rowsInRuns = async (store, ranges, most) =>
  (await runsOver(store, ranges, most)).flat().filter(within(ranges));

/** Only runs that cross an end of the range are read. @param {IDBObjectStore} store @param {IDBKeyRange} range */
export async function countInRuns(store, range) {
  const counts = (await keysOfRuns(store)).map(async (key) => {
    const [first, last, length] = key;
    if (first > range.upper || last < range.lower) return 0;
    if (first >= range.lower && last <= range.upper) return length;
    return /** @type {Row[]} */ (await result(store.get(key))).filter(within([range])).length;
  });
  return (await Promise.all(counts)).reduce((sum, count) => sum + count, 0);
}

/** @param {IDBObjectStore} store @param {Row[]} rows in order */
export function putRuns(store, rows) {
  for (let start = 0; start < rows.length; start += LONGEST_RUN) {
    const run = rows.slice(start, start + LONGEST_RUN);
    store.put(run, keyOf(run));
  }
}

/** @param {IDBObjectStore} store @param {IDBKeyRange[]} ranges */
export async function deleteFromRuns(store, ranges) {
  const isDeleted = within(ranges);
  for (const run of await runsOver(store, ranges)) {
    store.delete(keyOf(run));
    putRuns(
      store,
      run.filter((row) => !isDeleted(row)),
    );
  }
}
