// Judges a tap on the map.

import type { Position } from "../map/lands.ts";
import type { CountryKey, DistanceKey, Drawing, FeatureKey, Ground, MapRules, PlotKey } from "../protocol.ts";
import { listed, number, t } from "../words.js";
import { kmBetween, kmTo, type Shape, shapeOf, within, wrapped } from "./shapes.ts";
import { type Verdict, verdict } from "./verdict.ts";

export interface Maps {
  rules: MapRules;
  /** Of places, by the keys of their shapes. */
  names: Record<string, string>;
  ground(map: string): Ground;
  drawing(map: string): Drawing;
}

/** A half goes to the even side, as in Python. */
function rounded(value: number): number {
  const up = Math.round(value);
  return up - value === 0.5 && up % 2 ? up - 1 : up;
}

function away(km: number): string {
  return km < 1
    ? t("{metres} m away.", { metres: rounded(1000 * km) })
    : t("{km} km away.", { km: number(rounded(km)) });
}

function mistaken(country: string | undefined, km: number): Verdict {
  return verdict(false, country ? `${t("You pointed at: {country}.", { country })} ${away(km)}` : away(km));
}

const unpacked = new WeakMap<object, Shape[]>();

function once<T extends object>(unpack: (packed: T) => Shape[]): (packed: T) => Shape[] {
  return (packed) => unpacked.get(packed) ?? unpacked.set(packed, unpack(packed)).get(packed) ?? [];
}

const trueShapes = once(({ outlines, scale }: Ground) => outlines.map((each) => shapeOf(each, scale)));

/** Far from the answer only the drawing has shapes, which will do to say what was pointed at. */
const drawnShapes = once(({ shapes, scale }: Drawing) => {
  const named = shapes.filter(({ mark }) => mark).reverse();
  return named.map(({ code, mark, form, rings }) => shapeOf({ key: code ?? mark ?? "", form, rings }, scale));
});

export function judgePlot([lat, lon]: Position, { target }: PlotKey, { rules }: Maps): Verdict {
  const [north, east] = [rounded(lat - target[0]), rounded(wrapped(lon - target[1]))];
  const [up, across] = [{ degrees: Math.abs(north) }, { degrees: Math.abs(east) }];
  const told = [
    north && (north > 0 ? t("{degrees}° too far north", up) : t("{degrees}° too far south", up)),
    east && (east > 0 ? t("{degrees}° too far east", across) : t("{degrees}° too far west", across)),
  ].filter(Boolean);
  const km = number(rounded(kmBetween([lat, lon], target)));
  const message = told.length ? t("{errors}: {km} km away.", { errors: listed(told), km }) : "";
  return verdict(Math.max(up.degrees, across.degrees) <= rules.degrees, message);
}

export function judgeDistance(point: Position, key: DistanceKey, { rules, names }: Maps): Verdict {
  const km = kmBetween(point, key.target);
  const rivals = Object.entries(key.rivals).map(([mark, at]) => ({ mark, km: kmBetween(point, at) }));
  const [nearest] = rivals.sort((a, b) => a.km - b.km);
  const isPlain =
    nearest && km <= key.reach_km && km > rules.unsteady && rules.plainly_nearer * nearest.km < km;
  return isPlain ? mistaken(names[nearest.mark], km) : verdict(km <= key.reach_km, away(km));
}

export function judgeCountry(point: Position, { code, enclaves, middles }: CountryKey, maps: Maps): Verdict {
  const [{ rules, names }, ground] = [maps, maps.ground("world")];
  const [shapes, capitals] = [trueShapes(ground), ground.capitals ?? []];
  const [seat] = capitals
    .map((each) => ({ ...each, km: kmBetween(point, each.position) }))
    .sort((a, b) => a.km - b.km);
  const onLand = (among: Shape[]) => within(among, rules.shore, point)[0]?.shape.key;
  const byCapital = (most: number) => (seat && seat.km <= most ? seat.code : undefined);
  const hit = byCapital(seat?.radius_km ?? 0) ?? onLand(shapes) ?? byCapital(rules.atoll);
  const isOnSmall = capitals.some((each) => each.code === hit && each.is_small);
  const isNear = middles.some((middle) => kmBetween(point, middle) <= rules.small_country);
  if (hit === code || enclaves.includes(hit ?? "") || (isNear && !isOnSmall)) return verdict(true);
  const other = hit ?? onLand(drawnShapes(maps.drawing("world")).filter(({ key }) => key !== code));
  const sought = shapes.find(({ key }) => key === code);
  return mistaken(names[other ?? ""], sought ? kmTo(sought, point) : 0);
}

/** A tap beside it counts, unless another place of its map is clearly nearer. */
export function judgeFeature(point: Position, { map, mark, reach_km }: FeatureKey, maps: Maps): Verdict {
  const ground = maps.ground(map);
  const [shapes, { grain_km = 0, tolerance_km = 0 }] = [trueShapes(ground), ground];
  const sought = shapes.find(({ key }) => key === mark);
  if (!sought) return verdict(false);
  const km = kmTo(sought, point);
  const rivals = shapes.filter(
    (other) => other !== sought && (other.form !== "area" || sought.form === "area"),
  );
  if (km <= reach_km && within(rivals, km, point).every((each) => km - each.km <= (each.shape.slack_km ?? 0)))
    return verdict(true);
  const hitAmong = (among: Shape[]) => {
    const near = within(among, Math.max(tolerance_km, grain_km), point);
    return (near.find(({ shape }) => shape.form !== "area") ?? near.find((each) => each.km <= grain_km / 2))
      ?.shape.key;
  };
  const hit = hitAmong(km <= reach_km ? shapes : drawnShapes(maps.drawing(map)));
  return mistaken(hit === mark ? undefined : maps.names[hit ?? ""], km);
}
