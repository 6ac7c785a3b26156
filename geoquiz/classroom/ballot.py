"""A team's vote on the open question of a board game."""

from collections import Counter
from typing import NamedTuple

from geoquiz.classroom.answers import NO_IDEA
from geoquiz.classroom.lesson import Poll, Pupil
from geoquiz.classroom.teams import Teams
from geoquiz.questions import Question


class OpenQuestion(NamedTuple):
    asked: Question
    mode: str  # as the seat that is asked now answers it
    seat: str | None  # whose team votes on it now
    is_untried: bool  # nothing has yet been said or shown that would help a private answer
    struck: tuple[int, ...] = ()
    readers: int | None = None  # the team that can see its answer, and so gives none
    speakers: int | None = None  # the team that answers it aloud


class Ballot:
    """As it stands now. With no `team`, there are only private answers."""

    def __init__(
        self, teams: Teams, team: int | None, poll: Poll | None, readers: int | None
    ) -> None:
        self._roll, self._poll, self._captain = teams.roll, poll, teams.captain(team)
        self._answering = set(teams.numbers) - {readers}
        self.voters = [] if team is None else teams.around(team)
        cast, members = teams.play.moment.votes, [] if team is None else teams.members(team)
        self.votes = {pupil.id: cast[pupil.id] for pupil in members if pupil.id in cast}

    @property
    def awaited(self) -> list[Pupil]:
        """Who has still to vote, or to answer in private."""
        awaited = {pupil.id: pupil for pupil in self.voters if pupil.id not in self.votes}
        if self._poll and self._poll.status == "open":
            asked = (p for p in self._roll.lesson.seated if p.team in self._answering)
            silent = (p for p in asked if p.id not in self._poll.answers)
            awaited |= {pupil.id: pupil for pupil in silent if self._roll.is_around(pupil)}
        return list(awaited.values())

    def outcome(self, mode: str) -> str:
        """Every spelling of the right answer counts as one. The captain breaks a tie."""
        tally = Counter(vote.group for vote in self.votes.values())

        def weight(voter: int) -> tuple[bool, int, bool, float]:
            vote, is_captain = self.votes[voter], bool(self._captain and self._captain.id == voter)
            return vote.group != NO_IDEA, tally[vote.group], is_captain, -vote.seconds

        won = self.votes[max(self.votes, key=weight)]
        # What one member alone has typed is not put on the projector as the team's wrong answer.
        is_stray = mode == "typed" and won.right is False and tally[won.group] == 1
        return "" if is_stray and len(self.votes) > 1 else won.text
