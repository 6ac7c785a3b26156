"""A room's marks as a workbook, whose cells keep a name such as =1+1 as it was typed."""

from geoquiz.classroom.lesson import RoomState
from geoquiz.classroom.marks import marks
from geoquiz.formats.workbook import Value, write_workbook
from geoquiz.games.shelf import TITLES
from geoquiz.locale import catalogue

WIDTHS = (28, 26, 14, 12, 9, 9, 12)


def results(lesson: RoomState, lang: str) -> bytes:
    """One row for each pupil and activity. A pupil who was asked nothing has no mark, not zero."""
    t = catalogue(lang).t
    rows: list[list[Value]] = [
        [
            t("Activity"),
            t("Name"),
            t("Nickname"),
            t("Right answers"),
            t("Out of"),
            "%",
            t("Speed points"),
        ]
    ]
    pupils = sorted(lesson.ever_seated, key=lambda pupil: (pupil.name or pupil.nickname).casefold())
    played = [(play, marked) for play in lesson.plays if (marked := marks(lesson, play))]
    for number, (play, marked) in enumerate(played, 1):
        title = f"{number}. {play.settings.get('title') or t(TITLES[play.settings['kind']])}"
        for pupil in pupils:
            mark, row = marked[pupil.id], list[Value]((title, pupil.name, pupil.nickname))
            if mark.out_of:
                row += [mark.right, mark.out_of, round(100 * mark.right / mark.out_of, 1)]
                row += [mark.points] if play.settings.get("speed") else []
            if mark.out_of or not pupil.removed:
                rows.append(row)
    return write_workbook(rows, WIDTHS)
