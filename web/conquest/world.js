// The map: zones in colour, the ways between them, each zone's values, and the pawns.

import { h, when } from "../dom.ts";
import { HALF, placeAt, project } from "../globe.js";
import { icon, marker, pawn } from "../icons.js";
import { measured } from "../measured.ts";
import { once } from "../parts.js";
import { signed, t } from "../words.js";
import { DOMAINS, domainName } from "./cards.js";
import { routes } from "./routes.js";
import { isLit, pickZone } from "./zone.js";

const MARGIN = { x: 40, y: 24 };
const TONES = 6;

/** The part of the sheet that holds every zone's plaque, as a style. */
function frame(zones) {
  const points = Object.values(zones).map((zone) => project(zone.at));
  const [[west, east], [south, north]] = [0, 1].map((axis) => [Math.min, Math.max].map((pick) => pick(...points.map((point) => point[axis]))));
  const centre = [(west + east) / 2 / HALF.x, (south + north - 4) / 2 / HALF.y];
  return `--across:${east - west + 2 * MARGIN.x};--down:${north - south + 2 * MARGIN.y};--x:${-50 - 50 * centre[0]}%;--y:${-50 + 50 * centre[1]}%`;
}

/** Neighbours get different colours, and the colours are used evenly. */
function tones(zones) {
  const given = {};
  Object.entries(zones).forEach(([key, zone], place) => {
    const taken = zone.links.land.map((other) => given[other]);
    const wheel = Array.from({ length: TONES }, (_, step) => (place + step) % TONES);
    given[key] = wheel.find((tone) => !taken.includes(tone)) ?? wheel[0];
  });
  return given;
}

/** Colouring by a stylesheet sends no geometry. */
function colouring(app, toned) {
  const { zones, game_id } = app.state;
  return h("style", null, Object.entries(zones).map(([key, zone]) => {
    const lands = zone.countries.map((code) => `.gq-in-${code}`).join(",");
    const fill = isLit(app, key) && !app.local.bonus ? "--gq-gold" : `--gq-tone-${toned[key]}`;
    return `.gq [data-board="${game_id}"] :is(${lands}){fill:var(${fill});stroke:var(${fill}-edge)}`;
  }).join(""));
}

function spot(app, key, domain, wanted) {
  const { zones, held, shifts, contested } = app.state;
  const name = `${key} ${domain}`;
  const [holder, shift] = [held[name], held[name] && !(name in contested) ? 0 : shifts[name] ?? 0];
  return h("span.spot", {
    key: holder, "data-suit": domain, "data-seat": holder && app.place(holder),
    class: when({ held: holder, contested: name in contested, aside: wanted && wanted !== domain }),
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

function plaque(app, key, place, tone) {
  const { zones, seats, prospects, draft, attacks, phase, aim } = app.state;
  const attack = phase === "plan" ? draft : attacks[0];
  const home = seats.findIndex((seat) => seat.home === key);
  const [lit, why] = [isLit(app, key), !app.local.bonus && prospects?.[key].why];
  return h("button.zone", {
    type: "button", "data-zone": key, style: `${placeAt(project(zones[key].at))};--tone:var(--gq-tone-${tone}-pale)`,
    "aria-label": spoken(app, key), tabindex: (lit && !app.local.bonus) || !place ? 0 : -1, onclick: once(() => pickZone(app, key)),
    "data-focus": lit && (phase !== "plan" || app.local.bonus) ? 2 : null,
    class: when({ lit, near: why && prospects[key].light === "near", aimed: aim?.zone === key, noted: app.state.you && attack?.note === key }),
  },
  h("span.zone-name", null, home >= 0 && h("span.home-sign", { "data-seat": home }, icon("home")), zones[key].name),
  h("span.spots", null, DOMAINS.map((domain) => spot(app, key, domain, attack?.domain))),
  why && h("span.why", null, why));
}

function pawns({ state: { seats, zones, player } }) {
  return seats.map((seat, place) => {
    const beside = seats.slice(0, place).filter((other) => other.pawn === seat.pawn).length;
    return h("span.traveller", { style: `${placeAt(project(zones[seat.pawn].at))};--beside:${beside}`, class: when({ playing: seat.id === player }) }, pawn(place));
  });
}

/** A conflict flares, and a stolen card flies off. Each plays once, when it first appears. */
function flourishes(app) {
  const { plays, zones, round } = app.state;
  return [0, 1, 2].map((slot) => {
    const play = plays.find(({ number }) => number % 3 === slot);
    const zone = play && (play.zone ?? (play.from && app.seat(play.from).home));
    const text = zone && { took: play.conflict && t("Conflict!"), spoiled: t("Stopped!"), bonus: t("Bonus"), stole: t("Card taken!") }[play.type];
    return text && h("span.flourish", { key: `${round} ${play.number}`, "data-play": play.type, style: placeAt(project(zones[zone].at)), "aria-hidden": true },
      play.type === "stole" && h("span.playing-card.face-down", null, icon("globe")), h("b", null, text));
  });
}

export function world(app) {
  const { zones, game_id } = app.state;
  const toned = tones(zones);
  async function onclick(event) {
    const code = event.target === event.currentTarget && (await app.map.countryAt(app.map.pointAt(event)));
    const key = Object.keys(zones).find((each) => zones[each].countries.includes(code));
    if (key && event.detail < 2) pickZone(app, key);
  }
  return measured("div.theatre", { "data-board": game_id }, colouring(app, toned),
    h("div.realm", { onclick, style: frame(zones) }, app.map.sheet(), routes(app),
      h("div", { role: "group", "aria-label": t("Zones") }, Object.keys(zones).map((key, place) => plaque(app, key, place, toned[key]))),
      pawns(app), flourishes(app)));
}
