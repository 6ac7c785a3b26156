import json

import comm
import pytest
from comm.base_comm import BaseComm
from ipywidgets import Widget


class Wire(BaseComm):
    """Keeps all that the kernel would send to a browser."""

    sent: list

    def publish_msg(self, msg_type, data=None, metadata=None, buffers=None, **keys):
        self.sent.append(json.dumps(data).encode() + b"".join(map(bytes, buffers or ())))


@pytest.fixture
def sent(monkeypatch):
    Widget.close_all()
    monkeypatch.setattr(Wire, "sent", [], raising=False)
    monkeypatch.setattr(comm, "create_comm", Wire)
    yield Wire.sent
    Widget.close_all()


def press(widget, **request):
    widget._handle_custom_msg(request, [])
