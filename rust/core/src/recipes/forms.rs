//! Replacing ops by the llvm ops that their definitions give as their LLVM forms.

use std::sync::Arc;

use hashbrown::HashMap;

use super::signatures::{ops_with_forms, snapshot, write_key};
use super::updates::Updates;
use super::{Recipe, Replay, Slots};
use crate::diagnostic::{count, refuse, require};
use crate::intern::{Attr, Entries};
use crate::ir::{Op, Value};
use crate::rewrite::{Rewriter, Values};
use crate::schema::terms::Form;
use crate::schema::{Pulse, Traits, Types};
use crate::{Context, Result};

/// Lowers each op in `root` that has an LLVM form, or only those whose form is inline PTX. The ops must be valid.
pub fn lower_forms(ctx: &mut Context, root: Op, only_inline_ptx: bool) -> Result {
    let ops: Vec<Op> = ops_with_forms(ctx, root).filter(|&op| op != root).collect();
    let (mut forms, mut pulse) = (Forms::default(), Pulse::default());
    for op in ops {
        pulse.beat(&ctx.registry)?;
        forms.replace(ctx, op, only_inline_ptx).map_err(|error| ctx.op(op).blame(error))?;
    }
    Ok(())
}

/// The form of each signature that has been met.
#[derive(Default)]
pub struct Forms {
    known: HashMap<Vec<u32>, Option<(Arc<Form>, Recipe)>>,
    key: Vec<u32>,
    replay: Replay,
    updates: Updates,
}

impl Forms {
    /// Puts an op's form in its place. After an error, the op is as it was.
    #[inline]
    pub fn replace(&mut self, ctx: &mut Context, op: Op, only_inline_ptx: bool) -> Result {
        if let Some(values) = self.build(ctx, op, only_inline_ptx)? {
            ctx.ir[op].results.iter().zip(values).for_each(|(old, new)| ctx.ir.replace_uses(old, new));
            ctx.ir.erase_op(op);
        }
        Ok(())
    }

    /// Makes an op's form before it, and gives what stands for its results; or `None` if the op is to stay.
    #[inline]
    pub fn build(&mut self, ctx: &mut Context, op: Op, only_inline_ptx: bool) -> Result<Option<Values>> {
        write_key(ctx.op(op), &mut self.key);
        let known = match self.known.get(&self.key) {
            Some(known) => known,
            None => {
                let form = ctx.registry.form(snapshot(ctx.op(op)))?;
                let is_wanted = form.is_inline_ptx || !only_inline_ptx;
                let recipe = is_wanted.then(|| recipe_of(ctx, op, &form)).transpose()?;
                &*self.known.entry(self.key.clone()).or_insert(recipe.map(|recipe| (form, recipe)))
            }
        };
        let Some((form, recipe)) = known else { return Ok(None) };
        let operands: Values = ctx
            .ir
            .used(ctx.ir[op].operands())
            .take(if form.updates.is_empty() { 0 } else { usize::MAX })
            .collect();
        self.replay.made.clear();
        let mut values = self.replay.run(recipe, &mut Rewriter::before(ctx, op)?, op, None)?;
        for (&(operand, _), new) in form.updates.iter().zip(values.drain(form.results.len()..)) {
            self.updates.replace_after(&mut ctx.ir, op, operands[operand], new);
        }
        Ok(Some(values))
    }
}

/// Builds a form's terms once. The results of the recipe are the op's, and then the new values of its operands.
fn recipe_of(ctx: &mut Context, op: Op, form: &Form) -> Result<Recipe> {
    if let Some(complaint) = &form.complaint {
        refuse!("{complaint}");
    }
    let (source, data) = (ctx.op(op), &ctx.ir[op]);
    require!(
        data.regions.is_empty() && data.successors().is_empty(),
        "an op with regions or successors cannot have an LLVM form"
    );
    let (given, wanted) = (form.results.len(), data.results.len());
    // Nothing uses the results of an op that is still being read, so a spelling may drop them.
    let is_whole = given == wanted || given == 0 && source.has(Traits::SPELLING);
    require!(is_whole, "its LLVM form gives {}, but it has {wanted}", count(given, "result"));
    let (operands, results): (Types, Types) =
        (source.all_operand_types().collect(), source.all_result_types().collect());

    let (stage, [.., body, notes]) =
        ctx.stage((data.kind, data.props, Entries::EMPTY), &operands, &results, 0)?;
    let mut build = || {
        let values = ctx.ir.arguments(body).map(Some).collect();
        let mut slots = Slots { root: op, values, attrs: Default::default(), answers: Vec::new() };
        let mut rewriter = Rewriter::before(ctx, op)?;
        rewriter.go_to(body, None);
        slots.build(&form.terms, &mut rewriter, false).map_err(|error| error.about("in its LLVM form"))?;
        let updates = form.updates.iter().map(|&(operand, value)| (value, operands[operand]));
        let mut values = Vec::<Value>::new();
        for (value, wanted) in form.results.iter().copied().zip(results.iter().copied()).chain(updates) {
            let (ctx, given) = (&*rewriter.ctx, rewriter.ctx.ir.type_of(slots.value(value)));
            require!(given == wanted, "its LLVM form gives {} for {}", ctx.show(given), ctx.show(wanted));
            values.push(slots.value(value));
        }
        // What threads do together is done by those steps that have effects.
        for step in rewriter
            .ctx
            .ir
            .ops(body)
            .filter(|_| rewriter.ctx.op(op).has(Traits::CONVERGENT))
            .collect::<Vec<_>>()
        {
            if !rewriter.ctx.op(step).has(Traits::CONVERGENT) && rewriter.ctx.op(step).own_effects().is_none()
            {
                rewriter.ctx.set_attr(step, b"convergent", Some(Attr::UNIT));
            }
        }
        rewriter.go_to(notes, None);
        rewriter.op("recipe.results", &values, &[], Some(&[]))?;
        Recipe::record(ctx, stage)
    };
    let recipe = build();
    ctx.ir.erase_op(stage);
    recipe
}
