"""Holds the judge behind `zerosize.check` against the catalogue, where the reference knows the truth."""
