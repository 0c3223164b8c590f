//! An op on floats that becomes a call of a library's function, once for each lane.

use nvvmcore::diagnostic::require;
use nvvmcore::intern::{Attr, Container, Type, TypeData};
use nvvmcore::ir::{Op, Value};
use nvvmcore::limits::MAX_UNROLLED_ROWS;
use nvvmcore::num::FloatFormat;
use nvvmcore::rewrite::Values;
use nvvmcore::schema::Types;
use nvvmcore::{Context, Result};
use serde::Deserialize;

use super::{Lowering, Outcome, present};

/// The names of one function for each type of its first operand.
#[derive(Deserialize)]
pub(super) struct Library {
    f32: Option<String>,
    f64: Option<String>,
    i32: Option<String>,
    /// What stands for `f32` when the op's flags allow an approximation.
    fast: Option<String>,
    /// Whether floats of 16 bits may be computed as f32.
    widen: bool,
}

/// One function, and the types in which it takes and gives what the op has in each lane.
struct Callee {
    symbol: Attr,
    inputs: Types,
    result: Type,
}

impl Library {
    /// The type in which C would hold a lane of this type. An i1 that is given back is an `int`.
    fn passed_as(&self, lowering: &Lowering, ty: Type) -> Option<Type> {
        match lowering.ctx[lowering.ctx.element_or_self(ty)] {
            TypeData::Float(FloatFormat::F16 | FloatFormat::BF16) if self.widen => Some(Type::F32),
            TypeData::Float(FloatFormat::F32) => Some(Type::F32),
            TypeData::Float(FloatFormat::F64) => Some(Type::F64),
            TypeData::Integer { width: ..=32, .. } => Some(Type::I32),
            _ => None,
        }
    }

    pub fn apply(&self, lowering: &mut Lowering, op: Op, operands: &[Value], results: &[Type]) -> Outcome {
        let source = lowering.ctx.op(op);
        let like = present(source.all_operand_types().next())?;
        let passed: Option<Types> = source.all_types().map(|ty| self.passed_as(lowering, ty)).collect();
        let Some(passed) = passed else { return Ok(None) };
        let (inputs, outputs) = passed.split_at(operands.len());
        let is_approximate = lowering.fast_math(op).any(|flag| matches!(flag, "afn" | "fast"));
        let name = match inputs[0] {
            Type::F32 => self.fast.as_ref().filter(|_| is_approximate).or(self.f32.as_ref()),
            Type::F64 => self.f64.as_ref(),
            _ => self.i32.as_ref().filter(|_| source.ctx.element_or_self(like) == Type::I32),
        };
        let (Some(name), Some(&result)) = (name, outputs.first()) else { return Ok(None) };
        if !can_unroll(source.ctx, like)? {
            return Ok(None);
        }

        // Several results come back through pointers, which follow the operands.
        let (mut all, mut slots) = (Types::from_slice(inputs), Values::new());
        for &ty in outputs.iter().filter(|_| outputs.len() > 1) {
            slots.push(lowering.stack_slot(op, ty)?);
            all.extend(slots.last().map(|&slot| lowering.type_of(slot)));
        }
        let symbol = lowering.library_function(op, name, &all, slots.is_empty().then_some(result))?;
        let callee = Callee { symbol, inputs: inputs.into(), result };
        let made = lowering.by_rows(like, operands, results, |lowering, operands, results| {
            by_lanes(lowering, operands, results, |lowering, lanes, types| {
                callee.call(lowering, lanes, &slots, types)
            })
        });
        made.map(Some)
    }
}

impl Callee {
    fn call(
        &self,
        lowering: &mut Lowering,
        operands: &[Value],
        slots: &[Value],
        results: &[Type],
    ) -> Result<Values> {
        let arguments = operands.iter().zip(&self.inputs).map(|(&value, &ty)| match ty {
            _ if lowering.type_of(value) == ty => Ok(value),
            Type::I32 => lowering.cast_lanes("llvm.sext", value, ty),
            _ => lowering.cast_lanes("llvm.fpext", value, ty),
        });
        let arguments: Values = arguments.chain(slots.iter().map(|&slot| Ok(slot))).collect::<Result<_>>()?;
        let mut given: Values = lowering
            .call(self.symbol, &arguments, slots.is_empty().then_some(self.result))?
            .into_iter()
            .collect();
        for &slot in slots {
            given.push(lowering.value("llvm.load", &[slot], &[], Some(self.result))?);
        }
        let narrowed = given.into_iter().zip(results).map(|(value, &ty)| match ty {
            _ if ty == self.result => Ok(value),
            Type::I1 => {
                let zero = lowering.int_constant("llvm.mlir.constant", self.result, 0)?;
                lowering.compare("llvm.icmp", "ne", value, zero)
            }
            _ => lowering.cast_lanes("llvm.fptrunc", value, ty),
        });
        narrowed.collect()
    }
}

/// Whether a type is a scalar, or a vector with a known number of lanes. Too many are an error.
pub(super) fn can_unroll(ctx: &Context, ty: Type) -> Result<bool> {
    let Some(shaped) = ctx.shaped(ty) else { return Ok(true) };
    let is_fixed = shaped.container == Container::Vector && shaped.scalable.is_empty();
    let Some(lanes) = shaped.element_count().filter(|_| is_fixed) else { return Ok(false) };
    require!(
        lanes <= MAX_UNROLLED_ROWS,
        "{} has more than {MAX_UNROLLED_ROWS} lanes to unroll",
        ctx.show(ty)
    );
    Ok(true)
}

/// Runs `lane` on each lane of vectors of one dimension, or once on scalars.
pub(super) fn by_lanes(
    lowering: &mut Lowering,
    operands: &[Value],
    results: &[Type],
    mut lane: impl FnMut(&mut Lowering, &[Value], &[Type]) -> Result<Values>,
) -> Result<Values> {
    let Some(count) = lowering.ctx.shaped(results[0]).and_then(|shaped| shaped.element_count()) else {
        return lane(lowering, operands, results);
    };
    let scalars: Types = results.iter().map(|&ty| lowering.ctx.element_or_self(ty)).collect();
    let mut wholes: Values = results.iter().map(|&ty| lowering.poison(ty)).collect::<Result<_>>()?;
    for position in 0..count {
        let position = lowering.int_constant("llvm.mlir.constant", Type::I32, position)?;
        let parts = operands.iter().map(|&operand| {
            let ty = lowering.lane_type(operand);
            lowering.value("llvm.extractelement", &[operand, position], &[], Some(ty))
        });
        let parts: Values = parts.collect::<Result<_>>()?;
        for ((whole, part), &ty) in wholes.iter_mut().zip(lane(lowering, &parts, &scalars)?).zip(results) {
            *whole = lowering.value("llvm.insertelement", &[*whole, part, position], &[], Some(ty))?;
        }
    }
    Ok(wholes)
}
