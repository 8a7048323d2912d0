"""A program's own arrays."""

import numpy as np

from zerosize.objects import Objects

# A subclass, such as a masked array, holds more than a copy of its values would.
OBJECTS = Objects(is_tensor=lambda value: type(value) is np.ndarray and value.dtype.kind in "biufc")
