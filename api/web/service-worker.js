// Shows push messages. It answers no request and keeps no file, so the client is always the server's own.

/** @typedef {{ kind: string, game: string | null, tournament: string | null, opponent: string | null }} Message */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.tag));
});

/** @param {Message} message */
async function show({ kind, game, tournament, opponent }) {
  const path = game ? `/games/${game}` : `/tournaments/${tournament}`;
  // The page has left them here in its language.
  const titles = await (await caches.match("/notification-titles"))?.json();
  const isWatched = (await windowsAt(path)).some(({ focused }) => focused);
  const options = {
    body: opponent ?? "",
    tag: path,
    icon: "/assets/art/icon-192.png",
    renotify: true,
    silent: isWatched,
  };
  // It is shown in any case, since Safari ends a subscription whose messages show nothing.
  await worker.registration.showNotification(titles?.[kind] ?? "Stratego", options);
  if (isWatched) for (const shown of await worker.registration.getNotifications({ tag: path })) shown.close();
}

/** @param {string} path */
async function openPage(path) {
  const [open] = await windowsAt(path);
  await (open?.focus() ?? worker.clients.openWindow(path));
}

/** @param {string} path */
async function windowsAt(path) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.filter(({ url }) => new URL(url).pathname === path);
}
