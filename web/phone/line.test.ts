import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openLine } from "./line.ts";

let sockets: Socket[];

class Socket {
  static OPEN = 1;
  readyState = 0;
  sent: { do: string; id?: string }[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;
  constructor() {
    sockets.push(this);
  }
  open() {
    this.readyState = Socket.OPEN;
    this.onopen?.();
    return this;
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
}

function joined(mayDial = true) {
  const hello = () => ({ do: "hello" as const, key: "k", code: "", lang: "en" });
  const line = openLine({ hello, onMessage() {}, onLoss() {}, mayDial: () => mayDial });
  sockets[0].open();
  line.send({ do: "join", name: "Ana" });
  return line;
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  const addEventListener = () => {};
  const globals = {
    WebSocket: Socket,
    location: { host: "room" },
    addEventListener,
    document: { addEventListener },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
});
afterEach(() => void vi.useRealTimers());

test("a request that is not acknowledged goes again on a new line, under the same id", () => {
  joined();
  vi.advanceTimersByTime(7000);
  expect(sockets[1].open().sent).toEqual(sockets[0].sent);
});

test("an acknowledged request is never repeated", () => {
  const line = joined();
  sockets[0].onmessage?.({ data: JSON.stringify({ clock: 0, ack: [sockets[0].sent[1].id] }) });
  expect(line.sending("join")).toBe(false);
  sockets[0].onclose?.();
  vi.advanceTimersByTime(1000);
  expect(sockets[1].open().sent.map((request) => request.do)).toEqual(["hello"]);
});

test("a phone that was sent away does not dial again", () => {
  joined(false);
  vi.advanceTimersByTime(60_000);
  expect(sockets).toHaveLength(1);
});
