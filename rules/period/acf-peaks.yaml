title: ACF peaks at m, 2m and 3m mark a season of m
when: peaks == 3 and qs_p < strict_alpha and seasonal_gain > (0 if proposed else scan_gain)
decide: {seasonal: true}
because: The ACF of the changes peaks at lag {period} and at its next two multiples (QS test, {qs_p:p}).
plainly: The same pattern comes back every {period} periods.
misleads_when: A strong AR cycle also gives peaks, so seasonal terms must improve a trial model too.
references:
  - "Box, Jenkins, Reinsel and Ljung (2015), Time Series Analysis: Forecasting and Control"
  - "US Census Bureau, X-13ARIMA-SEATS Reference Manual"
examples:
  fires: {peaks: 3, qs_p: 0.0001, seasonal_gain: 90, proposed: true}
  silent: {peaks: 1}
