// What the editor's forms for every kind share.

import { h } from "../dom.ts";

export const MOST_OPTIONS = 10;
export const LONGEST_TEXT = 5000;

export function textField(
  label: string,
  value: string | undefined,
  ontext: (text: string) => void,
  props = {},
) {
  const oninput = ({ target }: Event) => ontext((target as HTMLInputElement).value);
  const fixed = { "aria-label": label, placeholder: label, maxlength: LONGEST_TEXT };
  return h("input.field", { ...fixed, value: value ?? "", oninput, ...props });
}

export function replaced<T>(list: T[], index: number, ...put: T[]): T[] {
  return [...list.slice(0, index), ...put, ...list.slice(index + 1)];
}
