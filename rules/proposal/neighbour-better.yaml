title: A reading falls if a neighbouring model beats it
when: neighbour_gain > 0
decide: {stands: false}
because: But {neighbour} beats {proposal} by {neighbour_gain:.1f} on the criterion.
plainly: A slightly different model did better than the first reading.
references:
  - "Box, Jenkins, Reinsel and Ljung (2015), Time Series Analysis: Forecasting and Control"
examples:
  fires: {neighbour_gain: 4.1}
  silent: {neighbour_gain: -2.0}
