// The editor's tab for a teacher's own map: drawing, naming and removing its places.

import { h } from "../dom.ts";
import type { Frame, Position } from "../map/lands.ts";
import type { Name } from "../map/names.ts";
import { picker } from "../map/picker.ts";
import { button, fileButton, iconButton, segments } from "../parts.js";
import { type Screen, typed } from "../screen.ts";
import { select } from "../select.ts";
import { t } from "../words.js";

const FEWEST_POINTS: Record<string, number> = { point: 1, line: 2, area: 3 };
const LISTED = 100;
const SMALLEST_ON_WORLD = 0.5; // degrees of radius

interface State {
  maps: [string, string, string][];
  own_map: {
    key: string;
    map: string;
    frame: Frame | null;
    places: [string, string, string][];
    labels: Name[];
  } | null;
}

interface Draft {
  form?: string;
  points?: Position[];
  name?: string;
}

type Editor = Screen<State, { draft: Draft; sought: string; cities: Name[] }>;

function placeList(app: Editor, places: [string, string, string][]) {
  const sought = (app.local.sought ?? "").toLowerCase();
  const row = ([id, name]: [string, string, string]) =>
    h(
      "li",
      { key: id },
      h("input.field", {
        key: name,
        maxlength: 100,
        "aria-label": t("Name"),
        mounted: (input: HTMLInputElement) => Object.assign(input, { value: name }),
        onchange: (event: Event) => {
          app.send({ do: "rename_place", id, name: typed(event) });
          // If it is refused, the field shows the name that the place still has.
          Object.assign(event.target ?? {}, { value: name });
        },
      }),
      iconButton("close", `${t("Delete")}: ${name}`, () => app.send({ do: "remove_place", id }), {}),
    );
  const oninput = (event: Event) => app.set({ sought: typed(event) });
  const found = places.filter(([, name]) => name.toLowerCase().includes(sought));
  return [
    places.length > LISTED &&
      h("input.field", {
        type: "search",
        value: app.local.sought ?? "",
        "aria-label": t("Search"),
        placeholder: t("Search"),
        oninput,
      }),
    h("ul.option-fields", null, found.slice(0, LISTED).map(row)),
  ];
}

/** They help to find the spot. */
function cityNames(app: Editor): Name[] {
  if (!app.local.cities) {
    app.local.cities = [];
    app.kernel.drawing<Name[]>("city names").then((cities) => app.set({ cities: cities ?? [] }));
  }
  return app.local.cities;
}

export function ownMap(app: Editor) {
  const [own, { form = "point", points = [], name = "" }] = [app.state.own_map, app.local.draft ?? {}];
  const change = (fields: Draft) => app.set({ draft: { form, points, name, ...fields } });
  const maps = app.state.maps.filter(([key]) => key.startsWith("map"));
  const isEnough = points.length >= (FEWEST_POINTS[form] ?? 1);
  const isClose = Boolean(own?.frame && own.frame[2] <= SMALLEST_ON_WORLD);
  function onsubmit(event: Event): void {
    event.preventDefault();
    if (isEnough && name.trim()) app.send({ do: "draw_place", form, points, name });
  }
  const forms = [
    ["point", t("A point")],
    ["line", t("A line")],
    ["area", t("An area")],
  ];
  const options = {
    map: own?.map,
    onWorld: !isClose,
    frame: own?.frame,
    names: [...(own?.labels ?? []), ...(isClose ? [] : cityNames(app))],
    snaps: false,
    draft: form === "area" ? [...points, ...points.slice(0, 1)] : points,
    pins: points.slice(-1).map((position) => ({ position })),
    onpick: (position: Position) => change({ points: form === "point" ? [position] : [...points, position] }),
  };
  const oninput = (event: Event) => change({ name: typed(event) });
  return h(
    "div.atlas-choice",
    null,
    h("div.map-choice", null, picker(app, `drawing ${isClose && own?.key}`, options)),
    h(
      "div.stack-of-fields.side-form",
      null,
      segments("form", t("Draw"), form, forms, (chosen: string) =>
        change({ form: chosen, points: chosen === "point" ? points.slice(-1) : points }),
      ),
      h(
        "p.quiet",
        null,
        form === "point"
          ? t("Zoom in, and click where it is.")
          : t("Zoom in, and click each of its corners in turn."),
        points.length > 0 &&
          button(".link", t("Take the last click back"), null, {
            onclick: () => change({ points: points.slice(0, -1) }),
          } as object),
      ),
      h(
        "form.row",
        { onsubmit },
        h("input.field.grow", {
          value: name,
          maxlength: 100,
          "aria-label": t("Its name"),
          placeholder: t("Its name"),
          "data-focus": 3,
          oninput,
        }),
        h("button.button.primary", { type: "submit", disabled: !isEnough || !name.trim() }, t("Add it")),
      ),
      own && maps.length > 1 && select(t("Map"), own.key, maps, (map) => app.send({ do: "choose", map })),
      own && placeList(app, own.places),
      fileButton(app, "", t("Import a map"), { do: "import", is_map: true }, {}),
    ),
  );
}
