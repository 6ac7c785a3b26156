// Below the map: the hand and the plan, the curtain that hides them, or the attack being played.

import { podium } from "../ceremony.ts";
import { h } from "../dom.ts";
import { marker } from "../icons.js";
import { confirmation, dialog } from "../dialog.ts";
import { button, countdown, iconButton, tick } from "../parts.js";
import { TEACHER } from "../toolbar.js";
import { listed, signed, t, tn } from "../words.js";
import { cardBacks, cardFace, fan, duel, forceLine, futileWarning, hand } from "./cards.js";
import { eventCard } from "./side.js";
import { playBonus } from "./zone.js";

const look = (app, seat) => (app.set({ bonus: null }), app.send({ do: "look", seat }));
const people = (app) => app.state.seats.filter((seat) => !seat.bot && !app.isOnPhones(seat.id));

/** The rest of the table is told to look away before any card shows. */
function lookInSecret(app, seat) {
  app.set({ dialog: () => dialog(app, ".menu", t("Hands are secret. Everyone else, look away!"),
    button(".primary.large", [marker(app.place(seat)), t("Show cards: {name}", { name: app.seat(seat).name })], () => (app.set({ dialog: null }), look(app, seat)))) });
}

function giveUp(app, stuck) {
  const { player, prompt } = app.state;
  const givingUp = () => (app.state.prompt === prompt ? app.act(player, "give_up") : app.set({ dialog: null }));
  if (stuck) return givingUp();
  app.set({ dialog: confirmation(t("Give this attack up"), t("{name} loses the cards of this attack.", { name: app.seat(player).name }), givingUp, t("Give it up")) });
}

function discard(app, card) {
  const { you } = app.state;
  app.set({ dialog: confirmation(card.title, t("This card leaves your hand for good."), () => app.act(you, "discard", card.id), t("Discard it")) });
}

function raiseBonus(app, card) {
  if (card.domain !== "range") return app.set({ bonus: app.local.bonus?.id === card.id ? null : card });
  app.set({ dialog: () => dialog(app, ".menu", t("Range {change} for whom?", { change: signed(card.amount) }),
    app.state.seats.map((seat, place) => button("", [marker(place), seat.name], () => playBonus(app, card, seat.id)))) });
}

function hideButton(app) {
  return app.shared && button("", t("Hide my cards"), () => look(app, null));
}

function bonusControls(app) {
  const { aim, attacks, zones } = app.state;
  const card = app.local.bonus;
  return h("div.controls", null,
    h("p", null, t("Choose the zone whose value changes by {change}.", { change: signed(card.amount) })),
    aim && button(".primary", `${zones[aim.zone].name} ${signed(card.amount)}`, () => playBonus(app, card, `${aim.zone} ${attacks[0].domain}`), { "data-focus": 3 }),
    button("", t("Cancel"), () => app.set({ bonus: null })));
}

function curtain(app) {
  const due = app.state.waiting.filter((seat) => !app.seat(seat).bot && !app.isOnPhones(seat));
  const onPhones = app.state.waiting.filter(app.isOnPhones);
  return h("div.dock.curtain", { key: "curtain" }, cardBacks(5),
    h("div.controls", null,
      onPhones.length > 0 && h("p.hint", null, t("Still choosing, on their phones: {names}", { names: listed(onPhones.map(app.mover)) })),
      h("p", null, due.length ? t("Hands are secret. Everyone else, look away!") : !onPhones.length && t("The robots are thinking…")),
      h("div.row", null, due.map((seat, place) => button(place ? ".large" : ".large.primary",
        [marker(app.place(seat)), t("Show cards: {name}", { name: app.seat(seat).name })], () => look(app, seat), { "data-focus": place ? null : 1 })),
      onPhones.map((seat) => button(".link", t("Play here for {name}", { name: app.seat(seat).name }), () => lookInSecret(app, seat))))));
}

function commit(app) {
  const { you, futile } = app.state;
  const committing = () => app.act(you, "commit");
  if (!futile.length) return committing();
  app.set({ dialog: confirmation(t("No target yet"), futileWarning(app.state), committing, t("Play it anyway")) });
}

function tray(app) {
  const { you, plan, draft, zones, prospects } = app.state;
  const empty = !plan.length && !draft.cards.length;
  const targets = Object.values(prospects ?? {}).filter(({ light }) => light === "open").length;
  const chip = (attack, place) => h("li.planned", null, h("b", null, place + 1), forceLine(attack, true),
    attack.note && plan.length < 2 && h("small", null, zones[attack.note].name),
    iconButton("close", t("Take attack {number} back", { number: place + 1 }), () => app.act(you, "scrap", place)));
  return h("div.tray", null,
    h("div.plan", { tabindex: plan.length > 2 ? 0 : null },
      plan.length > 0 && h("ol", null, plan.map(chip)),
      draft.cards.length
        ? h("div.draft", { role: "status" }, forceLine(draft, plan.length > 0), h("p", null, targets ? tn("{n} target", "{n} targets", targets) : t("No target yet")))
        : h("p", null, t("One Justification, and Actions of one domain"))),
    h("div.controls", null,
      button(empty ? "" : ".primary", empty ? t("Pass: draw 2 cards") : t("My plan is ready"), () => commit(app)),
      button("", t("Add an attack"), () => app.act(you, "close"), { disabled: !draft.cards.length }),
      hideButton(app)));
}

function planning(app) {
  const { you, draft, hand: cards } = app.state;
  return h("div.dock.planning", { key: `planning ${you}` },
    hand(app, cards, (card, isChosen) => (card.kind === "bonus" ? raiseBonus(app, card) : app.act(you, isChosen ? "remove" : "add", card.id)), draft.cards),
    app.local.bonus ? bonusControls(app) : tray(app));
}

function discarding(app) {
  const { you, hand: cards, hand_limit } = app.state;
  return h("div.dock", { key: `discarding ${you}` }, hand(app, cards, (card) => discard(app, card)),
    h("div.controls", null, h("p", null, tn("Discard {n} card.", "Discard {n} cards.", cards.length - hand_limit)), hideButton(app)));
}

function bonusCorner(app) {
  const { you, hand: cards, phase } = app.state;
  if (phase === "question") return null;
  if (!you) {
    return h("div.controls.bonus-seats", { role: "group", "aria-label": t("Play a Bonus") }, h("p", null, people(app).length ? t("Play a Bonus") : t("Captains play a Bonus from their phones.")),
      people(app).map((seat) => button("", [marker(app.place(seat.id)), h("bdi", null, seat.name)], () => lookInSecret(app, seat.id),
        { "aria-label": `${t("Play a Bonus")}: ${seat.name}` })));
  }
  const bonuses = cards.filter((card) => card.kind === "bonus");
  return (app.shared || bonuses.length > 0) && h("div.own-bonuses", null,
    bonuses.length ? hand(app, bonuses, (card) => raiseBonus(app, card)) : app.shared && h("p", null, t("You hold no Bonus.")), hideButton(app));
}

function turnControls(app) {
  const { phase, player, aim, prospects, seats } = app.state;
  if (app.local.bonus) return bonusControls(app);
  const stuck = phase === "target" && !app.can(player, "target") && !app.can(player, "study");
  return h("div.controls", null,
    aim && h("p.duel", null, duel(aim), app.clock.isRunning() && countdown(app.clock.secondsLeft())),
    aim && app.clock.isRunning() && button(".primary", t("No Bonus: go on"), () => app.act(TEACHER, "settle"), { "data-focus": app.shared ? null : 2 }),
    stuck && prospects && h("p", null, t("This attack has no target left.")),
    app.may(player, "give_up") && button(stuck ? ".primary" : "", t("Give this attack up"), () => giveUp(app, stuck), { "data-focus": stuck ? 2 : null }),
    app.may(player, "move") && button("", t("Stay here"), () => app.act(player, "move", seats[app.place(player)].pawn)),
    !app.inRoom && app.seat(player).bot && tick(t("Quick robots"), Boolean(app.local.hurry), (hurry) => app.set({ hurry })));
}

function revealing(app) {
  const [attack, ...later] = app.state.attacks;
  return h("div.dock.revealing", { key: "revealing" },
    attack
      ? h("div.on-table", null, fan(t("This attack"), attack.cards.map((card) => cardFace("span", card))),
        h("div", null, forceLine(attack), later.length > 0 && h("p", null, tn("{n} more attack follows", "{n} more attacks follow", later.length))))
      : cardBacks(2),
    turnControls(app), bonusCorner(app));
}

function betweenRounds(app) {
  const { next_events, round, seats } = app.state;
  return h("div.dock.curtain", { key: "between" }, podium(seats), h("ul.drawn-events", { "aria-label": t("Next round") }, next_events.map(eventCard)),
    button(".primary.large", t("Start round {round}", { round: round + 1 }), () => app.act(TEACHER, "deal"), { "data-focus": 2 }));
}

export function dock(app) {
  const { phase, you, waiting } = app.state;
  if (phase === "round_over") return betweenRounds(app);
  if (phase !== "plan" && phase !== "discard") return revealing(app);
  if (!waiting.includes(you)) return curtain(app);
  return phase === "plan" ? planning(app) : discarding(app);
}
