"""The rules and thresholds in force."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from lagwise.engine.errors import InputError
from lagwise.engine.rulebook.expressions import KnownFacts, Scope, Undefined
from lagwise.engine.rulebook.outcomes import Ruling, judge
from lagwise.engine.rulebook.rule import Example, Rule, Stage
from lagwise.engine.rulebook.thresholds import Threshold
from lagwise.engine.rulebook.yamlfile import unknown


@dataclass(frozen=True)
class Departure:
    """One difference from the built-in base. For a whole rule, `before` and `after` are its title or None."""

    kind: str  # threshold, severity, off, added or replaced
    subject: str
    before: float | str | None
    after: float | str | None


@dataclass(frozen=True)
class Policy:
    name: str | None = None
    version: str | None = None
    departures: tuple[Departure, ...] = ()
    files: Mapping[str, str] = field(default_factory=dict, compare=False)  # the house folder's, by relative path


@dataclass(frozen=True, repr=False)
class Rulebook:
    stages: Mapping[str, Stage]
    rules: Mapping[str, Rule]
    thresholds: Mapping[str, float]
    builtin_thresholds: Mapping[str, Threshold]
    policy: Policy

    def evaluate(self, stage: str, facts: object) -> Ruling:
        """Test the rules of `stage`, in the order of their ids, on the attributes of `facts`."""
        scope, definition = Scope(facts, self.thresholds), self.stages[stage]
        outcomes = tuple([judge(rule, definition, scope) for rule in self._by_stage[stage]])
        return Ruling(outcomes, tuple([outcome for outcome in outcomes if outcome.status == "fired"]))

    def with_thresholds(self, /, **changes: float) -> "Rulebook":
        thresholds = dict(self.thresholds)
        for name, value in changes.items():
            if name not in thresholds:
                raise InputError(unknown("threshold", name, thresholds))
            try:
                thresholds[name] = self.builtin_thresholds[name].checked(value)
            except InputError as error:
                raise InputError(f"{name}: {error}") from None
        changed = [
            Departure("threshold", name, builtin.value, thresholds[name])
            for name, builtin in self.builtin_thresholds.items()
            if thresholds[name] != builtin.value
        ]
        others = [departure for departure in self.policy.departures if departure.kind != "threshold"]
        return replace(self, thresholds=thresholds, policy=replace(self.policy, departures=(*changed, *others)))

    @property
    def meanings(self) -> Mapping[str, str]:
        return {name: threshold.meaning for name, threshold in self.builtin_thresholds.items()}

    @cached_property
    def hash(self) -> str:
        """SHA-256 of what the rules and thresholds say. Layout, comments and evidence do not count."""
        content = [[rule.content() for rule in self.rules.values()], self.thresholds]
        return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()

    @cached_property
    def _by_stage(self) -> dict[str, list[Rule]]:
        return {stage: [rule for rule in self.rules.values() if rule.stage == stage] for stage in self.stages}


def check_examples(book: Rulebook) -> list[str]:
    """The examples that do not behave as their rules claim, under the built-in thresholds."""
    thresholds = {name: threshold.value for name, threshold in book.builtin_thresholds.items()}
    return [
        f"{rule.file}, line {example.line}: the `{'fires' if example.fires else 'silent'}` example "
        f"{dict(example.facts)} {fault}."
        for rule in book.rules.values()
        for example in rule.examples
        if (fault := _fault(rule, example, Scope(KnownFacts(example.facts), thresholds)))
    ]


def _fault(rule: Rule, example: Example, scope: Scope) -> str | None:
    try:
        fires = all(scope.evaluate(condition.tree) for condition in (rule.applies, rule.when) if condition)
    except Undefined as undefined:
        return f"lacks the fact {undefined.fact}" if undefined.fact else "makes the arithmetic fail"
    if fires == example.fires:
        return None
    return "fires" if fires else "does not fire"
