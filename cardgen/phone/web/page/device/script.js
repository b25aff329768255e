// Data comes as a script, because a page that was opened as a file may not fetch().

import { element } from "../parts/dom.js";

/**
 * The value that a script gives to a global name, or undefined if it does not load.
 * @type {(address: string, name: string) => Promise<unknown>}
 */
export function loadValue(address, name) {
  return new Promise((resolve) => {
    const onload = () => {
      resolve(Reflect.get(self, name));
      Reflect.deleteProperty(self, name);
      script.remove();
    };
    const script = element("script", { src: address, onload, onerror: onload });
    document.head.append(script);
  });
}
