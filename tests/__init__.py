"""A regular package, so that a dependency that ships its own `tests` cannot shadow it."""
