title: No dominant season is left out
applies: missing_period > 0
when: season_gain > 3 * decisive_gap and season_share > 0.5
finding:
  severity: critical
  remedy: Identify the model again, with the period of {missing_period:g}.
  fix: {model: seasonal}
because: >-
  The model ignores a season of {missing_period:g} that accounts for {season_share:.0%} of its one-step variance
  (BIC gain {season_gain:.0f}).
plainly: The forecast ignores a strong pattern that repeats every {missing_period:g} periods.
passed: No season that is left out accounts for most of the one-step variance.
references:
  - "US Census Bureau, X-13ARIMA-SEATS Reference Manual"
examples:
  fires: {missing_period: 12, season_gain: 200, season_share: 0.8}
  silent: {missing_period: 12, season_gain: 9}
