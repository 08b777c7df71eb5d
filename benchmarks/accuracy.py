"""lagwise's accuracy on every simulated set and on the M3 sample: python benchmarks/accuracy.py [SEED]"""

import sys
from collections import Counter

import run
import score
import sets

import lagwise

seed = int(sys.argv[1]) if sys.argv[1:] else 21
SETS = {
    "orders": sets.orders(seed),
    "futures": sets.futures(seed),
    "periods": sets.periods(seed),
    "odd-periods": sets.periods(seed, sets.ODD_PERIODS),
    "reviews": sets.reviews(seed),
    "m3": sets.competition("M3", 5),
}

for name, generated in SETS.items():
    rows = {row["id"]: row for row in generated}
    answers = {answer["id"]: answer for answer in run.answers("lagwise", rows.values())}
    for group, means in score.score(rows, answers).items():
        print(f"{name:12}{group:11}", *(f"{key}={value:.4g}" for key, value in means.items()), flush=True)

verdicts = Counter(
    lagwise.review(lagwise.identify(row["y"], period=row["period"]), row["y"], period=row["period"]).verdict
    for row in sets.competition("M3", 5)
)
print("lagwise's own M3 models:", dict(verdicts))
