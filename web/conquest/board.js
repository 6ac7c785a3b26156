// The table: the map, what lies beside it, and the dock below.

import { answerWith, sheet } from "../answering.js";
import { h, when } from "../dom.ts";
import { marker } from "../icons.js";
import { optionButtons } from "../options.js";
import { dialog } from "../dialog.ts";
import { button, countdown } from "../parts.js";
import { readAloud } from "../reading/voice.ts";
import { votingTools } from "../room/tools.js";
import { TEACHER, toolbar, winnersLine } from "../toolbar.js";
import { keep } from "../storage.ts";
import { t } from "../words.js";
import { dock } from "./dock.js";
import { ending } from "./ending.js";
import { isOpening } from "./guide.js";
import { opening } from "./opening.ts";
import { rules } from "./rules.js";
import { legend, side } from "./side.js";
import { world } from "./world.js";

function status(app) {
  const { phase, player, you, waiting, round, aim, zones } = app.state;
  const say = (seat, text) => [seat && marker(app.place(seat)), h("span", null, text)];
  if (phase === "over") return say(null, winnersLine(app));
  if (phase === "round_over") return say(null, t("Round {round} is over.", { round }));
  if (!player && !waiting.includes(you)) return say(null, phase === "plan" ? t("Everyone plans in secret.") : t("Full hands must discard."));
  const { bot } = app.seat(player ?? you);
  const name = aim || phase === "question" ? app.seat(player).name : app.mover(player ?? you);
  const attack = aim && { name, zone: zones[aim.zone].name };
  if (aim) return say(player, app.clock.isRunning() ? t("{name} attacks: {zone}. Any Bonus?", attack) : t("{name} attacks: {zone}.", attack));
  return say(player ?? you, bot ? t("{name} is thinking…", { name }) : {
    plan: t("{name}, plan your attacks.", { name }),
    discard: t("{name}, your hand is too full.", { name }),
    target: t("{name}, choose a target.", { name }),
    question: { typed: t("{name}, type your answer.", { name }), map: t("{name}, point to it on the map.", { name }) }[app.state.question?.mode]
      ?? t("{name}, choose an answer.", { name }),
    move: t("{name}, move one step, or stay.", { name }),
  }[phase]);
}

function question(app) {
  const { question: asked, player, prompt } = app.state;
  if (!asked || (app.seat(player).bot && !app.shared)) return null;
  const isMine = !app.seat(player).bot;
  const answering = asked.mode === "options" ? [isMine && readAloud(prompt, asked), optionButtons(asked.options, isMine && ((place) => app.act(player, "answer", place)))]
    : answerWith(app, prompt, asked, (response) => app.act(player, "type", response));
  return h("section.panel.know-target", { key: prompt, class: when({ mapped: !["options", "typed"].includes(asked.mode) || asked.lit || asked.pin }), "aria-label": t("Question") },
    h("p.kicker", null, h("span", null, t("Know your target"), " · ", app.state.zones[app.state.asked_for]?.name), h("span.stake", null, t("For +1 power")),
      app.may(player, "type") && button(".link", t("I don’t know"), () => app.act(player, "type", ""))),
    sheet(app, asked, answering),
    app.inRoom && h("div.row", null, votingTools(app), app.clock.isRunning() && countdown(app.clock.secondsLeft())));
}

function tools(app) {
  const isBetween = ["discard", "round_over"].includes(app.state.phase);
  const confirm = () => dialog(app, "", t("Call time"), !isBetween && h("p", null, t("This round is played to its end, and is the last.")),
    button(".primary", isBetween ? t("End the game") : t("Make it the last round"), () => app.act(TEACHER, "call_time", "game")));
  return button("", t("Call time"), () => app.set({ dialog: confirm }), { icon: "clock", disabled: !app.can(TEACHER, "call_time") });
}

export function board(app) {
  const { round, phase, game_id, you, ending: last } = app.state;
  if (app.local.bonus && !(you && app.can(you, "bonus")?.includes(app.local.bonus.id))) app.local.bonus = null;
  const end = phase === "over" && ending(app);
  if (!end) app.local.showing = null;
  const panel = end ? end.panel : isOpening(app) ? opening(app.state.tokens_each, () => (keep("opened", game_id), app.set({ opened: game_id }))) : question(app);
  return h("div.table.conquest", { key: game_id, "data-phase": phase },
    toolbar(app, { title: t("Conquest"), round: last && !end ? t("Last round") : t("Round {round}", { round }), status: status(app), rules, tools }),
    h("div.field-of-play", null, h("div.scene", { class: when({ covered: panel }) }, world(app), legend(app), panel), side(app)),
    end ? end.dock : dock(app));
}
