import pytest
from hypothesis import settings

import lagwise
from tests.simulated import EXAMPLES

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def airline():
    return lagwise.read(EXAMPLES / "airline.csv")


@pytest.fixture(scope="session")
def identified(airline):
    return lagwise.identify(airline)


@pytest.fixture(scope="session")
def reviewed(airline):
    return lagwise.review(EXAMPLES / "flawed-submission.yaml", airline)
