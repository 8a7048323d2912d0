"""The starts of reasons by which an update knows that zerosize wrote them.

Baselines store a reason as text and have held these since format 1, so they are part of that format.
"""

QUOTED_CONDITION = "the framework's call needs: "
OF_THE_CONTROL = "with nothing empty too: "
