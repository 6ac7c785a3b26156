"""Aiken: a prompt, lettered options, and ANSWER. It is plain text throughout."""

import re

from geoquiz.formats.markup import collapsed
from geoquiz.formats.reading import Reading, line
from geoquiz.locale import N_, BadInput
from geoquiz.locale.profile import pattern
from geoquiz.questions import Question
from geoquiz.questions.kinds import Choice
from geoquiz.questions.question import LONGEST_TEXT

# Moodle wants capitals and English. Teachers who type one by hand often use neither.
ANSWER = re.compile(rf"^[ \t]*+(?:{pattern('answer_line')})\s?:[ \t]*+(.*)", re.I | re.M)
OPTION = re.compile(r"([A-Za-z])[).]\s*(.*)")


def is_aiken(text: str) -> bool:
    start = text[:200_000]
    return bool(ANSWER.search(start) and re.search(r"^[ \t]*+[Aa][).]", start, re.M))


def _question(prompt: str, options: list[str], answer: str) -> Question:
    letters = re.match(r"([A-Za-z])\b(\s*[,;&]\s*[A-Za-z]\b)?", answer)
    index = ord(letters[1].upper()) - ord("A") if letters and not letters[2] else -1
    if len(options) >= 2 and not 0 <= index < len(options):
        raise BadInput(N_("“{text}” is not the letter of one option."), text=answer[:40])
    return Choice(prompt, tuple(options), (index,) if len(options) >= 2 else ())


def read(text: str, reading: Reading) -> None:
    reading.count_lines(text)
    reading.count(len(ANSWER.findall(text)))
    start, prompt, options = 0, "", list[str]()
    unfinished = BadInput(N_("the question has no ANSWER line."))
    lines = [
        (number, collapsed(each)) for number, each in enumerate(text.split("\n"), 1) if each.strip()
    ]
    for at, (number, each) in enumerate(lines):
        option, following = OPTION.match(each), lines[at + 1][1] if at + 1 < len(lines) else ""
        # "U.S. states…" is a prompt, if the options start after it.
        starts_options = following[:2].upper() in ("A)", "A.") and not (
            option and prompt and not options
        )
        if answer := ANSWER.match(each):
            with reading.item(line(start if prompt else number)):
                if not prompt:
                    raise BadInput(N_("this line belongs to no question."))
                reading.add(_question(prompt, options, answer[1]))
            prompt, options = "", []
        elif option and not starts_options:
            if prompt:
                options.append(option[2])
            else:
                reading.skip(line(number), BadInput(N_("this line belongs to no question.")))
        elif (
            prompt and not options and lines[at - 1][0] == number - 1 and len(prompt) < LONGEST_TEXT
        ):
            prompt += f" {each}"
        else:
            if prompt:
                reading.skip(line(start), unfinished)
            start, prompt, options = number, each, []
        reading.count(len(reading.skipped))
    if prompt:
        reading.skip(line(start), unfinished)
