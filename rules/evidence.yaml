# Written by `python benchmarks/evidence.py 11`, which states the method.
calendar.earns-its-place:
  - {sample: n = 60, cases: 690, fired: 39, right: 35}
  - {sample: n = 120, cases: 690, fired: 40, right: 40}
  - {sample: n = 240, cases: 690, fired: 46, right: 40}
  - {sample: n = 500, cases: 690, fired: 45, right: 40}
candidate.not-worth-its-terms:
  - {sample: n = 120, cases: 47, fired: 47, right: 38}
  - {sample: n = 240, cases: 37, fired: 37, right: 36}
  - {sample: n = 500, cases: 19, fired: 19, right: 19}
candidate.roots-cancel:
  - {sample: n = 60, cases: 15, fired: 15, right: 15}
  - {sample: n = 120, cases: 24, fired: 24, right: 24}
  - {sample: n = 240, cases: 37, fired: 37, right: 37}
  - {sample: n = 500, cases: 52, fired: 52, right: 52}
candidate.second-difference-in-disguise:
  - {sample: n = 60, cases: 30, fired: 30, right: 30}
check.ar-unit-root:
  - {sample: n = 60, cases: 565, fired: 26, right: 24}
  - {sample: n = 120, cases: 565, fired: 37, right: 35}
  - {sample: n = 240, cases: 565, fired: 50, right: 50}
  - {sample: n = 500, cases: 565, fired: 62, right: 59}
check.cancelling-roots:
  - {sample: n = 60, cases: 565, fired: 25, right: 23}
  - {sample: n = 120, cases: 565, fired: 42, right: 39}
  - {sample: n = 240, cases: 565, fired: 64, right: 63}
  - {sample: n = 500, cases: 565, fired: 85, right: 83}
check.idle-term:
  - {sample: n = 60, cases: 565, fired: 98, right: 51}
  - {sample: n = 120, cases: 565, fired: 86, right: 59}
  - {sample: n = 240, cases: 565, fired: 74, right: 50}
  - {sample: n = 500, cases: 565, fired: 70, right: 55}
check.ljung-box:
  - {sample: n = 60, cases: 565, fired: 98, right: 86}
  - {sample: n = 120, cases: 565, fired: 134, right: 131}
  - {sample: n = 240, cases: 565, fired: 152, right: 148}
  - {sample: n = 500, cases: 565, fired: 161, right: 152}
check.ma-unit-root:
  - {sample: n = 60, cases: 565, fired: 73, right: 69}
  - {sample: n = 120, cases: 565, fired: 94, right: 90}
  - {sample: n = 240, cases: 565, fired: 110, right: 108}
  - {sample: n = 500, cases: 565, fired: 115, right: 115}
check.seasonal-lag:
  - {sample: n = 60, cases: 565, fired: 39, right: 39}
  - {sample: n = 120, cases: 565, fired: 44, right: 40}
  - {sample: n = 240, cases: 565, fired: 44, right: 40}
  - {sample: n = 500, cases: 565, fired: 44, right: 40}
constant.drift:
  - {sample: n = 60, cases: 672, fired: 52, right: 23}
  - {sample: n = 120, cases: 800, fired: 33, right: 27}
  - {sample: n = 240, cases: 847, fired: 58, right: 35}
  - {sample: n = 500, cases: 846, fired: 44, right: 34}
constant.drift-has-ended:
  - {sample: n = 60, cases: 672, fired: 4, right: 3}
  - {sample: n = 120, cases: 800, fired: 1, right: 1}
  - {sample: n = 240, cases: 847, fired: 0, right: 0}
  - {sample: n = 500, cases: 846, fired: 0, right: 0}
constant.mean:
  - {sample: n = 60, cases: 672, fired: 319, right: 319}
  - {sample: n = 120, cases: 800, fired: 418, right: 418}
  - {sample: n = 240, cases: 847, fired: 438, right: 438}
  - {sample: n = 500, cases: 846, fired: 439, right: 439}
constant.no-drift:
  - {sample: n = 60, cases: 672, fired: 202, right: 187}
  - {sample: n = 120, cases: 800, fired: 214, right: 203}
  - {sample: n = 240, cases: 847, fired: 211, right: 206}
  - {sample: n = 500, cases: 846, fired: 224, right: 220}
constant.twice-differenced:
  - {sample: n = 60, cases: 672, fired: 95, right: 95}
  - {sample: n = 120, cases: 800, fired: 134, right: 134}
  - {sample: n = 240, cases: 847, fired: 140, right: 140}
  - {sample: n = 500, cases: 846, fired: 139, right: 139}
difference.acf-extrema-count:
  - {sample: n = 60, cases: 1334, fired: 850, right: 69}
  - {sample: n = 120, cases: 1222, fired: 850, right: 51}
  - {sample: n = 240, cases: 1225, fired: 850, right: 23}
  - {sample: n = 500, cases: 1250, fired: 850, right: 28}
difference.acf-no-trough:
  - {sample: n = 60, cases: 1314, fired: 0, right: 0}
  - {sample: n = 120, cases: 1221, fired: 784, right: 750}
  - {sample: n = 240, cases: 1222, fired: 798, right: 776}
  - {sample: n = 500, cases: 1249, fired: 820, right: 809}
difference.acf-trough:
  - {sample: n = 60, cases: 1314, fired: 0, right: 0}
  - {sample: n = 120, cases: 1221, fired: 437, right: 371}
  - {sample: n = 240, cases: 1222, fired: 424, right: 382}
  - {sample: n = 500, cases: 1249, fired: 429, right: 394}
difference.both-say-stationary:
  - {sample: n = 60, cases: 1314, fired: 0, right: 0}
  - {sample: n = 120, cases: 1221, fired: 690, right: 675}
  - {sample: n = 240, cases: 1222, fired: 751, right: 739}
  - {sample: n = 500, cases: 1249, fired: 754, right: 748}
difference.both-say-unit-root:
  - {sample: n = 60, cases: 1314, fired: 0, right: 0}
  - {sample: n = 120, cases: 1221, fired: 337, right: 326}
  - {sample: n = 240, cases: 1222, fired: 354, right: 354}
  - {sample: n = 500, cases: 1249, fired: 368, right: 356}
difference.root-near-one:
  - {sample: n = 60, cases: 1314, fired: 0, right: 0}
  - {sample: n = 120, cases: 1221, fired: 35, right: 35}
  - {sample: n = 240, cases: 1222, fired: 21, right: 21}
  - {sample: n = 500, cases: 1249, fired: 32, right: 26}
difference.root-well-inside:
  - {sample: n = 60, cases: 1314, fired: 0, right: 0}
  - {sample: n = 120, cases: 1221, fired: 13, right: 8}
  - {sample: n = 240, cases: 1222, fired: 19, right: 19}
  - {sample: n = 500, cases: 1249, fired: 20, right: 20}
difference.short-sample-again:
  - {sample: n = 60, cases: 1314, fired: 4, right: 4}
  - {sample: n = 120, cases: 1221, fired: 0, right: 0}
  - {sample: n = 240, cases: 1222, fired: 0, right: 0}
  - {sample: n = 500, cases: 1249, fired: 0, right: 0}
difference.short-sample-enough:
  - {sample: n = 60, cases: 1314, fired: 471, right: 445}
  - {sample: n = 120, cases: 1221, fired: 0, right: 0}
  - {sample: n = 240, cases: 1222, fired: 0, right: 0}
  - {sample: n = 500, cases: 1249, fired: 0, right: 0}
difference.short-sample-first:
  - {sample: n = 60, cases: 1314, fired: 471, right: 349}
  - {sample: n = 120, cases: 1221, fired: 0, right: 0}
  - {sample: n = 240, cases: 1222, fired: 0, right: 0}
  - {sample: n = 500, cases: 1249, fired: 0, right: 0}
difference.short-sample-stationary:
  - {sample: n = 60, cases: 1314, fired: 368, right: 349}
  - {sample: n = 120, cases: 1221, fired: 0, right: 0}
  - {sample: n = 240, cases: 1222, fired: 0, right: 0}
  - {sample: n = 500, cases: 1249, fired: 0, right: 0}
difference.variance-would-rise:
  - {sample: n = 60, cases: 1314, fired: 0, right: 0}
  - {sample: n = 120, cases: 1221, fired: 713, right: 683}
  - {sample: n = 240, cases: 1222, fired: 687, right: 670}
  - {sample: n = 500, cases: 1249, fired: 687, right: 670}
fourier.adds-nothing:
  - {sample: n = 60, cases: 225, fired: 192, right: 185}
  - {sample: n = 120, cases: 238, fired: 204, right: 202}
  - {sample: n = 240, cases: 219, fired: 176, right: 175}
  - {sample: n = 500, cases: 236, fired: 200, right: 200}
fourier.earns-its-place:
  - {sample: n = 60, cases: 225, fired: 33, right: 29}
  - {sample: n = 120, cases: 238, fired: 34, right: 30}
  - {sample: n = 240, cases: 219, fired: 43, right: 41}
  - {sample: n = 500, cases: 236, fired: 36, right: 34}
lead.feedback:
  - {sample: n = 60, cases: 140, fired: 1, right: 0}
  - {sample: n = 120, cases: 140, fired: 0, right: 0}
  - {sample: n = 240, cases: 140, fired: 0, right: 0}
  - {sample: n = 500, cases: 140, fired: 0, right: 0}
lead.leads:
  - {sample: n = 60, cases: 140, fired: 73, right: 73}
  - {sample: n = 120, cases: 140, fired: 86, right: 86}
  - {sample: n = 240, cases: 140, fired: 83, right: 83}
  - {sample: n = 500, cases: 140, fired: 92, right: 92}
name.airline:
  - {sample: n = 60, cases: 850, fired: 18, right: 15}
  - {sample: n = 120, cases: 850, fired: 40, right: 40}
  - {sample: n = 240, cases: 850, fired: 55, right: 55}
  - {sample: n = 500, cases: 850, fired: 44, right: 44}
name.exponential-smoothing:
  - {sample: n = 60, cases: 850, fired: 29, right: 13}
  - {sample: n = 120, cases: 850, fired: 24, right: 23}
  - {sample: n = 240, cases: 850, fired: 25, right: 25}
  - {sample: n = 500, cases: 850, fired: 31, right: 25}
name.holt:
  - {sample: n = 60, cases: 850, fired: 0, right: 0}
  - {sample: n = 120, cases: 850, fired: 0, right: 0}
  - {sample: n = 240, cases: 850, fired: 2, right: 0}
  - {sample: n = 500, cases: 850, fired: 0, right: 0}
name.random-walk:
  - {sample: n = 60, cases: 850, fired: 39, right: 23}
  - {sample: n = 120, cases: 850, fired: 34, right: 31}
  - {sample: n = 240, cases: 850, fired: 27, right: 25}
  - {sample: n = 500, cases: 850, fired: 30, right: 30}
name.random-walk-with-drift:
  - {sample: n = 60, cases: 850, fired: 15, right: 9}
  - {sample: n = 120, cases: 850, fired: 4, right: 4}
  - {sample: n = 240, cases: 850, fired: 10, right: 10}
  - {sample: n = 500, cases: 850, fired: 5, right: 5}
name.smoothing-with-drift:
  - {sample: n = 60, cases: 850, fired: 8, right: 7}
  - {sample: n = 120, cases: 850, fired: 3, right: 3}
  - {sample: n = 240, cases: 850, fired: 5, right: 5}
  - {sample: n = 500, cases: 850, fired: 6, right: 5}
name.white-noise:
  - {sample: n = 60, cases: 850, fired: 65, right: 23}
  - {sample: n = 120, cases: 850, fired: 32, right: 30}
  - {sample: n = 240, cases: 850, fired: 30, right: 30}
  - {sample: n = 500, cases: 850, fired: 30, right: 30}
order.acf-cuts-off:
  - {sample: n = 60, cases: 681, fired: 165, right: 86}
  - {sample: n = 120, cases: 819, fired: 251, right: 189}
  - {sample: n = 240, cases: 850, fired: 336, right: 226}
  - {sample: n = 500, cases: 849, fired: 358, right: 277}
order.both-tail-off:
  - {sample: n = 60, cases: 681, fired: 20, right: 6}
  - {sample: n = 120, cases: 819, fired: 33, right: 4}
  - {sample: n = 240, cases: 850, fired: 25, right: 7}
  - {sample: n = 500, cases: 849, fired: 17, right: 4}
order.pacf-cuts-off:
  - {sample: n = 60, cases: 681, fired: 255, right: 122}
  - {sample: n = 120, cases: 819, fired: 396, right: 231}
  - {sample: n = 240, cases: 850, fired: 330, right: 254}
  - {sample: n = 500, cases: 849, fired: 318, right: 237}
order.white-noise:
  - {sample: n = 60, cases: 681, fired: 167, right: 61}
  - {sample: n = 120, cases: 819, fired: 76, right: 65}
  - {sample: n = 240, cases: 850, fired: 67, right: 64}
  - {sample: n = 500, cases: 849, fired: 59, right: 58}
outlier.beyond-chance:
  - {sample: n = 60, cases: 1053, fired: 128, right: 107}
  - {sample: n = 120, cases: 1056, fired: 131, right: 122}
  - {sample: n = 240, cases: 1078, fired: 152, right: 134}
  - {sample: n = 500, cases: 1082, fired: 156, right: 133}
outlier.last-value:
  - {sample: n = 60, cases: 1053, fired: 0, right: 0}
  - {sample: n = 120, cases: 1056, fired: 0, right: 0}
  - {sample: n = 240, cases: 1078, fired: 1, right: 1}
  - {sample: n = 500, cases: 1082, fired: 1, right: 1}
parameters.removable-terms:
  - {sample: n = 60, cases: 565, fired: 208, right: 117}
  - {sample: n = 120, cases: 565, fired: 159, right: 119}
  - {sample: n = 240, cases: 565, fired: 135, right: 119}
  - {sample: n = 500, cases: 565, fired: 125, right: 118}
performance.challenger-better:
  - {sample: n = 60, cases: 565, fired: 16, right: 16}
  - {sample: n = 120, cases: 565, fired: 16, right: 16}
  - {sample: n = 240, cases: 565, fired: 23, right: 23}
  - {sample: n = 500, cases: 565, fired: 25, right: 25}
performance.naive:
  - {sample: n = 60, cases: 565, fired: 6, right: 6}
  - {sample: n = 120, cases: 565, fired: 7, right: 7}
  - {sample: n = 240, cases: 565, fired: 9, right: 9}
  - {sample: n = 500, cases: 565, fired: 6, right: 6}
period.acf-peaks:
  - {sample: n = 60, cases: 461, fired: 130, right: 128}
  - {sample: n = 120, cases: 456, fired: 162, right: 157}
  - {sample: n = 240, cases: 444, fired: 168, right: 163}
  - {sample: n = 500, cases: 449, fired: 175, right: 168}
period.calendar-unconfirmed:
  - {sample: n = 60, cases: 461, fired: 159, right: 146}
  - {sample: n = 120, cases: 456, fired: 158, right: 151}
  - {sample: n = 240, cases: 444, fired: 133, right: 133}
  - {sample: n = 500, cases: 449, fired: 145, right: 145}
period.scan-unconfirmed:
  - {sample: n = 60, cases: 461, fired: 63, right: 60}
  - {sample: n = 120, cases: 456, fired: 56, right: 54}
  - {sample: n = 240, cases: 444, fired: 40, right: 39}
  - {sample: n = 500, cases: 449, fired: 45, right: 41}
period.seasonal-terms-help:
  - {sample: n = 60, cases: 461, fired: 208, right: 203}
  - {sample: n = 120, cases: 456, fired: 219, right: 217}
  - {sample: n = 240, cases: 444, fired: 230, right: 222}
  - {sample: n = 500, cases: 449, fired: 234, right: 224}
proposal.holds-up:
  - {sample: n = 60, cases: 563, fired: 236, right: 132}
  - {sample: n = 120, cases: 710, fired: 373, right: 338}
  - {sample: n = 240, cases: 707, fired: 459, right: 426}
  - {sample: n = 500, cases: 730, fired: 494, right: 480}
proposal.residuals-correlated:
  - {sample: n = 60, cases: 563, fired: 55, right: 51}
  - {sample: n = 120, cases: 710, fired: 72, right: 67}
  - {sample: n = 240, cases: 707, fired: 68, right: 64}
  - {sample: n = 500, cases: 730, fired: 57, right: 35}
proposal.rival-better:
  - {sample: n = 60, cases: 563, fired: 195, right: 182}
  - {sample: n = 120, cases: 710, fired: 235, right: 212}
  - {sample: n = 240, cases: 707, fired: 196, right: 185}
  - {sample: n = 500, cases: 730, fired: 190, right: 171}
proposal.rival-close:
  - {sample: n = 60, cases: 563, fired: 118, right: 82}
  - {sample: n = 120, cases: 710, fired: 89, right: 35}
  - {sample: n = 240, cases: 707, fired: 47, right: 9}
  - {sample: n = 500, cases: 730, fired: 23, right: 8}
revision.one-too-few:
  - {sample: n = 60, cases: 850, fired: 0, right: 0}
  - {sample: n = 120, cases: 850, fired: 41, right: 24}
  - {sample: n = 240, cases: 850, fired: 30, right: 30}
  - {sample: n = 500, cases: 850, fired: 23, right: 23}
revision.one-too-many:
  - {sample: n = 60, cases: 850, fired: 0, right: 0}
  - {sample: n = 120, cases: 850, fired: 1, right: 0}
  - {sample: n = 240, cases: 850, fired: 0, right: 0}
  - {sample: n = 500, cases: 850, fired: 19, right: 17}
seasonal_difference.season-fades:
  - {sample: n = 60, cases: 229, fired: 84, right: 78}
  - {sample: n = 120, cases: 229, fired: 85, right: 84}
  - {sample: n = 240, cases: 256, fired: 103, right: 103}
  - {sample: n = 500, cases: 243, fired: 90, right: 90}
seasonal_difference.season-faint:
  - {sample: n = 60, cases: 229, fired: 1, right: 1}
  - {sample: n = 120, cases: 229, fired: 0, right: 0}
  - {sample: n = 240, cases: 256, fired: 5, right: 5}
  - {sample: n = 500, cases: 243, fired: 7, right: 7}
seasonal_difference.season-persists:
  - {sample: n = 60, cases: 229, fired: 144, right: 139}
  - {sample: n = 120, cases: 229, fired: 144, right: 144}
  - {sample: n = 240, cases: 256, fired: 148, right: 145}
  - {sample: n = 500, cases: 243, fired: 146, right: 145}
seasonal_order.acf-cuts-off:
  - {sample: n = 60, cases: 217, fired: 15, right: 12}
  - {sample: n = 120, cases: 242, fired: 66, right: 60}
  - {sample: n = 240, cases: 268, fired: 86, right: 83}
  - {sample: n = 500, cases: 268, fired: 108, right: 104}
seasonal_order.both-tail-off:
  - {sample: n = 60, cases: 217, fired: 0, right: 0}
  - {sample: n = 120, cases: 242, fired: 2, right: 0}
  - {sample: n = 240, cases: 268, fired: 19, right: 0}
  - {sample: n = 500, cases: 268, fired: 5, right: 0}
seasonal_order.nothing-seasonal:
  - {sample: n = 60, cases: 217, fired: 121, right: 16}
  - {sample: n = 120, cases: 242, fired: 35, right: 14}
  - {sample: n = 240, cases: 268, fired: 36, right: 29}
  - {sample: n = 500, cases: 268, fired: 15, right: 14}
seasonal_order.pacf-cuts-off:
  - {sample: n = 60, cases: 217, fired: 75, right: 43}
  - {sample: n = 120, cases: 242, fired: 118, right: 71}
  - {sample: n = 240, cases: 268, fired: 110, right: 69}
  - {sample: n = 500, cases: 268, fired: 134, right: 92}
specification.season-left-out:
  - {sample: n = 60, cases: 565, fired: 15, right: 13}
  - {sample: n = 120, cases: 565, fired: 15, right: 12}
  - {sample: n = 240, cases: 565, fired: 16, right: 14}
  - {sample: n = 500, cases: 565, fired: 15, right: 14}
specification.strong-season-left-out:
  - {sample: n = 60, cases: 565, fired: 26, right: 26}
  - {sample: n = 120, cases: 565, fired: 28, right: 28}
  - {sample: n = 240, cases: 565, fired: 26, right: 26}
  - {sample: n = 500, cases: 565, fired: 26, right: 26}
specification.term-missing:
  - {sample: n = 60, cases: 565, fired: 134, right: 117}
  - {sample: n = 120, cases: 565, fired: 148, right: 133}
  - {sample: n = 240, cases: 565, fired: 141, right: 135}
  - {sample: n = 500, cases: 565, fired: 140, right: 135}
specification.too-few-differences:
  - {sample: n = 60, cases: 565, fired: 66, right: 51}
  - {sample: n = 120, cases: 565, fired: 68, right: 53}
  - {sample: n = 240, cases: 565, fired: 69, right: 59}
  - {sample: n = 500, cases: 565, fired: 77, right: 59}
specification.too-many-differences:
  - {sample: n = 60, cases: 565, fired: 90, right: 88}
  - {sample: n = 120, cases: 565, fired: 112, right: 107}
  - {sample: n = 240, cases: 565, fired: 113, right: 113}
  - {sample: n = 500, cases: 565, fired: 115, right: 115}
transform.not-positive:
  - {sample: n = 60, cases: 925, fired: 13, right: 13}
  - {sample: n = 120, cases: 925, fired: 16, right: 16}
  - {sample: n = 240, cases: 925, fired: 23, right: 23}
  - {sample: n = 500, cases: 925, fired: 16, right: 16}
transform.short-growth:
  - {sample: n = 60, cases: 925, fired: 80, right: 43}
  - {sample: n = 120, cases: 925, fired: 0, right: 0}
  - {sample: n = 240, cases: 925, fired: 0, right: 0}
  - {sample: n = 500, cases: 925, fired: 0, right: 0}
transform.stay-positive:
  - {sample: n = 60, cases: 925, fired: 146, right: 7}
  - {sample: n = 120, cases: 925, fired: 53, right: 3}
  - {sample: n = 240, cases: 925, fired: 20, right: 2}
  - {sample: n = 500, cases: 925, fired: 0, right: 0}
transform.swings-grow:
  - {sample: n = 60, cases: 925, fired: 114, right: 76}
  - {sample: n = 120, cases: 925, fired: 210, right: 130}
  - {sample: n = 240, cases: 925, fired: 174, right: 135}
  - {sample: n = 500, cases: 925, fired: 161, right: 138}
transform.swings-steady:
  - {sample: n = 60, cases: 925, fired: 495, right: 490}
  - {sample: n = 120, cases: 925, fired: 582, right: 582}
  - {sample: n = 240, cases: 925, fired: 702, right: 700}
  - {sample: n = 500, cases: 925, fired: 741, right: 741}
transform.tie:
  - {sample: n = 60, cases: 925, fired: 77, right: 62}
  - {sample: n = 120, cases: 925, fired: 64, right: 57}
  - {sample: n = 240, cases: 925, fired: 6, right: 5}
  - {sample: n = 500, cases: 925, fired: 7, right: 5}
trend.fixed-trend:
  - {sample: n = 60, cases: 925, fired: 0, right: 0}
  - {sample: n = 120, cases: 925, fired: 9, right: 8}
  - {sample: n = 240, cases: 925, fired: 9, right: 9}
  - {sample: n = 500, cases: 925, fired: 12, right: 12}
verdict.approve:
  - {sample: n = 60, cases: 565, fired: 124, right: 99}
  - {sample: n = 120, cases: 565, fired: 121, right: 113}
  - {sample: n = 240, cases: 565, fired: 121, right: 118}
  - {sample: n = 500, cases: 565, fired: 116, right: 115}
verdict.conditional:
  - {sample: n = 60, cases: 565, fired: 415, right: 394}
  - {sample: n = 120, cases: 565, fired: 416, right: 409}
  - {sample: n = 240, cases: 565, fired: 418, right: 416}
  - {sample: n = 500, cases: 565, fired: 423, right: 418}
verdict.reject:
  - {sample: n = 60, cases: 565, fired: 26, right: 26}
  - {sample: n = 120, cases: 565, fired: 28, right: 28}
  - {sample: n = 240, cases: 565, fired: 26, right: 26}
  - {sample: n = 500, cases: 565, fired: 26, right: 26}
