"""With its source kept, a module prints as it was written, but for what has changed."""

import copy
import io
import pickle
from pathlib import Path
from textwrap import dedent

import pytest

from fuzz import check_kept, new_context
from nvvmcore import ir
from nvvmcore.passmanager import PassManager
from nvvmcore.transforms.lowering import lower_to_llvm

ROOT = Path(__file__).parents[2]
FILES = sorted(path for folder in ("tests", "examples") for path in (ROOT / folder).rglob("*.mlir"))

SUM = """\
// RUN: opt %s

!row = vector<4xf32>

func.func @sum(%left: !row,   // the first
               %right: !row) -> !row {  // opens
    // Adds.
    %sum   = arith.addf %left,%right : !row  // once

    // Again.
    %again = "arith.addf"(%left, %right) : (!row, !row) -> !row  // twice
    %both  = arith.mulf %sum,%again : !row
    return %both : !row
    // The end.
}
"""
AGAIN = '    %again = "arith.addf"(%left, %right) : (!row, !row) -> !row  // twice\n'


@pytest.fixture(autouse=True)
def context():
    with new_context() as context, ir.Location.unknown():
        yield context


def kept(text):
    return ir.Module.parse(dedent(text), keep_source=True)


def after(text, passes):
    module = kept(text)
    PassManager.parse(f"builtin.module({passes})").run(module.operation)
    return checked(module, text)


def checked(module, text=""):
    return check_kept(module.operation, text.encode()).decode()


def named(module, name):
    return list(module.operation.find_all(name))


def test_every_file_of_the_project_prints_as_its_own_bytes():
    files = [path.read_bytes() for path in FILES]
    read = 0
    for text in dict.fromkeys([*files, *(piece for file in files for piece in file.split(b"// -----"))]):
        try:
            op = ir.Operation.parse(text, implicit_module=True, verify=False, keep_source=True)
        except ir.MLIRError:
            continue
        assert op.get_asm(binary=True) == text
        read += 1
    assert read > len(files)


@pytest.mark.parametrize(
    "text",
    [
        b"",
        b"// only this",
        b"\xef\xbb\xbf",
        b"\xef\xbb\xbfmodule{}",
        b"#a = 1\r\n\r\n// \xff\r\nmodule {\r\n}\r\n\r\n",
        b'// old\r"a.b"():()->() // line ends\r"a.b"():()->()\r',
        b' \t"a.b"():()->()"a.b"():()->() #a = 1 "a.b"(){a=#a}:()->() {-# #-} \0 ',
        b'%a , %b : 0x2 = "a.b"():()->(i1,i1,i1)\n"a.b"(%a#0, %b, %b #1):(i1,i1,i1)->()',
        b'"a.b"(%x)({%x = "a.b"():()->i1}):(i1)->()\n%x = "a.b"():()->i1',
        b'"a.b"()({},{^only:},{^a:"a.br"()[^b]:()->() ^b : "a.br"()[^b,^b]:()->()}):()->()',
        b'"a.b"() {a = #x<\n// no comment>} : () -> ()\n"a.b"() : () -> ()',
    ],
)
def test_any_layout_is_kept(text):
    module, file = ir.Module.parse(text, keep_source=True), io.BytesIO()
    module.operation.print(file=file, binary=True)
    assert file.getvalue() == module.operation.get_asm(binary=True) == text
    assert str(module) == text.decode(errors="surrogateescape")


def test_an_erased_op_leaves_the_comment_above_it_and_its_users_keep_their_form():
    assert after(SUM, "cse") == SUM.replace(AGAIN, "").replace("%again", "%sum")


def test_an_erased_function_leaves_only_the_comments_that_have_lines():
    module = kept(SUM)
    module.body.operations[0].erase()
    assert checked(module) == SUM[: SUM.index("func.func")] + "    // Adds.\n    // Again.\n    // The end.\n"


def test_an_edited_op_keeps_its_names_aliases_form_and_comments():
    module = kept(SUM)
    for add in named(module, "arith.addf"):
        add.attributes["x.seen"] = ir.UnitAttr.get()
    wanted = SUM.replace("%sum   = arith.addf %left,%right", "%sum = arith.addf %left, %right {x.seen}")
    assert checked(module) == wanted.replace(
        "%right) :", "%right) <{fastmath = #arith.fastmath<none>}> {x.seen} :"
    )


def test_the_comments_inside_an_edited_op_go_above_it():
    module = kept(SUM)
    ir.SymbolTable.set_symbol_name(module.body.operations[0], "total")
    head = "// the first\nfunc.func @total(%left: !row, %right: !row) -> !row {  // opens\n"
    assert checked(module) == SUM[: SUM.index("func.func")] + head + SUM[SUM.index("    // Adds") :]


@pytest.mark.parametrize(("indent", "line_end"), [("    ", "\n"), ("\t", "\r\n")])
def test_a_new_op_is_laid_out_as_those_round_it(indent, line_end):
    def styled(text):
        return text.replace("\n    ", "\n" + indent).replace("\n", line_end)

    module = ir.Module.parse(styled(SUM), keep_source=True)
    [end] = named(module, "func.return")
    new = ir.Operation.create(
        "arith.negf", [end.operands[0].type], [end.operands[0]], ip=ir.InsertionPoint(end)
    )
    end.operands[0] = new.results[0]
    assert checked(module) == styled(
        SUM.replace("return %both", "%0 = arith.negf %both : !row\n    return %0")
    )


def test_a_moved_op_takes_its_comments_along():
    module = kept(SUM)
    first, second = named(module, "arith.addf")
    second.move_before(first)
    lines = checked(module).splitlines(keepends=True)
    assert sorted(lines) == sorted(SUM.splitlines(keepends=True))
    assert lines[lines.index(AGAIN) - 1] == "    // Again.\n"
    assert lines.index(AGAIN) < lines.index("    // Adds.\n")


def test_a_lowered_op_hands_on_its_names_and_comments():
    module = kept(SUM)
    lower_to_llvm(module)
    assert checked(module, SUM).endswith(
        dedent("""\
        llvm.func @sum(%left: !row, %right: !row) -> !row {  // opens
            // Adds.
            %sum = llvm.fadd %left, %right : !row  // once

            // Again.
            %again = llvm.fadd %left, %right : !row  // twice
            %both = llvm.fmul %sum, %again : !row
            llvm.return %both : !row
            // The end.
        }
        """)
    )


def test_a_hoisted_value_gives_way_to_one_that_has_stayed():
    text = dedent("""\
        func.func @f(%n: index) {
          scf.for %i = %n to %n step %n {
            // Invariant.
            %x = arith.addi %n, %n : index
            "a.use"(%x) : (index) -> ()
          }
          %x = arith.muli %n, %n : index
          return
        }
        """)
    wanted = text.replace("    // Invariant.\n    %x = arith.addi %n, %n : index\n", "").replace(
        "(%x)", "(%x_0)"
    )
    hoisted = "  // Invariant.\n  %x_0 = arith.addi %n, %n : index\n"
    assert after(text, "loop-invariant-code-motion") == wanted.replace("  scf.for", hoisted + "  scf.for")


def test_inlined_copies_get_free_names_and_no_comments():
    callee = dedent("""\
        func.func @square(%v: i32) -> i32 {
          // Once only.
          %r = arith.muli %v,%v : i32
          return %r : i32
        }
        """)
    caller = "func.func @f(%r: i32) -> i32 {{\n{}  return {} : i32\n}}\n"
    calls = "  %a = call @square(%r) : (i32) -> i32\n  %b = call @square(%a) : (i32) -> i32\n"
    copies = "  %r_0 = arith.muli %r,%r : i32\n  %r_1 = arith.muli %r_0,%r_0 : i32\n"
    assert after(callee + caller.format(calls, "%b"), "inline") == callee + caller.format(copies, "%r_1")


def test_a_use_before_the_definition_is_not_captured_by_a_value_in_between():
    module = kept("""\
        "a.use"() : () -> ()
        "a.scope"() ({ %x = "a.inner"() : () -> i1 }) : () -> ()
        %x = "a.outer"() : () -> i1
        """)
    first, _, outer = module.body.operations
    ir.Operation.create("a.early", [], outer.results, ip=ir.InsertionPoint(first))
    assert "%x_0 = " in checked(module)


def test_a_short_name_is_written_in_full_where_it_would_mean_another_op():
    module = kept("""\
        func.func @f() {
          call @f() : () -> ()
          scf.execute_region {
            scf.yield
          }
          return
        }
        """)
    named(module, "func.call")[0].move_before(named(module, "scf.yield")[0])
    assert "  scf.execute_region {\n    func.call @f() : () -> ()\n" in checked(module)


def test_a_result_with_no_name_gets_one_when_it_is_used():
    module = kept('"a.make"( ) : () -> i1\n')
    ir.Operation.create("a.use", [], module.body.operations[0].results, ip=ir.InsertionPoint(module.body))
    assert checked(module) == '%0 = "a.make"( ) : () -> i1\n"a.use"(%0) : (i1) -> ()\n'


def test_an_op_that_moves_above_its_alias_is_written_without_it():
    module = kept('"a.one"() : () -> ()\n"a.two"() : () -> ()\n!t = tuple<>\n"a.three"() : () -> !t\n')
    module.body.operations[2].move_before(module.body.operations[0])
    assert checked(module).startswith('%0 = "a.three"() : () -> tuple<>\n"a.one"()')


def test_an_implicit_module_is_written_once_it_has_an_attribute():
    module = kept('// Licence\n\n"a.one"() : () -> ()\n!t = i1\n"a.two"() : () -> !t\n// Last\n')
    module.operation.attributes["x.n"] = ir.UnitAttr.get()
    ops = '"a.one"() : () -> ()\n"a.two"() : () -> !t\n'
    assert checked(module) == f"// Licence\n\n!t = i1\nmodule attributes {{x.n}} {{\n{ops}}}\n// Last\n"


def test_an_implicit_module_is_written_once_it_holds_only_a_module():
    module = kept('"a.one"() : () -> ()\nmodule @inner {}\n')
    module.body.operations[0].erase()
    assert checked(module) == "module {\nmodule @inner {}\n}\n"


def test_a_file_with_locations_shows_those_that_change_or_are_new():
    text = '"a.one"( ) : () -> () loc(#here)\n"a.two"( ) : () -> () loc(#here)\n#here = loc("k.py":1:2)\n'
    module = kept(text)
    one, two = module.body.operations
    ir.Operation.create("a.new", loc=one.location, ip=ir.InsertionPoint(two))
    two.location = ir.Location.callsite(one.location, [ir.Location.name("n")])
    new = '"a.new"() : () -> () loc(#here)\n"a.two"() : () -> () loc(callsite("k.py":1:2 at "n"))'
    assert checked(module) == text.replace('"a.two"( ) : () -> () loc(#here)', new)


def test_new_distincts_and_resources_do_not_take_the_names_of_old_ones():
    text = """\
        "a.b"() {{d = distinct[0]<>, r = dense_resource<blob> : tensor<1xi8>}} : () -> ()
        {{-# dialect_resources: {{builtin: {{blob: "0x01000000{}"}}}} #-}}
        """
    other, module = kept(text.format("07")), kept(text.format("08"))
    module.body.append(other.body.operations[0])
    read = ir.Module.parse(str(module), new_context())
    old, new = (op.attributes for op in read.body.operations)
    assert str(module).startswith(dedent(text.format("08")).partition("\n")[0])
    assert old["d"] != new["d"]
    assert [str(attributes["r"])[:21] for attributes in (old, new)] == [
        "dense_resource<blob> ",
        "dense_resource<blob_1",
    ]
    assert 'blob: "0x0100000008",\n      blob_1: "0x0100000007"' in str(read)


def test_an_op_in_another_spelling_is_kept_until_it_is_edited():
    text = "func.func @f() {\n  nvvm.barrier {aligned = false}\n  return\n}\n"
    module = kept(text)
    assert str(module) == text
    named(module, "llvm.mlir.constant")[0].attributes["x.seen"] = ir.UnitAttr.get()
    assert "llvm.call_intrinsic" in checked(module)


def test_a_copy_keeps_the_source_after_the_original_is_gone():
    duplicate = copy.deepcopy(kept(SUM))
    other = ir.Module.parse("func.func private @other()")
    assert (str(duplicate), str(other)) == (SUM, "module {\n  func.func private @other()\n}\n")


@pytest.mark.parametrize("again", [copy.deepcopy, lambda module: pickle.loads(pickle.dumps(module))])
def test_copies_and_pickles_keep_external_resources(again):
    module = ir.Module.parse('module {} {-# external_resources: {tool: {flag: true, note: "kept"}} #-}')
    assert 'note: "kept"' in str(module)
    assert str(again(module)) == str(module)


@pytest.mark.parametrize("options", [{"keep_source": False}, {"print_generic_op_form": True}])
def test_other_options_print_plain_text(options):
    assert kept(SUM).operation.get_asm(**options) == ir.Module.parse(SUM).operation.get_asm(**options)


def test_a_file_is_kept_and_bytecode_is_read_as_ever(tmp_path):
    (tmp_path / "sum.mlir").write_bytes(SUM.encode())
    module, stored = ir.Module.parseFile(tmp_path / "sum.mlir", keep_source=True), io.BytesIO()
    module.operation.write_bytecode(stored)
    assert str(module) == SUM
    assert str(ir.Module.parse(stored.getvalue(), keep_source=True)) == str(ir.Module.parse(SUM))


def test_opt_keeps_each_piece_and_the_markers(opt):
    text = f"{SUM}\n// -----\r\nmodule  {{}}"
    done = opt("--keep-source", "--split-input-file", "--cse", stdin=text.encode())
    assert done.out.decode() == text.replace(AGAIN, "").replace("%again", "%sum")


@pytest.mark.parametrize("option", ["--mlir-print-op-generic", "--emit-bytecode"])
def test_opt_refuses_an_option_that_would_drop_the_source(opt, option):
    done = opt("--keep-source", option, stdin=SUM.encode())
    assert (done.status, done.out) == (1, b"")
    assert f"cannot go with {option}" in done.err
