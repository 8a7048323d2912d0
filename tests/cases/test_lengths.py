from dataclasses import replace

from zerosize.cases import lengths
from zerosize.cases.ids import arguments_id
from zerosize.catalogue import Ints, TensorSpec
from zerosize.reference import find_op


def call(name, **given):
    op = find_op(name)
    return op, {key: given.get(key, kind.default) for key, kind in op.args.items()}


def test_lengths_are_found_in_tensors_lists_keys_shapes_and_sizes_but_not_in_axes():
    empty = TensorSpec((2, 0))
    assert lengths.named_shapes(*call("topk", x=empty, k=0, axis=0)) == [("x", (2, 0)), ("k", (0,))]
    assert lengths.shapes(*call("reshape", x=empty, shape=(0, -1))) == [(2, 0), (0, -1)]
    assert lengths.shapes(*call("concat", xs=(empty, TensorSpec((3,))))) == [(2, 0), (3,)]
    assert lengths.shapes(*call("getitem", x=empty, key=(0, TensorSpec((0,)), slice(0, 0)))) == [(2, 0), (0,)]


def test_zeros_become_ones_and_nothing_else_changes():
    op, args = call("topk", x=TensorSpec((2, 0), values=(7,)), k=0, axis=0)
    ones = lengths.map_lengths(op, args, lambda length: length or 1)
    assert ones == {**args, "x": TensorSpec((2, 1), values=(7,)), "k": 1}
    assert lengths.has_zero(op, args) and not lengths.has_zero(op, ones)


def test_an_empty_list_of_tensors_is_a_zero():
    assert lengths.has_zero(*call("concat", xs=()))


def test_a_kind_with_no_shapes_may_be_empty_in_its_own_way():
    class Picks(Ints):
        def is_empty(self, value):
            return not value

    op = replace(find_op("abs"), args={"picks": Picks(((1,),))})
    assert lengths.has_zero(op, {"picks": ()}) and not lengths.has_zero(op, {"picks": (1,)})


def test_filling_tries_one_size_for_all_first_and_keeps_a_broadcast():
    op, args = call("add", x=TensorSpec((0, 1)), y=TensorSpec((0,)))
    ids = [arguments_id(op, each) for each in lengths.filled(op, args)]
    assert ids[:4] == ["x:2x1/y:2", "x:3x1/y:3", "x:4x1/y:4", "x:2x1/y:3"]
    assert arguments_id(op, next(lengths.filled(op, args, keep_broadcasts=False))) == "x:1x1/y:1"
