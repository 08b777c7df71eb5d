title: A copy of the series is a leak, not a regressor
when: not constant and target_unexplained < 1e-6
refuse: It would not be known in advance. Leave it out.
because: >-
  The regressor {name}, alone or with those before it, reproduces the series exactly: the target has leaked
  into the regressors.
plainly: >-
  {name} is the answer itself in another form.
references:
  - "Kaufman, Rosset and Perlich (2011), Leakage in data mining"
examples:
  fires: {constant: false, target_unexplained: 1.0e-12}
  silent: {constant: false, target_unexplained: 0.05}
