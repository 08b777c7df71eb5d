title: A short history needs decisive evidence for logs
applies: smallest > 0 and range_ratio >= narrow_range
when: not seasonal and observations < short_sample and log_margin < log_gain <= short_log_margin
decide: {transform: none}
because: >-
  Logs fit somewhat better ({log_gain:.1f} AIC), but they would extend any growth exponentially, which
  {observations} observations without a season cannot justify.
plainly: Growth is extended in a straight line, since the history is too short to trust compound growth.
references:
  - "The lagwise benchmarks (docs/method.md)"
examples:
  fires: {smallest: 10, range_ratio: 3, seasonal: false, observations: 20, log_gain: 5}
  silent: {smallest: 10, range_ratio: 3, seasonal: true}
