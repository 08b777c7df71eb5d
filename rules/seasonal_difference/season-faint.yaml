title: A faint season is not worth a cycle of data
when: seasonal_ar_root > seasonal_unit_root and seasonal_gain <= -4
decide: {D: 0}
because: >-
  The season is too faint to be worth a seasonal difference: seasonal terms do not lower the BIC of a trial
  model.
plainly: Any seasonal pattern is faint.
references:
  - "Hyndman and Khandakar (2008), Automatic time series forecasting: the forecast package for R"
examples:
  fires: {seasonal_ar_root: 0.97, seasonal_gain: -6}
  silent: {seasonal_ar_root: 0.97, seasonal_gain: 30}
