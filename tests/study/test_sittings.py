import json
from random import Random
from statistics import correlation, mean

import pytest

from geoquiz import Action, FlagsGame, load_atlas
from geoquiz.cli import main
from geoquiz.gradebook.learner import AnsweredElsewhere
from geoquiz.locale import languages
from geoquiz.questions import Attempt, Question, Verdict
from geoquiz.sets import QuestionSet
from geoquiz.study import picking, simulation, teaching
from geoquiz.study.deck import SKILLS, deck_of
from geoquiz.study.exercise import exercise
from geoquiz.study.level import difficulty
from geoquiz.study.memory import Memory
from geoquiz.ui.dashboard import Dashboard
from tests.sets import examples
from tests.study.pupil import DAY, NOON, Pupil, right_answer

WORLD = list(load_atlas())


def choices_in(asked):
    return Attempt.of(asked, Verdict(True), NOON).choices


def test_a_sitting_has_ten_questions_and_a_miss_returns_in_it_with_few_options():
    missed = []

    def knows(asked):
        return bool(missed) or missed.append(asked.id) is not None

    asked = Pupil().sits(WORLD, knows)
    cards = [each.id for each in asked]
    assert (len(cards), cards.index(missed[0], 1)) == (10, 4)
    assert choices_in(asked[4]) <= 3


def test_a_pupil_who_misses_everything_still_gets_to_the_end():
    assert len(Pupil().sits(WORLD, lambda _: False)) == 10


def test_a_card_gets_harder_as_it_is_learnt_and_returns_ever_later():
    ana, forms, gaps = Pupil(), [], []
    ana.sits(["TD"], lambda _: False)
    for _ in range(7):
        forms.append(choices_in(ana.sits(["TD"])[0]))
        due = ana.memory.traces["country:TD"].schedule.due.timestamp()
        gaps.append(due - ana.seconds)
        ana.seconds = due
    assert (forms[0], forms[-2:]) == (2, [0, 0])
    assert gaps == sorted(gaps) and gaps[-1] > 5 * DAY


def test_what_is_due_comes_before_what_is_not():
    ana = Pupil()
    first = {asked.id for asked in ana.sits(WORLD)}
    assert not first & {asked.id for asked in ana.sits(WORLD)}
    ana.seconds += 60 * DAY
    before = set(ana.memory.traces)
    assert sum(asked.id in before for asked in ana.sits(WORLD)) == 7


def test_a_first_sitting_finds_the_pupils_level():
    deck, known, guessed = [Question(subject="country", place=code) for code in WORLD], [], []
    for seed in range(60):
        rng, memory, answers = Random(seed), Memory(), []
        ability = rng.uniform(-3, 3)
        knows = {card for card in deck if ability + rng.gauss(0, 1.5) > difficulty(card)}
        while card := picking.next_question(deck, memory, answers, NOON, rng):
            choices = memory.choices(card, NOON)
            right = card in knows or (choices > 0 and rng.random() < 1 / choices)
            answers.append(Attempt(card, NOON, Verdict(right), choices))
            memory.learn(answers[-1])
        known.append(len(knows) / len(deck))
        guessed.append(mean(map(memory.level.knows, deck)))
    assert correlation(known, guessed) > 0.8


def test_wrong_options_come_from_the_pupils_own_confusions_first(atlas):
    memory = Memory(
        [
            Attempt(
                Question(subject="country", place="PE"),
                NOON,
                Verdict(False, confused_with="country:JP"),
                4,
            )
        ]
    )
    for kind, wanted in (("flag", "country:JP"), ("capital", "city:JP:Tokyo")):
        asked = exercise(
            Question(subject=kind, place="PE"),
            2,
            memory.confused_with("PE"),
            WORLD,
            atlas,
            Random(1),
        )
        assert wanted in asked.refs
    assert memory.confused_with("JP") == ["PE"]
    alike = exercise(Question(subject="flag", place="AU"), 2, [], WORLD, atlas, Random(1)).refs
    near = exercise(Question(subject="shape", place="PT"), 2, [], WORLD, atlas, Random(1)).refs
    assert "country:NZ" in alike and "country:ES" in near


@pytest.mark.parametrize("skill", [skill for skill in SKILLS if skill != "label"])
def test_every_card_can_be_asked_in_every_form_and_its_right_answer_is_right(skill):
    rng = Random(skill)
    for card in deck_of(QuestionSet(countries=tuple(WORLD)), [skill], load_atlas()):
        atlas = load_atlas(rng.choice(languages()))
        for choices in (2, 6, 0):
            asked = exercise(card, choices, [rng.choice(WORLD)], WORLD, atlas, rng).worded(atlas)
            shown = teaching.asking(asked)
            offered = [each["picture"] for each in shown.get("flags", ())] or shown["options"]
            assert len(set(offered)) == len(offered) == choices_in(asked)
            assert choices != 2 or choices_in(asked) == 2
            assert asked.judge_sent(right_answer(asked, atlas)).correct, (card, choices)
            assert teaching.taught(asked, "country:FR")["answer"]


def test_a_miss_shows_both_flags_with_their_difference_or_both_places(atlas):
    def lesson(kind, code, typed):
        asked = exercise(Question(subject=kind, place=code), 0, [], WORLD, atlas, Random(1))
        return teaching.taught(asked := asked.worded(atlas), asked.judge_sent(typed).confused_with)

    flags = lesson("country", "AU", "new zeland")
    assert [flag["name"] for flag in flags["flags"]] == ["Australia", "New Zealand"]
    assert "stars" in flags["note"]
    pins = lesson("capital", "AU", "Sydney")["pins"]
    assert [pin["label"] for pin in pins] == ["Canberra (Australia)", "Sydney (Australia)"]
    assert [pin["code"] for pin in lesson("locate", "PE", "-17 -64")["pins"]] == ["PE", "BO"]


def test_a_teachers_own_question_is_one_card_however_it_is_shuffled(atlas):
    cards = deck_of(examples.EVERY_KIND, [], atlas)
    for seed in range(4):
        assert [
            question.undrawn for question in examples.EVERY_KIND.drawn(atlas, Random(seed))
        ] == cards


def test_the_map_lights_up_with_learning_and_fades_without_it():
    ana = Pupil()
    for _ in range(2):
        ana.sits(["PE", "BO"], lambda asked: asked.place == "PE")
    now, later = (ana.memory.by_place(ana.seconds + days * DAY) for days in (0, 400))
    assert now == {"PE": 1, "BO": 0} and later["PE"] < 0.7


def test_two_windows_cannot_both_answer_one_question(database, atlas):
    ana = Pupil(database=database)
    sheet = ana.begin({"kind": "study"})
    asked = ana.next_in_sitting(sheet, [Question(subject="country", place="PE")], atlas)
    Pupil(database=database).gives(sheet, asked, True)
    with pytest.raises(AnsweredElsewhere):
        ana.gives(sheet, asked, False)


def test_answers_in_a_game_count_and_its_missed_flags_can_be_practised(saved):
    game = FlagsGame.new(["ana", "Bo"], seed=1)
    game = game.apply(game.legal_actions("ana")[0])
    item = game.state.turn.question
    saved.add(game.apply(Action("ana", "answer", wrong := int(not item.right[0]))))
    desk = Dashboard("en")
    desk.go({"page": "study"})
    desk.answer({"do": "be", "name": "Ana"})
    assert (desk.state()["own_map"]["maps"][0]["values"], desk.state()["missed_flags"]) == (
        {item.place: 0},
        1,
    )
    desk.answer({"do": "sit_missed"})
    confused = desk.atlas[item.refs[wrong][-2:]].name
    assert (desk.state()["length"], confused in desk.state()["exercise"]["options"]) == (1, True)
    assert len(Pupil(database=saved.database).sheets[0].answers) == 1


def test_pupils_who_share_a_machine_keep_their_own_progress(database):
    Pupil("Ana", database).sits(["PE"])
    assert [len(Pupil(name, database).memory.traces) for name in ("ANA", "Bo")] == [1, 0]


def test_an_ambiguous_answer_costs_nothing_and_a_double_click_answers_once(database):
    ana = Pupil(database=database, seconds=NOON)
    for _ in range(3):
        ana.sits(["CG"])
    sheet = ana.begin({"kind": "study", "countries": ["CG"], "skills": ["country"]})
    desk = Dashboard("en")
    desk.go({"page": "study", "pupil": str(ana.member.id), "sitting": sheet.key})
    desk.answer({"do": "answer", "number": 0, "text": "Congo"})
    assert (desk.state()["steps"], "Which one" in desk.state()["retry"]) == ([], True)
    for text in ("Congo-Brazzaville", "Peru"):
        desk.answer({"do": "answer", "number": 0, "text": text})
    assert desk.state()["steps"] == [True]


def test_the_simulation_aims_at_three_in_four_and_beats_drilling(capsys):
    assert main(["simulate", "study", "--learners", "8", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    for mind in simulation.MINDS:
        assert 0.68 < report[f"{mind}_share_right"] < 0.85
        assert report[f"{mind}_recall"] > report[f"{mind}_drilled_recall"]
