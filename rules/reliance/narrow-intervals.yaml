title: Intervals that missed too often in the backtest call for care
applies: origins >= fewest_origins and critical_findings == 0
when: error_ratio < worthwhile_ratio and major_findings == 0 and coverage_gap > coverage_slack
decide: {answer: care}
because: >-
  In the backtest its MAE is {error_saving:.0%} below the best simple rule's, but its intervals held only
  {coverage:.0%} of the values.
plainly: >-
  In tests on past data its misses were {error_saving:.0%} smaller than a simple rule's, but the outcome fell
  outside its range too often.
references:
  - "Hyndman and Athanasopoulos (2021), Forecasting: Principles and Practice"
examples:
  fires: {origins: 20, critical_findings: 0, error_ratio: 0.5, major_findings: 0, coverage_gap: 0.3}
  silent: {origins: 20, critical_findings: 0, error_ratio: 0.5, major_findings: 0, coverage_gap: 0.02}
