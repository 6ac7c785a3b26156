import { conquest } from "./conquest/game.js";
import { flags } from "./flags/game.js";
import { quiz } from "./quiz/game.js";

export const GAMES = { flags, conquest, quiz };
