"""Questions of every kind, and short ways to read a file."""

import base64

from geoquiz.formats.pictures import keep_picture
from geoquiz.formats.reading import Wishes
from geoquiz.questions.kinds import (
    Choice,
    Label,
    Locate,
    Match,
    MultiChoice,
    Number,
    Order,
    TrueFalse,
    Typed,
)
from geoquiz.questions.kinds.parts import Part
from geoquiz.questions.response import Paired
from geoquiz.sets import QuestionSet
from geoquiz.sets.exchange import take_in

DOT = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)
PICTURES = {}
PICTURE = keep_picture(DOT, PICTURES)

ETNA = Choice("Where is <b>Etna</b>?", ("Trinidad & Tobago", "Italy", "=1+1"), (1,),
    place="IT", picture=PICTURE, explanation="On Sicily: 3 400 m.",
)  # fmt: skip
COASTS = MultiChoice("Which have a coast?", ("Peru", "Chad", "Chile"), (0, 2), place="PE")
EQUATOR = TrueFalse("The Equator misses Kenya.", ("True", "False"), (1,), place="KE")
YAOUNDE = Typed("Capital of Cameroon?", accepted=("Yaoundé", "Jaunde"), place="CM")
EVEREST = Number("How high is Everest, in km?", numbers=((8.849, 0.05),), place="NP")
REUNION = Locate("Where is Réunion?", point=(-21.115, 55.5), radius_km=400, place="FR")
MALTA = Locate("Where is Malta?", place="MT")

EVERY_KIND = QuestionSet(
    "Zoé’s set", (ETNA, COASTS, EQUATOR, YAOUNDE, EVEREST, REUNION, MALTA), pictures=PICTURES
)


RIVERS = Match(
    "Match each country with its river.",
    (Part("Nile", "Egypt"), Part("Seine", "France"), Part("Po", "Italy")),
    ("Thames", "Volga"),
)
PEAKS = Order("Highest first.", (Part("Everest", place="NP"), Part("K2"), Part("Mont Blanc")))
TOWNS = Label("Name the towns.", (Part("Lyon", at=(45.76, 4.84)), Part("Turin", at=(45.07, 7.69))))
VOLCANO = Label(
    "Label it.", (Part("crater", at=(50, 10)), Part("magma", at=(50, 90))), picture=PICTURE
)
IN_PARTS = QuestionSet("In parts", (RIVERS, PEAKS, TOWNS, VOLCANO), pictures=PICTURES)


def giving(question, *texts):
    return Paired(tuple(map(question.options.index, texts)))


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
