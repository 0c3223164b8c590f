"""Reaching the other CTAs of a cluster, and taking over the work of clusters that have not started."""

from __future__ import annotations

from nvvmcore.define import Enum, TypeInfo, attribute, check, i1, i32, i128, operand, result, unit
from nvvmcore.define.llvm_forms import Operand, Term, llvm_form
from nvvmcore.dialects.nvvm import results
from nvvmcore.dialects.nvvm.base import BareEnumAttr, NVVMOp, call, must_be
from nvvmcore.dialects.nvvm.chips import BLACKWELL, SM90, SM100
from nvvmcore.dialects.nvvm.memory_spaces import cluster_pointer, generic_pointer, shared_pointer


class ClusterLaunchControlQueryType(Enum, spelling=str.lower):
    """What is asked of the answer to a `try.cancel`."""

    IS_CANCELED, GET_FIRST_CTA_ID_X, GET_FIRST_CTA_ID_Y, GET_FIRST_CTA_ID_Z = Enum.cases(4)


class ClusterLaunchControlQueryTypeAttr(
    BareEnumAttr, name="cluster_launch_control_query_type", enum=ClusterLaunchControlQueryType
):
    """The query of `clusterlaunchcontrol.query.cancel`."""


class MapaOp(NVVMOp, name="mapa", since=SM90):
    """Get the address that `a` has in the shared memory of the cluster's CTA number `b`."""

    a = operand(generic_pointer | shared_pointer)
    b = operand(i32)
    res = result(generic_pointer | cluster_pointer)
    syntax = "$a `,` $b attr-dict `:` type($a) `->` type($res)"

    @check
    def _spaces_match(a: TypeInfo, res: TypeInfo) -> str | None:
        return must_be(f"the result for {a}", res, cluster_pointer if a == shared_pointer else a)

    @llvm_form
    def _form(a: Operand) -> Term:
        return call("mapa.shared.cluster" if a.type == shared_pointer else "mapa")


class ClusterLaunchControlTryCancelOp(NVVMOp, name="clusterlaunchcontrol.try.cancel", since=SM100):
    """Ask to cancel a cluster that has not started. The answer comes to `smemAddress`."""

    multicast = attribute(unit)
    smemAddress = operand(shared_pointer)
    mbarrier = operand(shared_pointer)
    syntax = "(`multicast` $multicast^ `,`)? $smemAddress `,` $mbarrier attr-dict"

    @llvm_form
    def _form(multicast: bool) -> Term:
        name = f"clusterlaunchcontrol.try_cancel.async{'.multicast' * multicast}.shared"
        return call(name, needs=BLACKWELL if multicast else None)


class ClusterLaunchControlQueryCancelOp(NVVMOp, name="clusterlaunchcontrol.query.cancel", since=SM100):
    """Read from such an answer whether a cluster was cancelled, or the place of its first CTA."""

    query_type = attribute(ClusterLaunchControlQueryTypeAttr)
    try_cancel_response = operand(i128)
    res = result(i1 | i32)
    usual_result = results.queried
    syntax = "`query` `=` $query_type `,` $try_cancel_response attr-dict `:` type($res)"

    @check
    def _result_fits(query_type: ClusterLaunchControlQueryType, res: TypeInfo) -> str | None:
        is_question = query_type == ClusterLaunchControlQueryType.IS_CANCELED
        return must_be(f"the result of `{query_type}`", res, i1 if is_question else i32)

    @llvm_form
    def _form(query_type: ClusterLaunchControlQueryType) -> Term:
        return call(f"clusterlaunchcontrol.query_cancel.{query_type.spelling.replace('cta_id_', 'ctaid.')}")
