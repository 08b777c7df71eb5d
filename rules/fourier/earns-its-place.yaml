title: Fourier terms stay when they lower BIC
when: fourier_gain > (0 if proposed else 1.5 * scan_gain)
decide: {seasonal: true}
because: >-
  A smooth cycle of {period:g}, drawn with {harmonics:harmonic|harmonics}, lowers the BIC of a trial model
  by {fourier_gain:.1f}.
plainly: There is a smooth pattern that repeats every {period:g} periods.
misleads_when: Two or three slow swings of a wandering series happen to line up.
references:
  - "Hyndman and Athanasopoulos (2021), Forecasting: Principles and Practice"
examples:
  fires: {fourier_gain: 80, proposed: true}
  silent: {fourier_gain: 5, proposed: false}
