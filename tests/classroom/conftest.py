import pytest

from tests.classroom.school import School


@pytest.fixture
def school(saved):
    return School(saved.database)
