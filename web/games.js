import { conquest } from "./conquest/box.js";
import { flags } from "./flags/box.js";
import { quiz } from "./quiz/box.js";

export const GAMES = { flags, conquest, quiz };
