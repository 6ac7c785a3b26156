// The map: zones in colour, the ways between them, each zone's values, and the pawns.

import { drawnIn, h, when } from "../dom.ts";
import { HALF, placeAt, project } from "../globe.js";
import { icon, marker, pawn } from "../icons.js";
import { measured } from "../measured.ts";
import { once } from "../parts.js";
import { signed, t } from "../words.js";
import { DOMAINS, domainName } from "./cards.js";
import { following } from "./follow.ts";
import { lands } from "./lands.ts";
import { routes } from "./routes.js";
import { isLit, pickZone } from "./zone.js";

const MARGIN = { x: 40, y: 24 };
const STEP_MS = 350;

/** The part of the sheet that holds every zone's plaque, as a style. */
function frame(zones) {
  const points = Object.values(zones).map((zone) => project(zone.at));
  const [[west, east], [south, north]] = [0, 1].map((axis) => [Math.min, Math.max].map((pick) => pick(...points.map((point) => point[axis]))));
  const centre = [(west + east) / 2 / HALF.x, (south + north - 4) / 2 / HALF.y];
  return `--across:${east - west + 2 * MARGIN.x};--down:${north - south + 2 * MARGIN.y};--x:${-50 - 50 * centre[0]}%;--y:${-50 + 50 * centre[1]}%`;
}

function spot(app, key, domain) {
  const { zones, held, shifts, contested, in_view } = app.state;
  const name = `${key} ${domain}`;
  const [holder, shift] = [held[name], held[name] && !(name in contested) ? 0 : shifts[name] ?? 0];
  const aside = !holder && !in_view.includes(name) && !app.local.bonus && !app.local.allValues;
  return h("span.spot", {
    key: holder, "data-suit": domain, "data-seat": holder && app.place(holder), class: when({ held: holder, contested: name in contested, aside }),
  }, holder && marker(app.place(holder)), h("b", null, zones[key].values[domain] + shift), shift !== 0 && h("i", { class: when({ up: shift > 0 }) }, signed(shift)));
}

function spoken(app, key) {
  const { zones, held, shifts, seats, prospects } = app.state;
  const values = DOMAINS.map((domain) => {
    const holder = held[`${key} ${domain}`];
    return `${domainName(domain)} ${holder ? app.seat(holder).name : zones[key].values[domain] + (shifts[`${key} ${domain}`] ?? 0)}`;
  });
  const pawns = seats.filter((seat) => seat.pawn === key).map((seat) => t("Pawn: {name}", { name: seat.name }));
  return [zones[key].name, ...values, ...pawns, isLit(app, key) ? t("You can choose it") : prospects?.[key].why].filter(Boolean).join(". ");
}

function plaque(app, key, place) {
  const { zones, seats, prospects, draft, attacks, phase, aim, player, you } = app.state;
  const stage = aim?.zone ?? app.seat(player ?? you)?.pawn;
  const attack = phase === "plan" ? draft : attacks[0];
  const home = seats.findIndex((seat) => seat.home === key);
  const [lit, why] = [isLit(app, key), !app.local.bonus && prospects?.[key].why];
  return h("button.zone", {
    type: "button", "data-zone": key, ref: key === stage ? following(`${key} ${phase}`) : null, style: placeAt(project(zones[key].at)),
    "aria-label": spoken(app, key), tabindex: (lit && !app.local.bonus) || !place ? 0 : -1, onclick: once(() => pickZone(app, key)),
    "data-focus": lit && (phase !== "plan" || app.local.bonus) ? 2 : null,
    class: when({ lit, near: why && prospects[key].light === "near", aimed: aim?.zone === key, noted: app.state.you && attack?.note === key }),
  },
  h("span.zone-name", null, home >= 0 && h("span.home-sign", { "data-seat": home }, icon("home")), zones[key].name),
  h("span.spots", null, DOMAINS.map((domain) => spot(app, key, domain))),
  why && h("span.why", null, why));
}

function pawns({ state: { seats, zones, player } }) {
  return seats.map((seat, place) => {
    const beside = seats.slice(0, place).filter((other) => other.pawn === seat.pawn).length;
    return h("span.traveller", { style: `${placeAt(project(zones[seat.pawn].at))};--beside:${beside}`, class: when({ playing: seat.id === player }) }, pawn(place));
  });
}

/** The attack's power travels from zone to zone, and waits over its target until it lands. */
function convoy(app) {
  const { aim, zones, attacks, player } = app.state;
  if (!aim) return null;
  const stops = aim.route.map((key) => project(zones[key].at));
  // Across the Pacific it leaves by one side of the map and returns by the other.
  const legs = stops.slice(1).flatMap((to, step) => {
    const [from, lap] = [stops[step], Math.abs(to[0] - stops[step][0]) > HALF.x && Math.sign(stops[step][0] - to[0]) * MARGIN.x];
    return (lap ? [[from, 0], [[from[0] + lap, from[1]], 0.5], [[to[0] - lap, to[1]], 0.5], [to, 1]] : [[from, 0], [to, 1]])
      .map(([[x, y], share]) => ({ left: `${50 + (50 * x) / HALF.x}%`, top: `${50 - (50 * y) / HALF.y}%`, offset: (step + share) / (stops.length - 1) }));
  });
  const travel = (disc) => disc && !disc.dataset.left && !matchMedia("(prefers-reduced-motion: reduce)").matches
    && (disc.dataset.left = true) && disc.animate(legs, STEP_MS * (stops.length - 1));
  return h("span.convoy", { key: aim.route.join(), ref: (disc) => void travel(disc), "data-seat": app.place(player), style: placeAt(stops.at(-1)), "aria-hidden": true },
    icon(attacks[0].domain), h("b", null, aim.power));
}

/** An attack lands, a conflict flares, and a stolen card flies off. Each plays once, when it first appears. */
function flourishes(app) {
  const { plays, zones, round } = app.state;
  return [0, 1, 2].map((slot) => {
    const play = plays.find(({ number }) => number % 3 === slot);
    const zone = play && (play.zone ?? (play.from && app.seat(play.from).home));
    const text = zone && { took: `${play.conflict ? t("Conflict!") : ""} ${signed(zones[zone].values[play.domain] ?? 0)}`, spoiled: t("Stopped!"), bonus: t("Bonus"), stole: t("Card taken!") }[play.type];
    return text && h("span.flourish", { key: `${round} ${play.number}`, "data-play": play.type, "data-seat": app.place(play.seat), style: placeAt(project(zones[zone].at)), "aria-hidden": true },
      play.type === "stole" && h("span.playing-card.face-down", null, icon("globe")), h("b", null, text));
  });
}

export function world(app) {
  const { zones, held, game_id } = app.state;
  const id = `${drawnIn()}-${game_id}`;
  async function onclick(event) {
    const code = event.target === event.currentTarget && (await app.map.countryAt(app.map.pointAt(event)));
    const key = Object.keys(zones).find((each) => zones[each].countries.includes(code));
    if (key && event.detail < 2) pickZone(app, key);
  }
  return measured("div.theatre", { "data-board": id }, lands({ id, zones, holder: (spot) => app.place(held[spot]) }),
    h("div.realm", { onclick, style: frame(zones) }, app.map.sheet(), routes(app),
      h("div", { role: "group", "aria-label": t("Zones") }, Object.keys(zones).map((key, place) => plaque(app, key, place))),
      pawns(app), convoy(app), flourishes(app)));
}
