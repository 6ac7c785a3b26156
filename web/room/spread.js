// How the class's answers were spread: as bars, and on the map where they are places.

import { sheet, sign } from "../answering.js";
import { h, when } from "../dom.ts";
import { solvedParts } from "../kinds/parts.ts";
import { LETTERS } from "../options.js";
import { picker } from "../map/picker.ts";
import { number, t } from "../words.js";

const MOST_BARS = 5;

function bars(rows, answered) {
  return h("ul.bars", null, rows.map(({ label, count, right, letter }) =>
    h("li", { class: when({ correct: right }), style: `--share:${answered ? (100 * count) / answered : 0}%` },
      right ? sign("right") : letter ? h("kbd", null, letter) : sign("wrong"), h("bdi", null, label), h("b", null, number(count)))));
}

/** A wrong answer that only one pupil typed stays off the projector: it may be rude, or be laughed at. */
function groupRows({ groups, answered, solution, question }) {
  const given = groups.filter((each) => each.right || each.count > 1 || question.mode === "map");
  const rights = given.some((each) => each.group === "right") ? [] : [{ label: solution.answers.join(" · "), count: 0, right: true }];
  const rows = [...rights, ...given].sort((a, b) => b.right - a.right).slice(0, MOST_BARS);
  const others = answered - rows.reduce((sum, row) => sum + row.count, 0);
  return others ? [...rows, { label: t("Other answers"), count: others }] : rows;
}

function map(app, { poll, question, places, pins, counts, solution: { place, right } }) {
  const shown = place
    ? [...pins.map(({ position, right: hit }) => ({ position, hit })), { position: place.point, radius_km: place.radius_km, right: true }]
    : places.map((position, at) => ({ position, hit: right.includes(at), label: `${LETTERS[at]} · ${number(counts[at])}` }));
  return shown.length > 0 && h("div.pointing", null,
    picker(app, `spread ${poll}`, { lit: place?.code ? [place.code] : [], pins: shown, map: question.map, frame: question.frame, around: shown.map((pin) => pin.position) }));
}

export function spreadSheet(app, spread) {
  const { question, solution, counts, answered } = spread;
  if (question.mode === "parts") {
    const tally = (at) => h("b.part-tally", null, sign("right"), `${number(spread.parts_right[at] ?? 0)} / ${number(answered)}`);
    return h("div.spread", null, sheet(app, question, solvedParts(app, `spread ${spread.poll}`, question, solution, tally), solution.explanation && h("p.explanation", null, solution.explanation)));
  }
  const rows = counts.length
    ? counts.map((count, at) => ({ label: question.options[at], count, right: solution.right.includes(at), letter: LETTERS[at] }))
    : groupRows(spread);
  const mapped = map(app, spread);
  return h("div.spread", { class: when({ "with-map": mapped }) },
    sheet(app, question, bars(rows, answered), solution.explanation && h("p.explanation", null, solution.explanation)), mapped);
}
