// Keeps the time for the table: countdowns, and the pause before a bot moves.

import { keep, kept } from "./storage.ts";

const TICK_MS = 100;
const HURRY = 3;
const KEPT_TIMERS = 8;
const RING_AGAIN_SECONDS = 5;

export function keepTime(app) {
  let prompt = null;
  let elapsed = 0;
  let shown = null;
  let rung = { move: null, at: 0 };

  function sync() {
    const open = `${app.state.game_id} ${app.state.prompt}`;
    if (prompt === open) return;
    // A reload must not give a question its whole time again.
    [prompt, elapsed, rung] = [open, kept("timers")?.[open] ?? 0, { move: null, at: 0 }];
  }

  const isRunning = () => (app.inRoom ? app.state.until != null : app.state.countdown > 0);
  // A room keeps its own time, since it must go on while this page reloads.
  const left = () => (app.inRoom ? app.state.until - app.line.clock(app.state.paused) : app.state.countdown - elapsed);
  const secondsLeft = () => (sync(), Math.max(0, Math.ceil(left())));

  function tick() {
    const { page, alarm } = app.state;
    if (app.inRoom && isRunning() && shown !== (shown = secondsLeft())) app.draw();
    // The game waits while the teacher reads the rules or looks at another tab.
    if (page !== "table" || !alarm || app.paused) return;
    const before = secondsLeft();
    // Nobody's time to answer or to buzz is shortened.
    elapsed += (TICK_MS / 1000) * (app.local.hurry && !app.state.countdown ? HURRY : 1);
    if (secondsLeft() !== before) {
      const others = Object.entries(kept("timers") ?? {}).filter(([open]) => !open.startsWith(app.state.game_id));
      keep("timers", Object.fromEntries([...others.slice(-KEPT_TIMERS), [prompt, elapsed]]));
      app.draw();
    }
    if (elapsed >= alarm.seconds && (rung.move !== alarm.move || elapsed - rung.at > RING_AGAIN_SECONDS)) {
      rung = { move: alarm.move, at: elapsed };
      app.send({ do: "ring", move: alarm.move });
    }
  }

  const ticking = setInterval(tick, TICK_MS);
  return { isRunning, secondsLeft, stop: () => clearInterval(ticking) };
}
