"""Sparse linear algebra, which the host runs through the vendor's library on handles to its matrices."""

from nvvmcore.define import Enum, TypeDef, attribute, index, operand, result, type_attr
from nvvmcore.dialects.addressing import ranked_memref
from nvvmcore.dialects.gpu.base import ASYNC, AsyncOp, BareEnumAttr, dialect, plain_type


class SparseDnTensorHandleType(TypeDef, dialect=dialect, name="sparse.dntensor_handle"):
    """The library's handle to a dense vector or matrix."""


class SparseSpMatHandleType(TypeDef, dialect=dialect, name="sparse.spmat_handle"):
    """The library's handle to a sparse matrix."""


class SparseSpGEMMOpHandleType(TypeDef, dialect=dialect, name="sparse.spgemmop_handle"):
    """The library's state between the steps of a product of two sparse matrices."""


class TransposeMode(Enum):
    """How a factor is read."""

    NON_TRANSPOSE, TRANSPOSE, CONJUGATE_TRANSPOSE = Enum.cases(3)


class Prune2To4SpMatFlag(Enum):
    """Whether a matrix is cut down to two nonzeros in each four, and whether that is then checked."""

    NONE, PRUNE_ONLY, PRUNE_AND_CHECK = Enum.cases(3)


class SpGEMMWorkEstimationOrComputeKind(Enum):
    """A step of a product of two sparse matrices."""

    WORK_ESTIMATION, COMPUTE = Enum.cases(2)


class TransposeModeAttr(BareEnumAttr, name="mat_transpose_mode", enum=TransposeMode):
    """How a factor of a sparse product is read."""


class Prune2To4SpMatFlagAttr(BareEnumAttr, name="prune_2to4_spmat_flag", enum=Prune2To4SpMatFlag):
    """How a 2:4 matrix is pruned."""


class SpGEMMWorkEstimationOrComputeKindAttr(
    BareEnumAttr, name="spgemm_work_estimation_or_compute_kind", enum=SpGEMMWorkEstimationOrComputeKind
):
    """Which step an op takes."""


_dense, _sparse = plain_type(SparseDnTensorHandleType), plain_type(SparseSpMatHandleType)
_state = plain_type(SparseSpGEMMOpHandleType)
_MODE_A, _MODE_B = "(`{` $modeA^ `}`)?", "(`{` $modeB^ `}`)?"


def _listing(values: str, memrefs: str = "", *, opening: str = "") -> str:
    """Give the syntax that lists operands, the memrefs last, and then the types of those."""
    operands = " `,` ".join(f"${name}" for name in f"{values} {memrefs}".split())
    types = " `,` ".join(f"type(${name})" for name in memrefs.split())
    return f"{ASYNC} {opening} {operands} attr-dict {'`:`' * bool(types)} {types}"


class CreateDnTensorOp(AsyncOp, name="create_dn_tensor"):
    """Make a handle to a memref, as a dense tensor with the sizes `dims`."""

    memref = operand(ranked_memref)
    dims = operand(index, variadic=True)
    dnTensor = result(_dense, label="dnTensor")
    syntax = f"{ASYNC} $memref `,` $dims attr-dict `:` type($dims) `into` type($memref)"


class DestroyDnTensorOp(AsyncOp, name="destroy_dn_tensor"):
    """Release a handle to a dense tensor."""

    dnTensor = operand(_dense)
    syntax = _listing("dnTensor")


class _CreateMatrix(AsyncOp):
    rows, cols, nnz = operand(index), operand(index), operand(index)
    spmat = result(_sparse, label="spmat")


class CreateCooOp(_CreateMatrix, name="create_coo"):
    """Make a sparse matrix from a row, a column and a value for each nonzero."""

    rowIdxs, colIdxs, values = operand(ranked_memref), operand(ranked_memref), operand(ranked_memref)
    syntax = _listing("rows cols nnz", "rowIdxs colIdxs values")


class CreateCooAoSOp(_CreateMatrix, name="create_coo_aos"):
    """Make a sparse matrix from one list of pairs of coordinates, and the values."""

    idxs, values = operand(ranked_memref), operand(ranked_memref)
    syntax = _listing("rows cols nnz", "idxs values")


class CreateCsrOp(_CreateMatrix, name="create_csr"):
    """Make a sparse matrix from compressed rows."""

    rowPos, colIdxs, values = operand(ranked_memref), operand(ranked_memref), operand(ranked_memref)
    syntax = _listing("rows cols nnz", "rowPos colIdxs values")


class CreateCscOp(_CreateMatrix, name="create_csc"):
    """Make a sparse matrix from compressed columns."""

    colPos, rowIdxs, values = operand(ranked_memref), operand(ranked_memref), operand(ranked_memref)
    syntax = _listing("rows cols nnz", "colPos rowIdxs values")


class CreateBsrOp(AsyncOp, name="create_bsr"):
    """Make a sparse matrix from compressed rows of dense blocks."""

    brows, bcols, bnnz = operand(index), operand(index), operand(index)
    rBlockSize, cBlockSize = operand(index), operand(index)
    bRowPos, bColIdxs, values = operand(ranked_memref), operand(ranked_memref), operand(ranked_memref)
    spmat = result(_sparse, label="spmat")
    syntax = _listing("brows bcols bnnz rBlockSize cBlockSize", "bRowPos bColIdxs values")


class Create2To4SpMatOp(AsyncOp, name="create_2to4_spmat"):
    """Make a matrix with two nonzeros in each four elements from a dense one."""

    rows, cols = operand(index), operand(index)
    pruneFlag = attribute(Prune2To4SpMatFlagAttr, default=Prune2To4SpMatFlag.PRUNE_AND_CHECK)
    memref = operand(ranked_memref)
    spMat = result(_sparse, label="spMat")
    syntax = _listing("rows cols", "memref", opening="`{` $pruneFlag `}`")


class DestroySpMatOp(AsyncOp, name="destroy_sp_mat"):
    """Release a handle to a sparse matrix."""

    spmat = operand(_sparse)
    syntax = _listing("spmat")


class SpMatGetSizeOp(AsyncOp, name="spmat_get_size"):
    """Give the numbers of a sparse matrix's rows, columns and nonzeros."""

    spmat = operand(_sparse)
    rows, cols, nnz = result(index, label="rows"), result(index), result(index)
    syntax = _listing("spmat")


class SetCsrPointersOp(AsyncOp, name="set_csr_pointers"):
    """Give a matrix of compressed rows other memory."""

    spmat = operand(_sparse)
    positions, coordinates, values = operand(ranked_memref), operand(ranked_memref), operand(ranked_memref)
    syntax = _listing("spmat", "positions coordinates values")


class _Product(AsyncOp):
    modeA = attribute(TransposeModeAttr, default=TransposeMode.NON_TRANSPOSE)


class _MatrixProduct(_Product):
    modeB = attribute(TransposeModeAttr, default=TransposeMode.NON_TRANSPOSE)


class _SpMV(_Product):
    spmatA, dnX, dnY = operand(_sparse), operand(_dense), operand(_dense)
    computeType = attribute(type_attr())


class _SpMM(_MatrixProduct):
    spmatA, dnmatB, dnmatC = operand(_sparse), operand(_dense), operand(_dense)
    computeType = attribute(type_attr())


class _SDDMM(_MatrixProduct):
    dnmatA, dnmatB, spmatC = operand(_dense), operand(_dense), operand(_sparse)
    computeType = attribute(type_attr())


class _SpGEMM(_MatrixProduct):
    desc = operand(_state)
    spmatA, spmatB, spmatC = operand(_sparse), operand(_sparse), operand(_sparse)
    computeType = attribute(type_attr())


_SPMV = f"{ASYNC} $spmatA {_MODE_A} `,` $dnX `,` $dnY"
_SPMM = f"{ASYNC} $spmatA {_MODE_A} `,` $dnmatB {_MODE_B} `,` $dnmatC"
_SDDMM_FACTORS = f"{ASYNC} $dnmatA {_MODE_A} `,` $dnmatB {_MODE_B} `,` $spmatC"
_SPGEMM = f"$spmatA {_MODE_A} `,` $spmatB {_MODE_B} `,` $spmatC `,` $desc"


class SpMVBufferSizeOp(_SpMV, name="spmv_buffer_size"):
    """Give the bytes of scratch memory that `gpu.spmv` needs."""

    bufferSz = result(index, label="bufferSz")
    syntax = f"{_SPMV} attr-dict `into` $computeType"


class SpMVOp(_SpMV, name="spmv"):
    """Multiply a sparse matrix by the dense vector X, into Y."""

    buffer = operand(ranked_memref)
    syntax = f"{_SPMV} `,` $buffer attr-dict `:` type($buffer) `into` $computeType"


class SpMMBufferSizeOp(_SpMM, name="spmm_buffer_size"):
    """Give the bytes of each piece of scratch memory that `gpu.spmm` needs."""

    bufferSzs = result(index, variadic=True, label="bufferSzs")
    syntax = f"{_SPMM} attr-dict `:` type($bufferSzs) `into` $computeType"


class SpMMOp(_SpMM, name="spmm"):
    """Multiply a sparse matrix by a dense one, into a dense one."""

    buffers = operand(ranked_memref, variadic=True)
    syntax = f"{_SPMM} `,` $buffers attr-dict `:` type($buffers) `into` $computeType"


class SDDMMBufferSizeOp(_SDDMM, name="sddmm_buffer_size"):
    """Give the bytes of scratch memory that `gpu.sddmm` needs."""

    bufferSz = result(index, label="bufferSz")
    syntax = f"{_SDDMM_FACTORS} attr-dict `into` $computeType"


class SDDMMOp(_SDDMM, name="sddmm"):
    """Multiply two dense matrices, only where a sparse one has nonzeros, into that one."""

    buffer = operand(ranked_memref)
    syntax = f"{_SDDMM_FACTORS} `,` $buffer attr-dict `:` type($buffer) `into` $computeType"


class SpGEMMCreateDescrOp(AsyncOp, name="spgemm_create_descr"):
    """Make the state for a product of two sparse matrices."""

    desc = result(_state, label="desc")
    syntax = _listing("")


class SpGEMMDestroyDescrOp(AsyncOp, name="spgemm_destroy_descr"):
    """Release the state of a product of two sparse matrices."""

    desc = operand(_state)
    syntax = _listing("desc")


class SpGEMMWorkEstimationOrComputeOp(_SpGEMM, name="spgemm_work_estimation_or_compute"):
    """Take one step of a product of two sparse matrices, and give the bytes of scratch that it needs."""

    bufferSz, buffer = operand(index), operand(ranked_memref)
    kind = attribute(SpGEMMWorkEstimationOrComputeKindAttr)
    bufferSzNew = result(index, label="bufferSzNew")
    syntax = f"""{ASYNC} `{{` $kind `}}` {_SPGEMM} `,` $bufferSz `,` $buffer attr-dict
        `:` $computeType `into` type($buffer)"""


class SpGEMMCopyOp(_SpGEMM, name="spgemm_copy"):
    """Copy the finished product of two sparse matrices into C."""

    syntax = f"{ASYNC} {_SPGEMM} attr-dict `:` $computeType"
