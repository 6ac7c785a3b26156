import { followArrow } from "../arrows.js";
import { digitOf, pressOption } from "../options.js";

export function onKey(app, event) {
  const { phase, seats } = app.state;
  const digit = digitOf(event);
  if (event.target.matches?.("input")) {
    if (digit && !event.target.value) event.preventDefault(); // a late buzz
  } else if (phase === "buzz" && digit) {
    const seat = seats[digit - 1];
    if (seat && app.may(seat.id, "buzz")) app.act(seat.id, "buzz");
    event.preventDefault();
  } else if (phase === "answer") {
    pressOption(app, event);
  } else if (phase === "pick") {
    followArrow(app, event, "button[data-slot]:enabled");
  }
}
