// Everything that this browser holds for the site, as one file.

import { request } from "../api.js";
import { PREFIX, remember } from "../storage.js";
import { download } from "../ui/files.js";
import { build } from "./build.js";
import { storage } from "./storage.js";

const FORMAT = 1;
/** A server on the same origin keeps its token beside our settings, and that is a secret. */
const NOT_SAVED = ["token", "table-settings"];

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @returns {Record<string, unknown>} */
function everythingRemembered() {
  try {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    const stored = own.map(([key, text]) => [key.slice(PREFIX.length), JSON.parse(text)]);
    return { ...Object.fromEntries(stored), ...history.state?.unsaved };
  } catch {
    return history.state?.unsaved ?? {};
  }
}

/** It needs no Python, so it works whatever else has failed. */
export async function saveEverything() {
  const rows = (await (await storage).read("")).filter(([key]) => key !== build.firstScreen.key);
  const settings = Object.entries(everythingRemembered()).filter(([name]) => !NOT_SAVED.includes(name));
  const file = { kingspalace: FORMAT, settings: Object.fromEntries(settings), games: Object.fromEntries(rows) };
  await download(`kingspalace-${new Date().toISOString().slice(0, 10)}.json`, Response.json(file));
}

/** Where the two differ, this device's choice stands. Lists, such as saved rules, are joined. @param {any} here @param {any} saved */
function merged(here, saved) {
  if (isObject(here) && isObject(saved)) return { ...saved, ...here };
  if (!Array.isArray(here) || !Array.isArray(saved)) return here ?? saved;
  const known = here.map((item) => JSON.stringify(item));
  return [...here, ...saved.filter((item) => !known.includes(JSON.stringify(item)))];
}

/**
 * `added` counts tables and games. A file of progress is not loaded, and gives `null`.
 * @param {File} file
 * @returns {Promise<{added: number, earned: number, unreadable: number} | null>}
 */
export async function loadEverything(file) {
  const loaded = await (await request("POST", `saved-file?name=${encodeURIComponent(file.name)}`, file)).json();
  const here = everythingRemembered();
  for (const [name, value] of Object.entries(loaded?.settings ?? {}))
    if (!NOT_SAVED.includes(name)) remember(name, merged(here[name], value));
  return loaded;
}
