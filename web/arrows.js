// Moves the focus among cards or zones, the way that an arrow key points.

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** The nearest one that lies the arrow's way, or else the next one in order. */
function towards(all, key, straying) {
  const place = all.indexOf(document.activeElement);
  if (place < 0) return all[0];
  const here = all[place].getBoundingClientRect();
  const sideways = key === "ArrowLeft" || key === "ArrowRight";
  const ahead = all.map((each) => {
    const { x, y } = each.getBoundingClientRect();
    const [along, across] = sideways ? [x - here.x, y - here.y] : [y - here.y, x - here.x];
    return { each, along: along * STEPS[key], cost: Math.abs(along) + straying * Math.abs(across) };
  }).filter(({ along }) => along > 12);
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.each ?? all.at((place + STEPS[key]) % all.length);
}

/** `straying` is what a step off the arrow's line costs, against one along it. */
export function followArrow(app, event, selector, straying = 20) {
  if (!(event.key in STEPS)) return;
  towards([...app.root.querySelectorAll(selector)], event.key, straying)?.focus();
  event.preventDefault();
}
