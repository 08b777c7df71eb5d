title: A regressor that the others reproduce adds nothing
when: not constant and vif > 1e5
decide: {keep: false}
because: >-
  The regressor {name} is collinear with those before it (they reproduce it to within rounding), so it was
  dropped.
plainly: >-
  {name} repeats what the other drivers already say.
references:
  - "Hyndman and Athanasopoulos (2021), Forecasting: Principles and Practice"
examples:
  fires: {constant: false, vif: 1.0e+12}
  silent: {constant: false, vif: 3}
