// The editor's first tab: which countries, which topics, how many questions.

import { h } from "../dom.ts";
import { button, tick } from "../parts.js";
import { select } from "../select.ts";
import { picker } from "../map/picker.ts";
import { topicName } from "../topics.js";
import { t, tn } from "../words.js";

export function fromAtlas(app, settings, change) {
  const { groups, country_names, set_topics, languages } = app.state;
  const { countries, topics } = settings;
  const hasAll = (codes) => codes.every((code) => countries.includes(code));
  const toggle = (codes) => change({ countries: hasAll(codes) ? countries.filter((code) => !codes.includes(code)) : [...new Set([...countries, ...codes])] });
  const isKnown = (code) => country_names.some(([known]) => known === code);
  return h("div.atlas-choice", null,
    h("div.map-choice", null,
      h("div.chips", { role: "group", "aria-label": t("Groups of countries") }, groups.map(([title, codes]) =>
        h("button.chip", { type: "button", "aria-pressed": hasAll(codes), onclick: () => toggle(codes) }, title))),
      picker(app, "countries", { lit: countries, onpick: (_, code) => isKnown(code) && toggle([code]) })),
    h("div.stack-of-fields", null,
      h("h2", null, countries.length ? tn("{n} country", "{n} countries", countries.length) : t("Click countries, or a group"),
        countries.length > 0 && button(".link", t("Clear"), () => change({ countries: [] }))),
      select(t("Add or remove a country"), "", [["", t("Add or remove a country")],
        ...country_names.map(([code, name]) => [code, countries.includes(code) ? `${name} ✓` : name])], (code) => toggle([code])),
      h("h2", null, t("Ask about")),
      h("div.topics", null, set_topics.map((topic) => tick(topic === "country" ? t("Flag") : topicName(topic), topics.includes(topic),
        (on) => change({ topics: on ? [...topics, topic] : topics.filter((other) => other !== topic) })))),
      h("label.inline", null, h("span", null, t("How many questions")),
        h("input.field.short", { type: "number", min: 1, max: 2000, value: String(settings.count || ""), placeholder: t("All"),
          oninput: (event) => change({ count: Math.max(0, Math.floor(Number(event.target.value))) }) })),
      h("label.inline", null, h("span", null, t("Language of the questions")),
        select(t("Language of the questions"), settings.lang, [["", t("As the screen")], ...Object.entries(languages)], (lang) => change({ lang })))));
}
