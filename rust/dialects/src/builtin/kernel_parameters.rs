//! The address of a kernel's parameter, which Mosaic GPU asks for by casting the parameter to a pointer.
//!
//! A TMA descriptor must be read where the driver put it, so a copy on the stack would not serve.

use nvvmcore::intern::{Attr, AttrData, Type};
use nvvmcore::ir::{Definition, Op, Value};
use nvvmcore::natives;

use crate::functions::signature;
use crate::llvm::types::{LlvmType, function};
use crate::lowering::casts::CAST;
use crate::lowering::types::pointer;
use crate::lowering::{Lower, Lowering, Outcome, one, present};

natives! {
    "parameter_address" ["in: _*; out: _*"] => Lower::expands(parameter_address);
}

/// What the hardware asks of a TMA descriptor.
const ALIGNMENT: i64 = 64;

fn parameter_address(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let &[parameter] = operands else { return Ok(None) };
    let ty = lowering.type_of(parameter);
    let (LlvmType::Array { .. }, Definition::Argument(entry, position)) =
        (LlvmType::of(lowering.ctx, ty), lowering.ctx.ir.definition(parameter))
    else {
        return Ok(None);
    };
    let generic = pointer(lowering.ctx, 0)?;
    let ctx = &*lowering.ctx;
    let takes_address =
        |&user: &Op| ctx.op(user).name() == CAST && ctx.op(user).all_types().eq([ty, generic]);
    let kernel = ctx.op(op).enclosing("llvm.func").filter(|kernel| kernel.entry(0) == Some(entry));
    let Some(kernel) =
        kernel.filter(|kernel| kernel.any_attr(b"nvvm.kernel").is_some() && takes_address(&op))
    else {
        return Ok(None);
    };
    let others: Vec<Op> = ctx.ir.users(parameter).filter(|user| *user != op && takes_address(user)).collect();
    let is_read = !ctx.ir.users(parameter).all(|user| takes_address(&user));
    let (inputs, results) = present(signature(kernel))?;
    let (mut inputs, result) = (inputs.to_vec(), results.first().copied());
    let (mut attributes, kernel) = (kernel.array("arg_attrs").to_vec(), kernel.id);

    *present(inputs.get_mut(position))? = generic;
    attributes.resize(inputs.len(), Attr::EMPTY_DICT);
    let ctx = &mut *lowering.ctx;
    let mut entries = present(ctx.as_dict(attributes[position]))?;
    for (name, value) in [
        ("llvm.align", ctx.int_attr(Type::I32, ALIGNMENT)),
        ("llvm.byval", ctx.type_attr(ty)),
        ("nvvm.grid_constant", Attr::UNIT),
    ] {
        entries = ctx.with_entry(entries, name.as_bytes(), Some(value));
    }
    attributes[position] = ctx.attr(AttrData::Dict(entries))?;
    let (attributes, signature) = (ctx.array_attr(&attributes)?, function(ctx, result, &inputs, false)?);
    let signature = ctx.type_attr(signature);
    ctx.set_attr(kernel, b"arg_attrs", Some(attributes));
    ctx.set_attr(kernel, b"function_type", Some(signature));

    if is_read {
        lowering.go_to_start(entry);
        let load = lowering.op("llvm.load", &[parameter], &[], Some(&[ty]))?;
        let contents = present(lowering.ctx.ir[load].results.first())?;
        lowering.ctx.ir.replace_uses(parameter, contents);
        lowering.ctx.ir.set_uses(load, &[parameter], &[]);
    }
    lowering.ctx.ir.set_type(parameter, generic);
    others.into_iter().for_each(|cast| lowering.replace(cast, &[parameter]));
    one(parameter)
}
