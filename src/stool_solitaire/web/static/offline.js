// Starting with no signal, and taking a new version.

/** @param {() => boolean} mayReload Whether nothing on show would be lost by it. */
export async function keepOffline(mayReload) {
  const workers = navigator.serviceWorker; // Browsers offer these only over HTTPS or on localhost.
  if (!workers) return;
  let controlled = Boolean(workers.controller);
  let outdated = false;
  workers.addEventListener("controllerchange", () => {
    outdated = controlled; // The very first worker brings nothing new.
    controlled = true;
  });
  workers.controller?.postMessage(import.meta.url);
  const registration = await workers.register("sw.js").catch(() => null);
  // An installed app can stay open for weeks. It changes version only while nobody is looking.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
    else if (outdated && mayReload()) location.reload();
  });
}
