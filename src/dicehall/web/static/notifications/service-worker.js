// Shows the hall's calls. It handles no request and keeps no cache, so nothing of a table stays on the device.

self.addEventListener("install", () => self.skipWaiting());

// Safari ends a subscription whose messages show nothing, so every one is shown.
self.addEventListener("push", (event) => {
  const { title, body, url, tag, lang } = event.data.json();
  const icon = `${self.registration.scope}static/notifications/icon-192.png`;
  event.waitUntil(self.registration.showNotification(title, { body, tag, lang, icon, renotify: true, data: { url } }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data.url));
});

async function bringUp(url) {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find((each) => each.url.split("#")[0] === url);
  return page ? page.focus() : self.clients.openWindow(url);
}
