title: Two correlograms that tail off mark a mixed model
when: >-
  min(acf_cutoff, pacf_cutoff) > 0 and min(acf_tail, pacf_tail) > 1.5 and max(acf_tail, pacf_tail) <=
  tail_ratio * min(acf_tail, pacf_tail)
support: {}
because: Both the ACF and the PACF tail off, as in a mixed model, whose orders they cannot show.
plainly: Shocks both echo and fade, in a mix that has to be found by trial.
references:
  - "Box, Jenkins, Reinsel and Ljung (2015), Time Series Analysis: Forecasting and Control"
examples:
  fires: {acf_cutoff: 4, pacf_cutoff: 3, acf_tail: 2.4, pacf_tail: 2.2}
  silent: {acf_cutoff: 0, pacf_cutoff: 0}
