title: The airline model
when: p + seasonal_p == 0 and d == 1 and q == 1 and seasonal_d == 1 and seasonal_q == 1
decide: {name: the airline model}
because: >-
  These are the orders of Box and Jenkins's airline model, which smooths the level, the trend and the
  season.
plainly: The level, the trend and the seasonal pattern are each updated as new values arrive.
references:
  - "Box, Jenkins, Reinsel and Ljung (2015), Time Series Analysis: Forecasting and Control"
examples:
  fires: {p: 0, seasonal_p: 0, d: 1, q: 1, seasonal_d: 1, seasonal_q: 1}
  silent: {p: 1, seasonal_p: 0}
