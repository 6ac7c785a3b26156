"""Judges text typed in answer to one of the atlas's questions."""

from collections.abc import Sequence

from geoquiz.atlas import Atlas
from geoquiz.atlas.spelling import Lexicon
from geoquiz.questions.labels import is_former_name, quantity, spellings
from geoquiz.questions.numbers import amounts
from geoquiz.questions.question import Question
from geoquiz.questions.spelling.features import feature_name
from geoquiz.questions.spelling.names import lexicon, read
from geoquiz.questions.verdict import Verdict, misspelt, renamed

CLOSE_ENOUGH = 0.2  # sources differ by as much


def _spellings(ref: str, atlas: Atlas) -> set[str]:
    """An ocean or a mountain also goes by its name alone, unless a country does."""
    known = spellings(ref, atlas)
    short = (feature_name(text).name for text in known if ref.startswith(("term:", "peak:")))
    return known | {text for text in short if not atlas.find(text)}


def _lexicons(rights: Sequence[str], offered: Sequence[str], atlas: Atlas) -> list[Lexicon]:
    """Where to look a name up: among answers of its own kind, then among all places."""
    kind = rights[0].partition(":")[0]
    if kind == "country":
        return [lexicon(each, atlas) for each in ("country", "place", "city")]
    own = (Lexicon((ref, _spellings(ref, atlas)) for ref in refs) for refs in (rights, offered))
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
    named, is_slip = read(text, _lexicons(rights, offered, atlas), atlas.lang)
    if named & set(rights) and not (is_slip and exact):
        if len(named) > 1 and rights[0].startswith("country:"):
            return Verdict(False, "ambiguous", t("Two countries go by that name. Which one?"))
        if is_former_name(text, rights[0], atlas):
            return renamed(question.answers[0], atlas)
        return misspelt(" / ".join(question.answers[:3]), atlas) if is_slip else Verdict(True)
    flag = atlas[question.place].facts.flag
    if question.subject == "country" and named & {f"country:{code}" for code in flag.twins}:
        tell = atlas.catalogue.term(flag.tell)
        twin = t("That country’s flag is almost the same. {tell} Try once more.", tell=tell)
        return Verdict(False, "twin", twin, confused_with=min(named))
    return Verdict(False, confused_with=min(named) if len(named - set(rights)) == 1 else "")
