title: Random walk
when: p + q == 0 and d == 1 and not seasonal and not constant
decide: {name: a random walk}
because: >-
  The ARIMA part is a random walk: the best forecast is the latest value.
plainly: The best guess for the future is the latest value.
references:
  - "Hyndman and Athanasopoulos (2021), Forecasting: Principles and Practice"
examples:
  fires: {p: 0, d: 1, q: 0, seasonal: false, constant: false}
  silent: {p: 0, d: 1, q: 1}
