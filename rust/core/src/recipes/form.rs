//! A recipe made concrete in one context, so that running it only creates and links ops.

use std::sync::Arc;

use smallvec::SmallVec;

use super::signatures::snapshot;
use super::updates::Updates;
use crate::diagnostic::{count, refuse, require};
use crate::intern::{Entries, Slots, Type};
use crate::ir::{FieldKey, NewOp, Op, OpKind, Store, Value};
use crate::schema::{Recipe, RecipeStep, Traits};
use crate::{Context, Result};

pub(super) struct Replay {
    recipe: Arc<Recipe>,
    /// The kind, properties and result type of each step.
    steps: Vec<(OpKind, Slots, Option<Type>)>,
}

impl Replay {
    /// The form of `op`, and so of every op with its signature, unless such ops are to stay.
    pub fn of(ctx: &mut Context, op: Op, only_inline_ptx: bool) -> Result<Option<Self>> {
        let recipe = ctx.registry.recipe(snapshot(ctx.op(op)))?;
        if only_inline_ptx && !recipe.is_inline_ptx {
            return Ok(None);
        }
        if let Some(complaint) = &recipe.complaint {
            refuse!("{complaint}");
        }
        let data = &ctx.ir[op];
        require!(
            data.regions.is_empty() && data.successors().is_empty(),
            "an op with regions or successors cannot have an LLVM form"
        );
        let mut types: Vec<Type> = ctx.op(op).all_operand_types().collect();
        let mut steps = Vec::with_capacity(recipe.steps.len());
        for step in &recipe.steps {
            require!(step.operands.iter().all(|&value| value < types.len()), "its LLVM form is out of order");
            let made = compile(ctx, step).map_err(|error| error.about("in its LLVM form"))?;
            types.extend(made.2);
            steps.push(made);
        }
        let (given, wanted) = (recipe.results.len(), ctx.ir[op].results.len());
        // Nothing uses the results of an op that is still being read, so a spelling may drop them.
        let is_whole = given == wanted || given == 0 && ctx.op(op).has(Traits::SPELLING);
        require!(is_whole, "its LLVM form gives {}, but it has {wanted}", count(given, "result"));
        let results = recipe.results.iter().copied().zip(ctx.op(op).all_result_types().map(Some));
        let operands: Vec<Type> = ctx.op(op).all_operand_types().collect();
        let updates = recipe.updates.iter().map(|&(operand, value)| (value, operands.get(operand).copied()));
        for (value, wanted) in results.chain(updates) {
            let (Some(&given), Some(wanted)) = (types.get(value), wanted) else {
                refuse!("its LLVM form names a value that it does not have")
            };
            require!(given == wanted, "its LLVM form gives {} for {}", ctx.show(given), ctx.show(wanted));
        }
        Ok(Some(Self { recipe, steps }))
    }

    /// Puts the steps in the place of `op`. `values` is scratch space.
    pub fn run(&self, ir: &mut Store, op: Op, values: &mut Vec<Value>, updates: &mut Updates) {
        let (Some(block), loc) = (ir[op].parent, ir[op].loc) else { return };
        values.clear();
        values.extend(ir.used(ir[op].operands()));
        for (step, &(kind, props, result)) in self.recipe.steps.iter().zip(&self.steps) {
            let operands: SmallVec<[Value; 32]> = step.operands.iter().map(|&value| values[value]).collect();
            let (attrs, results) = (Entries::EMPTY, result.as_slice());
            let new =
                NewOp { kind, loc, props, attrs, operands: &operands, successors: &[], results, regions: 0 };
            let made = ir.create_op(new);
            ir.insert_op(made, block, Some(op));
            values.extend(ir[made].results.iter());
        }
        for (old, &new) in ir[op].results.iter().zip(&self.recipe.results) {
            ir.replace_uses(old, values[new]);
        }
        for &(operand, new) in &self.recipe.updates {
            updates.replace_after(ir, op, values[operand], values[new]);
        }
        ir.erase_op(op);
    }
}

fn compile(ctx: &mut Context, step: &RecipeStep) -> Result<(OpKind, Slots, Option<Type>)> {
    let kind = ctx.kind(step.name.as_bytes())?;
    require!(ctx[kind].schema.is_some(), "`{}` is not an op", step.name);
    let mut slots = ctx[ctx[kind].defaults].to_vec();
    for (name, text) in &step.properties {
        let Some(slot) = FieldKey::find(name.as_str(), &ctx[kind].layout.attributes) else {
            refuse!("`{}` has no attribute `{name}`", step.name)
        };
        slots[slot] = Some(ctx.parse_attr(text.as_bytes())?);
    }
    let result = step.result.as_ref().map(|text| ctx.parse_type(text.as_bytes())).transpose()?;
    Ok((kind, ctx.slots(&slots), result))
}
