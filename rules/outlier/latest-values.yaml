title: The latest values are set aside only when they are gross
applies: not provisional and values_since < 2
when: outlier_t > max(gross_outlier_t, chance_t + 1)
decide: {keep: true}
because: >-
  The value at {date} is {outlier_t:.1f} standard errors out of line. It is too recent to tell whether it
  will last, and is treated as a {kind}.
plainly: The figure for {date} is far out of line, and may be an error.
misleads_when: It is the start of a lasting shift.
references:
  - "Chen and Liu (1993), Joint estimation of model parameters and outlier effects in time series"
examples:
  fires: {provisional: false, values_since: 0, outlier_t: 300, chance_t: 3.7}
  silent: {provisional: false, values_since: 0, outlier_t: 4.2, chance_t: 3.7}
