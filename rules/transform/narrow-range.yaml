title: Over a narrow range, logs change nothing
applies: smallest > 0
when: range_ratio < narrow_range
decide: {transform: none}
because: >-
  The largest value is only {range_ratio:.2f} times the smallest. Logs would make no difference, and levels
  are simpler.
plainly: Changes are measured in the series' own units.
references:
  - "The lagwise benchmarks (docs/method.md)"
examples:
  fires: {smallest: 576, range_ratio: 1.01}
  silent: {smallest: 104, range_ratio: 6}
