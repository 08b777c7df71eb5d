title: An average change that may be chance is left out
applies: differences == 1
when: constant_p >= alpha
decide: {constant: false}
because: The average change is only {constant_t:.1f} standard errors from zero, so there is no drift.
plainly: There is no dependable trend up or down.
references:
  - "Hyndman and Khandakar (2008), Automatic time series forecasting: the forecast package for R"
  - "Gómez and Maravall (2001), Automatic modeling methods for univariate series"
examples:
  fires: {differences: 1, constant_p: 0.7}
  silent: {differences: 1, constant_p: 0.001}
