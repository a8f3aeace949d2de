// A bundle is a line of JSON with each file's name and size, and then the files. Those that the build writes are gzipped.

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

/** The game and its libraries, in Python's file system. */
export const GAME_FOLDER = "/game/";

/** @param {Blob} bundle */
export const gunzip = (bundle) => new Response(bundle.stream().pipeThrough(new DecompressionStream("gzip")));

/** @param {Blob | Response} bundle @returns {Promise<Files>} */
export async function unpack(bundle) {
  const bytes = new Uint8Array(await bundle.arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  const files = new Map();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)))) {
    files.set(name, bytes.subarray(end, end + size));
    end += size;
  }
  if (end !== bytes.length) throw new Error("The bundle is not whole.");
  return files;
}

/** @param {Files} files */
export function pack(files) {
  const index = JSON.stringify([...files].map(([name, content]) => [name, content.length]));
  // Pyodide reads a snapshot as 32-bit words, so the first file must start on one.
  return new Blob([`${index.padEnd(index.length | 3)}\n`, ...files.values()]);
}

/** Pyodide's options for putting the game's files where Python imports from. @param {Files} files */
export const installing = (files) => ({
  env: { PYTHONPATH: GAME_FOLDER },
  async fsInit(/** @type {any} */ disk) {
    for (const [path, content] of files) {
      if (!path.startsWith(GAME_FOLDER)) continue;
      disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      disk.writeFile(path, content);
    }
  },
});
