// The line to the kernel: requests out, state and pictures in, and whether anyone still answers.

import type { Request } from "./outbox.ts";
import { unzip } from "./unzip.ts";

const PING_SECONDS = 10;
const SILENCE_SECONDS = 12;
const SLOW_MS = 400;

interface Reply {
  to: string;
  file?: string;
  drawing?: string;
  progress?: number;
}

type Listener = (reply: Reply, buffers?: DataView[]) => void;

export interface Model {
  send(request: Request, callbacks: undefined, buffers?: ArrayBuffer[]): void;
  on(event: "msg:custom", listener: Listener): void;
  off(event: "msg:custom", listener: Listener): void;
}

interface Callbacks {
  onReply(reply: Reply, content: DataView | undefined, isWaiting: boolean): void;
  onSlowness(): void;
  onProgress(share: number): void;
  onSilence(): void;
}

/** Returns a function that asks for a map's shapes, which are no part of any page's state. */
export function drawings(model: Model, closed: AbortSignal): <T>(key: string) => Promise<T | null> {
  const awaited = new Map<string, ((drawing: never | null) => void)[]>();
  function receive({ drawing }: Reply, [zipped]: DataView[] = []): void {
    if (!drawing || !zipped) return;
    for (const resolve of awaited.get(drawing) ?? []) resolve(unzip(zipped));
    awaited.delete(drawing);
  }
  model.on("msg:custom", receive);
  closed.addEventListener("abort", () => {
    model.off("msg:custom", receive);
    for (const resolve of [...awaited.values()].flat()) resolve(null);
  });
  return (key) =>
    new Promise((resolve) => {
      awaited.set(key, [...(awaited.get(key) ?? []), resolve]);
      model.send({ do: "drawing", key }, undefined);
    });
}

export function connect(model: Model, { onReply, onProgress, onSlowness, onSilence }: Callbacks) {
  const pictures = new Map<string, string>();
  const closing = new AbortController();
  let watchdog: number | undefined;
  let slowness: number | undefined;
  let waiting = 0;

  /** As data, since the browser takes milliseconds to make and to load each blob. */
  function keep(drawings: Record<string, string>): void {
    for (const [id, svg] of Object.entries(drawings)) {
      if (pictures.has(id)) continue;
      pictures.set(id, svg.startsWith("data:") ? svg : `data:image/svg+xml,${encodeURIComponent(svg)}`);
    }
  }

  function receive(reply: Reply, buffers: DataView[] = []): void {
    const [content, zipped] = reply.file ? buffers : [undefined, ...buffers];
    clearTimeout(watchdog);
    watchdog = undefined;
    if (reply.progress) {
      onProgress(reply.progress);
      return;
    }
    if (reply.drawing) return;
    if (reply.to !== "ping") waiting = Math.max(0, waiting - 1);
    if (!waiting) {
      clearTimeout(slowness);
      slowness = undefined;
    }
    if (zipped) keep(unzip(zipped));
    onReply(reply, content, waiting > 0);
  }

  function send(request: Request, buffers?: ArrayBuffer[]): void {
    watchdog ??= setTimeout(onSilence, SILENCE_SECONDS * 1000);
    if (request.do !== "ping" && request.do !== "piece") waiting++;
    if (request.do !== "ping") slowness ??= setTimeout(onSlowness, SLOW_MS);
    try {
      model.send(request, undefined, buffers);
    } catch {
      // Jupyter throws once it has given a kernel up, and what is being typed must still be shown.
      queueMicrotask(onSilence);
    }
  }

  // A ping finds out that another window has taken the game, and keeps Binder from culling us.
  const ping = () => send({ do: "ping" });
  const pinging = setInterval(ping, PING_SECONDS * 1000);
  model.on("msg:custom", receive);
  addEventListener("focus", ping);

  function close(): void {
    closing.abort();
    model.off("msg:custom", receive);
    removeEventListener("focus", ping);
    clearInterval(pinging);
    clearTimeout(watchdog);
    clearTimeout(slowness);
  }

  return { send, pictures, keep, drawing: drawings(model, closing.signal), close };
}
