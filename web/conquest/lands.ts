// The zones' colours. A zone that has tokens wears its owners' colours and shapes, in stripes.

import type { VNode } from "preact";
import { h } from "../dom.ts";
import { SHAPES } from "../icons.js";
import { DOMAINS } from "./cards.js";

const TONES = 4;
const STRIPE = 16;

interface Zone {
  countries: string[];
  links: { land: string[] };
}

interface Board {
  /** Names its patterns, since a notebook may show several boards. */
  id: string;
  zones: Record<string, Zone>;
  /** The index of the seat that holds each "ZONE DOMAIN". */
  holder(spot: string): number;
}

/** Neighbours get different tones, and the tones are used evenly. */
function tones(zones: Board["zones"]): Record<string, number> {
  const given: Record<string, number> = {};
  Object.entries(zones).forEach(([key, zone], index) => {
    const taken = zone.links.land.map((other) => given[other]);
    const wheel = Array.from({ length: TONES }, (_, step) => (index + step) % TONES);
    given[key] = wheel.find((tone) => !taken.includes(tone)) ?? index % TONES;
  });
  return given;
}

function pattern(id: string, owners: number[]): VNode {
  const stripe = (seat: number, index: number) =>
    h(
      "g",
      { "data-seat": seat, transform: `translate(${index * STRIPE})` },
      h("rect", { width: STRIPE + 1, height: STRIPE + 1 }),
      h("path", { d: SHAPES[seat], transform: "translate(4 4) scale(.34)" }),
    );
  const size = { width: STRIPE * owners.length, height: STRIPE, patternUnits: "userSpaceOnUse" };
  return h("pattern", { id, key: id, ...size }, ...owners.map(stripe));
}

/** Colouring by a stylesheet sends no geometry. */
export function lands({ id, zones, holder }: Board): VNode[] {
  const [toned, patterns] = [tones(zones), new Map<string, VNode>()];
  const rules = Object.entries(zones).map(([key, { countries }]) => {
    const held = DOMAINS.map((domain) => holder(`${key} ${domain}`)).filter((seat) => seat >= 0);
    const owners = new Set(held).size > 1 ? held.sort() : held.slice(0, 1);
    const name = `gq-${id}-${owners.join("")}`;
    if (owners.length) patterns.set(name, pattern(name, owners));
    const look = owners.length
      ? `fill:url(#${name});stroke:#1c2b3355`
      : `fill:var(--gq-sand-${toned[key]});stroke:#0000001f`;
    return `.gq [data-board="${id}"] :is(.gq-in-${countries.join(",.gq-in-")}){${look}}`;
  });
  return [h("style", null, rules.join("")), h("svg.liveries", { "aria-hidden": true }, ...patterns.values())];
}
