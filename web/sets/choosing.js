// Choosing a set at a game's set-up.

import { formSelect } from "../select.ts";
import { t } from "../words.js";

export const titleOf = (set) => set.title || t("Untitled set");

export function chosenSet(app, form) {
  const { own, ready } = app.state.sets;
  return [...own, ...ready].find((set) => set.id === form.set);
}

export function setSelect(app, value, onpick, { none, fits = () => true } = {}) {
  const { sets, given_set } = app.state;
  const first = given_set == null ? none : titleOf({ title: given_set });
  const options = [...sets.own, ...sets.ready].filter((set) => fits(set) || set.id === value).map((set) => [set.id, titleOf(set), sets.groups[set.group] ?? t("My sets")]);
  return formSelect(t("Question set"), value, [...(first ? [["", first]] : []), ...options], onpick);
}
