title: A regressor that moves first is a leading indicator
when: lead_score > lead_score_needed
decide: {lag: lead, same_period: same_period_score > 2.5}
because: >-
  After prewhitening, {name} is correlated with the series {lead:period|periods} later ({lead_score:.1f}
  standard errors, against {same_period_score:.1f} in the same period), so it enters at that lag.
plainly: >-
  {name} moves first, and the series follows {lead:period|periods} later.
misleads_when: The effect is spread over several lags; only the strongest is taken.
references:
  - "Box, Jenkins, Reinsel and Ljung (2015), Time Series Analysis: Forecasting and Control"
examples:
  fires: {lead_score: 7.5}
  silent: {lead_score: 2.1}
