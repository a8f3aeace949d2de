// What this device remembers. Where the browser forbids storage, the tab's history entry still survives a reload.

const PREFIX = "kingspalace.v1.";

/** What storage would not take. @type {Record<string, unknown>} */
const unsaved = history.state?.unsaved ?? {};

/**
 * @template Value
 * @param {string} name
 * @param {Value} otherwise
 * @returns {Value}
 */
export function recall(name, otherwise) {
  if (name in unsaved) return /** @type {Value} */ (unsaved[name]);
  try {
    const value = JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    const sameKind = typeof value === typeof otherwise && Array.isArray(value) === Array.isArray(otherwise);
    return value !== null && sameKind ? value : otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} whether it will outlast this tab
 */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    delete unsaved[name];
    return true;
  } catch {
    unsaved[name] = value;
    saveForReload();
    return false;
  }
}

/** @returns {Record<string, unknown>} */
export function everythingRemembered() {
  try {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return {
      ...Object.fromEntries(own.map(([key, text]) => [key.slice(PREFIX.length), JSON.parse(text)])),
      ...unsaved,
    };
  } catch {
    return unsaved;
  }
}

/** Adds to what this history entry holds, for Back and a reload. @param {object} values */
export function saveInHistory(values) {
  history.replaceState({ ...history.state, ...values }, "");
}

/** Copies `unsaved` to the history entry. Each entry has its own state, so call this at every change of screen. */
export function saveForReload() {
  if (Object.keys(unsaved).length) saveInHistory({ unsaved });
}

/** Plain HTTP has no `crypto.randomUUID`. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The secret that stands in for an account, if this device still has it. */
export function storedToken() {
  const token = recall("token", "");
  return /^[\w-]{32,128}$/.test(token) ? token : null;
}
