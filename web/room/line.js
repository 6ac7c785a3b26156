// The projector's line to the room, which lives in the server and so outlasts this page.

const ADDRESS = "/geoquiz/room";
const RETRY_MS = 1000;

export function roomLine(secret, { lang, onReply, onLoss }) {
  const socket = new WebSocket(`ws://${location.host}${ADDRESS}`, secret);
  const opened = new Promise((resolve) => (socket.onopen = resolve));
  let [clock, retrying] = [{ room: 0, here: 0 }, null];

  const send = (request) => opened.then(() => socket.send(JSON.stringify({ ...request, lang: lang() })));

  socket.onmessage = ({ data }) => {
    const reply = JSON.parse(data);
    clock = { room: reply.clock, here: performance.now() };
    onReply(reply, reply.file && Uint8Array.from(atob(reply.content), (letter) => letter.charCodeAt(0)));
  };

  // A server that has started again has a new secret, which only a new page is given.
  const retry = () => (retrying = setTimeout(() => fetch(ADDRESS).then(() => location.reload(), retry), RETRY_MS));
  socket.onclose = () => (onLoss(), retry());

  function close() {
    clearTimeout(retrying);
    Object.assign(socket, { onclose: null, onmessage: null }).close();
  }

  send({ do: "hello" });
  return { send, close, clock: (isPaused) => clock.room + (isPaused ? 0 : (performance.now() - clock.here) / 1000) };
}
