title: A PACF that cuts off while the ACF tails off marks an autoregression
when: 0 < pacf_cutoff <= max_order and acf_tail > tail_ratio * pacf_tail
decide: {p: pacf_cutoff, q: 0}
because: The PACF cuts off after lag {pacf_cutoff} while the ACF tails off, which marks an AR({pacf_cutoff}).
plainly: Each value leans on the {pacf_cutoff:value|values} before it, so a shock fades gradually.
misleads_when: A mixed model with a weak MA term looks the same.
references:
  - "Box, Jenkins, Reinsel and Ljung (2015), Time Series Analysis: Forecasting and Control"
examples:
  fires: {pacf_cutoff: 2, acf_tail: 4.0, pacf_tail: 0.8}
  silent: {pacf_cutoff: 4, acf_tail: 0.7, pacf_tail: 3.0}
