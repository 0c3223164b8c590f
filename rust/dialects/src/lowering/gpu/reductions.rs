//! One value from those of all threads in a warp or a block.

use nvvmcore::Result;
use nvvmcore::intern::Type;
use nvvmcore::ir::{Mapping, Op, Value};
use nvvmcore::schema::Literal;

use super::WARP_SIZE;
use super::shuffles::Exchange;
use crate::lowering::emit::set_plain;
use crate::lowering::types::array;
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, exactly, one, present};

pub const NATIVES: Lowerings =
    &[("redux", Lower::converts(redux)), ("gpu.all_reduce", Lower::expands(all_reduce))];

/// Each operation, with its arith ops for integers and for floats, and its kind of `nvvm.redux.sync`.
const OPERATIONS: [(&str, [&str; 2], Option<&str>); 13] = [
    ("add", ["addi", "addf"], Some("add")),
    ("mul", ["muli", "mulf"], None),
    ("minui", ["minui"; 2], Some("umin")),
    ("minsi", ["minsi"; 2], Some("min")),
    ("maxui", ["maxui"; 2], Some("umax")),
    ("maxsi", ["maxsi"; 2], Some("max")),
    ("and", ["andi"; 2], Some("and")),
    ("or", ["ori"; 2], Some("or")),
    ("xor", ["xori"; 2], Some("xor")),
    ("minnumf", ["minnumf"; 2], None),
    ("maxnumf", ["maxnumf"; 2], None),
    ("minimumf", ["minimumf"; 2], None),
    ("maximumf", ["maximumf"; 2], None),
];

fn operation(lowering: &Lowering, op: Op) -> Option<([&'static str; 2], Option<&'static str>)> {
    let name = lowering.ctx.op(op).case("op")?;
    OPERATIONS.iter().find(|row| row.0 == name).map(|row| (row.1, row.2))
}

/// A reduction of i32 that a whole warp runs together is one instruction.
fn redux(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([value], source) = (exactly(operands)?, lowering.ctx.op(op));
    let is_whole = source.attr("uniform").is_some() && source.attr("cluster_size").is_none();
    let kind = operation(lowering, op).and_then(|operation| operation.1);
    let Some(kind) = kind.filter(|_| is_whole && lowering.type_of(value) == Type::I32) else {
        return Ok(None);
    };
    let mut new = lowering.blueprint("nvvm.redux.sync")?;
    new.operands.extend([value, lowering.int_constant("llvm.mlir.constant", Type::I32, -1)?]);
    set_plain(lowering.ctx, &mut new, "kind", &Literal::Text(kind.into()))?;
    new.results = Some([Type::I32][..].into());
    let new = lowering.insert(&mut new)?;
    Ok(Some(lowering.results_of(new)))
}

/// Two values combined as a `gpu.all_reduce` says: by its operation, or by a copy of its one block.
fn combine(lowering: &mut Lowering, op: Op, pair: [Value; 2]) -> Result<Value> {
    if let Some((names, _)) = operation(lowering, op) {
        let is_float = lowering.ctx.int_layout(lowering.type_of(pair[0])).is_none();
        return lowering.compute(&format!("arith.{}", names[usize::from(is_float)]), &pair);
    }
    let (source, mut mapping) = (lowering.ctx.op(op), Mapping::default());
    let (body, last) = (present(source.entry(0))?, present(source.terminator(0))?);
    let (given, last) = (present(lowering.ctx.ir.used(last.data().operands()).next())?, last.id);
    mapping.values.extend(lowering.ctx.ir.arguments(body).zip(pair));
    let ops: Vec<Op> = lowering.ctx.ir.ops(body).filter(|&inner| inner != last).collect();
    for inner in ops {
        let copy = lowering.ctx.ir.clone_op(inner, &mut mapping);
        lowering.place(copy);
    }
    Ok(mapping.value(given))
}

/// In lane 0, what the values of the first `count` lanes combine to. The warp has `width` lanes.
fn reduce_lanes(
    lowering: &mut Lowering,
    op: Op,
    mut value: Value,
    [lane, count, width]: [Value; 3],
) -> Result<Value> {
    let how = lowering.exchange("down", lane, width)?;
    for step in 0..WARP_SIZE.ilog2() {
        let offset = lowering.int_constant("llvm.mlir.constant", Type::I32, 1 << step)?;
        let theirs = lowering.exchange_value(Exchange { offset, ..how }, value, false)?.0;
        let both = combine(lowering, op, [value, theirs])?;
        let other = lowering.compute("llvm.add", &[lane, offset])?;
        let counts = lowering.compare("llvm.icmp", "ult", other, count)?;
        value = lowering.compute("llvm.select", &[counts, both, value])?;
    }
    Ok(value)
}

/// Each warp leaves its result in shared memory, and the first warp combines those. No thread branches: one
/// with nothing to say stores to a slot that is never read.
fn all_reduce(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    const RESULT: i64 = WARP_SIZE;
    const UNREAD: i64 = WARP_SIZE + 1;
    let ([value], ctx) = (exactly(operands)?, &*lowering.ctx);
    // The block runs also for lanes that do not count, so it must do nothing but compute.
    let body = present(ctx.op(op).region(0))?;
    let is_plain = ctx.ir.blocks(body).count() <= 1
        && ctx.op(op).children().all(|inner| inner.data().regions.is_empty());
    let is_harmless =
        ctx.op(op).children().all(|inner| inner.data().next.is_none() || inner.is_speculatable());
    let ty = lowering.type_of(value);
    if !is_plain || !is_harmless || lowering.convert_type(ty)? != Some(ty) || lowering.bits_in(ty).is_none() {
        return Ok(None);
    }
    let (slots, name) = (array(lowering.ctx, ty, UNREAD + 1)?, lowering.fresh_name(op, "__wg_reduction"));
    let mut global = lowering.shared_global(slots, "internal", None)?;
    let global = lowering.add_symbol(op, name, &mut global)?;
    let slots = lowering.shared_address(global, slots)?;
    let mut number = |number| lowering.int_constant("llvm.mlir.constant", Type::I32, number);
    let (zero, result, unread) = (number(0)?, number(RESULT)?, number(UNREAD)?);
    // The threads whose `who` is zero store to `slot`, and then all load from `next`.
    let pass_on = |lowering: &mut Lowering, value: Value, [who, slot, next]: [Value; 3]| {
        let speaks = lowering.compare("llvm.icmp", "eq", who, zero)?;
        let slot = lowering.compute("llvm.select", &[speaks, slot, unread])?;
        let [to, from] = [slot, next].map(|slot| lowering.element_address(slots, ty, &[Ok(slot)]));
        lowering.op("llvm.store", &[value, to?], &[], None)?;
        lowering.op("nvvm.barrier0", &[], &[], None)?;
        lowering.value("llvm.load", &[from?], &[], Some(ty))
    };

    let (threads, rank) = (lowering.thread_count(op)?, lowering.thread_rank(op)?);
    let (warps, warp) = (lowering.warps_for(threads)?, lowering.with_number("llvm.udiv", rank, WARP_SIZE)?);
    let lane = lowering.with_number("llvm.urem", rank, WARP_SIZE)?;
    let first = lowering.compute("llvm.sub", &[rank, lane])?;
    let onward = lowering.compute("llvm.sub", &[threads, first])?;
    let width = lowering.with_number("llvm.intr.umin", onward, WARP_SIZE)?;
    let of_warp = reduce_lanes(lowering, op, value, [lane, width, width])?;
    let of_warps = pass_on(lowering, of_warp, [lane, warp, lane])?;
    let of_block = reduce_lanes(lowering, op, of_warps, [lane, warps, width])?;
    one(pass_on(lowering, of_block, [rank, result, result])?)
}
