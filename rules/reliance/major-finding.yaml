title: A major finding calls for care, however good the backtest
applies: origins >= fewest_origins and critical_findings == 0
when: error_ratio < worthwhile_ratio and major_findings > 0
decide: {answer: care}
because: >-
  In the backtest its MAE is {error_saving:.0%} below the best simple rule's, but the checks raise
  {major_findings:major finding|major findings}.
plainly: >-
  In tests on past data its misses were {error_saving:.0%} smaller than a simple rule's, but the checks found
  {major_findings:weakness that matters|weaknesses that matter}.
references:
  - "Bank of England (2023), SS1/23: Model risk management principles for banks"
examples:
  fires: {origins: 20, critical_findings: 0, error_ratio: 0.5, major_findings: 1}
  silent: {origins: 20, critical_findings: 0, error_ratio: 0.5, major_findings: 0}
