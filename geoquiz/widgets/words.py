"""A language's catalogue, as a widget that every part in that language shares."""

from typing import Any

from ipywidgets import widget_serialization
from traitlets import Instance

from geoquiz.locale import catalogue
from geoquiz.locale.profile import spoken
from geoquiz.ui.kit import Part, Zipped, shared, zipped


@shared
def words_in(lang: str) -> Zipped:
    return Zipped(content=zipped(spoken(lang, catalogue(lang).messages)))


class WordedPart(Part):
    _words = Instance(Zipped).tag(sync=True, **widget_serialization)

    def _on_message(self, _: object, request: dict[str, Any], buffers: list[memoryview]) -> None:
        self.send({"heard": True})  # a press that changes nothing must not look like a dead kernel
        super()._on_message(_, request, buffers)
