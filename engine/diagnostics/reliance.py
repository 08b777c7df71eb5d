"""Facts on whether the forecast has earned trust. The backtest and the checks supply them."""

from dataclasses import dataclass

from lagwise.engine.diagnostics.facts import given


@dataclass
class RelianceFacts:
    origins: int = given("Number of backtest origins")
    error_ratio: float | None = given("Backtest MAE over that of the best simple rule")
    error_saving: float | None = given("Share of that rule's MAE that the model saves")
    coverage: float | None = given("Share of the backtest's values inside the interval")
    coverage_gap: float | None = given("Nominal coverage of the interval less that in the backtest")
    major_findings: int = given("Number of major findings")
    critical_findings: int = given("Number of critical findings")
