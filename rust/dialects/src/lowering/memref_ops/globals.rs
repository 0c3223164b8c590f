//! Global memrefs, which become nested arrays.

use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{Op, Value};
use nvvmcore::rewrite::Values;
use nvvmcore::schema::Literal;

use super::has_plain_layout;
use crate::lowering::emit::{carry_attributes, set_plain};
use crate::lowering::extents::shape_of;
use crate::lowering::memrefs::{address_space, pointer_type};
use crate::lowering::types::array;
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, one, present};

pub const NATIVES: Lowerings =
    &[("memref.global", Lower::converts(global)), ("memref.get_global", Lower::converts(get_global))];

fn global(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    let memref = present(lowering.ctx.op(op).type_attr("type"))?;
    if !has_plain_layout(lowering.ctx, memref) || lowering.convert_type(memref)?.is_none() {
        return Ok(None);
    }
    let (shape, element) = (shape_of(lowering.ctx, memref)?, lowering.element_type(memref)?);
    let ty: Type = shape.iter().try_rfold(element, |inner, &length| array(lowering.ctx, inner, length))?;

    // What another module defines has external linkage, whatever its visibility here.
    let source = lowering.ctx.op(op);
    let initial = source.attr("initial_value");
    let is_private =
        initial.is_some() && source.string("sym_visibility").is_some_and(|word| word != b"public");
    let mut global = lowering.global_blueprint(ty, if is_private { "private" } else { "external" })?;
    for field in ["sym_name", "constant", "alignment"] {
        global.set(lowering.ctx, field, lowering.ctx.op(op).attr(field));
    }
    let space = present(address_space(lowering.ctx, memref))?;
    set_plain(lowering.ctx, &mut global, "addr_space", &Literal::Int(space.into()))?;
    if let Some(value) = initial.filter(|&value| value != Attr::UNIT) {
        let value = if shape.is_empty() { lowering.ctx.splat_value(value)? } else { value };
        global.set(lowering.ctx, "value", value);
    }
    carry_attributes(lowering.ctx, op, &mut global, &[])?;
    let global = lowering.insert(&mut global)?;
    if initial == Some(Attr::UNIT) {
        let region = present(lowering.ctx.op(global).region(0))?;
        let block = lowering.new_block(region, None, []);
        lowering.go_to(block, None);
        let anything = lowering.value("llvm.mlir.undef", &[], &[], Some(ty))?;
        lowering.op("llvm.return", &[anything], &[], None)?;
    }
    Ok(Some(Values::new()))
}

fn get_global(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    let (memref, name) = (lowering.source_type(op)?, present(lowering.ctx.op(op).attr("name"))?);
    if !has_plain_layout(lowering.ctx, memref) {
        return Ok(None);
    }
    let ty = present(pointer_type(lowering.ctx, memref)?)?;
    let address = lowering.value("llvm.mlir.addressof", &[], &[("global_name", name)], Some(ty))?;
    one(lowering.descriptor_at(memref, address)?)
}
