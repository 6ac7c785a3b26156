// The cards, face up and face down, and the hand that holds them.

import { h, when } from "../dom.ts";
import { icon } from "../icons.js";
import { once } from "../parts.js";
import { signed, t, tn } from "../words.js";

export const DOMAINS = ["military", "cultural", "economic"];

export function domainName(domain) {
  return { military: t("Military"), cultural: t("Cultural"), economic: t("Economic") }[domain];
}

function suitOf(card) {
  if (card.kind === "action") return { sign: card.domain, name: domainName(card.domain), figure: card.amount };
  if (card.kind === "justification") return { sign: "range", name: t("Range"), figure: card.amount };
  return { sign: "bonus", name: card.domain === "range" ? t("Range") : t("Value"), figure: signed(card.amount) };
}

export function cardFace(tag, card, props) {
  const { sign, name, figure } = suitOf(card);
  const kind = { action: t("Action"), justification: t("Justification"), bonus: t("Bonus") }[card.kind];
  const label = `${kind}: ${name} ${figure}, ${card.title}`;
  return h(`${tag}.playing-card`, { key: card.id, "data-suit": sign, "data-card": card.id, role: tag === "button" ? null : "img", "aria-label": label, ...props },
    h("span.corner", null, h("b", null, figure), h("span.emblem", null, icon(card.domain === "range" ? "range" : sign)), h("span.suit-name", null, name)),
    h("span.card-title", null, card.title),
    h("span.suit", null, kind));
}

export function fan(label, cards) {
  return h("div.fan", { role: "group", "aria-label": label, style: `--count:${cards.length}` },
    cards.map((card, place) => h("span.held-card", { style: `--lean:${cards.length > 1 ? place / (cards.length - 1) - 0.5 : 0}` }, card)));
}

export function cardBacks(count) {
  return h("div.backs", { "aria-hidden": true }, fan(null, Array.from({ length: count }, () => h("span.playing-card.face-down", null, icon("globe")))));
}

const KINDS = ["justification", "action", "bonus"];
const inOrder = (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.domain.localeCompare(b.domain) || a.amount - b.amount || a.id - b.id;

/** No card covers another, and a chosen one keeps its place. One that cannot be used is still a button, since the refusal says why. */
export function hand(app, held, onpick, chosen = []) {
  const { you, phase, hint } = app.state;
  const usable = ["add", "discard", "bonus"].flatMap((kind) => app.can(you, kind) ?? []);
  const cards = [...held, ...chosen].sort(inOrder);
  const sizes = when({ some: cards.length > 7, many: cards.length > 10, crowded: cards.length > 12 });
  return h("div.hand", { role: "group", "aria-label": t("The cards of {name}", { name: app.seat(you).name }), class: sizes, style: `--count:${cards.length};--half:${Math.ceil(cards.length / 2)}` },
    cards.map((card, place) => cardFace("button", card, {
      type: "button", onclick: once(() => onpick(card, chosen.includes(card))), "data-focus": place || phase === "target" || phase === "move" ? null : 1,
      "aria-pressed": phase === "plan" && card.kind !== "bonus" ? chosen.includes(card) : null,
      class: when({ dim: !usable.includes(card.id) && !chosen.includes(card), hinted: hint.includes(card.id) && !chosen.includes(card), raised: app.local.bonus?.id === card.id }),
    })));
}

export function futileWarning({ futile }) {
  return tn("As things stand, attack {numbers} can take no zone. If that is still so when it is revealed, its cards are lost.",
    "As things stand, attacks {numbers} can take no zone. If that is still so when they are revealed, their cards are lost.", futile.length, { numbers: futile.join(", ") });
}

export function forceLine({ domain, power, range }, brief = false) {
  const part = (suit, name, amount) => h("span", { "data-suit": suit, role: "img", "aria-label": `${name} ${amount}` }, icon(suit), brief ? amount : `${name} ${amount}`);
  return h("span.force", null, domain && part(domain, domainName(domain), power), range > 0 && part("range", t("Range"), range));
}

/** A Bonus may have put the target out of range, and power then counts for nothing. */
export function duel(aim) {
  return aim.steps > aim.range ? t("Out of range: needs {steps}, has {range}", aim) : t("Power {power} against {needs}", aim);
}
