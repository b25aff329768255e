// While a game is on the screen, it keeps step with other tabs and the screen stays on.

/** @type {?(() => void)} */
let catchUp = null;
/** @type {Promise<WakeLockSentinel | null | undefined>} */
let wakeLock = Promise.resolve(null);

/**
 * `onChange` is called whenever the saved game may have changed. Null ends the watch.
 * @type {(onChange: typeof catchUp) => void}
 */
export function watchGame(onChange) {
  catchUp = onChange;
  keepAwake();
}

/** Only HTTPS has the lock. A browser may refuse it, and drops it when the page is hidden. */
function keepAwake() {
  wakeLock = wakeLock
    .then((lock) => {
      if (!catchUp) return lock?.release().then(() => null);
      return lock && !lock.released ? lock : navigator.wakeLock?.request("screen");
    })
    .catch(() => null);
}

// WebKit grants the lock only after a gesture.
addEventListener("click", keepAwake, { capture: true });
// A second scan opens a second tab. One that the phone has put to sleep misses "storage" events.
addEventListener("storage", () => catchUp?.());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  catchUp?.();
  keepAwake();
});
