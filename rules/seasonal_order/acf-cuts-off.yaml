title: A seasonal ACF that cuts off while the PACF tails off marks a seasonal moving average
when: 0 < acf_cutoff <= max_seasonal_terms and pacf_tail > tail_ratio * acf_tail
decide: {P: 0, Q: acf_cutoff}
because: >-
  At the multiples of lag {step}, the ACF cuts off after {acf_cutoff:season|seasons} while the PACF tails
  off, which marks a seasonal MA({acf_cutoff}).
plainly: The seasonal pattern is an average of past cycles, with the latest counting most.
references:
  - "Box, Jenkins, Reinsel and Ljung (2015), Time Series Analysis: Forecasting and Control"
examples:
  fires: {acf_cutoff: 1, acf_tail: 0.7, pacf_tail: 2.0}
  silent: {acf_cutoff: 3}
