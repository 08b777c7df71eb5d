title: Differences that an MA unit root undoes point to a fixed trend
applies: trends_allowed and d > 0 and seasonal_d == 0 and observations >= short_sample
when: ma_root > 0.95 and trend_share > 0.8 and detrended_adf < -5
decide: {degree: trend_degree}
because: >-
  With d = {d} an MA root sits on the unit circle ({ma_root:.2f}) and undoes a difference. A fixed trend of
  degree {trend_degree} explains {trend_share:.0%} of the variance and leaves stationary errors (ADF
  statistic {detrended_adf:.1f}), so it describes the series better than differencing.
plainly: The series follows a steady path and returns to it after each shock.
misleads_when: The trend bends later on; a fixed curve is extended with great confidence.
references:
  - "Plosser and Schwert (1977), Estimation of a non-invertible moving average process: the case of overdifferencing"
examples:
  fires: {trends_allowed: true, d: 3, seasonal_d: 0, observations: 997, ma_root: 0.999, trend_share: 0.99, detrended_adf: -14}
  silent: {trends_allowed: true, d: 1, seasonal_d: 0, observations: 200, ma_root: 0.6}
