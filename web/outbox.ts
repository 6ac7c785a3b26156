// What has been typed and not yet stored. The browser keeps it, so that it outlives the kernel and the page.

import type { Protocol } from "./protocol.ts";
import { keep, kept } from "./storage.ts";

export type Request = { do: Protocol["screen_verb"] } & Record<string, unknown>;

interface Unsent {
  page: string;
  field: string;
  request: Request & { receipt: string };
}

export class Outbox {
  /** False once the browser has refused to keep something. */
  isKept = true;
  #window = Math.random().toString(36).slice(2, 8);
  #count = 0;
  #own = new Map<string, string>();

  #change(change: (unsent: Unsent[]) => Unsent[]): void {
    const unsent = change(kept<Unsent[]>("outbox") ?? []);
    this.isKept = keep("outbox", unsent.length ? unsent : null);
  }

  get isEmpty(): boolean {
    return this.#own.size === 0;
  }

  /** Returns the request with its receipt. A later one for the same field takes its place. */
  add(page: string, field: string, request: Request): Request {
    const stamped = { ...request, receipt: `${this.#window}-${++this.#count}` };
    const others = (each: Unsent) => each.page !== page || each.field !== field;
    this.#own.set(`${page} ${field}`, stamped.receipt);
    this.#change((unsent) => [...unsent.filter(others), { page, field, request: stamped }]);
    return stamped;
  }

  settle(receipt: string): void {
    for (const [field, awaited] of this.#own) if (awaited === receipt) this.#own.delete(field);
    this.#change((unsent) => unsent.filter(({ request }) => request.receipt !== receipt));
  }

  /** Returns what an earlier window typed on this page, and never heard back about. */
  leftOn(page: string): Request[] {
    return (kept<Unsent[]>("outbox") ?? [])
      .filter((each) => each.page === page && !each.request.receipt.startsWith(this.#window))
      .map(({ request }) => request);
  }
}
