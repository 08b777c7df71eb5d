title: When ADF and KPSS both reject, they decide nothing
when: adf_p < alpha and kpss_p < alpha
support: {}
because: >-
  {state}, the tests conflict: ADF rejects a unit root ({adf_p:p}), but KPSS rejects
  stationarity ({kpss_p:p}).
plainly: The two standard tests disagree on whether the level is fixed.
references:
  - "Kwiatkowski, Phillips, Schmidt and Shin (1992), Testing the null hypothesis of stationarity against the alternative of a unit root"
examples:
  fires: {adf_p: 0.01, kpss_p: 0.01}
  silent: {adf_p: 0.01, kpss_p: 0.3}
