// What a page's screen is handed. `State` is the kernel's, and `Local` this window's own.

import type { HasMaps } from "./map/picker.ts";

export interface Screen<State, Local = object> extends HasMaps {
  state: State;
  local: Partial<Local>;
  kernel: { drawing<T>(key: string): Promise<T | null> };
  send(request: { do: string } & Record<string, unknown>): void;
  go(query: Record<string, string>): void;
  set(local: Partial<Local> | { dialog: unknown }): void;
  draw(): void;
}

export const typed = (event: Event) => (event.target as HTMLInputElement).value;
