// The end of a round or a game: pawns rise on a podium, and confetti falls for the winner.

import type { VNode } from "preact";
import { h, when } from "./dom.ts";
import { icon, pawn } from "./icons.js";
import { number } from "./words.js";

const CONFETTI = 36;

export interface Seat {
  id: string;
  name: string;
  score: number;
}

/** Nobody leads while all are level. */
export function leaders(seats: Seat[]): Seat[] {
  const best = seats.filter(({ score }) => seats.every((other) => other.score <= score));
  return best.length < seats.length ? best : [];
}

/** The scores stand beside it as text, so it is only a picture. The last rises first. */
export function podium(seats: Seat[]): VNode {
  const scores = seats.map(({ score }) => score);
  const [low, high] = [Math.min(0, ...scores), Math.max(1, ...scores)];
  const step = (seat: Seat, index: number) => {
    const beaten = scores.filter((score) => score < seat.score).length;
    const style = `--share:${(seat.score - low) / (high - low)};--beaten:${beaten}`;
    const leads = leaders(seats).includes(seat);
    return h(
      "div",
      { "data-seat": index, style, class: when({ leads }) },
      leads && icon("crown"),
      pawn(index),
      h("b", null, number(seat.score)),
    );
  };
  return h("div.rostrum", { "aria-hidden": true }, ...seats.map(step));
}

export function confetti(seats: Seat[], winners: string[]): VNode {
  const colours = seats.flatMap(({ id }, index) => (winners.includes(id) ? index : []));
  const piece = (_: unknown, index: number) =>
    h("i", {
      "data-seat": index % 3 ? colours[index % colours.length] : index % 5,
      style: `left:${(index * 61) % 100}%;--after:${((index * 37) % 16) / 10}s;--turn:${((index % 7) - 3) * 200}deg`,
    });
  return h("div.confetti", { "aria-hidden": true }, ...Array.from({ length: CONFETTI }, piece));
}
