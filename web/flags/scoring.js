// The end of a round, with its score explained, and the end of the game.

import { confetti, podium } from "../ceremony.ts";
import { h, when } from "../dom.ts";
import { marker, star } from "../icons.js";
import { button, flag } from "../parts.js";
import { afterwards, TEACHER, winnersLine } from "../toolbar.js";
import { number, signed, t } from "../words.js";

function why(app) {
  const { cause, lines } = app.state.tally;
  if (cause === "time") return t("The teacher called time.");
  if (cause === "no_flags") return t("No flag is left on the board.");
  return t("Fifth pawn placed: {name}.", { name: app.seat(lines.find((line) => line.finish).seat).name });
}

function scoreTable(app) {
  const { tally, winners } = app.state;
  const heads = [t("Before"), t("Pawns"), t("Continents"), t("All five"), t("Total")];
  const ranked = [...tally.lines].sort((a, b) => app.seat(b.seat).score - app.seat(a.seat).score);
  return h("table.scores", null,
    h("thead", null, h("tr", null, h("th", { scope: "col" }, t("Player")), heads.map((head) => h("th", { scope: "col" }, head)))),
    h("tbody", null, ranked.map((line, rank) => {
      const { name, score } = app.seat(line.seat);
      return h("tr", { style: `--after:${ranked.length - rank}`, class: when({ winner: winners.includes(line.seat) }) },
        h("th", { scope: "row" }, h("span", null, marker(app.place(line.seat)), h("bdi", null, name))),
        h("td", null, number(score - line.total)),
        [line.pawns, line.continents, line.finish].map((points) => h("td", null, points ? signed(points) : "–")),
        h("td", null, h("b", null, number(score))));
    })));
}

function missedFlags(app) {
  const { missed, seats } = app.state;
  // A robot's misses are not listed.
  return (missed.length > 0 || !seats.some(({ bot }) => bot)) && h("div.missed", null,
    h("h3", null, t("Flags to look at again")),
    missed.length
      ? h("ul", { tabindex: 0, "aria-label": t("Flags to look at again") },
        missed.map((face) => h("li", null, flag(app, face), h("span", null, face.name))))
      : h("p", null, t("Not one flag was missed. Well done!")),
    missed.length > 0 && !app.inRoom && button("", t("Practise them"), () => app.go({ page: "study", game: app.state.game_id }), { icon: "study" }));
}

export function scoring(app) {
  const { phase, round, seats, winners, named, prompt } = app.state;
  const over = phase === "over";
  return h("section.panel.scoring", { key: `scoring ${phase}`, class: when({ final: over }), "aria-label": t("Score") },
    h("div.tally", null,
      h("h2", { tabindex: -1, "data-focus": 1 },
        over ? [star(), winnersLine(app)] : t("Round {round} is over.", { round })),
      h("p.quiet", null, why(app), " ", t("Each pawn scores 1, and so does each continent. Placing all five pawns scores 1 more.")),
      scoreTable(app),
      h("div.row", null, over
        ? afterwards(app)
        : button(".primary.large", t("Start round {round}", { round: round + 1 }), () => app.act(TEACHER, "deal")),
      named.length > 0 && button("", t("The map"), () => app.set({ onMap: prompt }), { icon: "globe" }))),
    h("div.beside-scores", null, podium(seats), over && missedFlags(app)),
    over && confetti(seats, winners));
}
