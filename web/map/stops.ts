// Moves from place to place with the keyboard, for a pupil who cannot see the map.

import polylabel from "polylabel";
import type { Position } from "./lands.ts";
import type { Shape } from "./layer.ts";
import { degreesBetween } from "./projection.ts";

const KM_A_DEGREE = 111.195;
const STRAYING = 2; // what a step off the arrow's line costs, against one along it
const HEADINGS: Record<string, Position> = {
  ArrowUp: [1, 0],
  ArrowDown: [-1, 0],
  ArrowRight: [0, 1],
  ArrowLeft: [0, -1],
};
const TURNS: Record<string, number> = { PageDown: 1, PageUp: -1 };

/** What a blank map shows of a place. Its name would be the answer. */
export interface Stop {
  key: string;
  position: Position;
  /** From end to end of its largest piece. */
  km: number;
  classes: string;
}

export type Why = "marked" | "chosen";

export function stopOf({ rings, form, speck, code, mark = "", classes }: Shape): Stop {
  const pieces = [...rings].sort((a, b) => b.reach - a.reach).map(({ positions }) => positions);
  const [largest = []] = pieces;
  const [lat = 0, lon = 0] =
    speck ??
    (form === "area" ? polylabel(pieces, (rings[0]?.reach || 1) / 200) : largest[largest.length >> 1]) ??
    [];
  const farthest = (from: Position) =>
    largest.reduce(
      (far, each) => (degreesBetween(from, each) > degreesBetween(from, far) ? each : far),
      from,
    );
  const end = farthest([lat, lon]);
  const km = Number((degreesBetween(end, farthest(end)) * KM_A_DEGREE).toPrecision(2));
  return { key: code ?? mark, position: [lat, lon], km, classes };
}

export const isArrow = (key: string): boolean => key in HEADINGS;
export const movesOn = (key: string): boolean => isArrow(key) || key in TURNS;

/** An arrow leads to the nearest place that way. Page Down goes through them all, from the north. */
export function nextStop(stops: Stop[], from: Position, key: string): Stop | undefined {
  const heading = HEADINGS[key];
  if (!heading) {
    const ordered = [...stops].sort((a, b) => b.position[0] - a.position[0]);
    const [at, turn] = [ordered.findIndex(({ position }) => position === from), TURNS[key] ?? 1];
    return ordered[at < 0 && turn < 0 ? ordered.length - 1 : at + turn];
  }
  const ahead = stops.flatMap((stop) => {
    const north = stop.position[0] - from[0];
    const east = (((stop.position[1] - from[1] + 540) % 360) - 180) * Math.cos((from[0] * Math.PI) / 180);
    const [along, across] = [north * heading[0] + east * heading[1], Math.abs(heading[0] ? east : north)];
    return along > across / STRAYING ? { stop, cost: along + STRAYING * across } : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.stop;
}
