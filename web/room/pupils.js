// The class list, and what the teacher can do for one pupil or about one.

import { h, when } from "../dom.ts";
import { icon, marker } from "../icons.js";
import { confirmation, dialog } from "../dialog.ts";
import { button, LONGEST_NAME, once, segments, tick } from "../parts.js";
import { t, tn } from "../words.js";
import { wayIn } from "./door.js";

const EXTRAS = [0, 10, 20, 30, 60];

const hasTeams = (app) => ["teams", "table"].includes(app.state.page);

function renaming(app, pupil) {
  function onsubmit(event) {
    event.preventDefault();
    app.closeAndSend({ do: "rename", pupil: pupil.id, name: event.target.elements.name.value });
  }
  return h("form.row", { onsubmit },
    h("input.field.grow", { name: "name", "aria-label": t("Name"), maxlength: LONGEST_NAME, autocomplete: "off", mounted: (field) => (field.value = pupil.name) }),
    h("button.button", { type: "submit" }, t("Rename")));
}

function handingBack(app, pupil) {
  const dropped = app.state.pupils.filter((other) => !other.here);
  const merge = (other) => app.askFirst(t("Give {new} the seat of {old}?", { new: pupil.called, old: other.called }), { do: "merge", pupil: pupil.id, into: other.id }, t("Give the seat"));
  return pupil.here && dropped.length > 0 && [h("p", null, t("Back on another phone? Give them the seat of…")),
    h("div.chips", null, dropped.map((other) => h("button.chip", { key: other.id, type: "button", onclick: once(() => merge(other)) }, h("bdi", null, other.called))))];
}

export const removing = (pupil) => confirmation(t("Remove {name}?", { name: pupil.called }),
  t("Their phone leaves the room, and nobody can join under that name. Their marks are kept, and they can come back under another name."), { do: "remove", pupil: pupil.id }, t("Remove from the room"));

const removingDropped = (dropped) => confirmation(t("Remove those who dropped out"),
  [dropped.map((pupil) => pupil.called).join(" · "), t("Their marks are kept, but you can no longer give their seats to other phones.")], { do: "remove_dropped" }, t("Remove them"));

const pupilDialog = (id) => (app) => {
  const pupil = app.state.pupils.find((each) => each.id === id);
  if (!pupil) return (app.local.dialog = null);
  return dialog(app, "", pupil.called,
    !pupil.here && h("p.caution", null, t("This phone is off the line. Its seat and its score are kept.")),
    pupil.has_alias && h("p.quiet", null, t("They came back under another name. Their marks stay under this one:")),
    renaming(app, pupil),
    app.state.nicknames && h("p.quiet", null, t("While nicknames are on, a name shows only here and in the marks.")),
    app.state.page === "table" && pupil.here && button("", t("Make captain"), () => app.closeAndSend({ do: "promote", pupil: id })),
    hasTeams(app) && h("div.row", { role: "group", "aria-label": t("Move to another team") }, app.state.seats.map((seat, team) => !seat.bot &&
      button(team === pupil.team ? ".primary" : "", [marker(team), seat.name], () => app.closeAndSend({ do: "place", pupil: id, team }), { "aria-pressed": team === pupil.team }))),
    h("div.row", null, h("span", null, t("Extra seconds for every question")),
      segments("extra", t("Extra seconds for every question"), pupil.extra, EXTRAS.map((n) => [n, n]), (seconds) => app.send({ do: "extra", pupil: id, seconds }))),
    handingBack(app, pupil),
    h("div.row", null, button(".danger", t("Remove from the room"), () => app.set({ dialog: removing(pupil) }))));
};

export function pupilList(app, pupils, label) {
  return h("ul.pupils", { "aria-label": label }, pupils.map((pupil) => h("li", { key: pupil.id },
    h("button.chip", { type: "button", class: when({ dropped: !pupil.here }), onclick: () => app.set({ dialog: pupilDialog(pupil.id) }) },
      app.state.page === "table" && pupil.team != null && marker(pupil.team),
      h("bdi", null, pupil.called),
      !pupil.here && h("span", { role: "img", "aria-label": t("Dropped out") }, icon("warning"))))));
}

export function classList(app) {
  const { pupils, locked, nicknames } = app.state;
  const dropped = pupils.filter((pupil) => !pupil.here);
  const flip = (what) => (on) => app.send({ do: "switch", what, on });
  return h("div.class-list", null,
    h("h2", { "aria-live": "polite" }, tn("{n} pupil", "{n} pupils", pupils.length),
      dropped.length > 0 && h("small", null, tn("{n} is offline", "{n} are offline", dropped.length))),
    pupils.length
      ? pupilList(app, [...dropped, ...pupils.filter((pupil) => pupil.here)], t("The class"))
      : h("p.quiet.nobody", null, t("Names appear here as pupils join. Press one to rename or remove it, or to give more time.")),
    h("div.row", null, tick(t("Lock the room"), locked, flip("locked")), tick(t("Use nicknames"), nicknames, flip("nicknames")),
      dropped.length > 0 && button(".link", t("Remove those who dropped out"), () => app.set({ dialog: removingDropped(dropped) }))));
}

export function classDialog(app) {
  return dialog(app, ".whole-class", t("The class"), h("div.door-and-list", null, wayIn(app), classList(app)));
}
