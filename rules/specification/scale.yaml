title: The choice between logs and levels holds up
when: scale_gain > decisive_gap
finding:
  severity: major
  remedy: Fit the model in {other_scale}.
  fix: {model: other_scale}
because: The same model fits decisively better in {other_scale}, by {scale_gain:.1f} AIC.
plainly: The model misjudges how the ups and downs depend on the level, so its range will be off.
passed: The model does not fit decisively better in {other_scale} (AIC gain {scale_gain:.1f}).
misleads_when: One large outlier is tamed by logs.
references:
  - "Gómez and Maravall (2001), Automatic modeling methods for univariate series"
examples:
  fires: {scale_gain: 40}
  silent: {scale_gain: 3}
