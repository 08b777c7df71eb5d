"""Review of a model that someone else has submitted."""
