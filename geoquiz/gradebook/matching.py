"""Which pupil of a class each sheet belongs to."""

import re
from collections import Counter
from collections.abc import Collection

from geoquiz.records.class_sheets import ClassSheets, Sender
from geoquiz.records.classes import Member, Register
from geoquiz.records.namesakes import candidates


class Matching:
    def __init__(self, register: Register) -> None:
        self.register, self._sheets = register, ClassSheets(register)

    def senders(self) -> list[Sender]:
        return self._sheets.senders()

    def pupils_of(self, named: dict[str, str]) -> dict[str, int | None]:
        """For senders who took part together. What was decided before stands."""
        members = self.register.members()
        earlier = {sender.key: sender.pupil_id for sender in self.senders()}
        fitting = {sender: candidates(name, members) for sender, name in named.items()}
        only = {sender: found[0].id for sender, found in fitting.items() if len(found) == 1}
        # Of two who could both be one pupil, one is somebody else.
        claims = Counter(earlier.get(sender, only.get(sender)) for sender in named)
        plain = {sender: pupil for sender, pupil in only.items() if claims[pupil] == 1}
        return {sender: earlier.get(sender, plain.get(sender)) for sender in named}

    def match(self, sender: str, member: Member | None) -> None:
        """A name that could be nobody else's is remembered for next time."""
        sheet = self._sheets.give(sender, member.id if member else None)
        if not sheet or "nickname" in sheet[1]:
            return
        name, register = sheet[0], self.register
        for other in (other for other in register.members() if name in other.aliases):
            register.change(other._replace(aliases=[a for a in other.aliases if a != name]))
        # Which Emma is "Emma 2" depends on who joins first.
        if member and not candidates(re.sub(r" \d+$", "", name), register.members()):
            member = register.member(member.id)
            register.change(member._replace(aliases=[*member.aliases, name]))

    def offer_to(self, newcomers: Collection[int]) -> None:
        """Pupils who have just joined the list get what was waiting under their names."""
        members = self.register.members()
        for sender in (sender for sender in self.senders() if not sender.pupil_id):
            found = candidates(sender.name, members)
            if len(found) == 1 and found[0].id in newcomers:
                self._sheets.give(sender.key, found[0].id)
