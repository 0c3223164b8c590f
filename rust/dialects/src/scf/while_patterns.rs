//! Patterns for `scf.while`, from what is known about its condition.

use hashbrown::{HashMap, HashSet};
use nvvmcore::ir::{Block, Op, Value};
use nvvmcore::natives;
use nvvmcore::rewrite::{Rewriter, Values};
use nvvmcore::schema::Types;
use nvvmcore::{Context, Result};

use super::choice_patterns::If;
use super::flows::{splice, substitute, with_results};
use crate::conditions::{assume, known_truth, truth, uses_in};

natives! {
    "scf.while.never" ["scf.while"] => Rewrite(run_test_once);
    "scf.while.assume" ["scf.while"] => Rewrite(assume_condition);
    "scf.while.same_comparison" ["scf.while"] => Rewrite(assume_comparison);
    "scf.while.align" ["scf.while"] => Rewrite(align_arguments);
    "scf.while.sink_if" ["scf.while"] => Rewrite(sink_if);
}

/// An `scf.while` that has all its parts.
struct While {
    before: Block,
    after: Block,
    /// The `scf.condition`, what it tests, and what it hands on.
    test: Op,
    condition: Value,
    handed: Values,
}

impl While {
    fn of(ctx: &Context, op: Op) -> Option<Self> {
        let (ir, op) = (&ctx.ir, ctx.op(op));
        let (before, after, test) = (op.entry(0)?, op.entry(1)?, op.terminator(0)?);
        let handed: Values = ir.used(test.operands("args")).collect();
        let fits = [ir[after].arguments.len(), op.data().results.len()] == [handed.len(); 2]
            && ir[before].arguments.len() == op.data().operands().len();
        Some(Self {
            before,
            after,
            test: test.id,
            condition: test.operand("condition").filter(|_| fits)?,
            handed,
        })
    }

    /// Each value that is handed on, with the argument that receives it.
    fn received(&self, ctx: &Context) -> Vec<(Value, Value)> {
        self.handed.iter().copied().zip(ctx.ir.arguments(self.after)).collect()
    }

    /// Makes the loop hand on other values, and gives the body's new arguments.
    /// `old` says which of the values stands for each that it handed on before.
    fn hand_on(&self, rewriter: &mut Rewriter, op: Op, values: &[Value], old: &[usize]) -> Values {
        let ir = &mut rewriter.ctx.ir;
        ir.set_uses(self.test, &[&[self.condition], values].concat(), &[]);
        let arguments: Values = values
            .iter()
            .map(|&value| ir.add_argument(self.after, ir.type_of(value), ir.value_loc(value)))
            .collect();
        for (position, &new) in old.iter().enumerate() {
            ir.replace_uses(ir[self.after].arguments[position].value, arguments[new]);
        }
        ir.retain_arguments(self.after, |position| position >= old.len());
        let types: Types = ir.argument_types(self.after).collect();
        rewriter.go_before(op);
        let new = with_results(rewriter, op, &types);
        let results: Values =
            old.iter().filter_map(|&position| rewriter.ctx.ir[new].results.get(position)).collect();
        rewriter.replace(op, &results);
        arguments
    }
}

fn run_test_once(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let Some(parts) = While::of(rewriter.ctx, op) else { return Ok(false) };
    if known_truth(rewriter.ctx, Some(parts.condition))? != Some(false) {
        return Ok(false);
    }
    let initial: Values = rewriter.ctx.ir.used(rewriter.ctx.ir[op].operands()).collect();
    let tested = splice(rewriter, parts.before, &initial);
    rewriter.replace(op, &tested[1..]);
    Ok(true)
}

fn assume_condition(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (Some(parts), mut changed) = (While::of(rewriter.ctx, op), false) else { return Ok(false) };
    for (_, argument) in
        parts.received(rewriter.ctx).into_iter().filter(|&(value, _)| value == parts.condition)
    {
        changed |= assume(rewriter, argument, true, parts.after)?;
    }
    Ok(changed)
}

const OPPOSITES: [[&str; 2]; 5] =
    [["eq", "ne"], ["slt", "sge"], ["sle", "sgt"], ["ult", "uge"], ["ule", "ugt"]];

/// The predicate and the operands of an `arith.cmpi`.
fn comparison(ctx: &Context, op: Op) -> Option<(&'static str, [Value; 2])> {
    let op = Some(ctx.op(op)).filter(|op| op.is("arith.cmpi"))?;
    Some((op.case("predicate")?, [op.operand(0)?, op.operand(1)?]))
}

/// The body makes the comparison that let it run, or the opposite one.
fn assume_comparison(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (ctx, Some(parts)) = (&*rewriter.ctx, While::of(rewriter.ctx, op)) else { return Ok(false) };
    let tested = ctx.ir.defining_op(parts.condition).and_then(|test| comparison(ctx, test));
    let Some((predicate, operands)) = tested else { return Ok(false) };
    let mut received = parts.received(ctx);
    received.retain(|(value, _)| operands.contains(value));
    let source = |value: Value| received.iter().find(|pair| pair.1 == value).map_or(value, |pair| pair.0);
    let outcome = |user: Op| {
        let (other, _) = comparison(ctx, user).filter(|(_, theirs)| theirs.map(source) == operands)?;
        let is_decided = OPPOSITES.iter().any(|pair| pair.contains(&other) && pair.contains(&predicate));
        Some((
            ctx.ir[user].results.first().filter(|&result| is_decided && ctx.ir.has_uses(result))?,
            other == predicate,
        ))
    };
    let decided: Vec<_> =
        received.iter().flat_map(|&(_, argument)| ctx.ir.users(argument)).filter_map(outcome).collect();
    for &(result, holds) in &decided {
        let constant = truth(rewriter, holds)?;
        rewriter.ctx.ir.replace_uses(result, constant);
    }
    Ok(!decided.is_empty())
}

/// A loop that hands on its own arguments in another order hands them on in order instead.
fn align_arguments(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let Some(parts) = While::of(rewriter.ctx, op) else { return Ok(false) };
    let arguments: Values = rewriter.ctx.ir.arguments(parts.before).collect();
    if arguments == parts.handed || arguments.len() != parts.handed.len() {
        return Ok(false);
    }
    let mut positions: HashMap<Value, usize> = arguments.iter().copied().zip(0..).collect();
    let order: Option<Vec<usize>> = parts.handed.iter().map(|value| positions.remove(value)).collect();
    Ok(order.map(|order| parts.hand_on(rewriter, op, &arguments, &order)).is_some())
}

/// What runs under the loop's own condition just before it is tested starts the body instead.
fn sink_if(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (ctx, Some(parts)) = (&*rewriter.ctx, While::of(rewriter.ctx, op)) else { return Ok(false) };
    let choice = ctx.ir[parts.test].prev.and_then(|last| If::of(ctx, last));
    let Some(choice) =
        choice.filter(|choice| choice.condition == parts.condition && choice.is_one_sided(ctx))
    else {
        return Ok(false);
    };
    // The results of the if are now those of its second side, and in the body those of its first.
    let (results, mut handed, mut inside) = (ctx.ir[choice.op].results, Values::new(), Vec::new());
    for (position, &value) in parts.handed.iter().enumerate() {
        let result = results.position(value);
        inside.extend(result.map(|result| (position, result)));
        handed.push(
            result.and_then(|result| choice.yields(ctx, result)).map_or(value, |[_, otherwise]| otherwise),
        );
    }
    let (ir, mut seen) = (&ctx.ir, HashSet::new());
    let used =
        ir.ops(choice.then.block).flat_map(|op| ir.preorder(op)).flat_map(|op| ir.used(ir[op].operands()));
    let captured: Values =
        used.filter(|&value| ir.defining_block(value) == Some(parts.before) && seen.insert(value)).collect();
    let kept = handed.len();
    handed.extend_from_slice(&captured);

    let arguments = parts.hand_on(rewriter, op, &handed, &(0..kept).collect::<Vec<_>>());
    let ir = &mut rewriter.ctx.ir;
    for (&value, &argument) in captured.iter().zip(&arguments[kept..]) {
        uses_in(ir, value, choice.then.block)
            .into_iter()
            .for_each(|operand| ir.set_operand(operand, argument));
    }
    rewriter.go_to_start(parts.after);
    let yielded = splice(rewriter, choice.then.block, &[]);
    for (position, result) in inside {
        substitute(&mut rewriter.ctx.ir, arguments[position], yielded[result]);
    }
    rewriter.erase(choice.op);
    Ok(true)
}
