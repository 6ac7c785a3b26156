"""Questions of every kind, and short ways to read a file."""

import base64

from geoquiz.formats.pictures import keep_picture
from geoquiz.formats.reading import Wishes
from geoquiz.questions import OwnQuestion
from geoquiz.sets import QuestionSet
from geoquiz.sets.exchange import take_in

DOT = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)
PICTURES = {}
PICTURE = keep_picture(DOT, PICTURES)

ETNA = OwnQuestion(
    "single_choice", "Where is <b>Etna</b>?", ("Trinidad & Tobago", "Italy", "=1+1"), (1,),
    country="IT", picture=PICTURE, explanation="On Sicily: 3 400 m.",
)  # fmt: skip
COASTS = OwnQuestion(
    "multi_choice", "Which have a coast?", ("Peru", "Chad", "Chile"), (0, 2), country="PE"
)
EQUATOR = OwnQuestion(
    "true_false", "The Equator misses Kenya.", ("True", "False"), (1,), country="KE"
)
YAOUNDE = OwnQuestion(
    "short_answer", "Capital of Cameroon?", accepted=("Yaoundé", "Jaunde"), country="CM"
)
EVEREST = OwnQuestion(
    "numeric", "How high is Everest, in km?", numbers=((8.849, 0.05),), country="NP"
)
REUNION = OwnQuestion(
    "locate", "Where is Réunion?", point=(-21.115, 55.5), radius_km=400, country="FR"
)
MALTA = OwnQuestion("locate", "Where is Malta?", country="MT")

EVERY_KIND = QuestionSet(
    "Zoé’s set", (ETNA, COASTS, EQUATOR, YAOUNDE, EVEREST, REUNION, MALTA), pictures=PICTURES
)


def reading_of(content, **wishes):
    return take_in(
        content.encode() if isinstance(content, str) else content, "file", Wishes(**wishes)
    )


def read(content, **wishes):
    return reading_of(content, **wishes)[0]


def brief(content, **wishes):
    return [(question.prompt, *question.answers) for question in read(content, **wishes)]


def notes(content):
    return " ".join(map(str, reading_of(content)[1].notes))
