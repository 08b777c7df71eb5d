title: The new values lie within the saved intervals
applies: forecast_values > 0
when: breach_p < strict_alpha
inconclusive: breaches > 0
finding:
  severity: minor
  remedy: Issue a new forecast from the latest values.
because: Of {forecast_values:new value|new values}, {breaches} fell outside the saved {level:g}% intervals.
plainly: The outcome has left the range that the saved forecast gave.
passed: Of {forecast_values:new value|new values}, {breaches} fell outside the saved {level:g}% intervals.
misleads_when: One shock moves all later values, so breaches come in runs. For that reason this alone is not drift.
references:
  - "Christoffersen (1998), Evaluating interval forecasts"
examples:
  fires: {forecast_values: 12, breach_p: 0.0001}
  silent: {forecast_values: 12, breach_p: 0.46, breaches: 1}
