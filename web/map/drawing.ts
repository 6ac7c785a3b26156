// Turns shapes and pins into elements, for the light map.

import type { Point, Position } from "./lands.ts";
import type { Layer, Ring, Shape } from "./layer.ts";
import { degreesBetween, type Inset, insetAt, type Projection, WORLD } from "./projection.ts";

export interface Pin {
  position: Position;
  /** The ring around the right place, with the distance that counts. */
  right?: boolean;
  radius_km?: number;
  hit?: boolean | null;
  label?: string;
  side?: string;
}

export function svgElement<K extends keyof SVGElementTagNameMap>(tag: K): SVGElementTagNameMap[K] {
  return document.createElementNS("http://www.w3.org/2000/svg", tag);
}

export function span(classes: Record<string, unknown>, text = ""): HTMLElement {
  const names = Object.keys(classes).filter((name) => classes[name]);
  const className = names.map((name) => `gq-${name}`).join(" ");
  return Object.assign(document.createElement("span"), { className, textContent: text });
}

/** A shape as it lies on the canvas. */
export interface Drawn {
  shape: Shape;
  layer: Layer;
  rings: Point[][];
  path: SVGPathElement;
  inset: Inset | undefined;
}

/** What can be in sight: a middle, and degrees around it. */
export type Sight = [Position, number] | null;

export function pathOf(classes: string, lines: Point[][], digits = 2): SVGPathElement {
  const path = svgElement("path");
  const step = ([x, y]: Point) => `${x.toFixed(digits)} ${(-y).toFixed(digits)}`;
  path.setAttribute("class", classes);
  path.setAttribute("d", lines.map((line) => `M${line.map(step).join(" ")}${line[1] ? "" : "h0"}`).join(""));
  return path;
}

/** A line breaks at the horizon, and a coast cuts across. */
export function flattened(positions: Position[], projection: Projection, isLine: boolean): Point[][] {
  const runs: Point[][] = [[]];
  for (const position of positions) {
    const point = projection.point(position);
    if (point) runs[runs.length - 1]?.push(point);
    else if (isLine) runs.push([]);
  }
  return runs.filter((run) => run.length);
}

export function drawLayer(layer: Layer, projection: Projection, sight: Sight, digits: number): Drawn[] {
  return layer.shapes.flatMap((shape) => {
    const inset = projection.insets[shape.inset ?? -1];
    const isNear = ({ positions: [first], reach }: Ring) =>
      inset || !sight || (first && degreesBetween(sight[0], first) < sight[1] + reach);
    const rings = shape.rings
      .filter(isNear)
      .flatMap(({ positions }) =>
        flattened(positions, inset?.projection ?? projection, shape.form === "line"),
      )
      .filter(([first]) => !inset || (first && insetAt(projection, first) === inset));
    if (!rings.length) return [];
    const path = pathOf(`${shape.classes} gq-${shape.form}`, rings, digits);
    if (shape.mark) Object.assign(path.dataset, { code: shape.code ?? shape.mark, sort: layer.sort });
    return { shape, layer, rings, path, inset };
  });
}

export function boxPath({ box: [x, y, half] }: Inset): SVGPathElement {
  const corners = [-1, -1, 1, 1, -1].map(
    (side, at): Point => [x + side * half, y + ((at % 4) % 3 ? half : -half)],
  );
  return pathOf("gq-inset", [corners]);
}

export function oceanPath(): SVGPathElement {
  const side = (sign: number) =>
    Array.from({ length: 61 }, (_, step): Position => [sign * (3 * step - 90), sign * 180]);
  return pathOf("gq-ocean", flattened([...side(1), ...side(-1), [-90, 180]], WORLD, false));
}

export function pinElement({ right, hit, label, side }: Pin): HTMLElement {
  const element = span({ tag: label, pin: !label, target: right, hit }, label);
  if (side) element.dataset.side = side;
  return element;
}
