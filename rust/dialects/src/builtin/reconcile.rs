//! Removing the chains of casts that lead back to the types at which they start.

use hashbrown::HashMap;
use nvvmcore::intern::TypeList;
use nvvmcore::ir::{Op, Step, Store};
use nvvmcore::natives;
use nvvmcore::passes::Run;
use nvvmcore::rewrite::Values;
use nvvmcore::schema::Types;
use nvvmcore::{Context, Result};

use crate::lowering::casts::{CAST, erase_unused};

natives! {
    "reconcile-unrealized-casts" => Pass(reconcile);
}

/// The cast whose results, all and in order, are the operands of this one.
fn feeder(ir: &Store, cast: Op) -> Option<Op> {
    let operands = ir.used(ir[cast].operands());
    let feeder = ir.defining_op(operands.clone().next()?)?;
    (ir[feeder].kind == ir[cast].kind && operands.eq(ir[feeder].results.iter())).then_some(feeder)
}

/// The types that a cast takes, and those that it gives.
fn ends(ctx: &mut Context, cast: Op) -> (TypeList, TypeList) {
    let (from, to): (Types, Types) =
        (ctx.op(cast).all_operand_types().collect(), ctx.op(cast).all_result_types().collect());
    (ctx.type_list(&from), ctx.type_list(&to))
}

/// Casts form trees, each under the cast that feeds it. One walk down each knows the first cast of every type.
fn reconcile(ctx: &mut Context, root: Op, _: &mut Run) -> Result {
    let Some(kind) = ctx.known_kind(CAST) else { return Ok(()) };
    let casts: Vec<Op> = ctx.ir.preorder(root).skip(1).filter(|&op| ctx.ir[op].kind == kind).collect();
    let mut fed: HashMap<Op, Vec<Op>> = casts.iter().map(|&cast| (cast, Vec::new())).collect();
    let mut steps = Vec::new();
    for &cast in &casts {
        match feeder(&ctx.ir, cast).and_then(|feeder| fed.get_mut(&feeder)) {
            Some(list) => list.push(cast),
            None => steps.push(Step::Enter(cast)),
        }
    }

    let mut first_from = HashMap::<TypeList, Op>::new();
    while let Some(step) = steps.pop() {
        match step {
            Step::Enter(cast) => {
                let (from, to) = ends(ctx, cast);
                if *first_from.entry(from).or_insert(cast) == cast {
                    steps.push(Step::Leave(cast));
                }
                if let Some(&start) = first_from.get(&to) {
                    let sources: Values = ctx.ir.used(ctx.ir[start].operands()).collect();
                    ctx.ir[cast]
                        .results
                        .iter()
                        .zip(sources)
                        .for_each(|(old, new)| ctx.ir.replace_uses(old, new));
                }
                steps.extend(fed[&cast].iter().copied().map(Step::Enter));
            }
            Step::Leave(cast) => _ = first_from.remove(&ends(ctx, cast).0),
        }
    }
    let casts = casts.into_iter().map(|cast| (cast, ctx.ir.op_generation(cast))).collect();
    erase_unused(ctx, kind, casts);
    Ok(())
}
