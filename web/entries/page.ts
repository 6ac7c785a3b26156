// Runs in the dashboard's page before Voilà does.

import "../page/polyfills.ts";
import { pageConfig, watchKernel } from "../recovery.ts";

const cookie = () => /(?:^|; )_xsrf=([^;]*)/.exec(document.cookie)?.[1];

// A request to shut the kernel down is refused without this cookie.
if (!cookie()) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const token = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is too new for schools' browsers
  document.cookie = `_xsrf=${token}; path=/; SameSite=Strict`;
}

// Voilà asks for this itself, but only once it has loaded, and on an event that iOS never sends.
addEventListener("pagehide", () => {
  const [config, form] = [pageConfig(), new FormData()];
  form.append("_xsrf", cookie() ?? "");
  if (config) navigator.sendBeacon(`${config.baseUrl}voila/api/shutdown/${config.kernelId}`, form);
});

// The server stops kernels whose pages are slow to claim them, and such a page must start again.
const stopWatching = watchKernel(false, (health) => {
  if (!document.getElementById("gq-loading")) stopWatching();
  else if (health === "lost") location.reload();
});

// Voilà calls these as it goes. The game takes the loading screen down by itself.
Object.assign(window, { voila_heartbeat() {}, voila_finish() {} });
