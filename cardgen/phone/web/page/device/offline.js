// Installing and updating. A browser allows it on HTTPS alone, and the page works without it.

import { element } from "../parts/dom.js";

/**
 * `onUpdate` is called once a newer version is ready for the next load.
 * @type {(onUpdate: () => void) => Promise<void>}
 */
export async function workOffline(onUpdate) {
  if (location.protocol === "file:") return;
  document.head.append(element("link", { rel: "manifest", href: "manifest.json" }));
  try {
    const workers = navigator.serviceWorker;
    if (!workers) return;
    let isInstalled = Boolean(workers.controller);
    if (!isInstalled) workers.ready.then(keepLoaded);
    workers.addEventListener("controllerchange", () => {
      if (isInstalled) onUpdate();
      isInstalled = true;
    });
    const registration = await workers.register("worker.js");
    await registration.update();
  } catch {
    // The phone is offline, or its browser keeps no data for sites.
  }
}

/**
 * On a first visit, a language, the font and pictures come before there is a worker to keep them.
 * @type {(registration: ServiceWorkerRegistration) => void}
 */
function keepLoaded(registration) {
  new PerformanceObserver((loaded) => {
    for (const { name } of loaded.getEntries()) registration.active?.postMessage(name);
  }).observe({ type: "resource", buffered: true });
}
