title: No regression in levels rests on shared trends
applies: regressors > 0 and d + seasonal_d == 0
when: errors_adf > -3.4 and gain_from_more > 0 and level_t > 3 and differenced_t < 2
finding:
  severity: critical
  remedy: Difference the series and the regressors.
  fix: {model: more_differences}
because: >-
  The regression's errors have a unit root (ADF statistic {errors_adf:.1f}), and a t-value of {level_t:.1f} in
  levels falls to {differenced_t:.1f} after differencing. The regression is spurious.
plainly: A driver only seems to matter, because it and the series have both drifted over time.
passed: The regression does not rest on a shared trend.
references:
  - "Granger and Newbold (1974), Spurious regressions in econometrics"
examples:
  fires: {regressors: 1, d: 0, seasonal_d: 0, errors_adf: -1.5, gain_from_more: 4, level_t: 14, differenced_t: 0.5}
  silent: {regressors: 1, d: 0, seasonal_d: 0, errors_adf: -8}
