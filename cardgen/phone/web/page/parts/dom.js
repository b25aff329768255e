// Building the page. Strings become text nodes, so no word can ever become markup.

import { SITE } from "../site.js";
import { STROKES } from "./strokes.js";

/** @import { Identity } from "../../game/rules/keys.js" */
/** @import { Message } from "../../locales/messages.js" */

/**
 * @typedef {Node | string | number | Message | Absent | Children} Content
 * @typedef {Content[]} Children
 * @typedef {null | undefined | false} Absent
 * @typedef {{[E in keyof Events as `on${E}`]?: (event: Events[E]) => void}} Listeners
 * @typedef {HTMLElementEventMap} Events
 * @typedef {string | number | boolean | Absent | ((event: never) => void)} Attribute
 * @typedef {Listeners & Record<string, Attribute>} Attributes
 * @typedef {Identity | "good" | "doubtful" | "bad" | "info"} Tone
 * @typedef {"primary" | "plain" | "row" | "link"} ButtonStyle
 * @typedef {keyof HTMLElementTagNameMap} Tag
 * @typedef {Tag | `${Tag}.${string}`} Selector A tag, and any classes.
 */

/**
 * @template {Selector} S
 * @typedef {HTMLElementTagNameMap[Tag & (S extends `${infer T}.${string}` ? T : S)]} Made
 */

const SVG = "http://www.w3.org/2000/svg";
// These are mirrored on a page that reads from the right.
const POINTING = ["next", "undo", "redo"];
// An identity has a shape of its own name.
/** @type {Partial<Record<Tone, string>>} */
const TONE_SHAPES = { good: "tick", doubtful: "warning", bad: "warning" };

/**
 * `element("p.hint", {id: "x", onclick}, "text", child)`. Null and false are left out.
 * @type {<S extends Selector>(selector: S, attributes?: Attributes, ...rest: Children) => Made<S>}
 */
export function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      node.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (isPresent(value)) {
      node.setAttribute(name, String(value));
    }
  }
  if (classes.length) node.classList.add(...classes);
  node.append(...nodes(children));
  return /** @type {Made<typeof selector>} */ (node);
}

/** @type {(content: Content) => (Node | string)[]} */
function nodes(content) {
  if (Array.isArray(content)) return content.flatMap(nodes);
  if (content instanceof Node) return [content];
  return isPresent(content) ? [String(content)] : [];
}

/** @type {(value: unknown) => boolean} */
function isPresent(value) {
  return value !== null && value !== undefined && value !== false;
}

/**
 * An element that is always there.
 * @type {(query: string) => HTMLElement}
 */
export function elementAt(query) {
  return /** @type {HTMLElement} */ (document.querySelector(query));
}

/**
 * One of the page's icons, or of the cards' symbols.
 * @type {(name: string) => SVGElement}
 */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.classList.add("icon");
  svg.classList.toggle("stroked", name in STROKES);
  svg.classList.toggle("pointing", POINTING.includes(name));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  const path = svg.appendChild(document.createElementNS(SVG, "path"));
  path.setAttribute("d", STROKES[name] ?? SITE.symbols[name]);
  return svg;
}

/** @type {(label: string, action: () => void, style?: ButtonStyle) => Node} */
export function button(label, action, style = "plain") {
  const onclick = () => action();
  const attributes = { type: "button", "data-focus": style === "primary" ? style : label, onclick };
  return element(`button.${style}`, attributes, label, style === "row" && icon("next"));
}

/** @type {(shape: string, label: string, onclick: () => void, disabled?: boolean) => Node} */
export function iconButton(shape, label, onclick, disabled = false) {
  const attributes = { "aria-label": label, title: label, "data-focus": label, disabled, onclick };
  return element("button.round", { type: "button", ...attributes }, icon(shape));
}

/**
 * A row of radio buttons.
 * @template T
 * @param {string} legend
 * @param {[T, Content][]} choices each a value and its label
 * @param {?T} chosen
 * @param {(value: T) => void} choose
 */
export function chooser(legend, choices, chosen, choose, style = "labelled") {
  const radios = choices.map(([value, label]) =>
    element(
      "label",
      {},
      element("input", {
        type: "radio",
        name: legend,
        checked: value === chosen,
        "data-focus": `${legend} ${value}`,
        onchange: () => choose(value),
      }),
      element("span", {}, label),
    ),
  );
  return element(
    `fieldset.chooser.${style}`,
    {},
    element("legend", {}, legend),
    element("div", {}, radios),
  );
}

/**
 * @type {(label: string, hint: string, checked: boolean, change: (isOn: boolean) => void) => Node}
 */
export function checkbox(label, hint, checked, change) {
  const box = element("input", { type: "checkbox", checked, "data-focus": label });
  box.addEventListener("change", () => change(box.checked));
  return element("label.switch", {}, element("span", {}, label, element("small", {}, hint)), box);
}

/**
 * A coloured strip.
 * @type {(tone: Tone, ...content: Children) => Node}
 */
export function banner(tone, ...content) {
  const shape = TONE_SHAPES[tone] ?? tone;
  return element(`div.banner.${tone}`, {}, icon(shape), element("div", {}, content));
}

/**
 * Replace a node's content, and put the focus on the first of `wanted`, or back where it was.
 * @type {(node: HTMLElement, children: Children, wanted?: string[]) => void}
 */
export function fill(node, children, wanted = []) {
  const focused = document.activeElement;
  const before = node.contains(focused) && focused?.getAttribute("data-focus");
  node.replaceChildren(...nodes(children));
  const controls = [...node.querySelectorAll("[data-focus]:enabled")];
  const named = [...wanted, before].map((name) =>
    controls.find((control) => control.getAttribute("data-focus") === name),
  );
  const standIn = before && (node.querySelector("[tabindex='0']") ?? controls[0]);
  const target = named.find(Boolean) ?? standIn;
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/**
 * Say something to a screen reader.
 * @type {(...parts: (HTMLElement | null)[]) => void}
 */
export function announce(...parts) {
  elementAt("#announcer").textContent = parts.map((part) => part?.innerText ?? "").join("\n");
}
