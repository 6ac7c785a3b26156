// A team's hand and plan. The map is on the projector, so zones are chosen from a list.

import { cardFace, DOMAINS, domainName, duel, forceLine, futileWarning } from "../conquest/cards.js";
import { h, when } from "../dom.ts";
import { icon, marker } from "../icons.js";
import { button, iconButton, once } from "../parts.js";
import { signed, t, tn } from "../words.js";

const byName = (zones, keys) => [...keys].sort((a, b) => zones[a].name.localeCompare(zones[b].name));

const askFirst = (app, text, label, ...move) => app.set({ doubt: { prompt: app.view.prompt, text, label, move } });

function doubting(app, { text, label, move }) {
  return h("div.paper", { key: "doubt" }, h("h2", { tabindex: -1, "data-focus": 2 }, text),
    button("", t("Cancel"), () => app.set({ doubt: null })), button(".danger", label, () => ((app.local.doubt = null), app.act(...move))));
}

function cards(label, held, onpick, classes = () => ({})) {
  return h("div.held", { role: "group", "aria-label": label }, held.map((card) =>
    cardFace(onpick ? "button" : "span", card, { class: when(classes(card)), ...(onpick && { type: "button", onclick: once(() => onpick(card)) }) })));
}

function zoneButton(app, key, domain, action, props) {
  const zone = app.view.zones[key];
  return button(".zone-choice", [zone.name, domain && h("b", { "data-suit": domain }, icon(domain), zone[domain])], action, props);
}

function placingBonus(app, card) {
  const { zones, conquest: { seats, aim, attack } } = app.view;
  const play = (where) => ((app.local.bonus = null), app.act("bonus", `${card.id} ${where}`));
  const change = signed(card.amount);
  return h("div.paper", { key: "bonus" },
    h("h2", { tabindex: -1, "data-focus": 2 }, card.domain === "range" ? t("Range {change} for whom?", { change }) : t("Choose the zone whose value changes by {change}.", { change })),
    button("", t("Cancel"), () => app.set({ bonus: null })),
    card.domain === "range" ? seats.map((seat, place) => button("", [marker(place), seat.name], () => play(seat.id))) : [
      aim && button(".primary.large", `${zones[aim.zone].name} ${change}`, () => play(`${aim.zone} ${attack.domain}`)),
      byName(zones, Object.keys(zones)).map((key) => h("div.zone-row", null, h("span", null, zones[key].name), DOMAINS.map((domain) =>
        button("", zones[key][domain] ?? "–", () => play(`${key} ${domain}`),
          { icon: domain, "data-suit": domain, disabled: zones[key][domain] == null, "aria-label": `${zones[key].name}: ${domainName(domain)} ${zones[key][domain] ?? ""}` })))),
    ]);
}

/** The hand keeps its place while the plan grows, so the targets come below it. */
function planning(app, hand) {
  const { zones, conquest: { can, plan, draft, prospects, futile } } = app.view;
  const open = Object.keys(prospects ?? {}).filter((key) => prospects[key].light === "open");
  const [isMine, isEmpty] = [Boolean(can.commit || can.remove), !plan.length && !draft.cards.length];
  return [
    (isMine || !isEmpty) && h("div.paper.drafting", null,
      plan.map((attack, place) => h("div.row", null, h("b", null, place + 1), forceLine(attack), zones[attack.note]?.name,
        isMine && iconButton("close", t("Take attack {number} back", { number: place + 1 }), () => app.act("scrap", place)))),
      draft.cards.length > 0
        ? [h("div.row", null, forceLine(draft), open.length ? tn("{n} target", "{n} targets", open.length) : t("No target yet")),
          cards(t("This attack"), draft.cards, isMine && ((card) => app.act("remove", card.id)))]
        : isMine && h("p.quiet", null, t("One Justification, and Actions of one domain"))),
    hand,
    isMine && h("div.row.stretch", null,
      button(isEmpty ? "" : ".primary", isEmpty ? t("Pass: draw 2 cards") : t("My plan is ready"), () => (futile.length ? askFirst(app, futileWarning(app.view.conquest), t("Play it anyway"), "commit") : app.act("commit"))),
      draft.cards.length > 0 && button("", t("Add an attack"), () => app.act("close"))),
    open.length > 0 && h("div.paper", null, h("h2", null, t("Note it as my target")), h("div.row", null, byName(zones, open).map((key) =>
      zoneButton(app, key, draft.domain, () => app.act("note", draft.note === key ? "" : key), { "aria-pressed": draft.note === key, disabled: !isMine })))),
  ];
}

function turn(app) {
  const { zones, conquest: { can, attack, aim, pawn } } = app.view;
  const listed = (kind, domain) => byName(zones, can[kind] ?? []).filter((key) => kind !== "move" || key !== pawn)
    .map((key) => zoneButton(app, key, domain, () => app.act(kind, key), { class: when({ primary: kind !== "move" && key === attack.note }) }));
  return (attack || can.move) && h("div.paper", null,
    attack && h("div.row", null, forceLine(attack), aim && duel(aim)),
    listed("target", attack?.domain),
    can.study && [h("p.quiet", null, t("Answer a question for +1 power")), listed("study", attack.domain)],
    listed("move"),
    can.move && button(".primary", t("Stay here"), () => app.act("move", pawn)),
    can.decline && button(".primary", t("No Bonus: go on"), () => app.act("decline")),
    can.give_up && button(".link", t("Give this attack up"), () => askFirst(app, t("Your team loses the cards of this attack."), t("Give it up"), "give_up")));
}

export function conquest(app) {
  const { phase, can, hand, hint } = app.view.conquest;
  if (!can.bonus?.includes(app.local.bonus?.id)) app.local.bonus = null;
  if (app.local.doubt?.prompt === app.view.prompt) return doubting(app, app.local.doubt);
  if (app.local.bonus) return placingBonus(app, app.local.bonus);
  const usable = ["add", "discard", "bonus"].flatMap((kind) => can[kind] ?? []);
  function onpick(card) {
    if (can.discard) return askFirst(app, `${card.title}. ${t("This card leaves your hand for good.")}`, t("Discard it"), "discard", card.id);
    if (card.kind !== "bonus") return (can.commit || can.remove) && app.act("add", card.id);
    if (phase === "respond") app.send({ do: "hold" });
    return app.set({ bonus: card });
  }
  const isMine = Object.keys(can).length > 0;
  const held = cards(t("The cards of {name}", { name: app.view.team.name }), hand, isMine && onpick,
    (card) => ({ dim: isMine && !usable.includes(card.id), hinted: hint.includes(card.id) }));
  return phase === "plan" ? planning(app, held) : [turn(app), held];
}
