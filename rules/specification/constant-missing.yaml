title: No mean or drift is missing
applies: not constant and d + seasonal_d <= 1
when: constant_gain > decisive_gap / 2
inconclusive: constant_gain > 0
finding:
  severity: major
  remedy: Add a constant.
  fix: {model: with_constant}
because: A constant lowers the BIC by {constant_gain:.1f}.
plainly: The model ignores the series' usual level or trend, so it will miss on the same side.
passed: A constant gives a BIC gain of {constant_gain:.1f}.
references:
  - "Gómez and Maravall (2001), Automatic modeling methods for univariate series"
examples:
  fires: {constant: false, d: 1, seasonal_d: 0, constant_gain: 20}
  silent: {constant: false, d: 1, seasonal_d: 0, constant_gain: -4}
