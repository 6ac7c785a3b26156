// The line to the room. It dials again by itself, and repeats a request until the room has stored it.

import type { Hello, PhoneReply, Protocol } from "../protocol.ts";

type Request = Protocol["phone_request"];

interface Ends {
  hello(): Hello;
  onMessage(message: PhoneReply, isFirst: boolean): void;
  onLoss(): void;
  mayDial(): boolean;
}

const GOODBYE = 1000;
const ANSWER_SECONDS = 6;
const SILENCE_SECONDS = 26; // the room speaks at least every 20

export function randomHex(bytes: number): string {
  return [...crypto.getRandomValues(new Uint8Array(bytes))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

export function openLine({ hello, onMessage, onLoss, mayDial }: Ends) {
  const visit = randomHex(4);
  let socket: WebSocket | null = null;
  let unsent: (Request & { id: string })[] = [];
  let [watchdog, count, failures] = [0, 0, 0];

  function watch(seconds: number, then: () => unknown = lose) {
    clearTimeout(watchdog);
    watchdog = setTimeout(then, seconds * 1000);
  }

  function hangUp() {
    if (socket) Object.assign(socket, { onclose: null, onmessage: null, onopen: null }).close(GOODBYE);
    socket = null;
  }

  function lose() {
    hangUp();
    onLoss();
    // At random, so that a class does not dial all in the same instant.
    watch(Math.min(3, 0.3 * 2 ** failures++) * (0.5 + Math.random() / 2), () => mayDial() && dial());
  }

  function dial() {
    let isFirst = true;
    hangUp();
    socket = new WebSocket(`ws://${location.host}/line`);
    socket.onopen = () => {
      for (const request of [hello(), ...unsent]) socket?.send(JSON.stringify(request));
    };
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      const message: PhoneReply = JSON.parse(data);
      unsent = unsent.filter(({ id }) => !message.ack?.includes(id));
      failures = 0;
      watch(unsent.length ? ANSWER_SECONDS : SILENCE_SECONDS);
      onMessage(message, isFirst);
      isFirst = false;
    };
    // A slow network gets longer each time.
    watch(ANSWER_SECONDS + Math.min(failures, 10));
  }

  function send(request: Request) {
    const numbered = { ...request, id: `${visit}-${++count}` };
    if (unsent.push(numbered) === 1 && socket?.readyState === WebSocket.OPEN) watch(ANSWER_SECONDS);
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(numbered));
  }

  // A phone that slept or changed network holds a line that is dead and does not know it.
  document.addEventListener("visibilitychange", () => document.hidden || dial());
  addEventListener("online", () => mayDial() && dial());
  dial();
  return { send, dial, sending: (what: Request["do"]) => unsent.some((request) => request.do === what) };
}
