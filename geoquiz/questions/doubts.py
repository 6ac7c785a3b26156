"""What the editor warns a teacher of."""

from functools import lru_cache

from geoquiz.atlas import Atlas, Country
from geoquiz.locale import N_, capitalised
from geoquiz.maps import place_of
from geoquiz.maps.spelling import SMALL_WORDS, fold, word_list, word_table, words
from geoquiz.questions.kinds import Choice
from geoquiz.questions.labels import labels, spellings
from geoquiz.questions.numbers import amounts
from geoquiz.questions.question import Question
from geoquiz.questions.spelling.names import lexicon

# What a prompt calls each topic, and all that it may say besides a country's name. With any other
# word, as in "Which river flows through the capital of France?", it may be asking something else.
TOPICS, PLAIN_WORDS = word_table("topics"), SMALL_WORDS | word_list("asking")
FAR_OFF = 1.5


def _subject(question: Question, atlas: Atlas) -> tuple[str, Country] | None:
    """Returns the topic and the country, if the prompt asks for just that. It attaches nothing."""
    said, known = words(question.prompt)[:40], lexicon("country", atlas)
    named, rest, at = set[str](), set[str](), 0
    while at < len(said):
        # The longest name first, or South Sudan would be Sudan.
        keys = ((size, fold(" ".join(said[at : at + size]))) for size in (5, 4, 3, 2, 1))
        size, key = next(((n, key) for n, key in keys if len(key) > 3 and key in known), (1, ""))
        named |= {place_of(option) for option in known.get(key, ())}
        rest |= set() if key else {said[at]} - PLAIN_WORDS
        at += size
    # "Was" asks in German, and looks back in English. A capital is a city; Mexico City, no country.
    rest -= {"was"} if said[:1] == ["was"] else set()
    rest -= word_list("city") - {*TOPICS["capital"]} if rest & {*TOPICS["capital"]} else set()
    topic = next((key for key, names in TOPICS.items() if rest <= set(names)), None)
    codes = named or {question.place} & set(atlas)
    return (topic, atlas[codes.pop()]) if rest and topic and len(codes) == 1 else None


def _disagreement(topic: str, country: Country, answer: str) -> str | None:
    """What the atlas says, if that is not this answer."""
    atlas, facts = country.atlas, country.facts
    if topic in ("population", "area"):
        known, given = getattr(facts, topic), amounts(answer)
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
        shown, keys = country.continent, filter(None, (country.continent_key, facts.also_in))
        names = {text.split()[-1] for key in keys for text in labels(f"continent:{key}", atlas)}
        names |= {"ameri", "améri"} if "america" in facts.continent else set()
    return None if any(fold(name) in fold(answer) for name in names) else shown


def _repeated(options: tuple[str, ...]) -> str | None:
    filled = [" ".join(option.split()) for option in options if option.strip()]
    keys = [option.casefold() for option in filled]
    return next((option for n, option in enumerate(filled) if keys[n] in keys[:n]), None)


@lru_cache(maxsize=32_768)
def doubts(question: Question, atlas: Atlas) -> tuple[str, ...]:
    t, found = atlas.catalogue.t, []
    if question.fault:
        found.append(capitalised(t(question.fault)))
    if question.place in atlas.left_out and (place := atlas.place(question.place)):
        message = N_("It is not asked, since you left this country out: {country}.")
        found.append(t(message, country=place.name))
    if isinstance(question, Choice) and (repeated := _repeated(question.options)):
        found.append(t("The option “{option}” is there twice.", option=repeated))
    is_plain = question.kind in ("single_choice", "short_answer", "numeric") and not question.fault
    if is_plain and (subject := _subject(question, atlas)):
        topic, country = subject
        verdicts = [_disagreement(topic, country, answer) for answer in question.answers]
        if all(verdicts):
            message = N_("The atlas has another answer for {country}: {answer}.")
            found.append(t(message, country=country.name, answer=verdicts[0]))
    return tuple(found)
