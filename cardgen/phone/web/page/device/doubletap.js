// The second half of a double tap would land on whatever took the first button's place.

const BUTTONS = ".plain, .primary, .row";
const DOUBLE_TAP_MILLISECONDS = 350;

export function ignoreDoubleTaps() {
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (event.detail > 1 && tappedButton(event)) event.stopPropagation();
  };
  addEventListener("click", onClick, { capture: true });

  // An iPhone does not count its clicks. A touch that is cancelled makes none.
  /** @type {?{button: Element, time: number}} */
  let latest = null;
  addEventListener("touchend", (event) => {
    const isSoon = latest && event.timeStamp - latest.time < DOUBLE_TAP_MILLISECONDS;
    if (isSoon && !latest?.button.isConnected && event.cancelable) event.preventDefault();
    const button = tappedButton(event);
    latest = button && { button, time: event.timeStamp };
  });
}

/** @type {(event: Event) => ?Element} */
function tappedButton({ target }) {
  return target instanceof Element ? target.closest(BUTTONS) : null;
}
