title: White noise
when: p + d + q == 0 and not seasonal and trend_degree < 1
decide: {name: white noise}
because: >-
  The ARIMA part is white noise: independent values around a fixed level.
plainly: Each value is a fresh draw around a fixed level.
references:
  - "Hyndman and Athanasopoulos (2021), Forecasting: Principles and Practice"
examples:
  fires: {p: 0, d: 0, q: 0, seasonal: false, trend_degree: 0}
  silent: {p: 1, d: 0, q: 0}
