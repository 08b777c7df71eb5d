title: An exact line or curve has no random part
when: observations >= fewest_observations and (exact_degree > 0 or exact_degree < 0 and exactly_exponential)
refuse: Continue the formula that made it, or check that the right column was chosen.
because: >-
  The series is an exact, deterministic trend (linear, polynomial or exponential), with no noise for a model
  to describe.
plainly: The figures follow a formula exactly.
references:
  - "Box, Jenkins, Reinsel and Ljung (2015), Time Series Analysis: Forecasting and Control"
examples:
  fires: {exact_degree: 1, observations: 60}
  silent: {exact_degree: -1, exactly_exponential: false, observations: 60}
