// Describes elements for Preact. Text only ever becomes text, so a pupil's name cannot become markup.

import { type ComponentChildren, createElement, render, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export type Props = Record<string, unknown>;

// As properties these take the text "false" or "off" for true. With a capital, Preact sets the attribute.
const ATTRIBUTES: Record<string, string> = {
  autocorrect: "Autocorrect",
  draggable: "Draggable",
  spellcheck: "Spellcheck",
};

interface MountedProps {
  tag: string;
  props: Props;
  mounted: (element: HTMLElement) => void;
}

function Mounted({ tag, props, mounted }: MountedProps): VNode {
  const ref = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => void (ref.current && mounted(ref.current)), []);
  return createElement(tag, { ...props, ref }) as VNode;
}

/**
 * h("button.primary", { onclick }, "Play"). A changed `key` makes a new element.
 * An element with `mounted` is handed to that function once, and looks after its own content.
 */
export function h(selector: string, given?: Props | null, ...children: ComponentChildren[]): VNode {
  const [tag = "div", ...classes] = selector.split(".");
  const { mounted, ...rest } = given ?? {};
  const props = Object.fromEntries(Object.entries(rest).map(([name, v]) => [ATTRIBUTES[name] ?? name, v]));
  props.class = [...classes.map((name) => `gq-${name}`), rest.class].filter(Boolean).join(" ") || undefined;
  if (!mounted) return createElement(tag, props, ...children) as VNode;
  const key = `${selector} ${rest.key}`;
  return createElement(Mounted, { key, tag, props, mounted: mounted as MountedProps["mounted"] }) as VNode;
}

/** Returns the names, as classes, of those conditions that hold. */
export function when(conditions: Record<string, unknown>): string {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .map((name) => `gq-${name}`)
    .join(" ");
}

let [roots, drawing] = [0, ""];

/** Names the widget that is being drawn. Radio buttons of one name would be one group across them all. */
export const drawnIn = (): string => drawing;

export function drawIn(root: HTMLElement): void {
  root.dataset.widget ??= `${Date.now().toString(36)}${++roots}`;
  drawing = root.dataset.widget;
}

export function patch(parent: HTMLElement, children: ComponentChildren): void {
  render(children, parent);
}
