/**
 * Nobody touches a big screen, so it would soon go dark. Browsers offer this only on localhost and over HTTPS.
 * @returns {() => void} lets it sleep again
 */
export function stayAwake() {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  // The browser drops the lock whenever the tab is hidden.
  function ask() {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
  }
  document.addEventListener("visibilitychange", ask);
  ask();
  return () => {
    document.removeEventListener("visibilitychange", ask);
    lock?.then((held) => held?.release());
  };
}
