title: A regressor that never changes explains nothing
when: constant
decide: {keep: false}
because: The regressor {name} is constant, so it was dropped.
plainly: >-
  {name} never changes, so it cannot explain any change.
references:
  - "Hyndman and Athanasopoulos (2021), Forecasting: Principles and Practice"
examples:
  fires: {constant: true}
  silent: {constant: false}
