"""Work from a saved record: run it again, compare it with another, or hold newer data against it."""
