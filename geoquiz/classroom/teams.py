"""Which pupil is in which team, and who is its captain."""

from collections.abc import Sequence
from random import Random

from geoquiz.classroom.lesson import Captain, Play, Pupil
from geoquiz.classroom.roll import Roll


class Teams:
    def __init__(self, roll: Roll, play: Play, numbers: Sequence[int]) -> None:
        self.roll, self.journal, self.play, self.numbers = roll, roll.journal, play, numbers

    def members(self, team: int) -> list[Pupil]:
        return [pupil for pupil in self.roll.lesson.seated if pupil.team == team]

    def around(self, team: int) -> list[Pupil]:
        return [p for p in self.members(team) if self.roll.is_around(p)]

    def captain(self, team: int | None) -> Pupil | None:
        captain = None if team is None else self.play.captains.get(team)
        pupil = captain and self.roll.lesson.pupils[captain.pupil]
        return pupil if pupil and pupil.team == team and not pupil.removed else None

    def place(self, pupil: Pupil, team: int) -> None:
        if team in self.numbers and team != pupil.team:
            self.journal.note("placed", pupil=pupil.id, team=team)

    def fill(self) -> None:
        """Whoever has no team goes to the smallest."""
        unplaced = [pupil for pupil in self.roll.lesson.seated if pupil.team not in self.numbers]
        if unplaced and self.numbers:
            sizes = {team: len(self.members(team)) for team in self.numbers}
            for pupil in unplaced:
                smallest = min(sizes, key=sizes.__getitem__)
                sizes[smallest] += 1
                self.place(pupil, smallest)

    def even_out(self) -> None:
        """Last game's teams are kept, unless this one has a team that they leave empty."""
        self.fill()
        sizes = [len(self.members(team)) for team in self.numbers]
        if sizes and min(sizes) == 0 and max(sizes) > 1:
            self.shuffle(Random(self.journal.door.id))

    def shuffle(self, rng: Random) -> None:
        pupils = self.roll.lesson.seated
        rng.shuffle(pupils)
        pupils.sort(key=lambda pupil: pupil.id not in self.roll.present)
        for turn, pupil in enumerate(pupils if self.numbers else ()):
            self.place(pupil, self.numbers[turn % len(self.numbers)])

    def promote(self, pupil: Pupil) -> None:
        if pupil.team is not None and (last := self.play.captains.get(pupil.team)):
            self.journal.note("captain", team=pupil.team, pupil=pupil.id, term=last.term)

    def appoint(self, team: int, term: int) -> None:
        """Each new term has the next member as captain."""
        last, around = self.play.captains.get(team, Captain(0, -1)), self.around(team)
        if not around or (last.term == term and any(p.id == last.pupil for p in around)):
            return
        ready = [pupil for pupil in around if pupil.id in self.roll.present] or around
        following = next((pupil for pupil in ready if pupil.id > last.pupil), ready[0])
        self.journal.note("captain", team=team, pupil=following.id, term=term)
