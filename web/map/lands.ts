// Positions and points, and the one test of whether a point lies in a shape.

/** Latitude and longitude. */
export type Position = [number, number];
/** Latitude, longitude and a radius in degrees. */
export type Frame = [number, number, number];
/** On a flat canvas, eastwards and northwards. */
export type Point = [number, number];

export function holds(rings: Point[][], [x, y]: Point): boolean {
  let inside = false;
  for (const ring of rings) {
    ring.reduce(([x1, y1], [x2, y2]) => {
      if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) inside = !inside;
      return [x2, y2];
    });
  }
  return inside;
}

export const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Returns the point of those lines that is nearest. A line may be a single point. */
export function nearestOn(lines: Point[][], point: Point): Point | undefined {
  let [nearest, least]: [Point | undefined, number] = [undefined, Infinity];
  for (const line of lines) {
    line.forEach(([x1, y1], index) => {
      const [x2, y2] = line[index + 1] ?? [x1, y1];
      const [dx, dy] = [x2 - x1, y2 - y1];
      const along = ((point[0] - x1) * dx + (point[1] - y1) * dy) / (dx * dx + dy * dy || 1);
      const share = Math.max(0, Math.min(1, along));
      const at: Point = [x1 + share * dx, y1 + share * dy];
      if (apart(at, point) < least) [nearest, least] = [at, apart(at, point)];
    });
  }
  return nearest;
}
