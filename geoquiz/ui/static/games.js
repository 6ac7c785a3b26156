import { conquest } from "./conquest/game.js";
import { flags } from "./flags/game.js";

export const GAMES = { flags, conquest };
