// The editor's first tab: which places, which topics, at what level, and how many questions.

import { h } from "../dom.ts";
import { picker } from "../map/picker.ts";
import { button, segments, tick } from "../parts.js";
import { type Screen, typed } from "../screen.ts";
import { select } from "../select.ts";
import { topicName } from "../topics.js";
import { t, tn } from "../words.js";
import { levels } from "./levels.ts";

interface Settings {
  countries: string[];
  places: string[];
  topics: string[];
  level: string;
  count: number;
  lang: string;
}

interface State {
  choosing: { key: string; map: string; sort: string };
  maps: [string, string, string][];
  /** Each place's id, name and shape. */
  place_names: [string, string, string][];
  groups: { title: string; ids: string[]; is_main: boolean }[];
  /** Each with its level. */
  set_topics: [string, string][];
  above_level: number;
  not_asked: number;
  pupils_languages: Record<string, string>;
}

type Change = (fields: Partial<Settings>) => void;

function topicTicks({ state }: Screen<State>, { topics }: Settings, change: Change) {
  return levels().map(([level, name]) => {
    const ticks = state.set_topics
      .filter(([, own]) => own === level)
      .map(([topic]) =>
        tick(topic === "country" ? t("Flag") : topicName(topic), topics.includes(topic), (on: boolean) =>
          change({ topics: on ? [...topics, topic] : topics.filter((other) => other !== topic) }),
        ),
      );
    return (
      ticks.length > 0 && [level !== "primary" && h("p.group-name", null, name), h("div.topics", null, ticks)]
    );
  });
}

function cautions({ state: { above_level, not_asked } }: Screen<State>, change: Change) {
  return [
    above_level > 0 &&
      h(
        "p.caution",
        null,
        tn(
          "{n} place is above this level, and is not asked.",
          "{n} places are above this level, and are not asked.",
          above_level,
        ),
        button(".link", t("Ask them all"), () => change({ level: "expert" })),
      ),
    not_asked > 0 &&
      h(
        "p.caution",
        null,
        tn("No ticked topic fits {n} of the places.", "No ticked topic fits {n} of the places.", not_asked),
      ),
  ];
}

export function fromAtlas(
  app: Screen<State, { opening: [string, string] }>,
  settings: Settings,
  change: Change,
) {
  const { choosing, maps, place_names, groups, pupils_languages: languages } = app.state;
  const field = choosing.key === "countries" ? "countries" : "places";
  const [chosen, isCountries] = [new Set(settings[field]), field === "countries"];
  const hasAll = (ids: string[]) => ids.every((id) => chosen.has(id));
  function toggle(ids: string[]): void {
    const kept = hasAll(ids)
      ? settings[field].filter((id) => !ids.includes(id))
      : [...new Set([...chosen, ...ids])];
    // A river has no capital, so a first place from such a map brings topics that it has.
    const lacksTopics = !isCountries && !chosen.size && !settings.topics.includes("locate");
    change({
      [field]: kept,
      ...(lacksTopics && { topics: [...new Set([...settings.topics, "locate", "name"])] }),
    });
  }
  const [here, total] = [
    place_names.filter(([id]) => chosen.has(id)),
    settings.countries.length + settings.places.length,
  ];
  const counted = settings.places.length
    ? tn("{n} place", "{n} places", total)
    : tn("{n} country", "{n} countries", total);
  const adding = isCountries ? t("Add or remove a country") : t("Add or remove a place");
  const ticked = (ids: string[], name: string) => (hasAll(ids) ? `${name} ✓` : name);
  const entries: [string, string, string?][] = [
    ["", adding],
    ...groups.flatMap(({ title, ids, is_main }): [string, string, string][] =>
      is_main ? [] : [[ids.join(" "), `${ticked(ids, title)} (${ids.length})`, t("Groups")]],
    ),
    ...place_names.map(([id, name]): [string, string] => [id, ticked([id], name)]),
  ];
  const onpick = (_: unknown, shape?: string) => {
    const [id] = place_names.find((place) => place[2] === shape) ?? [];
    if (id) toggle([id]);
  };
  const chips = groups
    .filter((group) => group.is_main)
    .map(({ title, ids }) =>
      h("button.chip", { type: "button", "aria-pressed": hasAll(ids), onclick: () => toggle(ids) }, title),
    );
  // A map that comes with geoquiz is drawn under its own key, and so need not wait for its names.
  const [from, to] = app.local.opening ?? [];
  const drawing =
    from === choosing.key && to && !to.startsWith("map") && to !== "countries" ? to : choosing.map;
  function open(map: string): void {
    app.set({ opening: [choosing.key, map] });
    setTimeout(() => app.send({ do: "choose", map }));
  }
  if (to === choosing.key) delete app.local.opening;
  const inline = (label: string, control: ReturnType<typeof h>) =>
    h("label.inline", null, h("span", null, label), control);
  const oninput = (event: Event) => change({ count: Math.max(0, Math.floor(Number(typed(event)))) });
  const clear = button(".link", t("Clear"), () => change({ countries: [], places: [] }));
  return h(
    "div.atlas-choice",
    null,
    h(
      "div.map-choice",
      null,
      h(
        "div.chips",
        { role: "group", "aria-label": t("Groups") },
        select(t("Map"), choosing.key, maps, open),
        chips,
      ),
      picker(app, drawing, { map: drawing, lit: here.map((place) => place[2]), onpick }),
    ),
    h(
      "div.stack-of-fields.side-form",
      null,
      h(
        "h2",
        null,
        total
          ? [counted, clear]
          : isCountries
            ? t("Click countries, or a group")
            : t("Click places, or a group"),
      ),
      select(adding, "", entries, (ids) => toggle(ids.split(" "))),
      segments("level", t("Level"), settings.level, levels(), (level: string) => change({ level })),
      cautions(app, change),
      inline(
        t("How many questions"),
        h("input.field.short", {
          type: "number",
          min: 1,
          max: 2000,
          value: String(settings.count || ""),
          placeholder: t("All"),
          oninput,
        }),
      ),
      h("h2", null, t("Ask about")),
      topicTicks(app, settings, change),
      inline(
        t("Language of the questions"),
        select(
          t("Language of the questions"),
          settings.lang,
          [["", t("As the screen")], ...Object.entries(languages)],
          (lang) => change({ lang }),
        ),
      ),
    ),
  );
}
