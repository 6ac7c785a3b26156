// The line to the kernel: requests out, state and pictures in, and whether anyone still answers.

const PING_SECONDS = 10;
const SILENCE_SECONDS = 20;

async function unzip(buffer) {
  return new Response(new Blob([buffer]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

export function connect(model, { onReply, onSilence }) {
  const pictures = new Map();
  let arrived = Promise.resolve();
  let watchdog = null;

  function keep(drawings) {
    for (const [id, svg] of Object.entries(drawings)) {
      if (!pictures.has(id)) pictures.set(id, svg.startsWith("data:") ? svg : URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
    }
  }

  async function receive(reply, buffers) {
    const [content, zipped] = reply.file ? buffers : [null, ...buffers];
    clearTimeout(watchdog);
    watchdog = null;
    if (zipped) keep(await unzip(zipped));
    onReply(reply, content);
  }

  function send(request, buffers) {
    watchdog ??= setTimeout(onSilence, SILENCE_SECONDS * 1000);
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
    pictures.forEach((url) => URL.revokeObjectURL(url));
  }

  return { send, pictures, keep, close };
}
