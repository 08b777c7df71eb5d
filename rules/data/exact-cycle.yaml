title: A pattern that repeats exactly has no random part
when: exact_degree < 0 and repeats_every > 0
refuse: Its forecast is the same pattern again. Check that the values are observations, not a schedule.
because: >-
  The series is deterministic: its changes repeat exactly every {repeats_every} periods.
plainly: The same pattern repeats without any variation.
references:
  - "Box, Jenkins, Reinsel and Ljung (2015), Time Series Analysis: Forecasting and Control"
examples:
  fires: {exact_degree: -1, repeats_every: 4}
  silent: {exact_degree: -1, repeats_every: 0}
