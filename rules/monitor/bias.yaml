title: The misses do not lean to one side
applies: new_values >= 3
when: bias_p < strict_alpha
inconclusive: bias_p < alpha
finding:
  severity: major
  remedy: Look for a change in level or trend, and identify the model again.
because: The new values lie on average {bias:+.2f} standard deviations from their forecasts ({bias_p:p}).
plainly: The model keeps missing on the same side.
passed: The new misses average {bias:+.2f} standard deviations ({bias_p:p}).
references:
  - "Trigg (1964), Monitoring a forecasting system"
examples:
  fires: {new_values: 12, bias_p: 0.0002}
  silent: {new_values: 12, bias_p: 0.5}
