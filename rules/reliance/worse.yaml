title: A model that a simple rule beats has not earned trust
applies: origins >= fewest_origins and critical_findings == 0
when: error_ratio > 1 / clear_ratio
decide: {answer: worse}
because: In the backtest its MAE is {error_ratio:.2f} times the best simple rule's.
plainly: In tests on past data its misses were {error_ratio:.1f} times as large as a simple rule's.
misleads_when: The best of three simple rules is picked with hindsight, and one spell can favour it.
references:
  - "Hyndman and Athanasopoulos (2021), Forecasting: Principles and Practice"
examples:
  fires: {origins: 20, critical_findings: 0, error_ratio: 2.5}
  silent: {origins: 20, critical_findings: 0, error_ratio: 1.0}
