title: An AR root near 1 in the fitted model means one difference too few
applies: observations >= short_sample and d + seasonal_d < 2 and (p < 4 or first_acf > 0.7)
when: ar_root > 0.8 and gain_from_more > (4 if d > 0 else 0)
decide: {d: d + 1}
because: >-
  With d = {d} the fitted model has an AR root of {ar_root:.2f}, and the best model with one more difference
  beats it by {gain_from_more:.1f} in restricted BIC, so one more is taken.
plainly: On a second look the level wanders, so the model works with the changes.
references:
  - "Nau, Rules for identifying ARIMA models (Duke University course notes)"
  - "Gómez and Maravall (2001), Automatic modeling methods for univariate series"
examples:
  fires: {observations: 200, d: 0, seasonal_d: 0, p: 1, ar_root: 0.97, gain_from_more: 5}
  silent: {observations: 200, d: 0, seasonal_d: 0, p: 1, ar_root: 0.5}
