import paddle
from outcomes import report, zerosize


class Centre(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.scale = self.create_parameter([3])
        self.register_buffer("average", paddle.zeros([3]))

    def forward(self, x):
        self.average = 0.9 * self.average + 0.1 * x.detach().sum(0) / paddle.to_tensor(float(x.shape[0]))
        return x * self.scale


x = paddle.randn([5, 3])
x.stop_gradient = False
report(
    dynamic=lambda: zerosize.check(
        lambda x: x.sum(0) if x.shape[0] == 0 else x.sum(0) / paddle.shape(x)[0].astype("float32"),
        (x.detach(),),
        lengths=5,
        backend="paddle:static+dynamic",
    ),
    sound=lambda: zerosize.check(paddle.nn.Tanh(), (x,), lengths=[5]),
    state=lambda: zerosize.check(Centre(), (x,), lengths=[5]),
    path=lambda: zerosize.check(
        lambda x: x * 2 if x.shape[0] else x.flatten(), (x,), lengths=5, backend="paddle:static"
    ),
)
