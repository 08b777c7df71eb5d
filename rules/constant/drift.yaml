title: A clear average change is kept as a drift
applies: differences == 1
when: constant_t > (short_drift_t if observations < short_sample and not log else drift_t)
decide: {constant: true}
because: The average change is {constant_t:.1f} standard errors from zero, so it is kept as a drift.
plainly: The series has a steady underlying trend, which the forecast continues.
misleads_when: The trend of the past comes to an end.
references:
  - "Hyndman and Khandakar (2008), Automatic time series forecasting: the forecast package for R"
  - "Gómez and Maravall (2001), Automatic modeling methods for univariate series"
examples:
  fires: {differences: 1, constant_t: 3.4, observations: 200}
  silent: {differences: 1, constant_t: 0.4, observations: 200}
