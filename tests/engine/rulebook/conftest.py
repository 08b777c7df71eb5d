from types import SimpleNamespace

import pytest
import yaml

from lagwise.engine.rulebook import Stage, load

FACTS = {"adf_p": "ADF p-value", "lags": "last lag", "seasonal": "seasonal", "shape": "shape", "costly": "costly fact"}
STAGES = {
    "order": Stage(FACTS, {"p": int, "q": int, "share": float, "mean": bool, "scale": ("log", "none"), "name": str}),
    "checks": Stage(FACTS, {"p": int}),
}
THRESHOLDS = """\
alpha: {value: 0.05, meaning: Significance level, range: [0.001, 0.2]}
max_order: {value: 3, meaning: Highest order}
"""
RULE = {
    "title": "A title",
    "when": "adf_p < alpha",
    "because": "The test gives {adf_p:p}.",
    "plainly": "It is stable.",
    "references": ["A book"],
    "examples": {"fires": {"adf_p": 0.02}, "silent": {"adf_p": 0.5}},
}


class Folders:
    """A built-in folder and a house folder to write rules into."""

    def __init__(self, root):
        self.builtin, self.house = root / "builtin", root / "house"
        self.house.mkdir()
        self.write("builtin/thresholds.yaml", THRESHOLDS)

    def write(self, name, text):
        path = self.house.parent / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def rule(self, name="builtin/order/a", /, **fields):
        """Write a rule. A field set to None is left out."""
        action = {} if fields.keys() & {"support", "finding", "refuse"} else {"decide": {"p": 1}}
        rule = {key: value for key, value in (RULE | action | fields).items() if value is not None}
        return self.write(f"{name}.yaml", yaml.safe_dump(rule, sort_keys=False))

    def load(self):
        return load(STAGES, self.house, self.builtin)

    def ruling(self, **facts):
        return self.load().evaluate("order", SimpleNamespace(**facts))

    def outcome(self, facts, **fields):
        self.rule(**fields)
        return self.ruling(**facts).outcomes[0]


@pytest.fixture
def folders(tmp_path):
    return Folders(tmp_path)
