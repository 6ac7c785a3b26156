"""Studying alone: who is at the computer, their own map, and what they can do next."""

from collections.abc import Mapping
from contextlib import suppress

from geoquiz.gradebook.erasing import Erasure
from geoquiz.gradebook.learner import Learner, is_finished, load_progress
from geoquiz.gradebook.sitting import Sitting, assignments
from geoquiz.locale import N_, BadInput
from geoquiz.maps.shading import by_map
from geoquiz.questions.attempt import total
from geoquiz.records.classes import Register, full_name
from geoquiz.records.game_file import LARGEST_FILE
from geoquiz.records.teacher import read_setting, write_setting
from geoquiz.records.work_file import PROGRESS, RESULT, Work, json_in, read_work, write_work
from geoquiz.sets import set_file
from geoquiz.study.deck import SKILLS, skills_of
from geoquiz.study.homework import Assignment
from geoquiz.table.feed import download
from geoquiz.ui.pages.page import Desk, Json, Page, file_stem, is_forgetful
from geoquiz.ui.pages.shelves import shelves

KNOWN, LEARNING = 0.7, 0.3


class StudyPage(Page):
    def __init__(self, desk: Desk, query: Mapping[str, str]) -> None:
        super().__init__(desk)
        self._register, self._game = Register(desk.database), query.get("game", "")
        self._linked: Assignment | None = None  # the homework that the pupil came for
        self.learner: Learner | None = None
        self._sitting: Sitting | None = None
        self._chosen = ""  # the set whose skills are on offer
        self._copied: tuple[object, Json] = None, {}
        if "homework" in query:
            self._take_homework(Assignment.unpacked(query["homework"]))
        if "pupil" in query:
            with suppress(BadInput):  # Binder has forgotten them, so they are asked who they are
                self._choose(query["pupil"])
                sheet = self._learner.sheet(query.get("sitting", ""))
                self._sitting = sheet and Sitting(desk, self._learner, sheet)

    @property
    def name(self) -> str:  # type: ignore[override]
        return "sitting" if self._sitting else "study" if self.learner else "learners"

    @property
    def address(self) -> dict[str, str]:
        linked = self._linked and self._linked.packed(with_set=False)
        parts = {
            **{"page": "study", "homework": linked, "game": self._game},
            "pupil": self.learner and str(self.learner.member.id),
            "sitting": self._sitting and self._sitting.key,
        }
        return {key: value for key, value in parts.items() if isinstance(value, str) and value}

    @property
    def pictures(self) -> Mapping[str, str]:
        return self._sitting.pictures if self._sitting else {}

    @property
    def _learner(self) -> Learner:
        if not self.learner:
            raise BadInput(N_("There is no such pupil on this computer."))
        return self.learner

    def _choose(self, number: object) -> None:
        self.learner = Learner(self.desk.database, self._register.member(number))

    @property
    def _answers(self) -> int:
        return sum(len(sheet.answers) for sheet in self._learner.sheets)

    @property
    def _awaited(self) -> Assignment | None:
        """Returns the linked homework, if its link could not hold it and its file is not here."""
        is_here = self._linked and self._register.lesson(f"homework {self._linked.id}")
        return None if is_here else self._linked

    def _take_homework(self, assignment: Assignment) -> None:
        if assignment.set:
            key = f"homework {assignment.id}"
            self._register.hold(key, "homework", assignment.title, assignment.to_json())
        self._linked = assignment

    def _go_to_homework(self) -> None:
        """One who has finished it before sees their result, and chooses whether to try again."""
        learner, linked = self.learner, self._linked
        if learner and linked and not self._awaited and not learner.result(linked.id).sheets:
            self._sitting = Sitting.begin_homework(self.desk, learner, linked.id)

    def check(self) -> None:
        if self.learner and self.learner.member.id not in {m.id for m in self._register.members()}:
            self.learner = self._sitting = None
            raise BadInput(N_("That pupil was deleted in another window, with their answers."))

    def _load(self, content: bytes, name: str) -> None:
        fields = json_in(content, name, LARGEST_FILE)
        if isinstance(fields, dict) and fields.get("format") == set_file.FORMAT:
            if (awaited := self._awaited) and "homework" not in fields:
                fields["homework"] = awaited.head
            self._take_homework(Assignment.from_json(fields, name))
            return
        work = read_work(content, name)
        member = load_progress(
            self.desk.database, work, self.learner.member if self.learner else None
        )
        self._choose(member.id)
        self._note_file(work)

    def _note_file(self, work: Work) -> None:
        """How many answers the pupil's file holds, for Binder's warning."""
        answers = sum(len(sheet.answers) for sheet in work.sheets)
        write_setting(self.desk.database, f"in the file of {self._learner.member.id}", answers)

    def _missed_flags(self) -> list[str]:
        """In the game that led here, or else the learner's last, or else this computer's last."""
        own = [sheet for sheet in self._learner.sheets if sheet.details["kind"] == "flags"]
        sheet = (
            self._learner.sheet(f"game {self._game}") if self._game else next(reversed(own), None)
        )
        if sheet:
            missed = (a.question for a in sheet.answers if not a.right)
            return list(dict.fromkeys(q.place for q in missed if q.subject == "country"))
        with suppress(BadInput):
            game = self.desk.saved.read(self._game or self.desk.saved.latest("flags"))
            return list(game.state.missed) if game.key == "flags" else []
        return []

    def answer(self, request: Json, content: bytes) -> Json | None:
        match request:
            case {"do": "be", "name": str(name)}:
                self._register.add([(name := full_name(name), "")])
                self._choose((self._register.called(name) or self._register.members()[-1]).id)
                self._go_to_homework()
            case {"do": "be", "pupil": number}:
                self._choose(number)
                self._go_to_homework()
            case {"do": "weigh", "request": {"do": "forget"}}:
                erasure = Erasure(self._register, [self._learner.member])
                return {"losses": erasure.losses(self.desk.atlas.catalogue)}
            case {"do": "forget"}:
                Erasure(self._register, [member := self._learner.member]).carry_out()
                self.learner = None
                return {"forgotten": member.key}
            case {"do": "load_copy"}:
                load_progress(self.desk.database, read_work(content, "geoquiz"), None)
            case {"do": "load", "name": str(name)}:
                self._load(content, name)
                self._go_to_homework()
            case {"do": "sit", "set": str(name), "skills": list(skills)}:
                self._sitting = Sitting.begin(
                    self.desk, self._learner, {"set": name, "skills": skills}
                )
            case {"do": "choose", "set": str(name)}:
                self._chosen = name
            case {"do": "sit_missed"}:
                plan = {"countries": self._missed_flags(), "skills": ["country"]}
                self._sitting = Sitting.begin(self.desk, self._learner, plan)
            case {"do": "sit_homework", "id": str(key)}:
                self._sitting = Sitting.begin_homework(self.desk, self._learner, key)
            case {"do": "drop_homework", "id": str(key)}:
                self._register.drop_lesson(f"homework {key}")
                self._linked = None
            case {"do": "stand"}:
                self._sitting = None
            case {"do": "save_progress"}:
                self._note_file(work := self._learner.progress())
                return self._file(PROGRESS, write_work(work))
            case {"do": "save_result", "id": str(key)} if (
                work := self._learner.result(key)
            ).sheets:
                return self._file(
                    file_stem(work.sheets[0].details["title"], RESULT), write_work(work)
                )
            case _ if self._sitting:
                return self._sitting.answer(request)
        return None

    def _file(self, what: str, text: str) -> Json:
        return download(f"{file_stem(self._learner.member.name)} - {what}.json", text)

    def _homework(self) -> list[Json]:
        listed = []
        linked = self._linked and self._linked.id
        latest_first = assignments(self._register)[::-1]
        for assignment in sorted(latest_first, key=lambda each: each.id != linked):
            attempts = self.learner.goes(assignment.id) if self.learner else []
            finished = [sheet.answers for sheet in attempts if is_finished(sheet)]
            listed.append(
                {"id": assignment.id, "title": assignment.title, "date": assignment.date}
                | {"scores": [[total(answers), len(answers)] for answers in finished]}
                | {"is_begun": len(attempts) > len(finished)}
            )
        return listed

    def _own_map(self) -> Json:
        memory, now = self._learner.memory, self._learner.now()
        atlas, held = self.desk.atlas.carrying(self.desk.sets.maps()), memory.by_place(now)
        latest = (a.question.place for s in reversed(self._learner.sheets) for a in s.answers[-1:])
        places = filter(None, map(atlas.place, dict.fromkeys([*latest, *held])))
        shades = {
            p: (held[p.id] >= LEARNING) + (held[p.id] >= KNOWN) for p in places if p.id in held
        }
        return {
            "maps": by_map(shades),
            "due": sum(trace.is_due(now) for trace in memory.traces.values()),
        }

    def _skills(self, name: str) -> list[str]:
        with suppress(BadInput):  # it has been deleted
            return skills_of(self.desk.sets.named(name, self.desk.atlas)[1])
        return list(SKILLS)

    def _copy(self) -> Json | None:
        """Returns the progress file for the browser to keep, where the server will forget it."""
        if not self.learner or not is_forgetful() or not self._answers:
            return None
        member = self.learner.member
        if self._copied[0] != (mark := (member.key, self._answers)):
            copy = {"key": member.key, "name": f"{file_stem(member.name)} - {PROGRESS}.json"}
            self._copied = mark, copy | {"text": write_work(self.learner.progress())}
        return self._copied[1]

    def state(self) -> Json:
        awaited = self._awaited
        shown: Json = {"awaited": awaited and awaited.title, "copy": self._copy()}
        if not self.learner:
            learners = [[member.id, member.name] for member in self._register.members()]
            return shown | {"learners": learners, "homework": self._homework(), "undownloaded": 0}
        learner = self.learner
        in_file = read_setting(self.desk.database, f"in the file of {learner.member.id}") or 0
        unsaved = self._answers - in_file
        shown |= {"learner": learner.member.name, "undownloaded": max(0, unsaved)}
        if self._sitting:
            sitting = self._sitting.state()
            return shown | sitting | ({"own_map": self._own_map()} if sitting["summary"] else {})
        plan = next((s.details for s in reversed(learner.sheets) if "set" in s.details), None)
        return shown | {
            "skills": self._skills(self._chosen or (plan or {}).get("set", "world")),
            **{
                "homework": self._homework(),
                "own_map": self._own_map(),
                "sets": shelves(self.desk),
            },
            **{"last_plan": plan, "missed_flags": len(self._missed_flags())},
        }
