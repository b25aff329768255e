// Picture cells. A code has a bundled picture's emoji, or the name of a photo's file.

import { SITE, addressOf } from "../site.js";
import { element } from "./dom.js";
import { say } from "./phrases.js";

const EMOJI = /^\p{Extended_Pictographic}[\p{Emoji}\p{Emoji_Component}]*$/u;
// What cameras and apps write beside a number, a date or a hash.
const STAMP = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{10,}/gi;
const CAMERA_WORD = new RegExp(
  "^([a-z]|(mv)?img|image|dsc[fn]?|pxl|dji|gopr|pic(t|ture)?|(ph|f)oto|scan|screen|(screen)?shot" +
    "|whatsapp|wa|signal|fb|mp|hdr|pano|at|[ap]m|copy|edited)$",
  "i",
);

/** @type {Set<string>} */
const missing = new Set();

/** @type {(word: string) => boolean} */
export function isEmoji(word) {
  return EMOJI.test(word);
}

/**
 * Whether a photo's name, such as IMG_2041, tells a player nothing.
 * @type {(name: string) => boolean}
 */
export function isNameless(name) {
  const words = name.replace(STAMP, " ").match(/\p{L}+/gu) ?? [];
  return /\d/.test(name) && words.every((word) => CAMERA_WORD.test(word));
}

/**
 * The drawing that the paper has, or the phone's own emoji if this site cannot give it.
 * @type {(emoji: string) => Node}
 */
export function picture(emoji) {
  const frame = element("span.picture", {}, emoji);
  if (!SITE.pictureCredit || missing.has(emoji)) return frame;
  const onerror = () => {
    missing.add(emoji);
    frame.replaceChildren(emoji);
  };
  const points = Array.from(emoji.replaceAll("\ufe0f", ""), (it) =>
    it.codePointAt(0)?.toString(16),
  );
  const src = addressOf(`openmoji/${points.join("-")}.svg`);
  frame.replaceChildren(element("img", { src, alt: emoji, draggable: "false", onerror }));
  return frame;
}

export function pictureCredit() {
  return element("small.credit", {}, say("name.picture-credit", { credit: SITE.pictureCredit }));
}
