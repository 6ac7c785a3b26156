// Moves a tag that would cover another to the nearest free spot, on a line to its place.

const DIRECTIONS = 12;
const MOST_TRIES = 5 * DIRECTIONS;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const overlap = (a: Box, b: Box) =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** Returns for each box how far it must move, and at what angle. */
export function spread(boxes: Box[]): [number, number][] {
  const taken: Box[] = [];
  return boxes.map((box, index) => {
    for (let step = 0; ; step++) {
      const [length, angle] = [
        1.2 * box.height * Math.ceil(step / DIRECTIONS),
        (2 * Math.PI * step) / DIRECTIONS,
      ];
      const moved = { ...box, x: box.x + length * Math.cos(angle), y: box.y + length * Math.sin(angle) };
      // One that has moved must not take the place of one that has yet to come.
      const others = step ? [...taken, ...boxes.slice(index + 1)] : taken;
      if (step === MOST_TRIES || !others.some((other) => overlap(moved, other))) {
        taken.push(moved);
        return [length, angle];
      }
    }
  });
}

export function spreadTags(overlay: HTMLElement): void {
  for (const { style, offsetWidth } of overlay.querySelectorAll<HTMLElement>(".gq-tag[data-side]")) {
    // One whose place is in sight slides along, rather than be cut at the edge.
    const [x, half] = [parseFloat(style.left), offsetWidth / 2];
    const slid = Math.max(half, Math.min(overlay.clientWidth - half, x)) - x;
    style.setProperty("--slid", `${Math.abs(slid) < half ? slid : 0}px`);
  }
  const tags = [...overlay.querySelectorAll<HTMLElement>(".gq-tag:not([data-side])")];
  const boxes = tags.map(({ style, offsetWidth: width, offsetHeight: height }) => ({
    x: parseFloat(style.left),
    y: parseFloat(style.top),
    width,
    height,
  }));
  for (const line of overlay.querySelectorAll(".gq-leader")) line.remove();
  spread(boxes).forEach(([length, angle], index) => {
    const style = tags[index]?.style;
    if (!style) return;
    style.margin = `${length * Math.sin(angle)}px 0 0 ${length * Math.cos(angle)}px`;
    if (!length) return;
    const line = Object.assign(document.createElement("span"), { className: "gq-leader" });
    line.style.cssText = `left:${style.left};top:${style.top};width:${length}px;transform:rotate(${angle}rad)`;
    overlay.prepend(line);
  });
}
