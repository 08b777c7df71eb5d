title: In a series that seldom moves, a move is not an outlier
when: unchanged_share > 0.5
decide: {outliers: false}
because: >-
  {unchanged_share:.0%} of the values repeat the one before, so every move would pass for an outlier, and
  none was looked for.
plainly: The figure usually stays put, and its occasional steps are part of its nature.
references:
  - "Chen and Liu (1993), Joint estimation of model parameters and outlier effects in time series"
examples:
  fires: {unchanged_share: 0.98}
  silent: {unchanged_share: 0.02}
