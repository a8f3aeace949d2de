// IndexedDB takes as long to write a short row as a long one, and a file of progress may bring 40,000 rows.
// So rows that are added in bulk are stored as one value: a run, under the key [first row's key, last row's key].
// Arrays sort after all strings, so no range of single rows holds a run.

/** @typedef {[key: string, value: string]} Row */

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {Row} one @param {Row} other */
export const byKey = ([one], [other]) => (one < other ? -1 : 1);

/** @param {Row[]} run */
const keyOf = (run) => [run[0][0], run[run.length - 1][0]];

/** The runs that may hold a row in one of the ranges. @param {IDBObjectStore} store @param {IDBKeyRange[]} ranges */
async function runsOver(store, ranges) {
  const keys = /** @type {string[][]} */ (await result(store.getAllKeys(IDBKeyRange.lowerBound([]))));
  const over = keys.filter(([first, last]) => ranges.some(({ lower, upper }) => first <= upper && last >= lower));
  return /** @type {Row[][]} */ (await Promise.all(over.map((key) => result(store.get(key)))));
}

/** @param {IDBKeyRange[]} ranges @returns {(row: Row) => boolean} */
const within =
  (ranges) =>
  ([key]) =>
    ranges.some(({ lower, upper }) => lower <= key && key <= upper);

/** @param {IDBObjectStore} store @param {IDBKeyRange[]} ranges */
export const rowsInRuns = async (store, ranges) => (await runsOver(store, ranges)).flat().filter(within(ranges));

/** @param {IDBObjectStore} store @param {Row[]} run in order */
export const putRun = (store, run) => run.length && store.put(run, keyOf(run));

/** @param {IDBObjectStore} store @param {IDBKeyRange[]} ranges */
export async function deleteFromRuns(store, ranges) {
  const isDeleted = within(ranges);
  for (const run of await runsOver(store, ranges)) {
    store.delete(keyOf(run));
    putRun(
      store,
      run.filter((row) => !isDeleted(row)),
    );
  }
}
