title: A short series whose changes plainly wander takes another difference
applies: observations < short_sample and d > 0
when: first_acf >= 0.85 and kpss_p < strict_alpha
decide: {difference: true}
because: >-
  {state}, the series still wanders (first autocorrelation {first_acf:.2f}, KPSS
  {kpss_p:p}), so another is taken.
plainly: The rate of growth itself drifts over time.
references:
  - "Hyndman and Khandakar (2008), Automatic time series forecasting: the forecast package for R"
examples:
  fires: {observations: 60, d: 1, first_acf: 0.95, kpss_p: 0.001}
  silent: {observations: 30, d: 1, first_acf: 0.4}
