import "../conquest/pages.js";
import "../flags/pages.js";
import { KEYS, PAGES } from "../pages.js";
import "../quiz/pages.js";
import { lobby, noRoom, teams } from "./lobby.js";
import { classQuiz, onClassQuizKey } from "./quiz.js";

// The kernel's "room" stands empty until the room itself answers.
Object.assign(PAGES, { room: () => null, no_room: noRoom, lobby, teams, class_quiz: classQuiz });
KEYS.class_quiz = onClassQuizKey;
