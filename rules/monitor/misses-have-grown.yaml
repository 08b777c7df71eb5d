title: The misses are no larger than the model expects
applies: new_values >= 3
when: miss_ratio > monitor_ratio and miss_ratio_p < strict_alpha
inconclusive: miss_ratio > monitor_ratio
finding:
  severity: major
  remedy: Identify the model again.
because: >-
  The RMSE of the new misses is {miss_ratio:.2f} times the model's standard deviation ({miss_ratio_p:p}), beyond
  the limit of {monitor_ratio}.
plainly: The model's misses have grown.
passed: >-
  The RMSE of the new misses is {miss_ratio:.2f} times the model's standard deviation, against a limit of
  {monitor_ratio}.
references:
  - "Box and Tiao (1976), Comparison of forecast and actuality"
examples:
  fires: {new_values: 12, miss_ratio: 2.5, miss_ratio_p: 0.0001}
  silent: {new_values: 12, miss_ratio: 1.0}
