title: A model that beats the simple rules and passes its checks can be relied on
applies: origins >= fewest_origins and critical_findings == 0
when: error_ratio < worthwhile_ratio and coverage_gap <= coverage_slack and major_findings == 0
decide: {answer: rely}
because: >-
  In the backtest its MAE is {error_saving:.0%} below the best simple rule's, and no check raises a major
  finding.
plainly: >-
  In tests on past data its misses were {error_saving:.0%} smaller than a simple rule's, and the checks found
  nothing serious.
misleads_when: The future differs from the past in a way that no backtest can show.
references:
  - "Hyndman and Athanasopoulos (2021), Forecasting: Principles and Practice"
examples:
  fires: {origins: 20, critical_findings: 0, error_ratio: 0.5, coverage_gap: 0, major_findings: 0}
  silent: {origins: 20, critical_findings: 0, error_ratio: 1.0}
