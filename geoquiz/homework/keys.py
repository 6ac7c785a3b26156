"""Prepares what each answer is compared with, so that the page's own judge can stay thin."""

from collections import defaultdict
from collections.abc import Iterator

from geoquiz.atlas import Atlas, Country
from geoquiz.atlas.further import further_keys
from geoquiz.homework import key_types as types
from geoquiz.homework.ground import ground_of, middles_of
from geoquiz.homework.neighbours import Spelling, foreign_names, near_names, other_words
from geoquiz.homework.rules import MAP_RULES, text_rules
from geoquiz.maps import Feature, Map, Place
from geoquiz.maps.spelling import fold, phrases, words
from geoquiz.maps.words import FEATURES, feature_name
from geoquiz.questions import Question
from geoquiz.questions.kinds import Choice, Locate, MultiChoice, Number, Typed
from geoquiz.questions.kinds.locate import enclaves_of, reach_of, rival_cities
from geoquiz.questions.kinds.parts import InParts
from geoquiz.questions.labels import is_former_name, label
from geoquiz.questions.numbers import quantities
from geoquiz.questions.response import Picked
from geoquiz.questions.spelling import accepted
from geoquiz.questions.spelling.drawn import its_words, lexicons_for
from geoquiz.questions.spelling.numerals import forms
from geoquiz.questions.units import length_asked_in


def _former(option: str, atlas: Atlas) -> list[str]:
    names = atlas.world.former_names.get(option, ())
    return [fold(name) for name in names if is_former_name(name, option, atlas)]


def _accepted(answer: str, prompt: str, atlas: Atlas) -> Iterator[types.Accepted]:
    yield types.Accepted(answer, sorted(accepted.keys_of(answer)))
    ours, typed = feature_name(answer), dict.fromkeys(["", *FEATURES.values()])
    if features := [each for each in typed if accepted.may_drop(ours, each, prompt, atlas)]:
        yield types.Accepted(ours.name, sorted(accepted.keys_of(ours.name)), features)


class Keys:
    """Makes each question's key, and notes the shapes and the words that those keys need."""

    def __init__(self, lang: str) -> None:
        self._lang, self._reads_text, self._reads_numbers = lang, False, False
        self._spellings: set[Spelling] = set()
        self._sought: defaultdict[Map[Place], dict[Place, float]] = defaultdict(dict)
        self.named: dict[str, str] = {}  # the id of each place that a wrong tap may be told of

    def of(self, question: Question) -> types.Key:
        """Takes a question that is worded in the language in which it is marked."""
        options, prompt = question.options, question.prompt[:1000]
        self._reads_text |= question.mode == "typed"
        match question:
            case Locate():
                return self._on_the_map(question)
            case InParts():
                same = (
                    [n for n, text in enumerate(options) if text.strip() == answer.strip()]
                    for answer in question.answers
                )
                return types.PartsKey(list(same))
            case Number():
                self._reads_numbers = True
                return types.NumberKey([*question.numbers], length_asked_in(prompt), words(prompt))
            case Typed():
                patterns = types.Patterns(question.patterns, question.refusals)
                if question.exact:
                    return types.ExactKey(patterns, question.plain)
                return self._text(question.plain, patterns, prompt, question.atlas)
            case MultiChoice():
                right = sorted(set(map(options.index, question.answers)))
                return types.SeveralKey(list(map(options.index, options)), right)
            case Choice(is_typed=True):
                return self._name(question)
        return types.OptionsKey([n for n in range(len(options)) if question.judge(Picked((n,)))])

    def _note(self, names: types.NearNames) -> None:
        self._spellings |= {(spelt, True) for spelt, _ in names.values() if spelt}

    def _text(
        self, plain: list[str], patterns: types.Patterns, prompt: str, atlas: Atlas
    ) -> types.TextKey:
        answers = [each for answer in plain for each in accepted.alternatives(answer, atlas)]
        compared = [each for answer in answers for each in _accepted(answer, prompt, atlas)]
        texts, rights = [e.text for e in compared], accepted.places_named(answers, prompt, atlas)
        further = accepted.other_keys(answers, rights, prompt, atlas)
        names = near_names(accepted.rivals_of(rights, atlas), rights, further, texts)
        self._note(names)
        self._spellings |= {(text, False) for text in texts}
        has_numbers = any(quantities(t) or any(form.signs for form in forms(t)) for t in texts)
        self._reads_numbers |= has_numbers
        renamed = {key: label(each, atlas) for each in rights[::-1] for key in _former(each, atlas)}
        asked = sorted(phrases(prompt)) if has_numbers else []
        foreign, shown = foreign_names(names, rights), "".join(plain[:1])
        return types.TextKey(
            patterns, compared, asked, names, rights, sorted(further), foreign, renamed, shown
        )

    def _name(self, question: Choice) -> types.Key:
        atlas, rights = question.atlas, list(question.rights)
        kind = rights[0].partition(":")[0]
        if kind == "fact":
            return self._text(list(question.answers), types.Patterns(), question.prompt, atlas)
        further = further_keys(rights)
        names = near_names(lexicons_for(rights, question.refs, atlas), rights, further)
        self._note(names)
        features = list(its_words(question.about)) if kind == "place" else None
        foreign, former = foreign_names(names, rights), _former(rights[0], atlas)
        return types.NameKey(names, rights, sorted(further), foreign, former, features)

    def _on_the_map(self, question: Locate) -> types.Key:
        place = question.sought
        if question.subject == "plot":
            return types.PlotKey(question.target)
        if not place or question.is_by_distance:
            rivals = rival_cities(place) if place else []
            self.named |= {city.mark: city.id for city in rivals}
            anchors = {city.mark: city.anchor for city in rivals}
            return types.DistanceKey(question.target, question.reach_km, anchors)
        self.named |= {each.shape_key: each.id for each in place.map.values()}
        reach = reach_of(place, question.frame) if isinstance(place, Feature) else 0
        sought = self._sought[place.map]
        sought[place] = max(reach, sought.get(place, 0))
        if isinstance(place, Country):
            return types.CountryKey(place.code, enclaves_of(place), middles_of(place))
        return types.FeatureKey(place.map.drawing, place.mark, reach)

    def parts(self) -> dict[str, object]:
        """Returns all else that the judge will ask for, by name."""
        parts: dict[str, object] = {"map rules": MAP_RULES}
        for on, sought in self._sought.items():
            parts[f"ground {on.drawing}"] = ground_of(on, sought)
        if self._reads_text:
            parts["text rules"] = text_rules(
                other_words(self._spellings, self._lang), self._reads_numbers
            )
        return parts
