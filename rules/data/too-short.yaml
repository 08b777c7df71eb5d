title: A handful of values cannot support a model
when: observations < fewest_observations
refuse: Supply a longer series.
because: >-
  The series is too short, with too few observations to model: {observations}, where at least
  {fewest_observations} are needed.
plainly: There is too little history to learn from.
references:
  - "Hyndman and Athanasopoulos (2021), Forecasting: Principles and Practice"
examples:
  fires: {observations: 4}
  silent: {observations: 8}
