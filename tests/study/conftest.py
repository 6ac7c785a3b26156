import pytest

from geoquiz.gradebook.class_list import read_class_list
from geoquiz.records.classes import Register, add_class


@pytest.fixture
def database(saved):
    return saved.database


@pytest.fixture
def register(database):
    register = Register(database, add_class(database, "4B"))
    register.add(read_class_list("Zoé Martin\t0042\nEmma Diallo;7\nEmma Roy\n=1+1;9"))
    return register
