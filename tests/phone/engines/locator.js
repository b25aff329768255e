// The half of locator.py that runs in the page.

const ROLES = {
  button: "button",
  checkbox: "input[type=checkbox]",
  dialog: "dialog",
  heading: "h1, h2, h3, h4, h5, h6",
  link: "a[href]",
  radio: "input[type=radio]",
  textbox: "input[type=text], textarea",
};

// Each kind of step leads from a node to the nodes that it finds.
const STEPS = {
  css: (root, selector) => [...root.querySelectorAll(selector)],
  role: (root, role, name, exact) =>
    STEPS.css(root, `[role=${role}], :is(${ROLES[role] ?? ""}):not([role])`).filter(
      (node) => isShown(node) && (name === null || says(nameOf(node), name, exact)),
    ),
  label: (root, text, exact) =>
    STEPS.css(root, "input, select, textarea, [aria-label]").filter((node) =>
      says(nameOf(node), text, exact),
    ),
  text: (root, text, exact) => {
    const hasIt = (node) => says(node.textContent, text, exact);
    return STEPS.css(root, "*").filter((node) => hasIt(node) && ![...node.children].some(hasIt));
  },
  has: (node, steps) => (find(steps, node).length ? [node] : []),
  hasText: (node, text) => (says(node.textContent, text, false) ? [node] : []),
};

function find(steps, root = document) {
  let nodes = [root];
  for (const [kind, ...terms] of steps) {
    nodes = [...new Set(nodes.flatMap((node) => STEPS[kind](node, ...terms)))];
  }
  return nodes;
}

function findOne(steps) {
  const nodes = find(steps);
  if (nodes.length > 1) throw new Error(`${nodes.length} elements match ${JSON.stringify(steps)}`);
  return nodes[0];
}

function says(text, wanted, exact) {
  const plain = text.replace(/\s+/g, " ").trim();
  return exact ? plain === wanted : plain.toLowerCase().includes(wanted.toLowerCase());
}

function nameOf(node) {
  return node.getAttribute("aria-label") ?? spoken(node.labels?.[0] ?? node);
}

function spoken(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  const { display } = getComputedStyle(node);
  if (display === "none" || node.ariaHidden === "true") return "";
  const text = [...node.childNodes].map(spoken).join("");
  return display === "inline" ? text : ` ${text} `;
}

function isShown(node) {
  const { width, height } = node.getBoundingClientRect();
  return width > 0 && height > 0 && getComputedStyle(node).visibility === "visible";
}

/** The middle of a node, scrolled into view, if a finger there would touch it. */
function reach(node) {
  if (!isShown(node) || node.matches(":disabled")) return null;
  for (const block of ["nearest", "center", "start"]) {
    node.scrollIntoView({ block, behavior: "instant" });
    const { left, top, width, height } = node.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2].map(Math.floor);
    if (node.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

/**
 * Where to click. The page may change before the click comes, so one that misses the node is kept
 * from the page, and `window.lastClick` says how it went.
 */
function aim(node) {
  const point = reach(node);
  if (!point) return null;
  const watch = new AbortController();
  const check = (event) => {
    const isHit = node.contains(event.target);
    if (!isHit) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (event.type === "mouseup") window.lastClick = "missed";
    if (event.type === "click" && isHit) window.lastClick = "hit";
    if (event.type === "click") watch.abort();
  };
  window.clickWatch?.abort();
  window.clickWatch = watch;
  window.lastClick = "aimed";
  for (const type of ["mousedown", "mouseup", "click"]) {
    window.addEventListener(type, check, { capture: true, signal: watch.signal });
  }
  return point;
}
