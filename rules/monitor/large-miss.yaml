title: No new value is far from its one-step forecast
applies: new_values > 0
when: largest_miss > monitor_miss and misses_expected < strict_alpha
inconclusive: largest_miss > monitor_miss
finding:
  severity: major
  remedy: Check the figure. If it is right, identify the model again.
because: >-
  The value for {largest_miss_date} misses its one-step forecast by {largest_miss:.1f} standard deviations,
  beyond the limit of {monitor_miss}.
plainly: The figure for {largest_miss_date} was far from what the model expected.
passed: The largest new miss is {largest_miss:.1f} standard deviations, against a limit of {monitor_miss}.
references:
  - "Brown (1959), Statistical Forecasting for Inventory Control"
examples:
  fires: {new_values: 12, largest_miss: 6, misses_expected: 0.00001}
  silent: {new_values: 12, largest_miss: 2}
