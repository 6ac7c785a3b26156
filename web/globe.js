// The Equal Earth projection, in the units of the atlas's map.

export const RADIANS = Math.PI / 180;
const [A1, A2, A3, A4] = [1.340264, -0.081106, 0.000893, 0.003796];

/** Half the width and height of the whole sheet. */
export const HALF = { x: 271.5, y: 132.5 };

const height = (theta) => theta * (A1 + A2 * theta ** 2 + theta ** 6 * (A3 + A4 * theta ** 2));
const slope = (theta) => A1 + 3 * A2 * theta ** 2 + theta ** 6 * (7 * A3 + 9 * A4 * theta ** 2);

export function project([lat, lon]) {
  const theta = Math.asin((Math.sqrt(3) / 2) * Math.sin(lat * RADIANS));
  return [(200 * lon * RADIANS * Math.cos(theta)) / (Math.sqrt(3) * slope(theta)), 100 * height(theta)];
}

/** Latitude and longitude. Past the sheet's edge the longitude is over 180. */
export function unproject([x, y]) {
  let theta = y / 100;
  for (let step = 0; step < 4; step++) theta -= (height(theta) - y / 100) / slope(theta);
  const lat = Math.asin(Math.max(-1, Math.min(1, (2 * Math.sin(theta)) / Math.sqrt(3))));
  return [lat / RADIANS, (Math.sqrt(3) * (x / 100) * slope(theta)) / (2 * Math.cos(theta)) / RADIANS];
}

/** Where a point of the sheet lies, as a style. */
export function placeAt([x, y]) {
  return `left:${50 + (50 * x) / HALF.x}%;top:${50 - (50 * y) / HALF.y}%`;
}

/** The point of the sheet under a click. */
export function pointOn(sheet, { clientX, clientY }) {
  const { x, y, width, height } = sheet.getBoundingClientRect();
  return [((clientX - x) / width - 0.5) * 2 * HALF.x, (0.5 - (clientY - y) / height) * 2 * HALF.y];
}
