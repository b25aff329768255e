// Building the page. Strings become text nodes, so no word can ever become markup.

const SVG = "http://www.w3.org/2000/svg";

/** `element("p.hint", {id: "x", onclick}, "text", child)`. Null and false are left out. */
export function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (isPresent(value)) node.setAttribute(name, value);
  }
  if (classes.length) node.classList.add(...classes);
  node.append(...children.flat(Infinity).filter(isPresent));
  return node;
}

function isPresent(value) {
  return value !== null && value !== undefined && value !== false;
}

/** One of the shapes in index.html. */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#shape-${name}`);
  return svg;
}

/** `style` is "primary", "plain" or "row". */
export function button(label, action, style = "plain") {
  const onclick = () => action();
  const attributes = { type: "button", "data-focus": style === "primary" ? style : label, onclick };
  return element(`button.${style}`, attributes, label, style === "row" && icon("next"));
}

export function iconButton(shape, label, onclick, disabled = false) {
  const attributes = { "aria-label": label, title: label, "data-focus": label, disabled, onclick };
  return element("button.round", { type: "button", ...attributes }, icon(shape));
}

/** A row of radio buttons. `choices` holds [value, label] pairs. */
export function chooser(legend, choices, chosen, choose, style = "labelled") {
  const radio = ([value, label]) =>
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
    );
  return element(
    `fieldset.chooser.${style}`,
    {},
    element("legend", {}, legend),
    element("div", {}, choices.map(radio)),
  );
}

export function checkbox(label, hint, checked, change) {
  const onchange = (event) => change(event.target.checked);
  return element(
    "label.switch",
    {},
    element("span", {}, label, element("small", {}, hint)),
    element("input", { type: "checkbox", checked, "data-focus": label, onchange }),
  );
}

/** A coloured strip. `tone` is an identity, or good, doubtful or bad. */
export function banner(tone, ...content) {
  const shape = { good: "tick", doubtful: "warning", bad: "warning" }[tone] ?? tone;
  return element(`div.banner.${tone}`, {}, icon(shape), element("div", {}, content));
}

/** Replace a node's content, and put the focus on the first of `wanted`, or back where it was. */
export function fill(node, children, wanted = []) {
  const before = node.contains(document.activeElement) && document.activeElement.dataset.focus;
  node.replaceChildren(...children.flat().filter(isPresent));
  const controls = [...node.querySelectorAll("[data-focus]:enabled")];
  const named = (name) => controls.find((control) => control.dataset.focus === name);
  const standIn = before && (node.querySelector("[tabindex='0']") ?? controls[0]);
  const target = [...wanted, before].map(named).find(Boolean) ?? standIn;
  if (target) target.focus({ preventScroll: true });
}

/** Say something to a screen reader. */
export function announce(...nodes) {
  const text = nodes.map((node) => node?.innerText ?? "").join("\n");
  document.getElementById("announcer").textContent = text;
}

/** Slide a sheet over the page, in place of any other. Gives the node that holds its content. */
export function openSheet(title, ...content) {
  closeSheet();
  const body = element("div.stack", {}, content);
  const sheet = element(
    "dialog",
    {
      "aria-label": title,
      onclose: () => sheet.remove(),
      onclick: (event) => event.target === sheet && closeSheet(),
    },
    element("div.title", {}, element("h2", {}, title), iconButton("close", "Close", closeSheet)),
    body,
  );
  document.body.appendChild(sheet).showModal();
  return body;
}

export function closeSheet() {
  const sheet = document.querySelector("dialog");
  sheet?.close();
  sheet?.remove();
}

export function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}
