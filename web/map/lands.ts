// The shapes that both maps draw, and the one test of which country a point lies in.

/** Latitude and longitude. */
export type Position = [number, number];
/** Latitude, longitude and a radius in degrees. */
export type Frame = [number, number, number];
/** On a flat sheet, eastwards and northwards. */
export type Point = [number, number];

export interface Shape {
  classes: string;
  code?: string | null;
  /** On the atlas's Equal Earth sheet. */
  rings: Point[][];
}

export interface World {
  shapes: Shape[];
  /** Countries too small to hit, each of which gets a dot. */
  specks: Record<string, Position>;
}

function holds(rings: Point[][], [x, y]: Point): boolean {
  let inside = false;
  for (const ring of rings) {
    ring.reduce(([x1, y1], [x2, y2]) => {
      if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) inside = !inside;
      return [x2, y2];
    });
  }
  return inside;
}

export function countryAt(shapes: Shape[], point: Point): string | undefined {
  return shapes.find(({ code, rings }) => code && holds(rings, point))?.code ?? undefined;
}
