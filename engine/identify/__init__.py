"""Identification: the stages from a series to a fitted model, in order."""

from lagwise.engine.identify.identification import Identification, identify
from lagwise.engine.identify.options import Options, parse_options
from lagwise.engine.identify.stages import STAGES
from lagwise.engine.identify.trail import Candidate, Decision, Step

__all__ = ["STAGES", "Candidate", "Decision", "Identification", "Options", "Step", "identify", "parse_options"]
