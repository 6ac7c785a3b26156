// What anywidget hands a component, and how one shares the keyboard with Jupyter.

import type { Model } from "../kernel.ts";

export interface WidgetModel extends Omit<Model, "on"> {
  get<T>(name: string): T;
  on(event: string, listener: (...heard: never[]) => void): void;
  widget_manager: { get_model(id: string): Promise<WidgetModel> };
}

/** Returns the model of the widget that a trait holds. */
export function childOf(model: WidgetModel, trait: string): Promise<WidgetModel> {
  return model.widget_manager.get_model(model.get<string>(trait).replace("IPY_MODEL_", ""));
}

/** Fills `root`, and tidies up when `signal` says that its view has closed. */
export type Component = (model: WidgetModel, root: HTMLElement, signal: AbortSignal) => unknown;

function isOurs(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  const runsCell = event.key === "Enter" && event.shiftKey && !target.closest?.("textarea");
  const leaves = event.key === "Escape" && !target.closest?.("dialog, select");
  return !(event.ctrlKey || event.metaKey || event.altKey || runsCell || leaves);
}

/** Keeps plain keys from Jupyter, which would take A, B and D for itself, and leaves it the rest. */
export function claimKeys(area: () => Element | null, signal: AbortSignal): void {
  // Notebook 7 hears a key on its way down, after the window alone, and heeds only its target's mark.
  function claim(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (area()?.contains(target)) target.toggleAttribute("data-lm-suppress-shortcuts", isOurs(event));
  }
  addEventListener("keydown", claim, { capture: true, signal });
}

/** Hands the claimed keys to `onKey`, and to nothing else on the page. */
export function shareKeys(
  area: HTMLElement,
  onKey: (event: KeyboardEvent) => void,
  signal: AbortSignal,
): void {
  claimKeys(() => area, signal);
  function take(event: KeyboardEvent): void {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (!isOurs(event)) return;
    event.stopPropagation();
    onKey(event);
  }
  area.addEventListener("keydown", take, { signal });
}

/** Widgets in different languages share one catalogue's place, so each takes it before it acts. */
export function speakFirst(root: HTMLElement, speak: () => void, signal: AbortSignal): void {
  for (const type of ["click", "keydown", "input", "change", "submit"])
    root.addEventListener(type, speak, { capture: true, signal });
}
