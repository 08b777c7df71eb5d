title: Random walk with drift
when: p + q == 0 and d == 1 and not seasonal and constant
decide: {name: a random walk with drift}
because: >-
  The ARIMA part is a random walk with drift: the latest value plus the average change.
plainly: The best guess is the latest value, plus the average change for each period ahead.
references:
  - "Hyndman and Athanasopoulos (2021), Forecasting: Principles and Practice"
examples:
  fires: {p: 0, d: 1, q: 0, seasonal: false, constant: true}
  silent: {p: 0, d: 1, q: 0, seasonal: false, constant: false}
