// The board: cards in a ring, the map and its pawns inside, and whatever panel the moment needs.

import { drawnIn, h, when } from "../dom.ts";
import { placeAt } from "../globe.js";
import { marker, pawn, star } from "../icons.js";
import { measured } from "../measured.ts";
import { button, once } from "../parts.js";
import { toolbar, winnersLine } from "../toolbar.js";
import { t, tn } from "../words.js";
import { cardBack, goOn } from "./card.js";
import { flagCard } from "./flag-card.ts";
import { namedMarks } from "./named.ts";
import { question } from "./question.js";
import { rules } from "./rules.js";
import { scoring } from "./scoring.js";
import { tools } from "./teacher.js";
import { scoreTrack } from "./track.js";

const SLOTS = 36;
const LAST_CARD_MS = 5000;

// Where each continent's pawns stand, in the atlas's units. They keep to its coast, to leave its countries in sight.
const CAMPS = {
  africa: [-16, -28], asia: [212, 52], europe: [-48, 86],
  "north-america": [-186, 62], "south-america": [-136, -44], oceania: [146, -62], america: [-186, 62],
};
const CAMP_SIZE = [56, 40];

/** Clockwise from the top left: 12 above, 6 on the right, 12 below, 6 on the left. */
function ringPlace(place) {
  if (place < 12) return [1, place + 1];
  if (place < 18) return [place - 10, 12];
  if (place < 30) return [8, 30 - place];
  return [37 - place, 1];
}

function slot(app, card, place, position) {
  const { phase, player, turn } = app.state;
  const [row, column] = ringPlace(position);
  const lifted = turn && !turn.back && turn.flag && turn.slot === place;
  const props = { "data-slot": place, style: `--row:${row};--column:${column};--place:${position}` };
  if (!card || lifted) return h("div.slot.empty", { ...props, class: when({ lifted }) });
  const kind = card.joker ? "joker" : "pick";
  const open = Boolean(app.may(player, kind));
  const take = () => app.act(player, kind, place);
  Object.assign(props, { key: `${app.state.round} ${card.picture}`, disabled: !open, class: when({ joker: card.joker, waiting: !open && phase !== "pick" }) });
  if (!card.joker) return flagCard(app.picture(card.picture), card.alt, take, props);
  return h("button.slot.card", { ...props, type: "button", onclick: once(take) }, star(), h("span", null, t("Joker")));
}

function ring(app) {
  const { board } = app.state;
  // A small deck is spread evenly round the map.
  return board.map((card, place) => slot(app, card, place, Math.floor((place * SLOTS) / board.length)));
}

function camp(app, key, name) {
  const stacks = app.state.seats.map((seat) => seat.pawns.filter((continent) => continent === key).length);
  return h("li.camp", { style: placeAt(CAMPS[key]), "data-continent": key, class: when({ lit: stacks.some(Boolean) }) },
    h("span.camp-name", null, name),
    h("span.stacks", null, stacks.map((count, place) => count > 0 && h("span.stack", {
      key: count, class: when({ several: count > 1 }), role: "img", "aria-label": tn("{name}: {n} pawn", "{name}: {n} pawns", count, { name: app.state.seats[place].name }),
    }, pawn(place), count > 1 && h("b", null, count)))));
}

function world(app) {
  const lit = [...new Set(app.state.seats.flatMap((seat) => seat.pawns))].sort().join(" ");
  // There is one map, and a question that is answered on it borrows it.
  const lent = app.state.phase === "answer" && app.state.turn.question.mode === "map";
  const id = `${drawnIn()}-${app.state.game_id}`;
  const camps = Object.keys(app.state.camps).map((key) => [...CAMPS[key], ...CAMP_SIZE]);
  return h("div.world", { "data-lit": lit, "data-board": id, class: when({ "one-america": "america" in app.state.camps }) }, !lent && app.map.sheet(),
    namedMarks({ id, place: app.place, picture: app.picture }, app.state.named, camps),
    h("ul.camps", { "aria-label": t("Continents") }, Object.entries(app.state.camps).map(([key, each]) => camp(app, key, each))));
}

/** Which panel is up, and whether it leaves the map in sight. */
function panel(app) {
  const { phase, turn, tally, prompt } = app.state;
  if (phase === "answer" || phase === "buzz") return ["over", question(app)];
  if (phase === "choose") return ["beside", goOn(app)];
  const putAway = () => app.state.prompt === prompt && app.set({ putAway: prompt });
  if (turn?.back && app.local.putAway !== prompt && tally?.cause !== "time") {
    // The last pawn lands and its card turns over before the score comes up.
    if (tally && app.local.lastCard !== prompt) setTimeout(putAway, LAST_CARD_MS);
    app.local.lastCard = prompt;
    return ["beside", cardBack(app, putAway)];
  }
  if (tally && app.local.onMap === prompt) return ["none", button(".primary.to-score", t("See the score"), () => app.set({ onMap: null }), { "data-focus": 1 })];
  return tally ? ["over", scoring(app)] : ["none", null];
}

function status(app) {
  const { phase, player, turn, round } = app.state;
  const say = (seat, text) => [marker(app.place(seat)), h("span", null, text)];
  if (phase === "over") return h("span", null, winnersLine(app));
  if (phase === "round_over") return h("span", null, t("Round {round} is over.", { round }));
  if (phase === "buzz") return h("span", null, t("Buzz to steal the question!"));
  const seat = phase === "answer" ? turn.question.answerer : player;
  const { bot } = app.seat(seat);
  const name = phase === "answer" ? app.seat(seat).name : app.mover(seat);
  if (phase === "answer" && app.isOnPhones(seat) && turn.question.mode !== "spoken") return say(seat, t("{name}, vote on your phones.", { name }));
  if (app.inRoom && app.state.judge) return say(seat, t("{name}, say your answer aloud. The judge: {judge}.", { name, judge: app.mover(app.state.judge) }));
  if (bot) return say(seat, t("{name} is thinking…", { name }));
  if (phase === "pick") return say(seat, t("{name}, pick a flag.", { name }));
  if (phase === "choose") return say(seat, app.state.house.always_go_on ? name : t("{name}, go on or stop?", { name }));
  return say(seat, {
    options: t("{name}, choose an answer.", { name }),
    typed: t("{name}, type your answer.", { name }),
    map: t("{name}, point to it on the map.", { name }),
    spoken: t("{name}, say your answer aloud.", { name }),
  }[turn.question.mode] ?? t("{name}, choose an answer.", { name }));
}

export function board(app) {
  const { round, rounds, phase, game_id } = app.state;
  const [layout, content] = panel(app);
  return h("div.table.flags", { key: game_id, "data-phase": phase },
    toolbar(app, { title: t("Flags of the World"), round: t("Round {round} of {rounds}", { round, rounds }), status: status(app), rules, tools }),
    h("div.ring", null, measured("div.stage", { "data-panel": layout }, world(app), content), ring(app)),
    scoreTrack(app));
}
