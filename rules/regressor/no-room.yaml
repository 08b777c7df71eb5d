title: Each regressor needs observations to spare
when: spare < fewest_observations - 2
refuse: Use fewer regressors, or a longer series.
because: There are too few complete observations to estimate the effect of {name} as well.
plainly: There is too little history for so many drivers.
references:
  - "Hyndman and Athanasopoulos (2021), Forecasting: Principles and Practice"
examples:
  fires: {spare: 3}
  silent: {spare: 100}
