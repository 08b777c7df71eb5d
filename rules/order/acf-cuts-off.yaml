title: An ACF that cuts off while the PACF tails off marks a moving average
when: 0 < acf_cutoff <= max_order and pacf_tail > tail_ratio * acf_tail
decide: {p: 0, q: acf_cutoff}
because: The ACF cuts off after lag {acf_cutoff} while the PACF tails off, which marks an MA({acf_cutoff}).
plainly: A surprise echoes for {acf_cutoff:period|periods} and is then fully absorbed.
misleads_when: A weak AR(1) in a short sample looks the same.
references:
  - "Box, Jenkins, Reinsel and Ljung (2015), Time Series Analysis: Forecasting and Control"
examples:
  fires: {acf_cutoff: 2, acf_tail: 0.7, pacf_tail: 3.0}
  silent: {acf_cutoff: 9}
