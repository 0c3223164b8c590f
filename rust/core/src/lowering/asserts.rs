//! `cf.assert`, as a branch to code that prints its message and aborts.

use super::emit::set_plain;
use super::types::pointer;
use super::{Lowering, Outcome, exactly, present};
use crate::intern::Attr;
use crate::ir::{Op, Value};
use crate::natives::llvm::types::string;
use crate::natives::{Entry, Table};
use crate::rewrite::Values;
use crate::schema::Literal;

pub const NATIVES: Table = &[("cf.assert", Entry::splits(assert))];

fn assert(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let [condition] = exactly(operands)?;
    let message = [present(lowering.ctx.op(op).string("msg"))?, &[0]].concat();
    let (ty, generic) = (string(lowering.ctx, message.len())?, pointer(lowering.ctx, 0)?);

    let mut global = lowering.blueprint("llvm.mlir.global")?;
    global.set(lowering.ctx, "constant", Attr::UNIT);
    for (field, value) in [
        ("global_type", Literal::Type(ty)),
        ("linkage", Literal::Text("private".into())),
        ("value", Literal::Bytes(message)),
    ] {
        set_plain(lowering.ctx, &mut global, field, &value)?;
    }
    let count = lowering.declared_result(op, "puts");
    let puts = lowering.library_function(op, "puts", &[generic], count)?;
    let abort = lowering.library_function(op, "abort", &[], None)?;
    let name = lowering.fresh_name(op, "assert_msg");
    let global = lowering.add_symbol(op, name, &mut global)?;

    let (region, rest) = lowering.split_after(op)?;
    let failure = lowering.new_block(region, None, []);
    lowering.fork("llvm.cond_br", condition, [(rest, &[]), (failure, &[])])?;
    lowering.go_to(failure, None);
    let address = lowering.value("llvm.mlir.addressof", &[], &[("global_name", global)], Some(generic))?;
    let text = lowering.element_address(address, ty, &[Err(0)])?;
    lowering.call(puts, &[text], count)?;
    lowering.call(abort, &[], None)?;
    lowering.op("llvm.unreachable", &[], &[], None)?;
    Ok(Some(Values::new()))
}
