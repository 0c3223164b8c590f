//! Globals, in llvm. Each has a value of its own, so a recipe would be used only once.

use nvvmcore::intern::{Attr, Type, TypeData};
use nvvmcore::ir::{Op, Value};
use nvvmcore::natives;
use nvvmcore::rewrite::Values;

use crate::llvm::types::LlvmType;
use crate::lowering::emit::carry_attributes;
use crate::lowering::types::array;
use crate::lowering::{Lower, Lowering, Outcome, present};

natives! {
    "memref.global" ["sym_name sym_visibility type initial_value constant alignment"]
        => Lower::converts(global);
}

const SHARED: u32 = 3;

fn global(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    let memref = present(lowering.ctx.op(op).type_attr("type"))?;
    let (TypeData::MemRef { shape: Some(shape), layout: None, element, .. }, Some(_)) =
        (lowering.ctx[memref], lowering.convert_type(memref)?)
    else {
        return Ok(None);
    };
    let (shape, element) = (lowering.ctx[shape].to_vec(), present(lowering.convert_type(element)?)?);
    let elements = lowering.pointer_type(memref)?;
    let LlvmType::Pointer { address_space: space } = LlvmType::of(lowering.ctx, elements) else {
        return Ok(None);
    };
    let ty: Type = shape.iter().try_rfold(element, |inner, &length| array(lowering.ctx, inner, length))?;

    // What another module defines has external linkage, whatever its visibility here. No module can define
    // shared memory for another, and there an empty array stands for what the launch asks for.
    let source = lowering.ctx.op(op);
    let is_hidden = source.string("sym_visibility").is_some_and(|word| word != b"public");
    let is_own = is_hidden && space == SHARED && !shape.contains(&0);
    let initial = source.attr("initial_value").or(is_own.then_some(Attr::UNIT));
    let is_private = initial.is_some() && is_hidden;
    let mut global = lowering.global_blueprint(ty, if is_private { "private" } else { "external" }, space)?;
    for field in ["sym_name", "constant", "alignment"] {
        global.set(lowering.ctx, field, lowering.ctx.op(op).attr(field));
    }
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
