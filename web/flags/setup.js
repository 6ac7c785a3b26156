import { h } from "../dom.ts";
import { segments, tick } from "../parts.js";
import { formOf, seating, seatSettings, setupPage, timerSelect } from "../seating.js";
import { chosenSet, setSelect } from "../sets/choosing.js";
import { levels, USUAL_LEVEL } from "../sets/levels.ts";
import { t, tn } from "../words.js";
import { rules } from "./rules.js";

// docs/teachers/flags.md says where these come from.
const TURNS_PER_SEAT = 6;
const SECONDS = { easy: 35, hard: 45, bot: 18, scoring: 40 };

function minutes(form, flags) {
  const perTurn = form.seats.map((seat) => SECONDS[seat.bot ? "bot" : seat.level ?? "easy"]);
  const turns = Math.min(TURNS_PER_SEAT * perTurn.length, flags, 35);
  return (form.rounds * ((turns * perTurn.reduce((a, b) => a + b)) / perTurn.length + SECONDS.scoring)) / 60;
}

function continentChips(app, form, change) {
  const all = Object.keys(app.state.continents);
  const world = form.continents == null && !form.set;
  function toggle(key) {
    const chosen = all.filter((each) => (each === key) !== Boolean(form.continents?.includes(each)));
    change({ continents: chosen.length % all.length ? chosen : null, set: "" });
  }
  const chip = (key, label, pressed, onclick) =>
    h("button.chip", { type: "button", "data-continent": key, "aria-pressed": pressed, onclick }, label);
  return h("div.chips", { role: "group", "aria-label": t("Flags") },
    chip(null, t("Whole world"), world, () => change({ continents: null, set: "" })),
    all.map((key) => chip(key, app.state.continents[key].name, !form.set && Boolean(form.continents?.includes(key)), () => toggle(key))));
}

export function setup(app) {
  const form = formOf(app, { rounds: 2, continents: null, set: "", timer: 0, school_level: USUAL_LEVEL }, [2, 5]);
  const change = (fields) => (Object.assign(form, fields), app.draw());
  const house = {
    always_go_on: t("Always go on to the capital and the fact"),
    find_it: t("Find it: point to a named country for +1"),
    quizmaster_buzzes: t("The quizmaster may buzz too"),
    finish_turn: t("A fifth pawn lets you finish the turn"),
    spoken: t("Hard answers are spoken, and the teacher marks them"),
    ...(app.room && !form.quizmaster_buzzes && { spoken: t("Hard answers are spoken, and the quizmaster’s team judges") }),
    exact_spelling: t("Typed answers need exact spelling"),
  };
  const deckAt = (level) => (form.continents ?? Object.keys(app.state.continents)).reduce((sum, key) => sum + (app.state.decks[level][key] ?? 0), 0);
  const flags = chosenSet(app, form)?.countries ?? deckAt(form.school_level);

  function settings() {
    const seats = seatSettings(form);
    return {
      ...seats,
      levels: Object.fromEntries(form.seats.map((seat, place) => [seats.names[place], seat.level ?? "easy"])),
      ...Object.fromEntries(["rounds", "set", "timer", "school_level"].map((key) => [key, form[key]])),
      continents: form.set ? null : form.continents,
      ...Object.fromEntries(Object.keys(house).map((key) => [key, Boolean(form[key])])),
    };
  }

  return setupPage(app, { title: t("Flags of the World"), minutes: minutes(form, flags), rules, settings, isPrinted: true },
    h("div.stacked", null, seating(app, form, {
      fewest: 2,
      most: 5,
      bots: [["beginner", t("Robot: beginner")], ["regular", t("Robot: regular")], ["expert", t("Robot: expert")]],
      extra: (seat, place, set) => segments(`level-${place}`, t("Level of player {number}", { number: place + 1 }),
        seat.level ?? "easy", [["easy", t("Easy")], ["hard", t("Hard")]], (level) => set({ level })),
      note: t("Easy: choose among four answers. Hard: type the country and its capital."),
    }), h("section.paper", null,
      h("h2", null, t("House rules")),
      h("div.house.in-columns", null, Object.entries(house).map(([key, label]) => tick(label, Boolean(form[key]), (on) => change({ [key]: on })))))),
    h("section.paper", null,
      h("h2", null, t("Flags"), h("small", null, tn("{n} country", "{n} countries", flags))),
      continentChips(app, form, change),
      h("div.row", null, segments("school-level", t("Level"), form.school_level, levels().map(([level, name]) => [level, form.set ? name : `${name} ${deckAt(level)}`]), (school_level) => change({ school_level }))),
      setSelect(app, form.set, (set) => change({ set, continents: null }), { none: t("Or the countries of a set…"), fits: (set) => set.countries }),
      flags < 2 * form.seats.length && h("p.caution", null, t("So few flags will make very short rounds.")),
      h("div.row", null, h("h2", null, t("Rounds")),
        segments("rounds", t("Rounds"), form.rounds, [1, 2, 3, 4, 5].map((n) => [n, n]), (rounds) => change({ rounds }))),
      timerSelect(form.timer, (timer) => change({ timer }))));
}
