title: The residuals average zero
when: residual_mean_p < strict_alpha
inconclusive: residual_mean_p < alpha
finding:
  severity: minor
  remedy: Try a constant.
  fix: {model: with_constant}
because: The residuals do not average zero ({residual_mean_p:p}), so the forecasts are biased.
plainly: The model tends to miss on the same side.
passed: The test of a zero mean gives {residual_mean_p:p}.
references:
  - "Box, Jenkins, Reinsel and Ljung (2015), Time Series Analysis: Forecasting and Control"
examples:
  fires: {residual_mean_p: 0.001}
  silent: {residual_mean_p: 0.8}
