// The line to the kernel: requests out, state and pictures in, and whether anyone still answers.

const PING_SECONDS = 10;
const SILENCE_SECONDS = 20;
const SLOW_MS = 400;

async function unzip(buffer) {
  return new Response(new Blob([buffer]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

export function connect(model, { onReply, onSlowness, onSilence }) {
  const pictures = new Map();
  let arrived = Promise.resolve();
  let watchdog = null;
  let [waiting, slowness] = [0, null];

  /** As data, since the browser takes milliseconds to make and to load each blob. */
  function keep(drawings) {
    for (const [id, svg] of Object.entries(drawings)) {
      if (!pictures.has(id)) pictures.set(id, svg.startsWith("data:") ? svg : `data:image/svg+xml,${encodeURIComponent(svg)}`);
    }
  }

  async function receive(reply, buffers) {
    const [content, zipped] = reply.file ? buffers : [null, ...buffers];
    clearTimeout(watchdog);
    watchdog = null;
    waiting = Math.max(0, waiting - (reply.to !== "ping"));
    if (!waiting) slowness = clearTimeout(slowness);
    const { pictures: drawings = {}, script } = zipped ? await unzip(zipped) : {};
    keep(drawings);
    // An activity's screens arrive with its first page.
    if (script) (await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })))).default(modules);
    onReply(reply, content, waiting > 0);
  }

  function send(request, buffers) {
    watchdog ??= setTimeout(onSilence, SILENCE_SECONDS * 1000);
    if (!["ping", "piece"].includes(request.do)) waiting++;
    if (request.do !== "ping") slowness ??= setTimeout(onSlowness, SLOW_MS);
    model.send(request, undefined, buffers);
  }

  // Unzipping takes time, and replies must still be shown in order.
  const listener = (reply, buffers) => {
    arrived = arrived.then(() => receive(reply, buffers ?? [])).catch(reportError);
  };
  // A ping finds out that another window has taken the game, and keeps Binder from culling us.
  const ping = () => send({ do: "ping" });
  const pinging = setInterval(ping, PING_SECONDS * 1000);
  model.on("msg:custom", listener);
  window.addEventListener("focus", ping);

  function close() {
    model.off("msg:custom", listener);
    window.removeEventListener("focus", ping);
    clearInterval(pinging);
    clearTimeout(watchdog);
    clearTimeout(slowness);
  }

  return { send, pictures, keep, close };
}
