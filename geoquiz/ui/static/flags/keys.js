// Options have letters and buzzers digits, so that a pupil who hammers the buzzer picks no answer.

export const LETTERS = ["A", "B", "C", "D"];
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** The nearest card that lies the arrow's way, or else the next one round the board. */
function cardTowards(cards, key) {
  const place = cards.indexOf(document.activeElement);
  if (place < 0) return cards[0];
  const here = cards[place].getBoundingClientRect();
  const sideways = key === "ArrowLeft" || key === "ArrowRight";
  const ahead = cards.map((card) => {
    const { x, y } = card.getBoundingClientRect();
    const [along, across] = sideways ? [x - here.x, y - here.y] : [y - here.y, x - here.x];
    return { card, along: along * STEPS[key], cost: Math.abs(along) + 20 * Math.abs(across) };
  }).filter(({ along }) => along > here.height / 2);
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.card ?? cards.at((place + STEPS[key]) % cards.length);
}

export function onKey(app, event) {
  const { phase, seats, turn } = app.state;
  // By the key's place and not its sign, since a French keyboard needs Shift for digits.
  const digit = /^(?:Digit|Numpad)([1-5])$/.exec(event.code)?.[1];
  if (event.target.matches?.("input")) {
    if (digit && !event.target.value) event.preventDefault(); // a late buzz
  } else if (phase === "buzz" && digit) {
    const seat = seats[digit - 1];
    if (seat && app.may(seat.id, "buzz")) app.act(seat.id, "buzz");
    event.preventDefault();
  } else if (phase === "answer" && !event.repeat) {
    const option = LETTERS.indexOf(event.key.toUpperCase());
    const { answerer } = turn.question;
    if (app.may(answerer, "answer") && app.can(answerer, "answer").includes(option)) app.act(answerer, "answer", option);
  } else if (phase === "pick" && event.key in STEPS) {
    cardTowards([...app.root.querySelectorAll("button[data-slot]:enabled")], event.key)?.focus();
    event.preventDefault();
  }
}
