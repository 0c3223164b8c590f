"""A program says all that its module did, or the module is refused."""

import pickle
import re

import numpy as np
import pytest

from nvvmcore import device, ir, translate
from nvvmcore.translate import MemRef, Parameter

ONE_WARP = "nvvm.reqntid = array<i32: 32>"
OUT = "%out: !llvm.ptr<1>"


def kernel(body="", attributes="", name="k", arguments=OUT):
    attributes = ", ".join(filter(None, ["nvvm.kernel", attributes]))
    return f'llvm.func @"{name}"({arguments}) attributes {{{attributes}}} {{\n{body}\nllvm.return }}\n'


def storing(number):
    return f"%n = llvm.mlir.constant({number} : i32) : i32\nllvm.store %n, %out : i32, !llvm.ptr<1>"


def parsed(text):
    return (translate.from_llvm_ir if "define " in text else ir.Module.parse)(text, context=ir.Context())


def compiled(text, **options):
    return translate.compile(parsed(text), **options)


def result(program, name="k", *more, dtype=np.int32, **launch):
    out = np.zeros(1, dtype)
    device.simulator().launch(program, name, grid=1, block=1, args=[out, *more], **launch)
    return out[0]


def test_a_kernel_has_its_parameters_as_written_and_its_resources():
    program = compiled("""gpu.module @m {
      gpu.func @k(%m: memref<?x4xf16, strided<[?, 1], offset: 2>>, %n: index, %u: memref<*xi8>)
          workgroup(%s: memref<64xf32, 3>) private(%p: memref<32xf32>) kernel {
        %own = memref.load %p[%n] : memref<32xf32>
        %sum = memref.atomic_rmw addf %own, %s[%n] : (f32, memref<64xf32, 3>) -> f32
        memref.store %sum, %p[%n] : memref<32xf32>
        gpu.return } }""", level=0)  # fmt: skip
    found = program.kernels["k"]
    descriptor = ("!llvm.ptr", "!llvm.ptr", *["i64"] * 5)
    assert found.parameters == (
        Parameter(
            "memref<?x4xf16, strided<[?, 1], offset: 2>>", descriptor, MemRef("f16", (None, 4), (None, 1), 2)
        ),
        Parameter("index", ("i64",)),
        Parameter("memref<*xi8>", ("i64", "!llvm.ptr"), MemRef("i8", None, None, None)),
    )
    assert (found.shared_bytes, found.stack_bytes, found.spills) == (256, 128, 0)
    assert found.registers > 0
    assert pickle.loads(pickle.dumps(program)) == program


def test_the_command_shows_spills_and_warnings(command):
    loads = (f"%{n} = llvm.load volatile %out : !llvm.ptr<1> -> i64" for n in range(40))
    stores = (f"llvm.store volatile %{n}, %out : i64, !llvm.ptr<1>" for n in range(40))
    text = kernel("\n".join([*loads, *stores]), "nvvm.maxnreg = 32 : i32")
    text += kernel("nvvm.setmaxregister increase 232", name="other")
    done = command("compile", "-v", stdin=text.encode())
    registers, spills = re.search(r"\nk +(\d+) +(\d+) +\d+ +0\n", done.err).groups()
    assert (done.status, done.out[:2], int(registers) <= 32, int(spills) > 0) == (0, b"//", True, True)
    assert re.search("warning: ptxas: .*setmaxnreg", done.err)


TWO_TARGETS = '[#nvvm.target<chip = "sm_80">, #nvvm.target<chip = "sm_90">]'
SHARED_SUBPROGRAM = """
  #file = #llvm.di_file<"k.py" in "">
  #unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file,
                                isOptimized = true, emissionKind = LineTablesOnly>
  #k = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "k",
      file = #file, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
  #at = loc(fused<#k>["k.py":6:1])
"""


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("llvm.func @f() { llvm.return }", "no function is marked as a kernel"),
        (kernel(name="a.b"), "@a.b is called a_b"),
        (f"gpu.module @m {TWO_TARGETS} {{ {kernel()} }}", "only the first of 2 targets"),
        (f'gpu.module @m [#nvvm.target<chip = "sm_80", flags = {{odd}}>] {{ {kernel()} }}', "flag `odd`"),
        (f"{SHARED_SUBPROGRAM} {kernel()} loc(#at) {kernel(name='j')} loc(#at)", "LLVM: .*debug info"),
    ],
)
def test_a_warning_is_in_the_program_and_goes_to_the_handlers(text, words):
    module, heard = ir.Module.parse(text, ir.Context()), []
    module.context.attach_diagnostic_handler(lambda warning: heard.append(warning.message) or True)
    [warning] = translate.compile(module).warnings
    assert re.search(words, warning)
    assert heard == [warning]


def test_a_call_of_libdevice_keeps_the_line_table():
    body = "%y = math.tanh %x : f32 loc(#at)\nllvm.store %y, %out : f32, !llvm.ptr<1> loc(#at)"
    program = compiled(f"{SHARED_SUBPROGRAM} {kernel(body, arguments=f'{OUT}, %x: f32')} loc(#at)")
    assert "\t.loc\t1 6 1" in program.ptx
    assert program.warnings == ()


def test_any_name_can_be_launched():
    names = ["a.b", "a_b", "a-b", "1st", "_", "naïve", "a b", "WARP_SZ", "function_name", "inlined_at", "%r1"]
    program = compiled("".join(kernel(storing(number), name=name) for number, name in enumerate(names)))
    assert [result(program, name) for name in names] == list(range(len(names)))
    assert program.kernels["a_b"].symbol == "a_b"


@pytest.mark.parametrize("name", ["k_param_0", "get_param_0", "func_retval0", "param0", "__local_depot0"])
def test_a_global_may_have_a_name_that_llvm_gives_to_something_else(name):
    body = f"""%at = llvm.mlir.addressof @{name} : !llvm.ptr<1>
      %x = llvm.load %at : !llvm.ptr<1> -> i32
      %n = llvm.call @get(%x) : (i32) -> i32
      llvm.store %n, %out : i32, !llvm.ptr<1>"""
    program = compiled(f"""llvm.mlir.global @{name}(7 : i32) {{addr_space = 1 : i32}} : i32
      llvm.func @get(%x: i32) -> i32 attributes {{no_inline}} {{
        %at = llvm.mlir.addressof @{name} : !llvm.ptr<1>
        %n = llvm.load %at : !llvm.ptr<1> -> i32
        %sum = llvm.add %n, %x : i32
        llvm.return %sum : i32 }}
      {kernel(body, name="k")}""")
    assert result(program, "k") == 14


@pytest.mark.parametrize("name", ["a.b", "a b", "k_param_0", "WARP_SZ"])
def test_an_alias_may_have_any_name(name):
    body = f"""%f = llvm.mlir.addressof @"{name}" : !llvm.ptr
      %n = llvm.call %f() : !llvm.ptr, () -> i32
      llvm.store %n, %out : i32, !llvm.ptr<1>"""
    program = compiled(f"""
      llvm.func @a_b() -> i32 attributes {{no_inline}} {{
        %n = llvm.mlir.constant(7 : i32) : i32 llvm.return %n : i32 }}
      llvm.mlir.alias external @"{name}" : !llvm.func<i32 ()> {{
        %f = llvm.mlir.addressof @a_b : !llvm.ptr llvm.return %f : !llvm.ptr }}
      {kernel(body, name="k")}""")
    assert result(program, "k") == 7


def test_kernels_beside_modules_and_unreferenced_ones_are_compiled_and_the_host_is_not():
    program = compiled(f"""
      llvm.func internal @seven() -> i32 {{ %n = llvm.mlir.constant(7 : i32) : i32 llvm.return %n : i32 }}
      {kernel("%n = llvm.call @seven() : () -> i32 llvm.store %n, %out : i32, !llvm.ptr<1>", name="top")}
      func.func @host(%t: tensor<2xf32>) -> tensor<2xf32> {{ return %t : tensor<2xf32> }}
      module {{ {kernel(storing(8), name="nested").replace("func", "func linkonce_odr")} }}
      gpu.module @m {{ {kernel(storing(9), name="inner")} }}""")
    assert {name: result(program, name) for name in program.kernels} == {"top": 7, "nested": 8, "inner": 9}


def test_a_gpu_module_takes_the_target_around_it():
    outer = 'module attributes {nvvm.target = #nvvm.target<chip = "sm_89">}'
    assert compiled(f"{outer} {{ gpu.module @m {{ {kernel()} }} }}").chip == "sm_89"


def assembly(text):
    return kernel(f'llvm.inline_asm has_side_effects "{text}", "" : () -> ()')


@pytest.mark.parametrize(
    ("text", "chip"),
    [
        (assembly("cp.async.commit_group;"), "sm_80"),
        (assembly("wgmma.fence.sync.aligned;"), "sm_90a"),
        (assembly("tcgen05.wait::ld.sync.aligned;"), "sm_100a"),
        (kernel('llvm.call_intrinsic "llvm.nvvm.barrier.cluster.wait"() : () -> ()'), "sm_90"),
        (kernel('llvm.fence syncscope("cluster") release'), "sm_90"),
        (kernel(attributes="nvvm.cluster_dim = array<i32: 2>"), "sm_90"),
        (kernel(attributes="nvvm.cluster_dim = array<i32: 0, 0, 0>"), "sm_90"),
        (kernel(attributes=f"nvvm.blocksareclusters, {ONE_WARP}, nvvm.cluster_dim = array<i32: 2>"), "sm_90"),
        (
            "define ptx_kernel void @k(ptr %p) { cmpxchg ptr %p, i128 0, i128 1 acquire acquire\nret void }",
            "sm_90",
        ),
        (kernel(attributes='passthrough = [["nvvm.maxclusterrank", "2"]]'), "sm_90"),
        (kernel(attributes="nvvm.cluster_max_blocks = 2 : i32"), "sm_90"),
    ],
)
def test_the_guessed_chip_has_all_that_is_used(text, chip):
    assert compiled(text).chip == chip
    assert f".target {chip}\n" in translate.to_ptx(parsed(text))
    with pytest.raises(ir.MLIRError):
        compiled(text, chip="sm_75")


def test_the_version_of_ptx_rises_to_what_ptxas_asks():
    assert (
        ".version 8.0"
        in compiled(assembly("cp.async.bulk.commit_group;"), chip="sm_90", features="+ptx78").ptx
    )


def test_an_exact_bound_takes_the_place_of_a_limit():
    bounds = "nvvm.reqntid = array<i32: 64>, nvvm.maxntid = array<i32: 128>"
    ptx = compiled(
        kernel(attributes=f"{bounds}, nvvm.cluster_dim = array<i32: 2>, nvvm.cluster_max_blocks = 4")
    ).ptx
    assert re.findall(r"\.(?:req|max)\w+ \d+", ptx) == [".reqntid 64", ".reqnctapercluster 2"]


def laid_out(layout, body):
    return f'target datalayout = "{layout}"\ndefine ptx_kernel void @k(ptr %out) {{\n{body}\nret void }}'


def size_of(type):
    return f"store i32 ptrtoint (ptr getelementptr ({type}, ptr null, i32 1) to i32), ptr %out"


@pytest.mark.parametrize(
    ("layout", "type", "size"),
    [
        ("", "{i32, i64}", 16),
        ("e-i64:64", "ptr addrspace(3)", 8),
        ("e-p3:32:32-i64:64", "ptr addrspace(3)", 4),
        ("e-p3:32:32-p4:32:32-p5:32:32-i64:64", "{ptr addrspace(4), ptr addrspace(5)}", 8),
    ],
)
def test_sizes_are_those_of_the_layout_or_else_the_chips(layout, type, size):
    assert result(compiled(laid_out(layout, size_of(type)))) == size


def shared(rest, linkage="internal"):
    return f"llvm.mlir.global {linkage} @s({rest[0]}) {{addr_space = 3 : i32}} : {rest[1]}\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (shared(("7 : i32", "i32")) + kernel(), "shared memory cannot start with a value"),
        (shared(("", "i32 { %z = llvm.mlir.zero : i32 llvm.return %z : i32 }")), "shared memory cannot"),
        (kernel(attributes="nvvm.reqntid = array<i32: 0>"), "must be positive"),
        (kernel(attributes="nvvm.reqntid = array<i32: 64, 32>"), "2048 threads"),
        (kernel(attributes="nvvm.reqntid = array<i32: 64>, nvvm.maxntid = array<i32: 32>"), "allows 32"),
        (kernel("nvvm.wgmma.fence.aligned\nnvvm.tcgen05.wait <load>"), "sm_75 is a guess, and --chip"),
        (
            f"gpu.module @m [#nvvm.target] {{ {kernel()} }}",
            "sm_50 comes from the module's target, and --chip",
        ),
        (
            f"gpu.module @a {TWO_TARGETS} {{ }} gpu.module @b {{ }}",
            "differs from an earlier one in `targets`",
        ),
        (
            f'{kernel()} gpu.module @b attributes {{llvm.data_layout = "p3:32:32"}} {{ }}',
            "`llvm.data_layout`",
        ),
        (laid_out("e-p3:32:32", size_of("ptr addrspace(4)")), "address space 4 has 64 bits there, and 32"),
        (laid_out("e-p:32:32", ""), "address space 0 has 32 bits"),
        (laid_out("e-i64:32-n32", size_of("{i32, i64}")), "i64 is aligned to 32 bits"),
        ("define ptx_kernel i32 @k() { ret i32 0 }", "cannot return a value"),
        (laid_out("E", ""), "big-endian"),
    ],
)
def test_what_the_ptx_would_not_mean_is_refused(text, words):
    with pytest.raises(ir.MLIRError, match=words):
        compiled(text)


@pytest.mark.parametrize("linkage", ["internal", "external"])
def test_an_empty_shared_global_is_the_launchs_memory_and_aligned_for_tma(linkage):
    text = shared(("", "!llvm.array<0 x i32>"), linkage) + shared(("", "i32")).replace("@s", "@own")
    text += kernel("""%s = llvm.mlir.addressof @s : !llvm.ptr<3>
      %own = llvm.mlir.addressof @own : !llvm.ptr<3>
      %n = llvm.ptrtoint %s : !llvm.ptr<3> to i32
      %last = llvm.getelementptr %s[15] : (!llvm.ptr<3>) -> !llvm.ptr<3>, i32
      llvm.store volatile %n, %own : i32, !llvm.ptr<3>
      llvm.store volatile %n, %last : i32, !llvm.ptr<3>
      %back = llvm.load volatile %last : !llvm.ptr<3> -> i32
      llvm.store %back, %out : i32, !llvm.ptr<1>""")
    program = compiled(text)
    assert ".extern .shared .align 1024" in program.ptx
    assert result(program, shared_bytes=64) % 1024 == 0


SCALING = "llvm.func @scale(f32) -> f32\n" + kernel(
    "%y = llvm.call @scale(%x) : (f32) -> f32\nllvm.store %y, %out : f32, !llvm.ptr<1>",
    arguments=f"{OUT}, %x: f32",
)
LIBRARIES = {
    "scale.ll": "declare float @rest(float)\n"
    "define float @scale(float %x) { %y = call float @rest(float %x)\n"
    "%z = fmul float %y, 0.5\n ret float %z }",
    "rest.ll": "\ufeffdefine linkonce_odr float @rest(float %x) {\r\n"
    "%y = frem float %x, 3.0\r\n ret float %y }",
    "secret.txt": "a private line",
}


@pytest.fixture
def libraries(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in LIBRARIES.items():
        (tmp_path / name).write_bytes(text.encode())


def linking(*names):
    paths = ", ".join(f'"{name}"' for name in names)
    return f'gpu.module @m [#nvvm.target<chip = "sm_80", link = [{paths}]>] {{ {SCALING} }}'


@pytest.mark.usefixtures("libraries")
@pytest.mark.parametrize("names", [["scale.ll", "rest.ll"], ["rest.ll", "scale.ll", "./scale.ll"]])
def test_linked_code_is_compiled_as_the_module_is_in_any_order(names):
    assert translate.linked_files(ir.Module.parse(linking(*names), ir.Context())) == names
    assert result(compiled(linking(*names)), "k", 1e10, dtype=np.float32) == 0.5
    least = float(np.finfo(np.float32).smallest_normal)
    halves = [result(compiled(SCALING, link=names, ftz=ftz), "k", least, dtype=np.float32) for ftz in (0, 1)]
    assert halves == [least / 2, 0]


@pytest.mark.usefixtures("libraries")
def test_only_a_file_that_the_caller_names_is_quoted(command):
    done = command("compile", stdin=linking("scale.ll", "secret.txt").encode())
    assert (done.status, "cannot link 'secret.txt'" in done.err, "private" in done.err) == (1, True, False)
    assert "a private line" in command("compile", "--link=secret.txt", stdin=SCALING.encode()).err
    assert "not a regular file" in command("compile", stdin=linking(".").encode()).err
