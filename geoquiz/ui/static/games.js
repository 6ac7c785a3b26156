import { flags } from "./flags/game.js";

export const GAMES = { flags };
