// Voilà asks for its kernel to be shut down when the page closes, and is refused without this cookie.
if (!/(^|; )_xsrf=/.test(document.cookie)) {
  const token = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0"));
  document.cookie = `_xsrf=${token.join("")}; path=/; SameSite=Strict`;
}
// Voilà calls these as it goes. The game takes the loading screen down by itself.
window.voila_heartbeat = window.voila_finish = () => {};
