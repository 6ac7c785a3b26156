import { h } from "../dom.ts";
import { button, fileButton, iconButton, segments, tick } from "../parts.js";
import { formOf, seating, seatSettings, setupPage } from "../seating.js";
import { setSelect } from "../sets/choosing.js";
import { levels, USUAL_LEVEL } from "../sets/levels.ts";
import { t } from "../words.js";
import { rules } from "./rules.js";

// docs/teachers/conquest.md says where these come from.
const ROUNDS_PER_TOKEN = 1.1;
const SECONDS = { person: 50, bot: 8, round: 10 };

function minutes({ seats, tokens }) {
  const round = seats.reduce((sum, seat) => sum + SECONDS[seat.bot ? "bot" : "person"], SECONDS.round);
  return (ROUNDS_PER_TOKEN * tokens * round) / 60;
}

function part(app, key, label) {
  const own = app.state.parts[key];
  return h("div.row.part", { role: "group", "aria-label": label }, h("b", null, label),
    own
      ? [h("bdi", null, own), iconButton("close", t("Go back to the usual one"), () => app.send({ do: "drop_part", part: key }))]
      : [button(".link", t("Download a copy"), () => app.send({ do: "copy_part", part: key }), { icon: "download" }),
        fileButton(app, ".link", t("Load yours"), { do: "load_part", part: key })]);
}

export function setup(app) {
  const form = formOf(app, { tokens: 8, guided: true, know_your_target: true, school_level: USUAL_LEVEL, set: "" }, [3, 4]);
  const change = (fields) => (Object.assign(form, fields), app.draw());
  const settings = () => ({ ...seatSettings(form), tokens: form.tokens, guided: form.guided, know_your_target: form.know_your_target, school_level: form.school_level, set: form.set, set_level: form.school_level });
  return setupPage(app, { title: t("Conquest"), minutes: minutes(form), rules, settings, isPrinted: true },
    seating(app, form, {
      fewest: 3,
      most: 4,
      bots: [["quick", t("Robot: quick")], ["patient", t("Robot: patient")], ["expert", t("Robot: expert")]],
      note: app.room ? t("Each hand is secret on its team’s phones. The captain plays it, and changes every round.") : t("On one screen, a curtain hides each hand until its owner asks for it."),
    }),
    h("section.paper", null,
      h("div.row", null, h("h2", null, t("Tokens each")),
        segments("tokens", t("Tokens each"), form.tokens, [6, 7, 8, 9, 10].map((n) => [n, n]), (tokens) => change({ tokens }))),
      tick(t("Guide us through the first attack"), form.guided, (guided) => change({ guided })),
      h("h2", null, t("Questions")),
      tick(t("Know your target: a right answer about it gives +1 power"), form.know_your_target, (on) => change({ know_your_target: on })),
      form.know_your_target && [
        h("div.row", null, segments("school-level", t("Level"), form.school_level, levels(), (school_level) => change({ school_level }))),
        setSelect(app, form.set, (set) => change({ set }), { none: t("Questions on the target’s countries") })],
      h("h2", null, t("Make it your own")),
      h("div.house", null, part(app, "board", t("Board")), part(app, "deck", t("Cards")))));
}
