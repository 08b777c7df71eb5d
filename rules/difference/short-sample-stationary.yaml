title: A short series with little persistence needs no difference
applies: observations < short_sample and d == 0
when: first_acf < 0.1 and kpss_p >= alpha
decide: {difference: false}
because: >-
  The series hardly persists (first autocorrelation {first_acf:.2f}) and KPSS accepts stationarity
  ({kpss_p:p}), so no difference is taken.
plainly: The series keeps returning to a fixed level.
references:
  - "Kwiatkowski, Phillips, Schmidt and Shin (1992), Testing the null hypothesis of stationarity against the alternative of a unit root"
examples:
  fires: {observations: 30, d: 0, first_acf: 0.0, kpss_p: 0.5}
  silent: {observations: 30, d: 0, first_acf: 0.8}
