"""How the stand-in's GPU behaves, and misbehaves. FAKE_GPU holds a fault and where it is: `illegal-access:maximum`.

illegal-access:NAME   a kernel of that function, on an empty array, breaks the context. It shows at the next wait
assert:NAME           the same, by a failed assertion
empty-grid:NAME       its launch fails. That shows once, at the next wait, and the context lives on
library:NAME          its first call loads a large library
no-compiler           no kernel can be compiled
clean-pool            the allocator that the program sets is ignored
"""

import os

_LASTING = {
    "illegal-access": "cudaErrorIllegalAddress: an illegal memory access was encountered",
    "assert": "cudaErrorAssert: device-side assert triggered",
}
# Ufuncs that CuPy has no complex kernel for, although NumPy has. A test holds this to CuPy's own tables.
NO_COMPLEX = {"logical_not", "logical_xor", "logical_and", "logical_or"}


class Block(bytearray):
    def memset(self, value, size):
        self[:size] = bytes([value]) * size


class Device:
    def __init__(self):
        self.fault, _, self.where = os.environ.get("FAKE_GPU", "").partition(":")
        self.pending = self.broken = ""
        self.allocator = self.malloc
        self.library = None
        self.kernels = set()  # (function, the dtypes of its arrays)

    def launch(self, name, arrays):
        if self.broken:
            raise RuntimeError(self.broken)
        if self.fault == "no-compiler":
            raise RuntimeError("Failure finding libnvrtc.so")
        if name in NO_COMPLEX and any(array.dtype.kind == "c" for array in arrays):
            raise TypeError(f"Wrong type of arguments for cupy_{name}")
        self.kernels.add((name, "".join(array.dtype.char for array in arrays)))
        if name == self.where and self.fault == "library":
            self.library = self.library or b"x" * 700 * 2**20
        elif name == self.where and any(not array.size for array in arrays):
            self.pending = _LASTING.get(self.fault, "cudaErrorInvalidConfiguration: invalid configuration argument")

    def synchronise(self):
        error, self.pending = self.broken or self.pending, ""
        if error and self.fault in _LASTING:
            self.broken = error
        if error:
            raise RuntimeError(error)

    def malloc(self, size):
        return Block(size)

    def set_allocator(self, allocator):
        if self.fault != "clean-pool":
            self.allocator = allocator

    def allocate(self, size):
        return self.allocator(size)


DEVICE = Device()
