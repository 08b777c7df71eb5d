title: A short series takes one difference unless it is plainly stationary
applies: observations < short_sample and d == 0
when: first_acf >= 0.1 or kpss_p < alpha
decide: {difference: true}
because: >-
  With {observations} observations the unit-root tests have little power, and a missing difference costs
  more than a spare one. The series persists (first autocorrelation {first_acf:.2f}, KPSS {kpss_p:p}), so
  one is taken.
plainly: >-
  The history is too short to trust a return to its average, so the forecast starts from the recent level.
misleads_when: The series really is a stationary autoregression.
references:
  - "The lagwise benchmarks (docs/method.md)"
examples:
  fires: {observations: 30, d: 0, first_acf: 0.8}
  silent: {observations: 30, d: 0, first_acf: 0.0, kpss_p: 0.5}
