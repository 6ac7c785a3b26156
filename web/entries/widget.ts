// The kit's code: it puts a widget's component on the page, and takes it off again.

import "../classes/pages.js";
import "../dashboard-icons.js";
import "../room/pages.js";
import "../sets/pages.js";
import "../study/pages.js";
import { patch } from "../dom.ts";
import { measure } from "../measured.ts";
import { dashboard } from "../widgets/dashboard.ts";
import { flagPicker } from "../widgets/flag-picker.ts";
import type { Component, WidgetModel } from "../widgets/model.ts";
import { question } from "../widgets/question.ts";

const COMPONENTS: Record<string, Component> = { dashboard, flags: flagPicker, question };

interface Props {
  model: WidgetModel;
  el: HTMLElement;
  signal: AbortSignal;
}

export async function render({ model, el, signal }: Props): Promise<void> {
  const root = Object.assign(document.createElement("div"), { className: "gq" });
  root.tabIndex = -1; // a click on the table keeps the keys here
  el.classList.add("gq-host");
  el.append(root);
  const stopMeasuring = measure(root);
  signal.addEventListener("abort", () => {
    stopMeasuring();
    patch(root, null);
    root.remove();
  });
  await COMPONENTS[model.get<string>("_component")]?.(model, root, signal);
}
