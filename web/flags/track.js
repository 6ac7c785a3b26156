// The score track with its markers, and each seat's place card.

import { h, when } from "../dom.ts";
import { icon, marker, pawn } from "../icons.js";
import { number, t, tn } from "../words.js";

const PAWNS = 5;
const LETTERS_IN_A_ROW = 60;

function track({ seats }) {
  const scores = seats.map((seat) => seat.score);
  const low = Math.min(0, 5 * Math.floor(Math.min(...scores) / 5));
  const high = Math.max(30, 10 * Math.ceil((Math.max(...scores) + 2) / 10));
  const squares = Array.from({ length: high - low + 1 }, (_, step) => low + step);
  return h("div.track", { "aria-hidden": true, style: `--squares:${squares.length}` },
    h("div.squares", null, squares.map((square) => h("span", null, square % 5 ? "" : number(square)))),
    scores.map((score, place) => {
      // Markers on one square fan out.
      const sharing = scores.flatMap((other, at) => (other === score ? [at] : []));
      return h("span.on-track", { style: `--square:${score - low};--fan:${sharing.indexOf(place) - (sharing.length - 1) / 2}` }, marker(place));
    }));
}

function placeCard(app, seat, place) {
  const { player, quizmaster, tally } = app.state;
  const left = PAWNS - seat.pawns.length;
  const isLong = seat.name.length * app.state.seats.length > LETTERS_IN_A_ROW;
  return h("li.place-card", { "data-seat": place, class: when({ playing: !tally && seat.id === player }) },
    marker(place),
    h("span.who", null,
      h("span.name", { class: when({ "in-two-lines": isLong }) }, h("bdi", null, seat.name), seat.bot && icon("bot")),
      h("span.kit", null,
        h("span", { role: "img", "aria-label": tn("{n} pawn left", "{n} pawns left", left) }, Array.from({ length: left }, () => pawn(place))),
        !tally && seat.id === quizmaster && h("small", null, t("quizmaster")))),
    h("b.score", null, number(seat.score)));
}

export function scoreTrack(app) {
  return h("div.rail", null, track(app.state),
    h("ul.place-cards", { "aria-label": t("Score") }, app.state.seats.map((seat, place) => placeCard(app, seat, place))));
}
