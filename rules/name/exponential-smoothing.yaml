title: Simple exponential smoothing
when: p == 0 and d == 1 and q == 1 and not seasonal and not constant
decide: {name: simple exponential smoothing}
because: ARIMA(0,1,1) is the model behind simple exponential smoothing.
plainly: The forecast is a weighted blend of past values, with the latest counting most.
references:
  - "Hyndman and Athanasopoulos (2021), Forecasting: Principles and Practice"
examples:
  fires: {p: 0, d: 1, q: 1, seasonal: false, constant: false}
  silent: {p: 1}
