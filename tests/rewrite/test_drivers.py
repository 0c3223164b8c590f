import pytest

from nvvmcore import ir, rewrite
from nvvmcore.dialects import arith
from nvvmcore.transforms import find_pass

SOURCE = """func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %unused = arith.xori %x, %x : i32
  %same = arith.addi %x, %zero : i32
  %square = arith.muli %same, %same : i32
  return %square : i32
}"""


@pytest.fixture
def module():
    with ir.Context():
        yield ir.Module.parse(SOURCE)


def names(module):
    return [op.name.removeprefix("arith.") for op in module.body.operations[0].entry_block][:-1]


def frozen(*entries):
    patterns = rewrite.RewritePatternSet()
    for entry in entries:
        patterns.add(*entry)
    return patterns.freeze()


def becomes(build):
    def pattern(op, rewriter):
        with rewriter.ip, op.location:
            rewriter.replace_op(op, build(*op.operands))

    return pattern


def test_the_greedy_driver_folds_identities_and_revisits_new_ops(module):
    patterns = frozen((arith.MulIOp, becomes(arith.ShLIOp)), ("arith.shli", becomes(arith.ShRUIOp)))
    rewrite.apply_patterns_and_fold_greedily(module, patterns)
    assert names(module) == ["shrui"]


def test_the_walk_tries_each_op_once_and_cleans_nothing(module):
    patterns = frozen((arith.MulIOp, becomes(arith.ShLIOp)), ("arith.shli", becomes(arith.ShRUIOp)))
    rewrite.walk_and_apply_patterns(module, patterns)
    assert names(module) == ["constant", "xori", "addi", "shli"]


def test_the_config_can_keep_identities_and_new_ops(module):
    config = rewrite.GreedyRewriteConfig()
    config.enable_folding, config.strictness = False, rewrite.GreedyRewriteStrictness.EXISTING_OPS
    patterns = frozen((arith.MulIOp, becomes(arith.ShLIOp)), ("arith.shli", becomes(arith.ShRUIOp)))
    rewrite.apply_patterns_and_fold_greedily(module, patterns, config)
    assert names(module) == ["constant", "addi", "shli"]


def test_patterns_are_tried_by_benefit_until_one_matches(module):
    declines = (arith.MulIOp, lambda op, rewriter: True, 3)
    patterns = frozen(
        (arith.MulIOp, becomes(arith.ShLIOp), 1), (arith.MulIOp, becomes(arith.DivUIOp), 2), declines
    )
    rewrite.apply_patterns_and_fold_greedily(module, patterns)
    assert names(module) == ["divui"]


def test_patterns_that_undo_each_other_end_at_the_limits(module):
    config = rewrite.GreedyRewriteConfig()
    config.max_num_rewrites = 5
    patterns = frozen((arith.MulIOp, becomes(arith.ShLIOp)), (arith.ShLIOp, becomes(arith.MulIOp)))
    with pytest.raises(RuntimeError, match="still changed the IR in round 10"):
        rewrite.apply_patterns_and_fold_greedily(module, patterns, config)
    assert module.operation.verify()


def test_an_exception_ends_the_run_and_leaves_the_context_usable(module):
    with pytest.raises(ValueError, match="needs 1 values for its results, not 0"):
        rewrite.apply_patterns_and_fold_greedily(module, frozen((arith.MulIOp, becomes(lambda *_: []))))
    find_pass("canonicalize")().run(module.operation)
    assert names(module) == ["muli"]


def test_the_insertion_point_outlives_its_op(module):
    def erase_then_build(op, rewriter):
        x, location = op.lhs, op.location
        rewriter.erase_op(op)
        arith.OrIOp(x, x, loc=location, ip=rewriter.ip)

    rewrite.walk_and_apply_patterns(module, frozen((arith.XOrIOp, erase_then_build)))
    assert names(module) == ["constant", "ori", "addi", "muli"]


def test_a_pattern_may_run_a_driver_itself(module):
    def lower_the_rest(op, rewriter):
        becomes(arith.ShLIOp)(op, rewriter)
        rewrite.apply_patterns_and_fold_greedily(module, frozen((arith.ShLIOp, becomes(arith.ShRUIOp))))

    rewrite.apply_patterns_and_fold_greedily(module, frozen((arith.MulIOp, lower_the_rest)))
    assert names(module) == ["shrui"]


def test_erasing_the_root_is_an_error(module):
    function = module.body.operations[0]
    with pytest.raises(ir.MLIRError, match="erased the op that is being rewritten"):
        rewrite.apply_patterns_and_fold_greedily(
            function, frozen((arith.MulIOp, lambda *_: function.erase()))
        )


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ((arith.AddIOp, rewrite.native("absent")), "no native pattern is called `absent`"),
        ((arith.AddIOp, "text"), "a function or a native"),
        ((int, print), "by name or by class"),
        ((arith.AddIOp, print, -1), "a benefit is an integer"),
    ],
)
def test_a_bad_pattern_is_refused_when_it_is_added(entry, words):
    with pytest.raises((TypeError, ValueError), match=words):
        frozen(entry)
