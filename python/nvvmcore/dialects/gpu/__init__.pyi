# Generated from the definitions by `nvvmcore.define.stubs`. Do not edit.
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, overload

from nvvmcore import ir
from nvvmcore.define import Enum, Flags
from nvvmcore.define.typing import Settable
from nvvmcore.ir import AffineMap, Attribute, InsertionPoint, IntegerSet, Location, Type, ValueLike, Values
import nvvmcore.dialects.gpu as _here
import nvvmcore.dialects.gpu.base as _gpu_base
import nvvmcore.dialects.gpu.collectives as _gpu_collectives
import nvvmcore.dialects.gpu.indices as _gpu_indices
import nvvmcore.dialects.gpu.kernels as _gpu_kernels
import nvvmcore.dialects.gpu.launches as _gpu_launches
import nvvmcore.dialects.gpu.mappings as _gpu_mappings
import nvvmcore.dialects.gpu.matrices as _gpu_matrices
import nvvmcore.dialects.gpu.memory as _gpu_memory
import nvvmcore.dialects.gpu.objects as _gpu_objects
import nvvmcore.dialects.gpu.scopes as _gpu_scopes
import nvvmcore.dialects.gpu.sparse as _gpu_sparse

class AddressSpace(Enum):
    Global = 1
    Workgroup = 2
    Private = 3
class AddressSpaceAttr(_gpu_base.AddressSpaceAttr):
    @classmethod
    def get(cls, value: _here.AddressSpace | str | Attribute, *, context: ir.Context | None = None) -> _here.AddressSpaceAttr: ...  # type: ignore[override, unused-ignore]
class AllReduceOp(_gpu_collectives.AllReduceOp):
    value: ir.Value
    op: Settable[_here.AllReduceOperationAttr | None, _here.AllReduceOperation | str | Attribute | None]
    uniform: bool
    body: ir.Region
    def __init__(self, value: ValueLike, *, op: _here.AllReduceOperation | str | Attribute | None = None, uniform: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AllReduceOperation(Enum):
    ADD = 0
    MUL = 1
    MINUI = 2
    MINSI = 3
    MINNUMF = 4
    MAXUI = 5
    MAXSI = 6
    MAXNUMF = 7
    AND = 8
    OR = 9
    XOR = 10
    MINIMUMF = 11
    MAXIMUMF = 12
class AllReduceOperationAttr(_gpu_collectives.AllReduceOperationAttr):
    @classmethod
    def get(cls, value: _here.AllReduceOperation | str | Attribute, *, context: ir.Context | None = None) -> _here.AllReduceOperationAttr: ...  # type: ignore[override, unused-ignore]
class AllocOp(_gpu_memory.AllocOp):
    asyncDependencies: ir.OpOperandList
    dynamicSizes: ir.OpOperandList
    symbolOperands: ir.OpOperandList
    hostShared: bool
    memref: ir.OpResult
    asyncToken: ir.OpResult | None
    def __init__(self, memref: Type, asyncToken: Type | None, asyncDependencies: Values | None = None, dynamicSizes: Values | None = None, symbolOperands: Values | None = None, *, hostShared: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class AsyncTokenType(_gpu_base.AsyncTokenType):
    ...
class BarrierOp(_gpu_collectives.BarrierOp):
    def __init__(self, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BarrierScope(Enum):
    Subgroup = 1
    Workgroup = 2
    Cluster = 3
class BarrierScopeAttr(_gpu_scopes.BarrierScopeAttr):
    @classmethod
    def get(cls, value: _here.BarrierScope | str | Attribute, *, context: ir.Context | None = None) -> _here.BarrierScopeAttr: ...  # type: ignore[override, unused-ignore]
class BinaryOp(_gpu_objects.BinaryOp):
    sym_name: Settable[Any, str | Attribute | None]
    offloadingHandler: Settable[_here.SelectObjectAttr | None, Sequence[Any] | Attribute | None]
    objects: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    def __init__(self, sym_name: str | Attribute, objects: Sequence[Attribute | Attribute] | Attribute, *, offloadingHandler: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BlockDimOp(_gpu_indices.BlockDimOp):
    dimension: Settable[_here.DimensionAttr, _here.Dimension | str | Attribute | None]
    upper_bound: Settable[Any, int | Attribute | None]
    def __init__(self, dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BlockIdOp(_gpu_indices.BlockIdOp):
    dimension: Settable[_here.DimensionAttr, _here.Dimension | str | Attribute | None]
    upper_bound: Settable[Any, int | Attribute | None]
    def __init__(self, dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class BroadcastType(Enum):
    first_active_lane = 0
    specific_lane = 1
class BroadcastTypeAttr(_gpu_collectives.BroadcastTypeAttr):
    @classmethod
    def get(cls, value: _here.BroadcastType | str | Attribute, *, context: ir.Context | None = None) -> _here.BroadcastTypeAttr: ...  # type: ignore[override, unused-ignore]
class ClusterBlockIdOp(_gpu_indices.ClusterBlockIdOp):
    dimension: Settable[_here.DimensionAttr, _here.Dimension | str | Attribute | None]
    upper_bound: Settable[Any, int | Attribute | None]
    def __init__(self, dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterDimBlocksOp(_gpu_indices.ClusterDimBlocksOp):
    dimension: Settable[_here.DimensionAttr, _here.Dimension | str | Attribute | None]
    upper_bound: Settable[Any, int | Attribute | None]
    def __init__(self, dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterDimOp(_gpu_indices.ClusterDimOp):
    dimension: Settable[_here.DimensionAttr, _here.Dimension | str | Attribute | None]
    upper_bound: Settable[Any, int | Attribute | None]
    def __init__(self, dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ClusterIdOp(_gpu_indices.ClusterIdOp):
    dimension: Settable[_here.DimensionAttr, _here.Dimension | str | Attribute | None]
    upper_bound: Settable[Any, int | Attribute | None]
    def __init__(self, dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CompilationTarget(Enum):
    Offload = 1
    Assembly = 2
    Binary = 3
    Fatbin = 4
class Create2To4SpMatOp(_gpu_sparse.Create2To4SpMatOp):
    asyncDependencies: ir.OpOperandList
    rows: ir.Value
    cols: ir.Value
    pruneFlag: Settable[_here.Prune2To4SpMatFlagAttr, _here.Prune2To4SpMatFlag | str | Attribute | None]
    memref: ir.Value
    spMat: ir.OpResult
    asyncToken: ir.OpResult | None
    def __init__(self, spMat: Type, asyncToken: Type | None, asyncDependencies: Values | None, rows: ValueLike, cols: ValueLike, memref: ValueLike, *, pruneFlag: _here.Prune2To4SpMatFlag | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CreateBsrOp(_gpu_sparse.CreateBsrOp):
    asyncDependencies: ir.OpOperandList
    brows: ir.Value
    bcols: ir.Value
    bnnz: ir.Value
    rBlockSize: ir.Value
    cBlockSize: ir.Value
    bRowPos: ir.Value
    bColIdxs: ir.Value
    values: ir.Value
    spmat: ir.OpResult
    asyncToken: ir.OpResult | None
    def __init__(self, spmat: Type, asyncToken: Type | None, asyncDependencies: Values | None, brows: ValueLike, bcols: ValueLike, bnnz: ValueLike, rBlockSize: ValueLike, cBlockSize: ValueLike, bRowPos: ValueLike, bColIdxs: ValueLike, values: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CreateCooAoSOp(_gpu_sparse.CreateCooAoSOp):
    asyncDependencies: ir.OpOperandList
    rows: ir.Value
    cols: ir.Value
    nnz: ir.Value
    spmat: ir.OpResult
    idxs: ir.Value
    values: ir.Value
    asyncToken: ir.OpResult | None
    def __init__(self, spmat: Type, asyncToken: Type | None, asyncDependencies: Values | None, rows: ValueLike, cols: ValueLike, nnz: ValueLike, idxs: ValueLike, values: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CreateCooOp(_gpu_sparse.CreateCooOp):
    asyncDependencies: ir.OpOperandList
    rows: ir.Value
    cols: ir.Value
    nnz: ir.Value
    spmat: ir.OpResult
    rowIdxs: ir.Value
    colIdxs: ir.Value
    values: ir.Value
    asyncToken: ir.OpResult | None
    def __init__(self, spmat: Type, asyncToken: Type | None, asyncDependencies: Values | None, rows: ValueLike, cols: ValueLike, nnz: ValueLike, rowIdxs: ValueLike, colIdxs: ValueLike, values: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CreateCscOp(_gpu_sparse.CreateCscOp):
    asyncDependencies: ir.OpOperandList
    rows: ir.Value
    cols: ir.Value
    nnz: ir.Value
    spmat: ir.OpResult
    colPos: ir.Value
    rowIdxs: ir.Value
    values: ir.Value
    asyncToken: ir.OpResult | None
    def __init__(self, spmat: Type, asyncToken: Type | None, asyncDependencies: Values | None, rows: ValueLike, cols: ValueLike, nnz: ValueLike, colPos: ValueLike, rowIdxs: ValueLike, values: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CreateCsrOp(_gpu_sparse.CreateCsrOp):
    asyncDependencies: ir.OpOperandList
    rows: ir.Value
    cols: ir.Value
    nnz: ir.Value
    spmat: ir.OpResult
    rowPos: ir.Value
    colIdxs: ir.Value
    values: ir.Value
    asyncToken: ir.OpResult | None
    def __init__(self, spmat: Type, asyncToken: Type | None, asyncDependencies: Values | None, rows: ValueLike, cols: ValueLike, nnz: ValueLike, rowPos: ValueLike, colIdxs: ValueLike, values: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class CreateDnTensorOp(_gpu_sparse.CreateDnTensorOp):
    asyncDependencies: ir.OpOperandList
    memref: ir.Value
    dims: ir.OpOperandList
    dnTensor: ir.OpResult
    asyncToken: ir.OpResult | None
    def __init__(self, dnTensor: Type, asyncToken: Type | None, asyncDependencies: Values | None, memref: ValueLike, dims: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DeallocOp(_gpu_memory.DeallocOp):
    asyncDependencies: ir.OpOperandList
    memref: ir.Value
    asyncToken: ir.OpResult | None
    @overload
    def __init__(self, asyncToken: Type | None, asyncDependencies: Values | None, memref: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, asyncDependencies: Values | None, memref: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DestroyDnTensorOp(_gpu_sparse.DestroyDnTensorOp):
    asyncDependencies: ir.OpOperandList
    dnTensor: ir.Value
    asyncToken: ir.OpResult | None
    @overload
    def __init__(self, asyncToken: Type | None, asyncDependencies: Values | None, dnTensor: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, asyncDependencies: Values | None, dnTensor: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class DestroySpMatOp(_gpu_sparse.DestroySpMatOp):
    asyncDependencies: ir.OpOperandList
    spmat: ir.Value
    asyncToken: ir.OpResult | None
    @overload
    def __init__(self, asyncToken: Type | None, asyncDependencies: Values | None, spmat: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, asyncDependencies: Values | None, spmat: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Dimension(Enum):
    x = 0
    y = 1
    z = 2
class DimensionAttr(_gpu_indices.DimensionAttr):
    @classmethod
    def get(cls, value: _here.Dimension | str | Attribute, *, context: ir.Context | None = None) -> _here.DimensionAttr: ...  # type: ignore[override, unused-ignore]
class DynamicSharedMemoryOp(_gpu_memory.DynamicSharedMemoryOp):
    resultMemref: ir.OpResult
    def __init__(self, resultMemref: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GPUBlockMappingAttr(_gpu_mappings.GPUBlockMappingAttr):
    @classmethod
    def get(cls, block: _here.MappingId | str | Attribute, *, context: ir.Context | None = None) -> _here.GPUBlockMappingAttr: ...  # type: ignore[override, unused-ignore]
class GPUFuncOp(_gpu_kernels.GPUFuncOp):
    function_type: Settable[Any, Type | Attribute | None]
    arg_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    res_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    workgroup_attrib_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    private_attrib_attrs: Settable[Any, Sequence[Mapping[str, object] | Attribute] | Attribute | None]
    known_block_size: Settable[Any, Sequence[int] | Attribute | None]
    known_grid_size: Settable[Any, Sequence[int] | Attribute | None]
    known_cluster_size: Settable[Any, Sequence[int] | Attribute | None]
    body: ir.Region
class GPULaneMappingAttr(_gpu_mappings.GPULaneMappingAttr):
    @classmethod
    def get(cls, lane: _here.MappingId | str | Attribute, *, context: ir.Context | None = None) -> _here.GPULaneMappingAttr: ...  # type: ignore[override, unused-ignore]
class GPUMappingMaskAttr(_gpu_mappings.GPUMappingMaskAttr):
    @classmethod
    def get(cls, mask: int | Attribute, *, context: ir.Context | None = None) -> _here.GPUMappingMaskAttr: ...  # type: ignore[override, unused-ignore]
class GPUMemorySpaceMappingAttr(_gpu_mappings.GPUMemorySpaceMappingAttr):
    @classmethod
    def get(cls, address_space: _here.AddressSpace | str | Attribute, *, context: ir.Context | None = None) -> _here.GPUMemorySpaceMappingAttr: ...  # type: ignore[override, unused-ignore]
class GPUModuleOp(_gpu_kernels.GPUModuleOp):
    sym_name: Settable[Any, str | Attribute | None]
    targets: Settable[Any, Sequence[Attribute | Attribute] | Attribute | None]
    offloadingHandler: Settable[_here.SelectObjectAttr | None, Sequence[Any] | Attribute | None]
    bodyRegion: ir.Region
    def __init__(self, sym_name: str | Attribute, *, targets: Sequence[Attribute | Attribute] | Attribute | None = None, offloadingHandler: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GPUThreadMappingAttr(_gpu_mappings.GPUThreadMappingAttr):
    @classmethod
    def get(cls, thread: _here.MappingId | str | Attribute, *, context: ir.Context | None = None) -> _here.GPUThreadMappingAttr: ...  # type: ignore[override, unused-ignore]
class GPUWarpMappingAttr(_gpu_mappings.GPUWarpMappingAttr):
    @classmethod
    def get(cls, warp: _here.MappingId | str | Attribute, *, context: ir.Context | None = None) -> _here.GPUWarpMappingAttr: ...  # type: ignore[override, unused-ignore]
class GPUWarpgroupMappingAttr(_gpu_mappings.GPUWarpgroupMappingAttr):
    @classmethod
    def get(cls, warpgroup: _here.MappingId | str | Attribute, *, context: ir.Context | None = None) -> _here.GPUWarpgroupMappingAttr: ...  # type: ignore[override, unused-ignore]
class GlobalIdOp(_gpu_indices.GlobalIdOp):
    dimension: Settable[_here.DimensionAttr, _here.Dimension | str | Attribute | None]
    upper_bound: Settable[Any, int | Attribute | None]
    def __init__(self, dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class GridDimOp(_gpu_indices.GridDimOp):
    dimension: Settable[_here.DimensionAttr, _here.Dimension | str | Attribute | None]
    upper_bound: Settable[Any, int | Attribute | None]
    def __init__(self, dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class HostRegisterOp(_gpu_memory.HostRegisterOp):
    value: ir.Value
    def __init__(self, value: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class HostUnregisterOp(_gpu_memory.HostUnregisterOp):
    value: ir.Value
    def __init__(self, value: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class KernelMetadataAttr(_gpu_objects.KernelMetadataAttr):
    @classmethod
    def get(cls, name: str | Attribute, function_type: Type | Attribute, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, metadata: Mapping[str, object] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.KernelMetadataAttr: ...  # type: ignore[override, unused-ignore]
class KernelTableAttr(_gpu_objects.KernelTableAttr):
    @classmethod
    def get(cls, kernel_table: Sequence[Attribute | Attribute] | Attribute | None = None, *, context: ir.Context | None = None) -> _here.KernelTableAttr: ...  # type: ignore[override, unused-ignore]
class LaneIdOp(_gpu_indices.LaneIdOp):
    upper_bound: Settable[Any, int | Attribute | None]
    def __init__(self, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class LaunchFuncOp(_gpu_launches.LaunchFuncOp):
    asyncDependencies: ir.OpOperandList
    kernel: Settable[Any, str | Sequence[str] | Attribute | None]
    gridSizeX: ir.Value
    gridSizeY: ir.Value
    gridSizeZ: ir.Value
    blockSizeX: ir.Value
    blockSizeY: ir.Value
    blockSizeZ: ir.Value
    clusterSizeX: ir.Value | None
    clusterSizeY: ir.Value | None
    clusterSizeZ: ir.Value | None
    dynamicSharedMemorySize: ir.Value | None
    kernelOperands: ir.OpOperandList
    asyncObject: ir.Value | None
    asyncToken: ir.OpResult | None
class LaunchOp(_gpu_launches.LaunchOp):
    asyncDependencies: ir.OpOperandList
    gridSizeX: ir.Value
    gridSizeY: ir.Value
    gridSizeZ: ir.Value
    blockSizeX: ir.Value
    blockSizeY: ir.Value
    blockSizeZ: ir.Value
    clusterSizeX: ir.Value | None
    clusterSizeY: ir.Value | None
    clusterSizeZ: ir.Value | None
    dynamicSharedMemorySize: ir.Value | None
    module: Settable[Any, str | Attribute | None]
    function: Settable[Any, str | Attribute | None]
    body: ir.Region
    asyncToken: ir.OpResult | None
class MMAElementwiseOp(Enum):
    ADDF = 0
    MULF = 1
    SUBF = 2
    MAXF = 3
    MINF = 4
    DIVF = 5
    ADDI = 6
    MULI = 7
    SUBI = 8
    DIVS = 9
    DIVU = 10
    NEGATEF = 11
    NEGATES = 12
    EXTF = 13
class MMAElementwiseOpAttr(_gpu_matrices.MMAElementwiseOpAttr):
    @classmethod
    def get(cls, value: _here.MMAElementwiseOp | str | Attribute, *, context: ir.Context | None = None) -> _here.MMAElementwiseOpAttr: ...  # type: ignore[override, unused-ignore]
class MMAMatrixType(_gpu_matrices.MMAMatrixType):
    @classmethod
    def get(cls, shape: Sequence[int | Attribute] | Attribute, element: Type | Attribute, operand: str | Attribute, *, context: ir.Context | None = None) -> _here.MMAMatrixType: ...  # type: ignore[override, unused-ignore]
class MappingId(Enum):
    DimX = 0
    DimY = 1
    DimZ = 2
    LinearDim0 = 3
    LinearDim1 = 4
    LinearDim2 = 5
    LinearDim3 = 6
    LinearDim4 = 7
    LinearDim5 = 8
    LinearDim6 = 9
    LinearDim7 = 10
    LinearDim8 = 11
    LinearDim9 = 12
class MemcpyOp(_gpu_memory.MemcpyOp):
    asyncDependencies: ir.OpOperandList
    dst: ir.Value
    src: ir.Value
    asyncToken: ir.OpResult | None
    @overload
    def __init__(self, asyncToken: Type | None, asyncDependencies: Values | None, dst: ValueLike, src: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, asyncDependencies: Values | None, dst: ValueLike, src: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class MemsetOp(_gpu_memory.MemsetOp):
    asyncDependencies: ir.OpOperandList
    dst: ir.Value
    value: ir.Value
    asyncToken: ir.OpResult | None
    @overload
    def __init__(self, asyncToken: Type | None, asyncDependencies: Values | None, dst: ValueLike, value: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, asyncDependencies: Values | None, dst: ValueLike, value: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class NumSubgroupsOp(_gpu_indices.NumSubgroupsOp):
    upper_bound: Settable[Any, int | Attribute | None]
    def __init__(self, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ObjectAttr(_gpu_objects.ObjectAttr):
    ...
class ParallelLoopDimMappingAttr(_gpu_mappings.ParallelLoopDimMappingAttr):
    @classmethod
    def get(cls, processor: _here.Processor | str | Attribute, map: AffineMap | Attribute, bound: AffineMap | Attribute, *, context: ir.Context | None = None) -> _here.ParallelLoopDimMappingAttr: ...  # type: ignore[override, unused-ignore]
class PrintfOp(_gpu_kernels.PrintfOp):
    format: Settable[Any, str | Attribute | None]
    args: ir.OpOperandList
    def __init__(self, format: str | Attribute, args: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class Processor(Enum):
    BlockX = 0
    BlockY = 1
    BlockZ = 2
    ThreadX = 3
    ThreadY = 4
    ThreadZ = 5
    Sequential = 6
class Prune2To4SpMatFlag(Enum):
    NONE = 0
    PRUNE_ONLY = 1
    PRUNE_AND_CHECK = 2
class Prune2To4SpMatFlagAttr(_gpu_sparse.Prune2To4SpMatFlagAttr):
    @classmethod
    def get(cls, value: _here.Prune2To4SpMatFlag | str | Attribute, *, context: ir.Context | None = None) -> _here.Prune2To4SpMatFlagAttr: ...  # type: ignore[override, unused-ignore]
class ReturnOp(_gpu_kernels.ReturnOp):
    operands_: ir.OpOperandList
    def __init__(self, operands_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class RotateOp(_gpu_collectives.RotateOp):
    value: ir.Value
    offset: Settable[Any, int | Attribute | None]
    width: Settable[Any, int | Attribute | None]
    rotateResult: ir.OpResult
    valid: ir.OpResult
    def __init__(self, value: ValueLike, offset: int | Attribute, width: int | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SDDMMBufferSizeOp(_gpu_sparse.SDDMMBufferSizeOp):
    asyncDependencies: ir.OpOperandList
    modeA: Settable[_here.TransposeModeAttr, _here.TransposeMode | str | Attribute | None]
    modeB: Settable[_here.TransposeModeAttr, _here.TransposeMode | str | Attribute | None]
    dnmatA: ir.Value
    dnmatB: ir.Value
    spmatC: ir.Value
    computeType: Settable[Any, Type | Attribute | None]
    bufferSz: ir.OpResult
    asyncToken: ir.OpResult | None
    def __init__(self, bufferSz: Type, asyncToken: Type | None, asyncDependencies: Values | None, dnmatA: ValueLike, dnmatB: ValueLike, spmatC: ValueLike, computeType: Type | Attribute, *, modeA: _here.TransposeMode | str | Attribute | None = None, modeB: _here.TransposeMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SDDMMOp(_gpu_sparse.SDDMMOp):
    asyncDependencies: ir.OpOperandList
    modeA: Settable[_here.TransposeModeAttr, _here.TransposeMode | str | Attribute | None]
    modeB: Settable[_here.TransposeModeAttr, _here.TransposeMode | str | Attribute | None]
    dnmatA: ir.Value
    dnmatB: ir.Value
    spmatC: ir.Value
    computeType: Settable[Any, Type | Attribute | None]
    buffer: ir.Value
    asyncToken: ir.OpResult | None
    @overload
    def __init__(self, asyncToken: Type | None, asyncDependencies: Values | None, dnmatA: ValueLike, dnmatB: ValueLike, spmatC: ValueLike, computeType: Type | Attribute, buffer: ValueLike, *, modeA: _here.TransposeMode | str | Attribute | None = None, modeB: _here.TransposeMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, asyncDependencies: Values | None, dnmatA: ValueLike, dnmatB: ValueLike, spmatC: ValueLike, computeType: Type | Attribute, buffer: ValueLike, *, modeA: _here.TransposeMode | str | Attribute | None = None, modeB: _here.TransposeMode | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SelectObjectAttr(_gpu_objects.SelectObjectAttr):
    @classmethod
    def get(cls, target: int | Attribute | Attribute | None = None, *, context: ir.Context | None = None) -> _here.SelectObjectAttr: ...  # type: ignore[override, unused-ignore]
class SetCsrPointersOp(_gpu_sparse.SetCsrPointersOp):
    asyncDependencies: ir.OpOperandList
    spmat: ir.Value
    positions: ir.Value
    coordinates: ir.Value
    values: ir.Value
    asyncToken: ir.OpResult | None
    @overload
    def __init__(self, asyncToken: Type | None, asyncDependencies: Values | None, spmat: ValueLike, positions: ValueLike, coordinates: ValueLike, values: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, asyncDependencies: Values | None, spmat: ValueLike, positions: ValueLike, coordinates: ValueLike, values: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SetDefaultDeviceOp(_gpu_memory.SetDefaultDeviceOp):
    devIndex: ir.Value
    def __init__(self, devIndex: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ShuffleMode(Enum):
    XOR = 0
    DOWN = 1
    UP = 2
    IDX = 3
class ShuffleModeAttr(_gpu_collectives.ShuffleModeAttr):
    @classmethod
    def get(cls, value: _here.ShuffleMode | str | Attribute, *, context: ir.Context | None = None) -> _here.ShuffleModeAttr: ...  # type: ignore[override, unused-ignore]
class ShuffleOp(_gpu_collectives.ShuffleOp):
    value: ir.Value
    offset: ir.Value
    width: ir.Value
    mode: Settable[_here.ShuffleModeAttr, _here.ShuffleMode | str | Attribute | None]
    shuffleResult: ir.OpResult
    valid: ir.OpResult
    def __init__(self, value: ValueLike, offset: ValueLike, width: ValueLike, mode: _here.ShuffleMode | str | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SpGEMMCopyOp(_gpu_sparse.SpGEMMCopyOp):
    asyncDependencies: ir.OpOperandList
    modeA: Settable[_here.TransposeModeAttr, _here.TransposeMode | str | Attribute | None]
    modeB: Settable[_here.TransposeModeAttr, _here.TransposeMode | str | Attribute | None]
    desc: ir.Value
    spmatA: ir.Value
    spmatB: ir.Value
    spmatC: ir.Value
    computeType: Settable[Any, Type | Attribute | None]
    asyncToken: ir.OpResult | None
    @overload
    def __init__(self, asyncToken: Type | None, asyncDependencies: Values | None, desc: ValueLike, spmatA: ValueLike, spmatB: ValueLike, spmatC: ValueLike, computeType: Type | Attribute, *, modeA: _here.TransposeMode | str | Attribute | None = None, modeB: _here.TransposeMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, asyncDependencies: Values | None, desc: ValueLike, spmatA: ValueLike, spmatB: ValueLike, spmatC: ValueLike, computeType: Type | Attribute, *, modeA: _here.TransposeMode | str | Attribute | None = None, modeB: _here.TransposeMode | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SpGEMMCreateDescrOp(_gpu_sparse.SpGEMMCreateDescrOp):
    asyncDependencies: ir.OpOperandList
    desc: ir.OpResult
    asyncToken: ir.OpResult | None
    def __init__(self, desc: Type, asyncToken: Type | None, asyncDependencies: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SpGEMMDestroyDescrOp(_gpu_sparse.SpGEMMDestroyDescrOp):
    asyncDependencies: ir.OpOperandList
    desc: ir.Value
    asyncToken: ir.OpResult | None
    @overload
    def __init__(self, asyncToken: Type | None, asyncDependencies: Values | None, desc: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, asyncDependencies: Values | None, desc: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SpGEMMWorkEstimationOrComputeKind(Enum):
    WORK_ESTIMATION = 0
    COMPUTE = 1
class SpGEMMWorkEstimationOrComputeKindAttr(_gpu_sparse.SpGEMMWorkEstimationOrComputeKindAttr):
    @classmethod
    def get(cls, value: _here.SpGEMMWorkEstimationOrComputeKind | str | Attribute, *, context: ir.Context | None = None) -> _here.SpGEMMWorkEstimationOrComputeKindAttr: ...  # type: ignore[override, unused-ignore]
class SpGEMMWorkEstimationOrComputeOp(_gpu_sparse.SpGEMMWorkEstimationOrComputeOp):
    asyncDependencies: ir.OpOperandList
    modeA: Settable[_here.TransposeModeAttr, _here.TransposeMode | str | Attribute | None]
    modeB: Settable[_here.TransposeModeAttr, _here.TransposeMode | str | Attribute | None]
    desc: ir.Value
    spmatA: ir.Value
    spmatB: ir.Value
    spmatC: ir.Value
    computeType: Settable[Any, Type | Attribute | None]
    bufferSz: ir.Value
    buffer: ir.Value
    kind: Settable[_here.SpGEMMWorkEstimationOrComputeKindAttr, _here.SpGEMMWorkEstimationOrComputeKind | str | Attribute | None]
    bufferSzNew: ir.OpResult
    asyncToken: ir.OpResult | None
    def __init__(self, bufferSzNew: Type, asyncToken: Type | None, asyncDependencies: Values | None, desc: ValueLike, spmatA: ValueLike, spmatB: ValueLike, spmatC: ValueLike, computeType: Type | Attribute, bufferSz: ValueLike, buffer: ValueLike, kind: _here.SpGEMMWorkEstimationOrComputeKind | str | Attribute, *, modeA: _here.TransposeMode | str | Attribute | None = None, modeB: _here.TransposeMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SpMMBufferSizeOp(_gpu_sparse.SpMMBufferSizeOp):
    asyncDependencies: ir.OpOperandList
    modeA: Settable[_here.TransposeModeAttr, _here.TransposeMode | str | Attribute | None]
    modeB: Settable[_here.TransposeModeAttr, _here.TransposeMode | str | Attribute | None]
    spmatA: ir.Value
    dnmatB: ir.Value
    dnmatC: ir.Value
    computeType: Settable[Any, Type | Attribute | None]
    bufferSzs: ir.OpResultList
    asyncToken: ir.OpResult | None
    def __init__(self, bufferSzs: Iterable[Type], asyncToken: Type | None, asyncDependencies: Values | None, spmatA: ValueLike, dnmatB: ValueLike, dnmatC: ValueLike, computeType: Type | Attribute, *, modeA: _here.TransposeMode | str | Attribute | None = None, modeB: _here.TransposeMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SpMMOp(_gpu_sparse.SpMMOp):
    asyncDependencies: ir.OpOperandList
    modeA: Settable[_here.TransposeModeAttr, _here.TransposeMode | str | Attribute | None]
    modeB: Settable[_here.TransposeModeAttr, _here.TransposeMode | str | Attribute | None]
    spmatA: ir.Value
    dnmatB: ir.Value
    dnmatC: ir.Value
    computeType: Settable[Any, Type | Attribute | None]
    buffers: ir.OpOperandList
    asyncToken: ir.OpResult | None
    @overload
    def __init__(self, asyncToken: Type | None, asyncDependencies: Values | None, spmatA: ValueLike, dnmatB: ValueLike, dnmatC: ValueLike, computeType: Type | Attribute, buffers: Values | None = None, *, modeA: _here.TransposeMode | str | Attribute | None = None, modeB: _here.TransposeMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, asyncDependencies: Values | None, spmatA: ValueLike, dnmatB: ValueLike, dnmatC: ValueLike, computeType: Type | Attribute, buffers: Values | None = None, *, modeA: _here.TransposeMode | str | Attribute | None = None, modeB: _here.TransposeMode | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SpMVBufferSizeOp(_gpu_sparse.SpMVBufferSizeOp):
    asyncDependencies: ir.OpOperandList
    modeA: Settable[_here.TransposeModeAttr, _here.TransposeMode | str | Attribute | None]
    spmatA: ir.Value
    dnX: ir.Value
    dnY: ir.Value
    computeType: Settable[Any, Type | Attribute | None]
    bufferSz: ir.OpResult
    asyncToken: ir.OpResult | None
    def __init__(self, bufferSz: Type, asyncToken: Type | None, asyncDependencies: Values | None, spmatA: ValueLike, dnX: ValueLike, dnY: ValueLike, computeType: Type | Attribute, *, modeA: _here.TransposeMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SpMVOp(_gpu_sparse.SpMVOp):
    asyncDependencies: ir.OpOperandList
    modeA: Settable[_here.TransposeModeAttr, _here.TransposeMode | str | Attribute | None]
    spmatA: ir.Value
    dnX: ir.Value
    dnY: ir.Value
    computeType: Settable[Any, Type | Attribute | None]
    buffer: ir.Value
    asyncToken: ir.OpResult | None
    @overload
    def __init__(self, asyncToken: Type | None, asyncDependencies: Values | None, spmatA: ValueLike, dnX: ValueLike, dnY: ValueLike, computeType: Type | Attribute, buffer: ValueLike, *, modeA: _here.TransposeMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, asyncDependencies: Values | None, spmatA: ValueLike, dnX: ValueLike, dnY: ValueLike, computeType: Type | Attribute, buffer: ValueLike, *, modeA: _here.TransposeMode | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SpMatGetSizeOp(_gpu_sparse.SpMatGetSizeOp):
    asyncDependencies: ir.OpOperandList
    spmat: ir.Value
    rows: ir.OpResult
    cols: ir.OpResult
    nnz: ir.OpResult
    asyncToken: ir.OpResult | None
    def __init__(self, rows: Type, cols: Type, nnz: Type, asyncToken: Type | None, asyncDependencies: Values | None, spmat: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SparseDnTensorHandleType(_gpu_sparse.SparseDnTensorHandleType):
    @classmethod
    def get(cls, *, context: ir.Context | None = None) -> _here.SparseDnTensorHandleType: ...  # type: ignore[override, unused-ignore]
class SparseSpGEMMOpHandleType(_gpu_sparse.SparseSpGEMMOpHandleType):
    @classmethod
    def get(cls, *, context: ir.Context | None = None) -> _here.SparseSpGEMMOpHandleType: ...  # type: ignore[override, unused-ignore]
class SparseSpMatHandleType(_gpu_sparse.SparseSpMatHandleType):
    @classmethod
    def get(cls, *, context: ir.Context | None = None) -> _here.SparseSpMatHandleType: ...  # type: ignore[override, unused-ignore]
class SubgroupBroadcastOp(_gpu_collectives.SubgroupBroadcastOp):
    src: ir.Value
    lane: ir.Value | None
    broadcast_type: Settable[_here.BroadcastTypeAttr, _here.BroadcastType | str | Attribute | None]
    def __init__(self, src: ValueLike, broadcast_type: _here.BroadcastType | str | Attribute, *, lane: ValueLike | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SubgroupIdOp(_gpu_indices.SubgroupIdOp):
    upper_bound: Settable[Any, int | Attribute | None]
    def __init__(self, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SubgroupMmaComputeOp(_gpu_matrices.SubgroupMmaComputeOp):
    opA: ir.Value
    opB: ir.Value
    opC: ir.Value
    a_transpose: bool
    b_transpose: bool
    res: ir.OpResult
    def __init__(self, opA: ValueLike, opB: ValueLike, opC: ValueLike, *, a_transpose: bool | Attribute | None = None, b_transpose: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SubgroupMmaConstantMatrixOp(_gpu_matrices.SubgroupMmaConstantMatrixOp):
    value: ir.Value
    res: ir.OpResult
    def __init__(self, res: Type, value: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SubgroupMmaElementwiseOp(_gpu_matrices.SubgroupMmaElementwiseOp):
    args: ir.OpOperandList
    opType: Settable[_here.MMAElementwiseOpAttr, _here.MMAElementwiseOp | str | Attribute | None]
    res: ir.OpResult
    def __init__(self, res: Type, args: Values | None, opType: _here.MMAElementwiseOp | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SubgroupMmaExtractThreadLocalOp(_gpu_matrices.SubgroupMmaExtractThreadLocalOp):
    matrix: ir.Value
    indices: ir.OpOperandList
    res: ir.OpResult
    def __init__(self, matrix: ValueLike, indices: Values | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SubgroupMmaInsertThreadLocalOp(_gpu_matrices.SubgroupMmaInsertThreadLocalOp):
    value: ir.Value
    matrix: ir.Value
    indices: ir.OpOperandList
    res: ir.OpResult
    def __init__(self, res: Type, value: ValueLike, matrix: ValueLike, indices: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SubgroupMmaLoadMatrixOp(_gpu_matrices.SubgroupMmaLoadMatrixOp):
    srcMemref: ir.Value
    indices: ir.OpOperandList
    leadDimension: Settable[Any, int | Attribute | None]
    transpose: bool
    res: ir.OpResult
    def __init__(self, res: Type, srcMemref: ValueLike, indices: Values | None, leadDimension: int | Attribute, *, transpose: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SubgroupMmaStoreMatrixOp(_gpu_matrices.SubgroupMmaStoreMatrixOp):
    src: ir.Value
    dstMemref: ir.Value
    indices: ir.OpOperandList
    leadDimension: Settable[Any, int | Attribute | None]
    transpose: bool
    def __init__(self, src: ValueLike, dstMemref: ValueLike, indices: Values | None, leadDimension: int | Attribute, *, transpose: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SubgroupReduceOp(_gpu_collectives.SubgroupReduceOp):
    value: ir.Value
    op: Settable[_here.AllReduceOperationAttr, _here.AllReduceOperation | str | Attribute | None]
    uniform: bool
    cluster_size: Settable[Any, int | Attribute | None]
    cluster_stride: Settable[Any, int | Attribute | None]
    def __init__(self, value: ValueLike, op: _here.AllReduceOperation | str | Attribute, *, uniform: bool | Attribute | None = None, cluster_size: int | Attribute | None = None, cluster_stride: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class SubgroupSizeOp(_gpu_indices.SubgroupSizeOp):
    upper_bound: Settable[Any, int | Attribute | None]
    def __init__(self, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TerminatorOp(_gpu_launches.TerminatorOp):
    def __init__(self, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class ThreadIdOp(_gpu_indices.ThreadIdOp):
    dimension: Settable[_here.DimensionAttr, _here.Dimension | str | Attribute | None]
    upper_bound: Settable[Any, int | Attribute | None]
    def __init__(self, dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class TransposeMode(Enum):
    NON_TRANSPOSE = 0
    TRANSPOSE = 1
    CONJUGATE_TRANSPOSE = 2
class TransposeModeAttr(_gpu_sparse.TransposeModeAttr):
    @classmethod
    def get(cls, value: _here.TransposeMode | str | Attribute, *, context: ir.Context | None = None) -> _here.TransposeModeAttr: ...  # type: ignore[override, unused-ignore]
class WaitOp(_gpu_launches.WaitOp):
    asyncDependencies: ir.OpOperandList
    asyncToken: ir.OpResult | None
    @overload
    def __init__(self, asyncToken: Type | None, asyncDependencies: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
    @overload
    def __init__(self, asyncDependencies: Values | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class WarpExecuteOnLane0Op(_gpu_collectives.WarpExecuteOnLane0Op):
    laneid: ir.Value
    warp_size: Settable[Any, int | Attribute | None]
    args: ir.OpOperandList
    results_: ir.OpResultList
    warpRegion: ir.Region
    def __init__(self, results_: Iterable[Type], laneid: ValueLike, warp_size: int | Attribute, args: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
class YieldOp(_gpu_collectives.YieldOp):
    values: ir.OpOperandList
    def __init__(self, values: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> None: ...
def all_reduce(value: ValueLike, *, op: _here.AllReduceOperation | str | Attribute | None = None, uniform: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def alloc(memref: Type, async_token: Type | None, async_dependencies: Values | None = None, dynamic_sizes: Values | None = None, symbol_operands: Values | None = None, *, host_shared: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def barrier(*, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> BarrierOp: ...
def binary(sym_name: str | Attribute, objects: Sequence[Attribute | Attribute] | Attribute, *, offloading_handler: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> BinaryOp: ...
def block_dim(dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def block_id(dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def cluster_block_id(dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def cluster_dim(dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def cluster_dim_blocks(dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def cluster_id(dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def create_2to4_spmat(sp_mat: Type, async_token: Type | None, async_dependencies: Values | None, rows: ValueLike, cols: ValueLike, memref: ValueLike, *, prune_flag: _here.Prune2To4SpMatFlag | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def create_bsr(spmat: Type, async_token: Type | None, async_dependencies: Values | None, brows: ValueLike, bcols: ValueLike, bnnz: ValueLike, r_block_size: ValueLike, c_block_size: ValueLike, b_row_pos: ValueLike, b_col_idxs: ValueLike, values: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def create_coo(spmat: Type, async_token: Type | None, async_dependencies: Values | None, rows: ValueLike, cols: ValueLike, nnz: ValueLike, row_idxs: ValueLike, col_idxs: ValueLike, values: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def create_coo_aos(spmat: Type, async_token: Type | None, async_dependencies: Values | None, rows: ValueLike, cols: ValueLike, nnz: ValueLike, idxs: ValueLike, values: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def create_csc(spmat: Type, async_token: Type | None, async_dependencies: Values | None, rows: ValueLike, cols: ValueLike, nnz: ValueLike, col_pos: ValueLike, row_idxs: ValueLike, values: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def create_csr(spmat: Type, async_token: Type | None, async_dependencies: Values | None, rows: ValueLike, cols: ValueLike, nnz: ValueLike, row_pos: ValueLike, col_idxs: ValueLike, values: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def create_dn_tensor(dn_tensor: Type, async_token: Type | None, async_dependencies: Values | None, memref: ValueLike, dims: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def dealloc(async_token: Type | None, async_dependencies: Values | None, memref: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def dealloc(async_dependencies: Values | None, memref: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def destroy_dn_tensor(async_token: Type | None, async_dependencies: Values | None, dn_tensor: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def destroy_dn_tensor(async_dependencies: Values | None, dn_tensor: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def destroy_sp_mat(async_token: Type | None, async_dependencies: Values | None, spmat: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def destroy_sp_mat(async_dependencies: Values | None, spmat: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def dynamic_shared_memory(result_memref: Type, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def func(function_type: Type | Attribute, *, arg_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, res_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, workgroup_attrib_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, private_attrib_attrs: Sequence[Mapping[str, object] | Attribute] | Attribute | None = None, known_block_size: Sequence[int] | Attribute | None = None, known_grid_size: Sequence[int] | Attribute | None = None, known_cluster_size: Sequence[int] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> GPUFuncOp: ...
def global_id(dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
gpu_async_token = _gpu_base.gpu_async_token
def grid_dim(dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def host_register(value: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> HostRegisterOp: ...
def host_unregister(value: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> HostUnregisterOp: ...
def lane_id(*, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
launch = _gpu_launches.launch
launch_ = LaunchOp
launch_func = _gpu_launches.launch_func
@overload
def memcpy(async_token: Type | None, async_dependencies: Values | None, dst: ValueLike, src: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def memcpy(async_dependencies: Values | None, dst: ValueLike, src: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def memset(async_token: Type | None, async_dependencies: Values | None, dst: ValueLike, value: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def memset(async_dependencies: Values | None, dst: ValueLike, value: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def module(sym_name: str | Attribute, *, targets: Sequence[Attribute | Attribute] | Attribute | None = None, offloading_handler: Sequence[Any] | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> GPUModuleOp: ...
def num_subgroups(*, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
printf = _gpu_kernels.printf
def return_(operands_: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ReturnOp: ...
def rotate(value: ValueLike, offset: int | Attribute, width: int | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResultList: ...
@overload
def sddmm(async_token: Type | None, async_dependencies: Values | None, dnmat_a: ValueLike, dnmat_b: ValueLike, spmat_c: ValueLike, compute_type: Type | Attribute, buffer: ValueLike, *, mode_a: _here.TransposeMode | str | Attribute | None = None, mode_b: _here.TransposeMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def sddmm(async_dependencies: Values | None, dnmat_a: ValueLike, dnmat_b: ValueLike, spmat_c: ValueLike, compute_type: Type | Attribute, buffer: ValueLike, *, mode_a: _here.TransposeMode | str | Attribute | None = None, mode_b: _here.TransposeMode | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def sddmm_buffer_size(buffer_sz: Type, async_token: Type | None, async_dependencies: Values | None, dnmat_a: ValueLike, dnmat_b: ValueLike, spmat_c: ValueLike, compute_type: Type | Attribute, *, mode_a: _here.TransposeMode | str | Attribute | None = None, mode_b: _here.TransposeMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def set_csr_pointers(async_token: Type | None, async_dependencies: Values | None, spmat: ValueLike, positions: ValueLike, coordinates: ValueLike, values: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def set_csr_pointers(async_dependencies: Values | None, spmat: ValueLike, positions: ValueLike, coordinates: ValueLike, values: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def set_default_device(dev_index: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> SetDefaultDeviceOp: ...
def shuffle(value: ValueLike, offset: ValueLike, width: ValueLike, mode: _here.ShuffleMode | str | Attribute, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResultList: ...
@overload
def spgemm_copy(async_token: Type | None, async_dependencies: Values | None, desc: ValueLike, spmat_a: ValueLike, spmat_b: ValueLike, spmat_c: ValueLike, compute_type: Type | Attribute, *, mode_a: _here.TransposeMode | str | Attribute | None = None, mode_b: _here.TransposeMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def spgemm_copy(async_dependencies: Values | None, desc: ValueLike, spmat_a: ValueLike, spmat_b: ValueLike, spmat_c: ValueLike, compute_type: Type | Attribute, *, mode_a: _here.TransposeMode | str | Attribute | None = None, mode_b: _here.TransposeMode | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def spgemm_create_descr(desc: Type, async_token: Type | None, async_dependencies: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def spgemm_destroy_descr(async_token: Type | None, async_dependencies: Values | None, desc: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def spgemm_destroy_descr(async_dependencies: Values | None, desc: ValueLike, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def spgemm_work_estimation_or_compute(buffer_sz_new: Type, async_token: Type | None, async_dependencies: Values | None, desc: ValueLike, spmat_a: ValueLike, spmat_b: ValueLike, spmat_c: ValueLike, compute_type: Type | Attribute, buffer_sz: ValueLike, buffer: ValueLike, kind: _here.SpGEMMWorkEstimationOrComputeKind | str | Attribute, *, mode_a: _here.TransposeMode | str | Attribute | None = None, mode_b: _here.TransposeMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def spmat_get_size(rows: Type, cols: Type, nnz: Type, async_token: Type | None, async_dependencies: Values | None, spmat: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def spmm(async_token: Type | None, async_dependencies: Values | None, spmat_a: ValueLike, dnmat_b: ValueLike, dnmat_c: ValueLike, compute_type: Type | Attribute, buffers: Values | None = None, *, mode_a: _here.TransposeMode | str | Attribute | None = None, mode_b: _here.TransposeMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def spmm(async_dependencies: Values | None, spmat_a: ValueLike, dnmat_b: ValueLike, dnmat_c: ValueLike, compute_type: Type | Attribute, buffers: Values | None = None, *, mode_a: _here.TransposeMode | str | Attribute | None = None, mode_b: _here.TransposeMode | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def spmm_buffer_size(buffer_szs: Iterable[Type], async_token: Type | None, async_dependencies: Values | None, spmat_a: ValueLike, dnmat_b: ValueLike, dnmat_c: ValueLike, compute_type: Type | Attribute, *, mode_a: _here.TransposeMode | str | Attribute | None = None, mode_b: _here.TransposeMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def spmv(async_token: Type | None, async_dependencies: Values | None, spmat_a: ValueLike, dn_x: ValueLike, dn_y: ValueLike, compute_type: Type | Attribute, buffer: ValueLike, *, mode_a: _here.TransposeMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
@overload
def spmv(async_dependencies: Values | None, spmat_a: ValueLike, dn_x: ValueLike, dn_y: ValueLike, compute_type: Type | Attribute, buffer: ValueLike, *, mode_a: _here.TransposeMode | str | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def spmv_buffer_size(buffer_sz: Type, async_token: Type | None, async_dependencies: Values | None, spmat_a: ValueLike, dn_x: ValueLike, dn_y: ValueLike, compute_type: Type | Attribute, *, mode_a: _here.TransposeMode | str | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def subgroup_broadcast(src: ValueLike, broadcast_type: _here.BroadcastType | str | Attribute, *, lane: ValueLike | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def subgroup_id(*, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def subgroup_mma_compute(op_a: ValueLike, op_b: ValueLike, op_c: ValueLike, *, a_transpose: bool | Attribute | None = None, b_transpose: bool | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def subgroup_mma_constant_matrix(res: Type, value: ValueLike, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def subgroup_mma_elementwise(res: Type, args: Values | None, op_type: _here.MMAElementwiseOp | str | Attribute, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def subgroup_mma_extract_thread_local(matrix: ValueLike, indices: Values | None = None, *, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def subgroup_mma_insert_thread_local(res: Type, value: ValueLike, matrix: ValueLike, indices: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def subgroup_mma_load_matrix(res: Type, src_memref: ValueLike, indices: Values | None, lead_dimension: int | Attribute, *, transpose: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def subgroup_mma_store_matrix(src: ValueLike, dst_memref: ValueLike, indices: Values | None, lead_dimension: int | Attribute, *, transpose: bool | Attribute | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> SubgroupMmaStoreMatrixOp: ...
def subgroup_reduce(value: ValueLike, op: _here.AllReduceOperation | str | Attribute, *, uniform: bool | Attribute | None = None, cluster_size: int | Attribute | None = None, cluster_stride: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def subgroup_size(*, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
def terminator(*, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> TerminatorOp: ...
def thread_id(dimension: _here.Dimension | str | Attribute, *, upper_bound: int | Attribute | None = None, results: Iterable[Type] | None = None, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> ir.OpResult: ...
wait = _gpu_launches.wait
def warp_execute_on_lane_0(results_: Iterable[Type], laneid: ValueLike, warp_size: int | Attribute, args: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> Any: ...
def yield_(values: Values | None = None, *, loc: Location | None = None, ip: InsertionPoint | bool | None = None) -> YieldOp: ...
