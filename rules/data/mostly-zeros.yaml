title: Intermittent demand is not an ARIMA process
when: 0.8 <= zero_share < 1
refuse: Sum it to longer periods, or use a method for intermittent demand such as Croston's.
because: >-
  {zero_share:.0%} of the values are zero, and an ARIMA model cannot describe such intermittent data.
plainly: Nothing happens in most periods.
references:
  - "Croston (1972), Forecasting and stock control for intermittent demands"
examples:
  fires: {zero_share: 0.98}
  silent: {zero_share: 0.2}
