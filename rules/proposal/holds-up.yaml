title: A reading stands if it leaves white residuals and no neighbour beats it
when: ljung_box_p >= strict_alpha and neighbour_gain <= 0
decide: {stands: true}
because: >-
  {proposal} leaves white residuals (Ljung-Box {ljung_box_p:p}), and no model with a term added, dropped or
  exchanged does better.
plainly: The model leaves no pattern unused, and a slightly different one does no better.
references:
  - "Box, Jenkins, Reinsel and Ljung (2015), Time Series Analysis: Forecasting and Control"
  - "Ljung and Box (1978), On a measure of lack of fit in time series models"
examples:
  fires: {ljung_box_p: 0.4, neighbour_gain: -3.2}
  silent: {ljung_box_p: 0.4, neighbour_gain: 2.5}
