//! Reaching into structs, arrays and vectors, and the types of those that ops make.

use nvvmcore::diagnostic::{count, refuse, require};
use nvvmcore::intern::{Type, TypeData};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::schema::syntax::Part;
use nvvmcore::schema::{Known, Types};
use nvvmcore::text::{Draft, Fields, Parser, Printer};
use nvvmcore::{Context, Result};
use smallvec::SmallVec;

use super::types::{self, LlvmType};
use crate::traits::{one, source_type};

natives! {
    "llvm.member" ["TA"] => Derivation::one(member);
    "llvm.shuffled" ["TA"] => Derivation::one(shuffled);
    "llvm.with_flag" ["T"] => Derivation::one(with_flag);
    "llvm.gep_indices" ["OA"] => Directive(parse_indices, print_indices);
    "llvm.gep" ["rawConstantIndices noWrapFlags elem_type; in: _ dynamicIndices*"]
        => OpCheck(Phase::Signature, check_gep);
}

/// Among a GEP's constant indices, this one stands for the next dynamic index.
pub const DYNAMIC_INDEX: i64 = i32::MIN as i64;

/// The type at a position in an aggregate.
fn member(ctx: &mut Context, known: &[Known]) -> Result<Types> {
    let [Known::Type(container), Known::Attr(position)] = *known else {
        refuse!("this rule takes a value and a position")
    };
    let Some(position) = ctx.as_dense_array(position) else { refuse!("a position is an array of integers") };
    let step = |ty: Type, index: i64| {
        let (length, found) = match LlvmType::of(ctx, ty) {
            LlvmType::Array { length, element } => (length, Some(element)),
            LlvmType::Struct(parts) => {
                let members = parts.members.unwrap_or_default();
                (members.len() as u64, members.get(index as usize).copied())
            }
            _ => refuse!("the position leads into {}, which is neither a struct nor an array", ctx.show(ty)),
        };
        match found.filter(|_| index >= 0 && (index as u64) < length) {
            Some(found) => Ok(found),
            None => refuse!("there is no member {index} in {}", ctx.show(ty)),
        }
    };
    position.i64s().try_fold(container, step).map(one)
}

/// The type of a vector that has one lane for each item of a mask.
fn shuffled(ctx: &mut Context, known: &[Known]) -> Result<Types> {
    let [Known::Type(ty), Known::Attr(mask)] = *known else { refuse!("this rule takes a value and a mask") };
    let TypeData::Vector { scalable, element, .. } = ctx[ty] else {
        refuse!("it shuffles vectors, not {}", ctx.show(ty))
    };
    let Some(mask) = ctx.as_dense_array(mask).filter(|mask| !mask.is_empty()) else {
        refuse!("a mask is an array of one or more integers")
    };
    require!(
        ctx[scalable].is_empty() || mask.i64s().all(|lane| lane == 0),
        "a scalable vector can only have its first lane repeated, so the mask must be all zeros"
    );
    let shape = ctx.dims(&[mask.len() as i64]);
    ctx.ty(TypeData::Vector { shape, scalable, element }).map(one)
}

/// The struct of a value and a boolean.
fn with_flag(ctx: &mut Context, known: &[Known]) -> Result<Types> {
    types::literal_struct(ctx, &[source_type(known)?, Type::I1]).map(one)
}

/// Indices with commas between, each a constant or a value.
fn parse_indices(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let mut constants = SmallVec::<[i64; 8]>::new();
    parser.separated(|parser| {
        if parser.at_operand() {
            constants.push(DYNAMIC_INDEX);
            return parser.operand().map(|index| draft.operands(parts[0].field()).push(index));
        }
        constants.push(parser.integer::<i32>()?.into());
        require!(
            constants.last() != Some(&DYNAMIC_INDEX),
            "{DYNAMIC_INDEX} cannot be a constant index; pass it as a value"
        );
        Ok(())
    })?;
    let constants = parser.ctx.dense_array_attr(Type::I32, constants);
    draft.set(parser.ctx, parts[1].field(), constants);
    Ok(())
}

fn print_indices(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    let Some(op) = fields.op else { return };
    let mut dynamic = op.ctx.ir.used(fields.operands(parts[0]));
    printer.separated(op.ints(parts[1].field()), |printer, index| {
        match (index == DYNAMIC_INDEX).then(|| dynamic.next()) {
            Some(Some(value)) => printer.value(value),
            _ => printer.int(index),
        }
    });
}

fn check_gep(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, indices) = (op.ctx, || op.ints("rawConstantIndices"));
    let (marked, given) =
        (indices().filter(|&index| index == DYNAMIC_INDEX).count(), op.operands("dynamicIndices").len());
    require!(
        marked == given,
        "`rawConstantIndices` leaves room for {}, but there are {given}",
        count(marked, "value")
    );
    require!(indices().next().is_some(), "it needs at least one index");
    require!(
        op.flags("noWrapFlags").all(|flag| flag != "inbounds_flag"),
        "`inbounds_flag` is only a part of `inbounds`; write that"
    );

    let Some(mut ty) = op.type_attr("elem_type") else { return Ok(()) };
    for (position, index) in indices().enumerate().skip(1) {
        ty = match (ctx[ty], LlvmType::of(ctx, ty)) {
            (TypeData::Vector { element, .. }, _) | (_, LlvmType::Array { element, .. }) => element,
            (_, LlvmType::Struct(parts)) => {
                require!(
                    index != DYNAMIC_INDEX,
                    "index {position} picks a member of a struct, so it must be a constant"
                );
                let member = parts.members.unwrap_or_default().get(index as usize);
                let Some(&member) = member else {
                    refuse!("index {position}: there is no member {index} in {}", ctx.show(ty))
                };
                member
            }
            _ => refuse!("index {position} leads into {}, which has no parts", ctx.show(ty)),
        };
    }
    Ok(())
}
