"""Everything that a screen may ask for. A verb that comes too late for its page does nothing."""

from typing import Literal, get_args

from geoquiz.locale import N_, BadInput

PhoneVerb = Literal["hello", "join", "speak", "answer", "act", "hold", "ping"]
# fmt: off
ScreenVerb = Literal[
    "accept", "act", "add", "add_class", "add_pupils", "answer", "attempt", "back_up", "be",
    "begin_game", "begin_quiz", "change", "change_pupil", "choose", "choose_homework", "close",
    "colour", "copy_part", "copy_set", "correct", "count_lesson", "count_votes", "delete",
    "delete_homework", "delete_room", "delete_set", "dispute", "download", "draw", "draw_place",
    "drawing", "drop_homework", "drop_part", "due", "duplicate", "erase_class", "erase_pupil",
    "erase_sender", "export", "export_marks", "extra", "file_room", "five_for_today", "forget",
    "freeze", "go", "go_on", "hand_in", "hello", "homework_file", "import", "inspect", "keep",
    "kick_off", "leave", "leave_out", "load", "load_copy", "load_part", "look", "match", "merge",
    "more", "move", "no_picture", "one_america", "open", "paste", "paste_codes", "period", "pick",
    "picture", "piece", "ping", "place", "place_capital", "preview", "print", "promote",
    "pupils_address", "read_questions", "remove", "remove_dropped", "remove_place", "rename",
    "rename_class", "rename_place", "reread", "restore", "results", "ring", "save_progress",
    "save_result", "scale", "search", "set_homework", "set_of_mistakes", "settings", "shape",
    "show", "shuffle", "sit", "sit_homework", "sit_missed", "speak", "spell", "stand", "start",
    "strike", "swap", "switch", "tab", "take_over", "template", "thaw", "try", "turn", "undo",
    "unfile_room", "visit", "weigh",
]
# fmt: on


def check_verb(verb: object, known: object = ScreenVerb) -> None:
    if verb not in get_args(known):
        message = N_("geoquiz does not know the request “{verb}”. Reload the page.")
        raise BadInput(message, verb=str(verb)[:40])
