"""Flags to pick one from."""

from collections.abc import Iterable
from typing import Any

import traitlets
from traitlets import Bool, Int, List, TraitError, Tuple, observe, validate

from geoquiz.atlas import Country, load_atlas
from geoquiz.atlas.pictures import flag_of, light_url
from geoquiz.maps import Place
from geoquiz.widgets.messages import PickerFlag
from geoquiz.widgets.naming import place_anywhere, selection
from geoquiz.widgets.words import WordedPart, words_in


class FlagPicker(WordedPart):
    """Shows the flags of those countries or territories, or of all 197 countries.

    Traits: `selected` is the id of the picked one, or None. `flags` holds every id. The browser
    is told no name and no id unless `show_names` is set. `disabled` stops all picking.
    """

    selected: Any = traitlets.Any(None, allow_none=True)
    flags = Tuple()
    show_names = Bool()
    disabled = Bool().tag(sync=True)

    _cards: "List[PickerFlag]" = List().tag(sync=True)
    _picked = Int(-1).tag(sync=True)
    _turn = Int().tag(sync=True)  # so that a late press picks none of the next flags

    def __init__(
        self,
        flags: Iterable[str | Place] | None = None,
        *,
        lang: str | None = None,
        selected: str | Place | None = None,
        **traits: Any,
    ) -> None:
        listed = [flags] if isinstance(flags, str | Place) else [*(() if flags is None else flags)]
        spoken = (each.map.lang for each in listed if isinstance(each, Place))
        self._atlas = load_atlas(lang or next(spoken, "en"))
        ids = tuple(self._atlas) if flags is None else tuple(map(self._id_of, listed))
        super().__init__("flags", _words=words_in(self._atlas.lang), **traits)
        self.flags = ids
        self.selected = selected
        if selected is not None and not self.selected:
            raise TraitError(f"{selected!r} is not among this picker's flags.")

    def __repr__(self) -> str:
        return f"<FlagPicker of {len(self.flags)} flags, selected {self.selected!r}>"

    def _id_of(self, key: object) -> str:
        place = place_anywhere(key, self._atlas)
        if not place or not flag_of(place):
            raise ValueError(f"No country or territory with a flag is called {key!r}.")
        return place.id

    @validate("flags")
    def _as_ids(self, proposal: Any) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self._id_of, proposal.value)))

    @validate("selected")
    def _among_the_flags(self, proposal: Any) -> str | None:
        return selection(proposal.value, self._atlas, self.flags)

    def _card(self, place: Place) -> PickerFlag:
        is_country = isinstance(place, Country)
        picture = place.id if is_country and self.show_names else flag_of(place)
        alt = place.flag_description if isinstance(place, Country) else ""
        return {
            "url": light_url(picture, "thumb"),
            "alt": alt or self._atlas.catalogue.t("Flag"),
            "name": place.name if self.show_names else "",
        }

    @observe("flags", "show_names")
    def _deal(self, _: object) -> None:
        with self.hold_sync():
            self._cards = list(map(self._card, filter(None, map(self._atlas.place, self.flags))))
            self._turn += 1
            if self.selected not in self.flags:
                self.selected = None
            self._mark(None)

    @observe("selected")
    def _mark(self, _: object) -> None:
        self._picked = self.flags.index(self.selected) if self.selected in self.flags else -1

    def _on_request(self, request: dict[str, Any], buffers: list[memoryview]) -> None:
        is_in_time = request.get("turn") == self._turn and not self.disabled
        if is_in_time and (index := request.get("index", -1)) in range(len(self.flags)):
            self.selected = self.flags[index]
