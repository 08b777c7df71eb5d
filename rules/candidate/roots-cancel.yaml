title: A candidate whose AR and MA roots cancel is a simpler model in disguise
applies: p > 0 and q > 0 and p + q > 2
when: root_gap < 2 * cancelling
decide: {admissible: false}
because: An AR root and an MA root lie only {root_gap:.2f} apart and nearly cancel.
plainly: Two of its parts undo each other.
misleads_when: A faint but real cycle is modelled by just such a pair.
references:
  - "Box, Jenkins, Reinsel and Ljung (2015), Time Series Analysis: Forecasting and Control"
  - "Nau, Rules for identifying ARIMA models (Duke University course notes)"
examples:
  fires: {p: 2, q: 2, root_gap: 0.04}
  silent: {p: 2, q: 1, root_gap: 0.7}
