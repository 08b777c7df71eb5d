title: No gross outlier is left unmodelled
applies: moves > observations / 2
when: largest_outlier_t > gross_outlier_t + 1
finding:
  severity: major
  remedy: Correct the value if it is an error, and otherwise give it a term.
  fix: {model: with_outliers}
because: >-
  The model leaves out {outliers_left:outlier|outliers}. The largest is {largest_outlier}, at
  {largest_outlier_t:.1f} standard errors, which is enough to distort the estimates.
plainly: The history holds a value far out of line, which distorts the model.
passed: No gross outlier stands out.
references:
  - "Chen and Liu (1993), Joint estimation of model parameters and outlier effects in time series"
examples:
  fires: {moves: 99, observations: 99, largest_outlier_t: 12}
  silent: {moves: 99, observations: 99, largest_outlier_t: 0}
