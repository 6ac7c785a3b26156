// The teacher's sets and the ready-made ones, to browse or to search.

import { confirmation } from "../dialog.ts";
import { h } from "../dom.ts";
import { button, iconButton, masthead } from "../parts.js";
import { type Screen, typed } from "../screen.ts";
import { t, tn } from "../words.js";
import { titleOf } from "./choosing.js";
import type { ListedSet } from "./levels.ts";
import { dropping, importButtons, setButtons } from "./sharing.js";
import { sketch } from "./sketch.ts";

interface State {
  sets: { own: ListedSet[]; ready: ListedSet[]; groups: Record<string, string> };
  forgetful: boolean;
}

type Shelf = Screen<State, { sought: string; group: string }>;

const plain = (text: string) => text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");

function card(app: Shelf, set: ListedSet) {
  const [isOwn, places] = [!set.group, set.countries + (set.places ?? 0)];
  const sizes = [
    tn("{n} question", "{n} questions", set.questions),
    set.places ? tn("{n} place", "{n} places", places) : places && tn("{n} country", "{n} countries", places),
  ];
  const title = titleOf(set);
  const deleting = () =>
    confirmation(t("Delete this set?"), t("“{title}” will be gone for good.", { title }), {
      do: "delete_set",
      id: set.id,
    });
  return h(
    "li.shelved",
    { key: set.id, "aria-label": title },
    places > 0 ? sketch(app, set.id, !isOwn) : h("div.sketch.blank-sketch"),
    h("div", null, h("h3", null, title), h("p.quiet", null, sizes.filter(Boolean).join(" · "))),
    h(
      "div.row",
      null,
      setButtons(app, set.id, set),
      isOwn
        ? button("", t("Edit"), () => app.go({ edit: set.id }))
        : button("", t("Adapt"), () => app.send({ do: "copy_set", set: set.id })),
      isOwn && iconButton("close", t("Delete this set?"), () => app.set({ dialog: deleting() }), {}),
    ),
  );
}

function readyMade(app: Shelf) {
  const [{ ready, groups }, { sought = "", group = "" }] = [app.state.sets, app.local];
  const wanted = plain(sought).split(/[^\p{L}\p{N}]+/u);
  const fits = (set: ListedSet) => {
    const text = plain(`${set.title} ${set.id} ${set.words ?? ""}`);
    return (!group || set.group === group) && wanted.every((word) => text.includes(word));
  };
  const found = ready.filter(fits);
  const chip = ([key, name]: [string, string]) =>
    h(
      "button.chip",
      { type: "button", "aria-pressed": key === group, onclick: () => app.set({ group: key }) },
      name,
    );
  const label = t("Search the ready-made sets");
  const oninput = (event: Event) => app.set({ sought: typed(event), group: "" });
  return h(
    "section.paper",
    null,
    h(
      "div.shelf-head",
      null,
      h("h2", null, t("Ready-made sets")),
      h("input.field.long", {
        type: "search",
        value: sought,
        placeholder: label,
        "aria-label": label,
        oninput,
      }),
    ),
    h("div.chips", null, chip(["", t("All")]), Object.entries(groups).map(chip)),
    Object.entries(groups).map(([key, name]) => {
      const cards = found.filter((set) => set.group === key).map((set) => card(app, set));
      return (
        cards.length > 0 &&
        h("div.shelf-group", { key }, h("p.group-name", null, name), h("ul.shelves", null, cards))
      );
    }),
    h("p", { role: "status" }, !found.length && t("Nothing by that name.")),
  );
}

export function shelf(app: Shelf) {
  const { sets, forgetful } = app.state;
  const creating = () => app.send({ do: "copy_set", set: "" });
  return h(
    "div.desk",
    { key: "sets", ...dropping(app) },
    masthead(app, t("Question sets")),
    h(
      "section.paper",
      null,
      h(
        "div.shelf-head",
        null,
        h("h2", null, t("My sets")),
        h(
          "div.row",
          null,
          button(".primary", t("New set"), creating, { icon: "plus" } as object),
          importButtons(app),
        ),
      ),
      forgetful && h("p.caution", null, t("Binder keeps nothing. Export your sets before you leave.")),
      sets.own.length > 0 &&
        h(
          "ul.shelves",
          null,
          sets.own.map((set) => card(app, set)),
        ),
      h(
        "p.quiet",
        null,
        t(
          "Drop a file here: a spreadsheet, or an export from Moodle, Canvas, Socrative, Kahoot, Blooket, Quizizz, Quizlet, Anki or JupyterQuiz.",
        ),
        " ",
        t(
          "Or a map: KML, KMZ, GeoJSON, TopoJSON, GPX, a zipped Shapefile, or a table with latitude and longitude.",
        ),
        " ",
        button(".link", t("Download a spreadsheet to fill in"), () => app.send({ do: "template" })),
      ),
    ),
    readyMade(app),
  );
}
