import os
import signal

import torch
from outcomes import report, zerosize
from torch import nn


class Centre(nn.Module):
    def __init__(self):
        super().__init__()
        self.scale = nn.Parameter(torch.ones(3))
        self.register_buffer("average", torch.zeros(3))

    def forward(self, x):
        self.average.lerp_(x.detach().mean(0), 0.1)
        return x * self.scale


class Experts(nn.Module):
    """With one token most experts have no gradient either, so that is not the zero's fault."""

    def __init__(self, returns_early):
        super().__init__()
        self.gate, self.experts = nn.Linear(3, 2), nn.ModuleList([nn.Linear(3, 3), nn.Linear(3, 3)])
        self.returns_early = returns_early

    def forward(self, x):
        if self.returns_early and not len(x):
            return torch.zeros_like(x)
        result = x * self.gate(x).softmax(-1)[:, :1]
        for chosen, expert in zip((x[:, 0] > 0, x[:, 0] <= 0), self.experts, strict=True):
            if chosen.any():
                result = result.index_put((chosen,), expert(x[chosen]), accumulate=True)
        return result


class Scale(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, weight, for_no_rows):
        ctx.save_for_backward(x, weight)
        ctx.for_no_rows = for_no_rows
        return x * weight

    @staticmethod
    def backward(ctx, gradient):
        x, weight = ctx.saved_tensors
        return gradient * weight, (gradient * x).sum(0) if len(x) else ctx.for_no_rows(weight), None


@torch.library.custom_op("checked::double", mutates_args=())
def double(x: torch.Tensor) -> torch.Tensor:
    if not len(x):
        os.kill(os.getpid(), signal.SIGSEGV)
    return x * 2


def scaled(for_no_rows):
    return lambda: zerosize.check(lambda x, w: Scale.apply(x, w, for_no_rows), (x, weight), lengths=[5])


x = torch.linspace(-1, 2, 15).reshape(5, 3).requires_grad_()
weight = torch.ones(3, requires_grad=True)
centre, dropout = Centre(), nn.Dropout()
report(
    exported=lambda: zerosize.check(
        lambda x: x.new_zeros(3) if x.shape[0] == 0 else x.mean(0),
        (torch.randn(5, 3),),
        lengths=5,
        backend="torch:export",
    ),
    sound=lambda: zerosize.check(nn.Sequential(nn.LazyLinear(4), nn.BatchNorm1d(4), nn.Dropout()), x),
    parametrized=lambda: zerosize.check(nn.utils.parametrizations.weight_norm(nn.Linear(3, 2)), x, lengths=5),
    scripted=lambda: zerosize.check(torch.jit.script(nn.Linear(3, 2)), x, lengths=5),
    state=lambda: zerosize.check(centre, (x,), lengths=[5]),
    in_a_closure=lambda: zerosize.check(lambda x: centre(x).sum(), (x,), lengths=[5]),
    behind_dropout=lambda: zerosize.check(lambda x: dropout(x).view(len(x), -1), (x,), lengths=[5]),
    idle_experts=lambda: zerosize.check(Experts(returns_early=False), (x,), lengths=[5]),
    detached=lambda: zerosize.check(Experts(returns_early=True), (x,), lengths=[5]),
    unwritten=scaled(torch.empty_like),
    not_zero=scaled(torch.ones_like),
    backward_raises=scaled(lambda weight: weight[7]),
    custom_op=lambda: zerosize.check(lambda x: torch.ops.checked.double(x), (x.detach(),), lengths=[5]),
)
assert not centre.average.any() and centre.scale.grad is None and x.grad is None
