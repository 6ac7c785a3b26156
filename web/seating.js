// The part of set-up that every game has: who sits at the table, and who starts.

import { h } from "./dom.ts";
import { marker } from "./icons.js";
import { button, iconButton, LONGEST_NAME, masthead } from "./parts.js";
import { formSelect } from "./select.ts";
import { t, tn } from "./words.js";

const TIMERS = [10, 20, 30, 60];
const PUPILS_A_TEAM = 4;

const colourName = (place) => [t("Red"), t("Blue"), t("Yellow"), t("Green"), t("Purple")][place];

/** A name that nobody has typed follows the language, and whether the seat is a bot. */
export function nameOf(seat, place) {
  return seat.name ?? (seat.bot ? t("Robot {number}", { number: place + 1 }) : colourName(place));
}

/** The form survives a redraw and a refusal, and comes back as it was for the next game. */
export function formOf(app, defaults, [fewest, most] = [3, 3]) {
  const { game, prefilled } = app.state;
  const forms = (app.local[app.room ? "roomForms" : "forms"] ??= {});
  if (!forms[game] || (!app.local.scratch && prefilled.seats)) {
    const { names, set_level, ...rest } = prefilled;
    const usual = app.room?.pupils ? Math.max(fewest, Math.min(most, Math.ceil(app.room.pupils.length / PUPILS_A_TEAM))) : 3;
    const seats = prefilled.seats?.map((seat) => ({ ...seat })) ?? (names ? names.map((name) => ({ name })) : Array.from({ length: usual }, () => ({})));
    forms[game] = { ...defaults, ...(set_level && { level: set_level }), ...rest, seats, first: rest.first_place ?? 0 };
  }
  // A set that was chosen on the way here replaces the last game's.
  if (!app.local.scratch && prefilled.set) forms[game].set = prefilled.set;
  const { own, ready } = app.state.sets;
  if (forms[game].set && ![...own, ...ready].some(({ id }) => id === forms[game].set)) forms[game].set = defaults.set;
  app.local.scratch = {};
  return forms[game];
}

/** The settings that every game's `new` takes. */
export function seatSettings(form) {
  const names = form.seats.map(nameOf);
  const bots = Object.fromEntries(form.seats.flatMap((seat, place) => (seat.bot ? [[names[place], seat.bot]] : [])));
  const { seed } = form;
  return { names, bots, first: names[form.first], ...(seed == null ? {} : { seed }) };
}

export function seating(app, form, { fewest, most, bots, extra, note }) {
  const change = (target, fields) => (Object.assign(target, fields), app.draw());
  const remove = (place) => change(form, { seats: form.seats.filter((_, other) => other !== place), first: place === form.first ? 0 : form.first - (place < form.first) });
  const names = form.seats.map(nameOf);
  const row = (seat, place) => h("li.seat-row", null,
    marker(place % most),
    h("input.field", {
      value: names[place], maxlength: LONGEST_NAME, autocomplete: "off", spellcheck: "false",
      "aria-label": t("Name of player {number}", { number: place + 1 }),
      oninput: (event) => change(seat, { name: event.target.value }),
      onfocus: (event) => seat.name == null && event.target.select(),
    }),
    bots && formSelect(t("Who plays seat {number}", { number: place + 1 }), seat.bot ?? "",
      [["", t("Person or team")], ...bots], (bot) => change(seat, { bot })),
    extra?.(seat, place, (fields) => change(seat, fields)),
    iconButton("close", t("Remove player {number}", { number: place + 1 }), () => remove(place),
      { disabled: form.seats.length <= fewest }));
  return h("section.paper.seating", null,
    h("h2", null, app.room ? t("Teams") : t("Who is playing?")),
    h("ul", null, form.seats.map(row)),
    h("div.row", null,
      button("", t("Add a player"), () => change(form, { seats: [...form.seats, {}] }),
        { icon: "plus", disabled: form.seats.length >= most }),
      bots && h("label.inline", null, h("span", null, t("The youngest starts:")),
        formSelect(t("The youngest starts:"), form.first, [...names.entries()], (first) => change(form, { first: Number(first) })))),
    note && h("p.quiet", null, note));
}

export function timerSelect(seconds, onpick) {
  return h("label.inline", null, h("span", null, t("Time for each question:")),
    formSelect(t("Time for each question:"), seconds, [[0, t("No limit")], ...TIMERS.map((n) => [n, tn("{n} second", "{n} seconds", n)])], (n) => onpick(Number(n))));
}

export function setupPage(app, { title, minutes, rules, settings, isPrinted }, ...sections) {
  function onsubmit(event) {
    event.preventDefault();
    app.send({ do: "start", settings: settings() });
  }
  return h("form.setup", { key: "setup", onsubmit },
    masthead(app, title, app.room ? [t("Back to the room"), { page: "room" }] : undefined),
    h("div.setup-sections", null, sections),
    h("div.setup-foot", null,
      button(".tool", t("Rules"), () => app.set({ dialog: rules }), { icon: "rules" }),
      isPrinted && button(".tool", t("Print this game"), () => app.send({ do: "print", settings: settings() }), { icon: "print" }),
      h("p", { role: "status" }, t("About {minutes} minutes", { minutes: Math.max(5, 5 * Math.round(minutes / 5)) })),
      h("button.button.primary.large", { type: "submit" }, app.room && app.state.game !== "quiz" ? t("Make the teams") : t("Start the game"))));
}
