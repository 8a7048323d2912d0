import mlx.core as mx
from mlx import nn
from outcomes import report, zerosize


class Centre(nn.Module):
    def __init__(self):
        super().__init__()
        self.scale, self._average = mx.ones(3), mx.zeros(3)

    def __call__(self, x):
        self._average = 0.9 * self._average + 0.1 * x.sum(0) / len(x)
        return x * self.scale


x = mx.arange(15, dtype=mx.float32).reshape(5, 3)
report(
    sound=lambda: zerosize.check(nn.Linear(3, 2), (x,), lengths=[5]),
    state=lambda: zerosize.check(Centre(), (x,), lengths=[5]),
)
