// What Voilà, anywidget and our screens call, and Safari 15, Chrome 100 or Firefox 104 lack.

import "core-js/actual/array/at";
import "core-js/actual/array/find-last-index";
import clone from "@ungap/structured-clone";

globalThis.structuredClone ??= clone as typeof structuredClone;
globalThis.reportError ??= console.error;

AbortSignal.prototype.throwIfAborted ??= function (this: AbortSignal) {
  if (this.aborted) throw this.reason ?? new DOMException("Aborted", "AbortError");
};

AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException("Timed out", "TimeoutError")), milliseconds);
  return controller.signal;
};

AbortSignal.any ??= (signals) => {
  const controller = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) controller.abort(signal.reason);
    else signal.addEventListener("abort", () => controller.abort(signal.reason), { once: true });
  }
  return controller.signal;
};
