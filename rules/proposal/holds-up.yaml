title: A reading stands if it leaves white residuals and clearly beats its rivals
when: ljung_box_p >= strict_alpha and lead_over_rival >= clear_lead
decide: {stands: true}
because: >-
  {proposal} passes Ljung-Box at the level of {strict_alpha} ({ljung_box_p:p}), and beats every model with a term added,
  dropped or exchanged.
plainly: The model leaves no pattern unused, and a slightly different one does worse.
references:
  - "Box, Jenkins, Reinsel and Ljung (2015), Time Series Analysis: Forecasting and Control"
  - "Ljung and Box (1978), On a measure of lack of fit in time series models"
examples:
  fires: {ljung_box_p: 0.4, lead_over_rival: 3.2}
  silent: {ljung_box_p: 0.4, lead_over_rival: -2.5}
