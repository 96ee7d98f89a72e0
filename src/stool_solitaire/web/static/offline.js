// Starting with no signal, and taking a new version.

const workers = navigator.serviceWorker; // Browsers offer these only over HTTPS or on localhost.

/**
 * Have the offline copy made or repaired, and return how that went, as a key of ROAD.
 * @returns {Promise<string>}
 */
export async function prepareForTheRoad() {
  if (!isSecureContext) return "no https";
  try {
    const registration = await workers.register("sw.js"); // Once it is there, it needs no signal.
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    const { port1, port2 } = new MessageChannel();
    return await new Promise((answer) => {
      port1.onmessage = ({ data }) => answer(data);
      worker?.postMessage(import.meta.url, [port2]);
    });
  } catch (error) {
    return workers && error instanceof TypeError ? "no signal" : "not allowed";
  }
}

/** @param {() => boolean} mayReload Whether nothing on show would be lost by it. */
export function keepOffline(mayReload) {
  if (!workers) return;
  let controlled = Boolean(workers.controller);
  let outdated = false;
  workers.addEventListener("controllerchange", () => {
    outdated = controlled; // The very first worker brings nothing new.
    controlled = true;
  });
  prepareForTheRoad();
  // An installed app can stay open for weeks. It changes version only while nobody is looking.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) workers.ready.then((found) => found.update()).catch(() => {});
    else if (outdated && mayReload()) location.reload();
  });
}
