// The boards' shapes as GeoJSON features. geoquiz/ui/board_map.py sends each line as steps.

import { unzip } from "./unzip.ts";
import type { WidgetModel } from "./widgets/model.ts";

type Steps = number[] | Steps[];

interface Feature {
  geometry: { coordinates: unknown };
}

function inPoints(steps: Steps): unknown[] {
  if (typeof steps[0] !== "number") return (steps as Steps[]).map(inPoints);
  const [line, points] = [steps as number[], [] as number[][]];
  for (let [index, x, y] = [0, 0, 0]; index < line.length; index += 2) {
    x += line[index] ?? 0;
    y += line[index + 1] ?? 0;
    points.push([x / 10, y / 10]);
  }
  return points;
}

export function boardLands(shared: WidgetModel): Feature[] {
  const features = unzip<Feature[]>(shared.get("content"));
  for (const { geometry } of features) geometry.coordinates = inPoints(geometry.coordinates as Steps);
  return features;
}
