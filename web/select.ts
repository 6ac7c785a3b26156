// A drop-down list. Its keys only look through the entries: Enter makes the choice.

import { createElement, type VNode } from "preact";
import { useState } from "preact/hooks";
import { h } from "./dom.ts";

type Key = string | number;

interface SelectProps {
  label: string;
  value: Key;
  /** Each has a key and a text, and may have the title of its group. */
  options: [Key, string, string?][];
  onpick: (key: string) => void;
  isInForm: boolean;
}

function Select({ label, value, options, onpick, isInForm }: SelectProps): VNode {
  const [looking, setLooking] = useState<string | null>(null);
  const [keys] = useState({ isDown: false });

  function choose(key: string | null): void {
    setLooking(null);
    if (key !== null && key !== String(value)) onpick(key);
  }

  function onkeydown(event: KeyboardEvent): void {
    // An open list keeps its keys to itself, so a change during a key press is that of a closed one.
    keys.isDown = event.key !== "Enter" && event.key !== "Tab";
    setTimeout(() => Object.assign(keys, { isDown: false }));
    if (looking === null || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    choose(event.key === "Enter" ? looking : null);
  }

  function onchange({ target }: Event): void {
    const key = (target as HTMLSelectElement).value;
    if (keys.isDown) setLooking(key);
    else choose(key);
  }

  const props = { "aria-label": label, value: looking ?? String(value), onkeydown, onchange };
  return h(
    "select.field",
    // Typing a letter changes the entry a moment after its key has gone down.
    { ...props, onkeypress: onkeydown, onblur: () => choose(isInForm ? looking : null) },
    [...new Set(options.map(([, , group]) => group))].map((group) => {
      const within = options.filter((option) => option[2] === group);
      const entries = within.map(([key, text]) => h("option", { value: String(key) }, text));
      return group ? h("optgroup", { label: group }, entries) : entries;
    }),
  );
}

function list(isInForm: boolean) {
  return (label: string, value: Key, options: SelectProps["options"], onpick: SelectProps["onpick"]) =>
    createElement(Select, { key: label, label, value, options, onpick, isInForm }) as VNode;
}

/** A list whose choice acts at once. Left without Enter, it goes back. */
export const select = list(false);

/** A list in a form that a button sends later. It keeps the entry that it is left on. */
export const formSelect = list(true);
