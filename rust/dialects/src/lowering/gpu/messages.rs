//! Printing and failing on the GPU, through the calls that the driver provides.

use nvvmcore::Result;
use nvvmcore::intern::{Type, TypeData};
use nvvmcore::ir::{Op, Value};
use nvvmcore::num::{FloatFormat, Signedness};
use nvvmcore::rewrite::Values;

use crate::llvm::types::literal_struct;
use crate::lowering::types::pointer;
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, exactly, present};

pub const NATIVES: Lowerings =
    &[("gpu.printf", Lower::converts(printf)), ("device_assert", Lower::splits(assert))];

/// The address of a C string. Equal ones share a global.
fn c_string(lowering: &mut Lowering, user: Op, stem: &str, text: &[u8]) -> Result<Value> {
    let (global, ty) = lowering.c_string_global(text, "internal")?;
    let key = present(global.get(lowering.ctx, "value"))?;
    let global = lowering.symbol_for(user, key, stem, global)?;
    let generic = pointer(lowering.ctx, 0)?;
    lowering.first_element(global, generic, ty)
}

/// How C passes a value to a variadic function: the op that widens it, if any, and to what.
fn promotion(lowering: &Lowering, source: Type, value: Value) -> Option<Option<(&'static str, Type)>> {
    use FloatFormat::*;
    let is_unsigned = matches!(
        lowering.ctx[source],
        TypeData::Integer { width: 1, .. } | TypeData::Integer { signedness: Signedness::Unsigned, .. }
    );
    let widen = if is_unsigned { "llvm.zext" } else { "llvm.sext" };
    match (&lowering.ctx[source], lowering.ctx.bit_width(lowering.type_of(value))?) {
        (TypeData::Float(F16 | BF16 | F32), _) => Some(Some(("llvm.fpext", Type::F64))),
        (TypeData::Float(format), _) => (*format == F64).then_some(None),
        (_, 32 | 64) => Some(None),
        (_, width) => (width < 64).then_some(Some((widen, if width < 32 { Type::I32 } else { Type::I64 }))),
    }
}

/// `vprintf` takes the format, and the address of a struct of the arguments.
fn printf(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let source = lowering.ctx.op(op);
    let each = source.all_operand_types().zip(operands).map(|(ty, &value)| promotion(lowering, ty, value));
    let Some(promotions) = each.collect::<Option<Vec<_>>>() else { return Ok(None) };
    let (format, generic) = (present(source.string("format"))?.to_vec(), pointer(lowering.ctx, 0)?);
    let vprintf = lowering.library_function(op, "vprintf", &[generic, generic], Some(Type::I32))?;
    let format = c_string(lowering, op, "printfFormat", &format)?;

    let arguments = operands.iter().zip(promotions).map(|(&value, promotion)| {
        promotion.map_or(Ok(value), |(widen, ty)| lowering.cast_lanes(widen, value, ty))
    });
    let arguments: Values = arguments.collect::<Result<_>>()?;
    let members: Vec<Type> = arguments.iter().map(|&argument| lowering.type_of(argument)).collect();
    let ty = literal_struct(lowering.ctx, &members)?;
    let packed = lowering.stack_slot(op, ty)?;
    for (member, argument) in (0..).zip(arguments) {
        let address = lowering.element_address(packed, ty, &[Err(0), Err(member)])?;
        lowering.op("llvm.store", &[argument, address], &[], None)?;
    }
    lowering.call(vprintf, &[format, packed], Some(Type::I32))?;
    Ok(Some(Values::new()))
}

/// `__assertfail` takes the message, the file, the line, the function and the size of a character.
fn assert(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([condition], generic) = (exactly(operands)?, pointer(lowering.ctx, 0)?);
    let inputs = [generic, generic, Type::I32, generic, Type::I64];
    let fail = lowering.library_function(op, "__assertfail", &inputs, None)?;
    let ctx = &*lowering.ctx;
    let position = ctx.first_position(lowering.loc);
    let function = ctx.ir.ancestors(op).find_map(|around| ctx.op(around).symbol_name());
    let [file, function] = [position.map(|position| position.file), function]
        .map(|name| name.map_or(&b"(unknown)"[..], |name| &ctx[name]).to_vec());
    let message = present(ctx.op(op).string("msg"))?.to_vec();

    let (region, rest) = lowering.split_after(op)?;
    let failure = lowering.new_block(region, Some(rest), []);
    lowering.fork("llvm.cond_br", condition, [(rest, &[]), (failure, &[])])?;
    lowering.go_to(failure, None);
    let line = position.map_or(0, |position| position.line.into());
    let arguments = [
        c_string(lowering, op, "assert_message", &message)?,
        c_string(lowering, op, "assert_file", &file)?,
        lowering.int_constant("llvm.mlir.constant", Type::I32, line)?,
        c_string(lowering, op, "assert_func", &function)?,
        lowering.int_constant("llvm.mlir.constant", Type::I64, 1)?,
    ];
    lowering.call(fail, &arguments, None)?;
    lowering.branch("llvm.br", rest, &[])?;
    Ok(Some(Values::new()))
}
