"""Rules for boxes in images."""

from zerosize.reference.rulebook import Rule

REGIONS = Rule(
    "regions",
    "agreement",
    "roi_align gives one patch for each box, so none for no boxes, whether or not there are images. A sample that "
    "lies on no pixel counts as 0.",
)
BOX_COUNTS = Rule(
    "box-counts",
    "arithmetic",
    "Each box belongs to one image: the images' counts must add up to the number of boxes, or the call raises.",
    needs_values=True,
)
SUPPRESSION = Rule(
    "suppression", "agreement", "Of no boxes, or with room for none, non-maximum suppression keeps none: shape [0]."
)
