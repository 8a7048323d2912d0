"""The tiers. Each one's variants are among those of the next."""

TIERS = ("smoke", "quick", "full")
USUAL_TIER = "quick"
WIDEST_TIER = TIERS[-1]


def includes(wide: str, narrow: str) -> bool:
    return TIERS.index(wide) >= TIERS.index(narrow)
