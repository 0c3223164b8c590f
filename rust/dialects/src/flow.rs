//! The rules of control flow that the ops of any dialect may name.

use nvvmcore::intern::AttrData;
use nvvmcore::ir::flow::{Constant, Place, Way, Ways, successor_ways};
use nvvmcore::ir::{OpRef, Span, Use};
use nvvmcore::natives;
use nvvmcore::num::Int;

use super::folds::lanes::Lanes;

natives! {
    "cond_branch" ["in: _ ..; targets: _ _"] => Flow(cond_branch);
    "switch" ["case_values; in: _ ..; targets: _ _*"] => Flow(switch);
    "once" ["regions: _ .."] => Flow(|op, from, _| choice(op, from, None));
    "if" ["in: _; regions: _ _"]
        => Flow(|op, from, known| choice(op, from, decider(op, known).map(|flag| flag.is_zero().into())));
    "index_switch" ["cases; in: _; regions: _ _*"] => Flow(index_switch);
    "for" ["in: _ _ _ _*; out: _*; regions: _"] => Flow(counted_loop);
    "while" ["in: _*; regions: _ _"] => Flow(conditional_loop);
}

/// The integer that an op's first operand is known to be.
fn decider<'c>(op: OpRef<'c>, known: Constant) -> Option<&'c Int> {
    let attr = known(op.ctx.ir.used(op.data().operands()).next()?)?;
    if let AttrData::Integer { value, .. } = &op.ctx[attr] { Some(value) } else { None }
}

fn only(ways: Ways, taken: Option<usize>) -> Ways {
    taken.and_then(|taken| ways.get(taken)).map(|&way| Ways::from_slice(&[way])).unwrap_or(ways)
}

fn cond_branch(op: OpRef, _: Option<OpRef>, known: Constant) -> Ways {
    only(successor_ways(op), decider(op, known).map(|flag| flag.is_zero().into()))
}

/// The default comes first, and then one successor for each of `case_values`.
fn switch(op: OpRef, _: Option<OpRef>, known: Constant) -> Ways {
    let taken = decider(op, known).and_then(|value| {
        let Some(cases) = op.attr("case_values") else { return Some(0) };
        let (cases, mut exits) = (Lanes::of(op.ctx, cases)?, 1..op.data().successors().len());
        Some(exits.find(|exit| cases.get::<Int>(exit - 1).as_ref() == Some(value)).unwrap_or(0))
    });
    only(successor_ways(op), taken)
}

/// Into a region, or past the op if that is empty.
fn enter(op: OpRef, region: usize, passes: Span<Use>) -> Way {
    let entry = op.data().regions.get(region).and_then(|region| op.ctx.ir[region].first);
    Way { to: entry.map_or(Place::After(op.id), Place::Block), passes }
}

fn leave(op: OpRef, passes: Span<Use>) -> Way {
    Way { to: Place::After(op.id), passes }
}

/// One region runs, once.
fn choice(op: OpRef, from: Option<OpRef>, taken: Option<usize>) -> Ways {
    match from {
        Some(end) => Ways::from_slice(&[leave(op, end.data().operands())]),
        None => {
            only((0..op.data().regions.len()).map(|region| enter(op, region, Span::EMPTY)).collect(), taken)
        }
    }
}

/// The default region comes first, and then one for each of `cases`.
fn index_switch(op: OpRef, from: Option<OpRef>, known: Constant) -> Ways {
    let value = decider(op, known).filter(|_| from.is_none()).and_then(Int::to_i64);
    choice(
        op,
        from,
        value.map(|value| op.ints("cases").position(|case| case == value).map_or(0, |case| case + 1)),
    )
}

/// The last operands, one for each result, are carried through any number of iterations.
fn counted_loop(op: OpRef, from: Option<OpRef>, _: Constant) -> Ways {
    let all = from.unwrap_or(op).data().operands();
    let carried = all.slice(all.len().saturating_sub(op.data().results.len())..usize::MAX);
    Ways::from_slice(&[enter(op, 0, carried), leave(op, carried)])
}

/// The first region ends in a condition, and the values for the second region or for the results.
fn conditional_loop(op: OpRef, from: Option<OpRef>, known: Constant) -> Ways {
    match from.filter(|end| op.ctx.ir.parent_region(end.id) == op.data().regions.first()) {
        None => Ways::from_slice(&[enter(op, 0, from.unwrap_or(op).data().operands())]),
        Some(end) => {
            let passes = end.data().operands().slice(1..usize::MAX);
            let ways = Ways::from_slice(&[enter(op, 1, passes), leave(op, passes)]);
            only(ways, decider(end, known).map(|flag| flag.is_zero().into()))
        }
    }
}
