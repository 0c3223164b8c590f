"""A pass written in Python, in one pipeline with built-in ones.

Run this file, or give the pass to the command:

    nvvmcore opt --load examples/python_pass.py --merge-barriers kernel.mlir
"""

from nvvmcore import ir
from nvvmcore.passmanager import PassManager
from nvvmcore.transforms import Pass, failure, option

KERNEL = """
llvm.func @exchange(%shared: !llvm.ptr<3>, %value: f32) -> f32 {
  llvm.store %value, %shared : f32, !llvm.ptr<3>
  nvvm.barrier0
  %unused = llvm.fadd %value, %value : f32
  nvvm.barrier0
  %other = llvm.load %shared : !llvm.ptr<3> -> f32
  nvvm.barrier0
  llvm.return %other : f32
}
"""


class MergeBarriers(Pass, name="merge-barriers", anchor="llvm.func"):
    """Drop each barrier that directly follows another, in a kernel whose threads all take one path."""

    most = option(-1, "Fail if more barriers than this are left; -1 for no limit.")

    def run(self, op: ir.Operation) -> None:
        left = 0
        for block in op.regions[0].blocks:
            follows_barrier = False
            for inner in list(block):
                is_barrier = inner.name == "nvvm.barrier0"
                if is_barrier and follows_barrier:
                    inner.erase()
                    self.count("barriers dropped")
                else:
                    left += is_barrier
                follows_barrier = is_barrier
        if 0 <= self.most < left:
            raise failure(op, f"{left} barriers are left, and only {self.most} are allowed")


if __name__ == "__main__":
    with ir.Context():
        module = ir.Module.parse(KERNEL)
        manager = PassManager.parse("builtin.module(cse, merge-barriers{most=2})")
        manager.enable_statistics()
        manager.run(module.operation)
        print(module)
