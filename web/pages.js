// Each page's screen and keys, by its name. An activity's own pages.js adds to these.

import { GAMES } from "./games.js";
import { home } from "./home.js";
import { elsewhere } from "./notices.js";

export const PAGES = {
  home,
  elsewhere,
  // A set-up for a room waits for the room, since its form depends on it.
  setup: (app) => (app.state.address.page !== "room" || app.room) && GAMES[app.state.game].setup(app),
  table: (app) => GAMES[app.state.game].board(app),
};

export const KEYS = { table: (app, event) => GAMES[app.state.game].onKey(app, event) };
