// What a click on a zone does, and the zone's own panel.

import { h } from "../dom.ts";
import { icon, marker } from "../icons.js";
import { dialog } from "../dialog.ts";
import { button, flag } from "../parts.js";
import { listed, signed, t } from "../words.js";
import { DOMAINS, domainName } from "./cards.js";
import { figure, source } from "./figures.js";

const offers = (app, kind, key) => Boolean(app.state.player && (app.may(app.state.player, kind) || []).includes(key));

export function isLit(app, key) {
  const { phase, prospects, seats, player } = app.state;
  if (app.local.bonus) return true;
  if (phase === "move") return offers(app, "move", key) && seats[app.place(player)].pawn !== key;
  return prospects?.[key].light === "open" || offers(app, "study", key);
}

export function playBonus(app, card, where) {
  app.local.bonus = null;
  app.act(app.state.you, "bonus", `${card.id} ${where}`);
}

function domainRow(app, key, domain) {
  const { zones, held, shifts, contested } = app.state;
  const power = contested[`${key} ${domain}`];
  const [zone, holder, shift, card] = [zones[key], held[`${key} ${domain}`], shifts[`${key} ${domain}`], app.local.bonus];
  return h("li", { "data-suit": domain },
    h("span.domain-value", null, icon(domain), h("b", null, zone.values[domain]), shift && h("small", null, signed(shift))),
    h("div", null, h("p", null, h("b", null, domainName(domain)), " · ", figure(zone, domain)), h("p.quiet", null, source(zone, domain))),
    holder && h("span.inline", null, marker(app.place(holder)), h("bdi", null, app.seat(holder).name), power && t("(power {power}, open to a challenge)", { power })),
    card && (!holder || power) && button(".primary", `${domainName(domain)} ${signed(card.amount)}`, () => playBonus(app, card, `${key} ${domain}`)));
}

function choices(app, key) {
  const { phase, you, player, draft, prospects } = app.state;
  return h("div.row", null,
    phase === "plan" && prospects && (draft.note === key
      ? button("", t("Forget my note"), () => app.act(you, "note", ""))
      : button(".primary", t("Note it as my target"), () => app.act(you, "note", key))),
    offers(app, "study", key) && button(".primary.large", t("Answer a question for +1 power"), () => app.act(player, "study", key), { autofocus: true }),
    offers(app, "target", key) && button(".large", t("Attack now"), () => app.act(player, "target", key)),
    offers(app, "study", key) && h("p.quiet", null, offers(app, "target", key) ? t("A wrong answer costs nothing, and more power is harder to beat in a conflict.") : t("Only a right answer gives you enough power here.")));
}

const panel = (key) => (app) => {
  const { zones, prospects, inspected } = app.state;
  const zone = zones[key];
  const ways = { land: t("By land"), boat: t("By boat"), plane: t("By plane") };
  const why = !app.local.bonus && prospects?.[key].why;
  const countries = inspected.filter(({ code }) => zone.countries.includes(code)).sort((a, b) => a.name.localeCompare(b.name));
  return dialog(app, ".zone-panel", zone.name,
    why && !offers(app, "study", key) && h("p.caution", null, t("Not a target: {why}.", { why })),
    !app.local.bonus && choices(app, key),
    h("ul.domains", null, DOMAINS.map((domain) => domainRow(app, key, domain))),
    h("ul.members", null, countries.map((country) => h("li", null, flag(app, country), h("span", null, country.name)))),
    h("p.quiet", null, Object.entries(ways).filter(([way]) => zone.links[way].length).map(([way, name]) =>
      `${t("{name}: {cause}", { name, cause: listed(zone.links[way].map((other) => zones[other].name)) })}. `)));
};

export function pickZone(app, key) {
  const { player, zones } = app.state;
  const direct = ["move", "target"].find((kind) => offers(app, kind, key));
  if (direct && isLit(app, key) && !app.local.bonus && !offers(app, "study", key)) return app.act(player, direct, key);
  app.send({ do: "inspect", codes: zones[key].countries });
  app.set({ dialog: panel(key) });
}
