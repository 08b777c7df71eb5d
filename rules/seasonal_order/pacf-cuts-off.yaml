title: A seasonal PACF that cuts off while the ACF tails off marks a seasonal autoregression
when: 0 < pacf_cutoff <= max_seasonal_terms and acf_tail > tail_ratio * pacf_tail
decide: {P: pacf_cutoff, Q: 0}
because: >-
  At the multiples of lag {step}, the PACF cuts off after {pacf_cutoff:season|seasons} while the ACF tails
  off, which marks a seasonal AR({pacf_cutoff}).
plainly: Each period leans on the same one in earlier cycles.
references:
  - "Box, Jenkins, Reinsel and Ljung (2015), Time Series Analysis: Forecasting and Control"
examples:
  fires: {pacf_cutoff: 1, acf_tail: 3.0, pacf_tail: 0.8}
  silent: {pacf_cutoff: 0}
