// Gets Python and the game: the snapshot that an earlier start left, or else the bundles, saying how far it has got.

import { build, siteUrl } from "./build.js";

const STALLED_MS = 20_000;
const snapshotUrl = new URL(build.snapshot, siteUrl);

/** The bundles that have arrived whole, so that another try fetches only the rest. @type {Map<string, Blob>} */
const arrived = new Map();

/** The service worker's cache, shared so that no file is fetched twice. Fails where storage is forbidden. */
export const openCache = async () => caches.open(`kingspalace ${siteUrl}`);

/** @param {URL} url @param {(bytes: number) => void} onBytes @param {boolean} afresh */
async function fetchBundle(url, onBytes, afresh) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALLED_MS);
  try {
    const response = await fetch(url, { signal: stall.signal, cache: afresh ? "reload" : "default" });
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const parts = [];
    const reader = response.body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALLED_MS);
      parts.push(next.value);
      onBytes(next.value.length);
    }
    return new Blob(parts);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {(share: number) => void} onProgress
 * @param {boolean} afresh whether to pass over the browser's copies, which may be the trouble
 * @returns {Promise<Blob[]>} still compressed
 */
export function downloadBundles(onProgress, afresh) {
  const total = build.bundles.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const count = (/** @type {number} */ bytes) => {
    received += bytes;
    onProgress(Math.min(1, received / total));
  };

  /** @param {{path: string, size: number}} bundle */
  async function get({ path, size }) {
    const url = new URL(path, siteUrl);
    const bundle = arrived.get(path) ?? (await fetchBundle(url, count, afresh));
    // A Wi-Fi's sign-in page, or half a file, may come as a success.
    if (bundle.size !== size) throw new Error(`${url}: ${bundle.size} bytes of ${size}`);
    if (arrived.has(path)) count(size);
    arrived.set(path, bundle);
    return bundle;
  }

  return Promise.all(build.bundles.map(get));
}

/** @returns {Promise<Blob | undefined>} */
export const storedSnapshot = () =>
  openCache()
    .then(async (cache) => (await cache.match(snapshotUrl))?.blob())
    .catch(() => undefined);

/** Once Python has started from the bundles, and they are known to be sound. @param {Blob} snapshot */
export async function storePython(snapshot) {
  const cache = await openCache();
  for (const [path, bundle] of arrived) {
    const url = new URL(path, siteUrl);
    if (!(await cache.match(url))) await cache.put(url, new Response(bundle));
  }
  await cache.put(snapshotUrl, new Response(snapshot));
}

/** Forgets bundles that had the right size, but would not unpack. */
export function discardBundles() {
  arrived.clear();
}
