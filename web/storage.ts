// What the browser keeps for us. It may refuse, as in a private window or with a full disk.

const PREFIX = "geoquiz-";

type Store = "localStorage" | "sessionStorage";

export function kept<T>(name: string, store: Store = "localStorage"): T | null {
  try {
    return JSON.parse(globalThis[store].getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** Returns whether it was stored. Null takes it away. */
export function keep(name: string, value: unknown, store: Store = "localStorage"): boolean {
  try {
    if (value === null) globalThis[store].removeItem(PREFIX + name);
    else globalThis[store].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
