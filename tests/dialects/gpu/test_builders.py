"""Kernels, launches and objects are built from Python, and the dialects load only for IR that names them."""

from collections.abc import Iterator

import pytest

from nvvmcore import ir
from nvvmcore.dialects import func, gpu, nvgpu


@pytest.fixture
def module() -> Iterator[ir.Module]:
    with ir.Context(), ir.Location.unknown():
        made = ir.Module.create()
        made.operation.attributes["gpu.container_module"] = ir.UnitAttr.get()
        with ir.InsertionPoint(made.body):
            yield made


def test_a_kernel_is_built_and_launched(module: ir.Module) -> None:
    with ir.InsertionPoint(gpu.GPUModuleOp("device").bodyRegion.blocks.append()):
        kernel = gpu.GPUFuncOp(
            ir.FunctionType.get([], []), "fill", kernel=True, body_builder=lambda _: gpu.return_([])
        )
    with ir.InsertionPoint(func.FuncOp("host", ([], [])).add_entry_block()):
        sizes = ((4, 1, 1), (32, 1, 1))
        done = gpu.launch_func(
            ["device", "fill"], *sizes, async_dependencies=[gpu.wait()], cluster_size=(2, 1, 1)
        )
        gpu.launch(*sizes)(lambda *indices: gpu.printf("%d", indices[3]))
        func.return_([])
    assert module.operation.verify()
    assert kernel.is_kernel
    assert kernel.name.value == "fill"
    assert done.type == gpu.AsyncTokenType.get()
    assert "clusters in (%c2, " in str(module)
    assert 'gpu.printf "%d", %arg3 : index' in str(module)


def test_a_launch_needs_three_axes(module: ir.Module) -> None:
    with pytest.raises(ValueError, match="three axes"):
        gpu.LaunchOp((1, 1), (1, 1, 1))


def test_an_object_keeps_its_bytes(module: ir.Module) -> None:
    code = bytes(range(256)) + "é".encode()
    made = gpu.ObjectAttr.get(ir.Attribute.parse("#nvvm.target"), gpu.CompilationTarget.Binary, code)
    read = gpu.ObjectAttr(ir.Attribute.parse(str(made)))
    assert (read.object, read.format, read.properties) == (code, 3, None)


def test_a_tensor_map_is_built_from_its_cases(module: ir.Module) -> None:
    made = nvgpu.TensorMapDescriptorType.get(ir.Type.parse("memref<4x8xf32, 3>"), 1, 2, 1, 0, module.context)
    assert "swizzle = swizzle_32b, l2promo = l2promo_128b, oob = nan, interleave = none" in str(made)
