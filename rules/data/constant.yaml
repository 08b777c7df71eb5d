title: A constant series has nothing to model
when: exact_degree == 0 and observations >= fewest_observations
refuse: Its forecast is that same value. Check that the right column was chosen.
because: The series is constant.
plainly: The figure never changes.
references:
  - "Box, Jenkins, Reinsel and Ljung (2015), Time Series Analysis: Forecasting and Control"
examples:
  fires: {exact_degree: 0, observations: 48}
  silent: {exact_degree: -1}
