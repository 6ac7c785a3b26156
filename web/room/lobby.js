// Between games: the way in, the class, what to play next, and then the teams.

import { h } from "../dom.ts";
import { GAMES } from "../games.js";
import { savedSummary, timeOf } from "../home.js";
import { marker } from "../icons.js";
import { confirmation, dialog } from "../dialog.ts";
import { button, iconButton, masthead } from "../parts.js";
import { t, tn } from "../words.js";
import { wayIn } from "./door.js";
import { classList, pupilList } from "./pupils.js";
import { answersButton, leaveButton, resultsButton, roomTools } from "./tools.js";

const boardGames = (app) => app.state.unfinished.filter((saved) => saved.game !== "quiz");

function resuming(app) {
  return dialog(app, "", t("Unfinished games"), h("ul", null, boardGames(app).map((saved) =>
    h("li.saved", { key: saved.id }, savedSummary(saved), button(".primary", t("Resume"), () => app.closeAndSend({ do: "begin_game", game: saved.id }))))));
}

function closing(app) {
  return dialog(app, "", t("Close the room?"), h("p", null, t("Phones are sent away. The marks are kept, and the room can be opened again.")),
    h("div.row", null, button(".danger", t("Close the room"), () => app.closeAndSend({ do: "close" })), button("", t("Cancel"), () => app.set({ dialog: null }))));
}

export function lobby(app) {
  return h("div.lobby", { key: "lobby" },
    masthead(app, t("Play with phones")),
    h("div.door-and-list", null, h("section.paper", null, wayIn(app)), h("section.paper", null, classList(app))),
    h("div.lobby-foot", null,
      Object.entries(GAMES).map(([play, game]) => button(".primary.large", game.title(), () => app.go({ page: "room", play }))),
      boardGames(app).length > 0 && button(".tool", t("Unfinished games"), () => app.set({ dialog: resuming })),
      h("span.grow"),
      app.state.last_shown != null && answersButton(app, ".tool"),
      app.state.has_results && resultsButton(app, ".tool"),
      button(".tool", t("Close the room"), () => app.set({ dialog: closing }))));
}

export function teams(app) {
  const { seats, pupils, game } = app.state;
  const column = (seat, place) => {
    const members = pupils.filter((pupil) => pupil.team === place);
    return h("section.paper.team", { "data-seat": place }, h("h2", null, marker(place), h("bdi", null, seat.name)),
      members.length ? pupilList(app, members, seat.name) : h("p.quiet", null, seat.bot ? t("A robot plays this seat.") : t("No phone. This team plays on the board.")));
  };
  return h("div.lobby", { key: "teams" },
    h("div.masthead", null, leaveButton(app, ".tool"), h("h1", { tabindex: -1, "data-focus": 1 }, GAMES[game].title()), h("div.tools", null, roomTools(app))),
    h("div.team-columns", null, seats.map(column)),
    h("div.lobby-foot", null,
      button(".tool", t("Shuffle the teams"), () => app.send({ do: "shuffle" })),
      h("p.grow", null, game === "conquest" ? t("Press a name to move it. A pupil who comes late waits until you let them in.") : t("Press a name to move it. A pupil who comes late joins the smallest team.")),
      button(".primary.large", t("Start the game"), () => app.send({ do: "kick_off" }))));
}

const deleting = (room) => confirmation(t("Delete this room?"), t("Its names, answers and marks will be gone for good."), { do: "delete_room", room });

export function noRoom(app) {
  const { past_rooms } = app.state;
  return h("div.setup", { key: "no room" },
    masthead(app, t("Play with phones")),
    h("section.paper", null, h("h2", null, t("No room is open.")),
      h("p", null, t("Pupils join from any phone on the same Wi-Fi, with no account, no app and no internet.")),
      h("div.row", null, button(".primary.large", t("Open a room"), () => app.send({ do: "open" }), { icon: "phone" }))),
    past_rooms.length > 0 && h("section.paper", null, h("h2", null, t("Earlier rooms")), h("ul", null, past_rooms.map((room) =>
      h("li.saved", { key: room.id },
        h("div", null, h("b", null, timeOf(room.used_at)), h("p.quiet", null, `${room.code} · ${tn("{n} pupil", "{n} pupils", room.pupils)}`)),
        resultsButton(app, "", room.id),
        button("", t("Open it again"), () => app.send({ do: "open", room: room.id })),
        iconButton("close", t("Delete this room?"), () => app.set({ dialog: deleting(room.id) })))))));
}
