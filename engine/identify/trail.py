"""What identification leaves behind: each consultation of the rules, and each decision with who made it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from lagwise.engine.errors import InputError
from lagwise.engine.identify.options import Options
from lagwise.engine.model import Data
from lagwise.engine.rulebook import SEVERITIES, Outcome, Rulebook, Ruling
from lagwise.engine.series import Series

Source = Literal["rules", "search", "user"]
FEWEST_LEFT = 6  # observations that differencing must leave


@dataclass(frozen=True)
class Candidate:
    name: str
    score: float  # lower is better
    chosen: bool
    objections: tuple[Outcome, ...] = ()  # rules that passed it over although it scored best


@dataclass(frozen=True)
class Decision:
    value: Any
    source: Source
    grounds: tuple[Outcome, ...] = field(default=(), repr=False)  # the rules that had a part in it
    account: str = field(default="", repr=False)  # what the rules do not say: the search's or the user's part
    criterion: str = field(default="", repr=False)  # what the candidates' scores are
    candidates: tuple[Candidate, ...] = field(default=(), repr=False)
    replaces: "Decision | None" = field(default=None, repr=False)  # the first pass, if it was sent back

    @property
    def reason(self) -> str:
        return " ".join(filter(None, [*dict.fromkeys(outcome.because for outcome in self.grounds), self.account]))


@dataclass(frozen=True)
class Step:
    """One stage's rules, put to one set of facts."""

    stage: str
    decision: str  # the key of the decision that it serves
    subject: str  # which period, regressor, outlier or difference, where a stage is consulted more than once
    facts: Any
    ruling: Ruling
    second_pass: bool = False


@dataclass
class Case:
    """The identification of one series, while it is under way."""

    series: Series
    data: Data
    options: Options
    book: Rulebook
    offset: int = 0  # the position in the series at which `data` starts
    second_pass: bool = False
    steps: list[Step] = field(default_factory=list)
    decisions: dict[str, Decision] = field(default_factory=dict)

    def consult(self, stage: str, facts: Any, decision: str, subject: str = "") -> Ruling:
        ruling = self.book.evaluate(stage, facts)
        for refusal in ruling.refusals:
            raise InputError(f"{refusal.because} {refusal.remedy}")
        self.steps.append(Step(stage, decision, subject, facts, ruling, self.second_pass))
        return ruling

    def decide(self, key: str, value: Any, source: Source, grounds: Any = (), account: str = "", **more: Any) -> None:
        self.decisions[key] = Decision(value, source, tuple(grounds), account, replaces=self.decisions.get(key), **more)

    def obey(self, key: str, value: Any, did: str) -> None:
        self.decide(key, value, "user", account=f"The user {did}.")

    def label(self, position: int) -> str:
        return self.series.calendar.labels(self.offset + position, self.offset + position + 1)[0]


def findings_of(steps: Iterable[Step]) -> list[Outcome]:
    """The most severe first."""
    found = [outcome for step in steps for outcome in step.ruling.findings]
    return sorted(found, key=lambda outcome: -SEVERITIES.index(outcome.rule.severity))


def ruled(ruling: Ruling, key: str) -> Any:
    """What the rules set for `key`; None when they are unclear."""
    return (ruling.decision or {}).get(key)


def why_unclear(ruling: Ruling) -> str:
    return "The rules disagree" if ruling.deciding else "No rule settles this"
