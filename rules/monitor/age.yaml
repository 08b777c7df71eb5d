title: The sample has not grown much since the model was identified
when: new_values > sample_size / 4
finding:
  severity: minor
  remedy: Identify the model again, to use the new data.
because: There are {new_values} new values, against the {sample_size} that the model was identified on.
plainly: Much new history has come in since the model was built.
passed: The sample has grown by {new_values:value|values}, from {sample_size}.
references:
  - "US Census Bureau, X-13ARIMA-SEATS Reference Manual"
examples:
  fires: {new_values: 40, sample_size: 100}
  silent: {new_values: 6, sample_size: 100}
