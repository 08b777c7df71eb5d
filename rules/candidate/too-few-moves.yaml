title: A few rare steps cannot support AR or MA terms
applies: d > 0 and p + q + seasonal_p + seasonal_q > 0
when: moves < observations / 2 and moves < observations_per_term * (p + q + seasonal_p + seasonal_q)
decide: {admissible: false}
because: >-
  The series moves only {moves:time|times}, so such terms would merely memorise the spacing of those steps.
plainly: There are too few moves to learn a pattern from.
references:
  - "The lagwise benchmarks (docs/method.md)"
examples:
  fires: {d: 1, p: 0, q: 7, seasonal_p: 0, seasonal_q: 0, moves: 2, observations: 199}
  silent: {d: 1, p: 0, q: 1, seasonal_p: 0, seasonal_q: 0, moves: 190, observations: 199}
