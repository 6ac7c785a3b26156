"""Judges text typed in answer to one of the atlas's questions."""

from collections.abc import Sequence
from functools import lru_cache

from geoquiz.atlas import Atlas
from geoquiz.atlas.further import further_keys, is_another_country
from geoquiz.maps import Map, Place, place_of
from geoquiz.maps.spelling import Lexicon, loose_key
from geoquiz.maps.words import WORDS_OF, feature_name, in_full
from geoquiz.questions.coordinates import judge_position, position_of, typed_position, written
from geoquiz.questions.labels import ON_A_MAP, is_former_name, quantity, spellings
from geoquiz.questions.numbers import amounts
from geoquiz.questions.question import Question
from geoquiz.questions.spelling.accepted import judge_accepted
from geoquiz.questions.spelling.names import lexicon, read
from geoquiz.questions.verdict import Verdict, misspelt, renamed

CLOSE_ENOUGH = 0.2  # sources differ by as much


def short_and_full(ref: str, atlas: Atlas) -> set[str]:
    """An ocean or a mountain also goes by its name alone, unless a country does."""
    known = spellings(ref, atlas)
    # On a map of lakes, Chad is the lake. Japan is never its sea.
    if ref.startswith("place:") and not ref.startswith("place:seas-"):
        return known | {feature_name(text).name for text in known}
    short = (
        feature_name(text).name for text in known if ref.startswith(("term:", "peak:", "place:"))
    )
    return known | {text for text in short if not atlas.find(text)}


@lru_cache(maxsize=8)
def _of_map(kind: str, on: Map[Place], atlas: Atlas) -> Lexicon:
    """Returns the names of all its places, or of all their capitals."""
    refs = (f"seat:{key}:0" if kind == "seat" else f"place:{key}" for key in on)
    return Lexicon((ref, short_and_full(ref, atlas)) for ref in refs)


def its_words(place: Place | None) -> tuple[str, ...]:
    """ "The River Nile" is the Nile. Lake Victoria is no answer on a map of islands."""
    sort = place.map.sort if place else ""
    return () if sort == "sea" else WORDS_OF.get(sort, (sort,))


def _without_its_word(text: str, place: Place | None) -> str:
    said = feature_name(text)
    return in_full(said.name if said.feature in its_words(place) else text)


def lexicons_for(rights: Sequence[str], offered: Sequence[str], atlas: Atlas) -> list[Lexicon]:
    """Where to look a name up: among answers of its own kind, then among all places."""
    kind = rights[0].partition(":")[0]
    if kind == "country":
        return [lexicon(each, atlas) for each in ("country", "place", "city")]
    own = (Lexicon((ref, short_and_full(ref, atlas)) for ref in refs) for refs in (rights, offered))
    if kind in ON_A_MAP:
        place = atlas.place(place_of(rights[0]))
        rivals = [_of_map(kind, place.map, atlas)] if place else []
        # Parma is a town of its own, and no slip for Palma.
        rivals += [_of_map("place", atlas.plain.maps["cities"], atlas.plain)] * (kind == "seat")
        return [*own, *rivals, lexicon("country", atlas), lexicon("city", atlas)]
    return [*own, lexicon(kind, atlas), lexicon("country", atlas)]


def judge_drawn(
    text: str, rights: Sequence[str], offered: Sequence[str], question: Question, exact: bool
) -> Verdict:
    """A verdict that allows another try does not name the answer."""
    atlas, t = question.atlas, question.atlas.catalogue.t
    if (value := quantity(rights[0])) is not None:
        margin = 0 if question.subject == "neighbour_count" else value * CLOSE_ENOUGH
        given = amounts(text, unit="m" if question.subject == "altitude" else "")
        return Verdict(any(abs(number - value) <= margin for number in given))
    kind, _, key = rights[0].partition(":")
    if kind == "degrees":
        if point := typed_position(text, atlas.catalogue):
            return judge_position(point, position_of(key), atlas.catalogue)
        example = written((12, -34), atlas.catalogue)
        return Verdict(False, "ambiguous", t("Give both, as in {example}.", example=example))
    if kind == "fact":
        return judge_accepted(text, list(question.answers), question.prompt, atlas, exact)
    lexicons = lexicons_for(rights, offered, atlas)
    named, is_slip = read(text, lexicons, atlas.lang)
    if kind == "place" and (is_slip or not named):
        shorter = read(_without_its_word(text, question.about), lexicons, atlas.lang)
        if shorter.options and (not shorter.typo or shorter.options & {*rights}):
            named, is_slip = shorter
    if is_slip or not named:
        shortened = [_without_its_word(text, question.about)] * (kind == "place")
        if further_keys(rights) & {*map(loose_key, (text, *shortened))}:
            return Verdict(True)
    if is_slip and is_another_country(text, rights):
        return Verdict(False)
    if named & set(rights) and not (is_slip and exact):
        if len(named) > 1 and rights[0].startswith("country:"):
            return Verdict(False, "ambiguous", t("Two countries go by that name. Which one?"))
        if is_former_name(text, rights[0], atlas):
            return renamed(question.answers[0], atlas)
        return misspelt(" / ".join(question.answers[:3]), atlas) if is_slip else Verdict(True)
    flag = question.country and question.country.facts.flag
    if (
        flag
        and question.subject == "country"
        and named & {f"country:{code}" for code in flag.twins}
    ):
        tell = atlas.catalogue.term(flag.tell)
        twin = t("That country’s flag is almost the same. {tell} Try once more.", tell=tell)
        return Verdict(False, "twin", twin, confused_with=min(named))
    return Verdict(False, confused_with=min(named) if len(named - set(rights)) == 1 else "")
