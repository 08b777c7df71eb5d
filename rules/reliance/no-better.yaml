title: A model that does not clearly beat a simple rule adds little but its intervals
applies: origins >= fewest_origins and critical_findings == 0
when: worthwhile_ratio <= error_ratio <= 1 / clear_ratio
decide: {answer: simple}
because: In the backtest its MAE is {error_ratio:.2f} times the best simple rule's.
plainly: >-
  In tests on past data its misses were about as large as a simple rule's. Use it for its range, not for a
  better guess.
references:
  - "Hyndman and Athanasopoulos (2021), Forecasting: Principles and Practice"
examples:
  fires: {origins: 20, critical_findings: 0, error_ratio: 1.0}
  silent: {origins: 20, critical_findings: 0, error_ratio: 0.6}
