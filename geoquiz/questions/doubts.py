"""What the editor warns a teacher of."""

from functools import lru_cache

from geoquiz.atlas import Atlas, Country
from geoquiz.atlas.spelling import fold, words
from geoquiz.locale import N_, capitalised, catalogue, languages
from geoquiz.questions import typed
from geoquiz.questions.labels import spellings
from geoquiz.questions.numbers import readings_with_unit
from geoquiz.questions.own import OwnQuestion

# A prompt is taken to be about a topic if it holds the topic's name, in any language.
TOPICS = {
    "capital": N_("Capital"),
    "currency": N_("Currency"),
    "continent": N_("Continent"),
    "population": N_("Population"),
    "area": N_("Area"),
}
NEGATIONS = frozenset("not pas no nicht keine former ancienne antigua ehemalige fruhere".split())
FAR_OFF = 1.5


def _country(question: OwnQuestion, atlas: Atlas) -> Country | None:
    """The one that it is tied to, or else the only one that it names. This attaches nothing."""
    if question.country:
        return atlas.get(question.country)
    said, known, found, at = (
        words(question.prompt)[:40],
        typed.lexicon("country", atlas),
        set[str](),
        0,
    )
    while at < len(said):
        # The longest name first, or South Sudan would be Sudan.
        keys = ((size, fold(" ".join(said[at : at + size]))) for size in (5, 4, 3, 2, 1))
        size, key = next(((n, key) for n, key in keys if len(key) > 3 and key in known), (1, ""))
        found |= known.get(key, frozenset())
        at += size
    return atlas[found.pop()[-2:]] if len(found) == 1 else None


def _disagreement(topic: str, country: Country, answer: str) -> str | None:
    """What the atlas says, if that is not this answer."""
    atlas, facts = country.atlas, country.facts
    if topic in ("population", "area"):
        known, given = getattr(facts, topic), readings_with_unit(answer)
        # The prompt may ask for thousands or millions.
        close = any(
            known / FAR_OFF <= n * unit <= known * FAR_OFF for n in given for unit in (1, 1e3, 1e6)
        )
        return atlas.catalogue.number(known) if given and not close else None
    if topic == "capital":
        shown = country.capitals[0]
        names = {name for key in facts.capitals for name in spellings(f"city:{key}", atlas)}
        names |= spellings(f"country:{country.code}", atlas)
    elif topic == "currency":
        units = [atlas.world.currencies[tender].unit for tender in facts.currencies]
        shown = atlas.catalogue.term(units[0])
        names = {name for unit in units for name in spellings(f"unit:{unit}", atlas)}
    else:
        shown, lands = country.continent, (atlas.in_language(lang) for lang in languages())
        keys = (country.continent_key, facts.also_in)
        names = {
            word
            for land in lands
            for key in keys
            for word in land.continents.get(key, "").split()[-1:]
        }
        names |= {"ameri", "améri"} if "america" in facts.continent else set()
    return None if any(fold(name) in fold(answer) for name in names) else shown


@lru_cache(maxsize=32_768)
def doubts(question: OwnQuestion, atlas: Atlas) -> tuple[str, ...]:
    t, found = atlas.catalogue.t, []
    if question.fault:
        found.append(capitalised(t(question.fault)))
    if question.country in atlas.world.left_out:
        message = N_("It is not asked, since you left this country out: {country}.")
        found.append(t(message, country=atlas[question.country].name))
    if repeated := question.tidied().repeated:
        found.append(t("The option “{option}” is there twice.", option=repeated))
    said = set(words(question.prompt[:400]))
    topics = [
        key
        for key, name in TOPICS.items()
        if any(fold(catalogue(lang).t(name)) in said for lang in languages())
    ]
    is_plain = (
        question.kind in ("single_choice", "short_answer", "numeric") and not said & NEGATIONS
    )
    if (
        len(topics) == 1
        and is_plain
        and not question.fault
        and (country := _country(question, atlas))
    ):
        verdicts = [_disagreement(topics[0], country, answer) for answer in question.answers]
        if all(verdicts):
            message = N_("The atlas has another answer for {country}: {answer}.")
            found.append(t(message, country=country.name, answer=verdicts[0]))
    return tuple(found)
