//! Atomic updates of one element.

use nvvmcore::Result;
use nvvmcore::intern::{Type, TypeData};
use nvvmcore::ir::{Op, Value};
use nvvmcore::num::Signedness;
use nvvmcore::rewrite::Values;
use nvvmcore::schema::Literal;

use crate::llvm::types::{is_compatible, literal_struct};
use crate::lowering::emit::set_plain;
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, one, present};

pub const NATIVES: Lowerings = &[
    ("memref.atomic_rmw", Lower::converts(update)),
    ("atomic_product", Lower::splits(multiply)),
    ("memref.generic_atomic_rmw", Lower::splits(update_by_body)),
];

/// Each kind of update that LLVM has, with its name there.
const KINDS: &[(&str, &str)] = &[
    ("addf", "fadd"),
    ("addi", "add"),
    ("andi", "_and"),
    ("assign", "xchg"),
    ("maximumf", "fmaximum"),
    ("maxnumf", "fmax"),
    ("maxs", "max"),
    ("maxu", "umax"),
    ("minimumf", "fminimum"),
    ("minnumf", "fmin"),
    ("mins", "min"),
    ("minu", "umin"),
    ("ori", "_or"),
    ("xori", "_xor"),
];

/// The width of the op's element, if LLVM can update one atomically.
fn atomic_width(lowering: &Lowering, op: Op) -> Result<Option<u32>> {
    let ty = lowering.source_type(op)?;
    let width = lowering.ctx.bit_width(ty).filter(|_| is_compatible(lowering.ctx, ty));
    Ok(width.filter(|&width| width >= 8 && width.is_power_of_two()))
}

fn atomic(
    lowering: &mut Lowering,
    name: &str,
    operands: &[Value],
    cases: [(&str, &str); 2],
    ty: Type,
) -> Result<Value> {
    let mut atomic = lowering.blueprint(name)?;
    atomic.operands.extend_from_slice(operands);
    atomic.results = Some([ty].into_iter().collect());
    for (field, case) in cases {
        set_plain(lowering.ctx, &mut atomic, field, &Literal::Text(case.into()))?;
    }
    let atomic = lowering.insert(&mut atomic)?;
    present(lowering.ctx.ir[atomic].results.first())
}

fn update(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let kind = lowering.ctx.op(op).case("kind");
    let (Some(&(_, kind)), Some(_)) =
        (KINDS.iter().find(|row| Some(row.0) == kind), atomic_width(lowering, op)?)
    else {
        return Ok(None);
    };
    let (address, ty) = (lowering.accessed(op, operands, 1, false)?, lowering.source_type(op)?);
    one(atomic(
        lowering,
        "llvm.atomicrmw",
        &[address, operands[0]],
        [("bin_op", kind), ("ordering", "acq_rel")],
        ty,
    )?)
}

fn multiply(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let name = match lowering.ctx.op(op).case("kind") {
        Some("mulf") => "llvm.fmul",
        Some("muli") => "llvm.mul",
        _ => return Ok(None),
    };
    exchange_until_unchanged(lowering, op, operands, 1, |lowering, old| {
        lowering.compute(name, &[old, operands[0]])
    })
}

fn update_by_body(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let source = lowering.ctx.op(op);
    let (body, end) = (present(source.entry(0))?, present(source.terminator(0))?.id);
    exchange_until_unchanged(lowering, op, operands, 0, |lowering, old| {
        lowering.inline_block(body, &[old]);
        let new = present(lowering.ctx.ir.used(lowering.ctx.ir[end].operands()).next());
        lowering.erase(end);
        new
    })
}

/// A loop that stores what `compute` makes of the element, if no other thread has changed it meanwhile.
/// LLVM compares only integers, so a float goes round as its bits.
fn exchange_until_unchanged(
    lowering: &mut Lowering,
    op: Op,
    operands: &[Value],
    memref: usize,
    compute: impl FnOnce(&mut Lowering, Value) -> Result<Value>,
) -> Outcome {
    let operands: Option<Values> =
        operands.iter().map(|&value| lowering.converted(value)).collect::<Result<_>>()?;
    let (Some(operands), Some(width)) = (operands, atomic_width(lowering, op)?) else { return Ok(None) };
    let (ty, bits) = (lowering.source_type(op)?, lowering.ctx.integer_type(width, Signedness::Signless)?);
    let is_float = matches!(lowering.ctx[ty], TypeData::Float(_));
    let retype = |lowering: &mut Lowering, value, ty| match is_float {
        true => lowering.value("llvm.bitcast", &[value], &[], Some(ty)),
        false => Ok(value),
    };

    let address = lowering.accessed(op, &operands, memref, false)?;
    let (first, (region, rest)) = (lowering.load(address, bits)?, lowering.split_after(op)?);
    let attempt = lowering.new_block(region, Some(rest), [bits]);
    lowering.branch("llvm.br", attempt, &[first])?;
    lowering.go_to(attempt, None);
    let expected = lowering.ctx.ir[attempt].arguments[0].value;
    let old = retype(lowering, expected, ty)?;
    let new = compute(lowering, old)?;
    let (new, pair) = (retype(lowering, new, bits)?, literal_struct(lowering.ctx, &[bits, Type::I1])?);
    let orderings = [("success_ordering", "acq_rel"), ("failure_ordering", "monotonic")];
    let pair = atomic(lowering, "llvm.cmpxchg", &[address, expected, new], orderings, pair)?;
    let (found, stored) = (lowering.extract(pair, &[0])?, lowering.extract(pair, &[1])?);
    lowering.fork("llvm.cond_br", stored, [(rest, &[]), (attempt, &[found])])?;
    one(old)
}
