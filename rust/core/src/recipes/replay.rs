//! Taking the steps of a recipe, which only creates and links ops.

use smallvec::SmallVec;

use super::recipe::{Recipe, Step, Steps};
use crate::Result;
use crate::diagnostic::{refuse, require};
use crate::intern::Attr;
use crate::ir::{Block, Mapping, NewOp, Op, Value};
use crate::rewrite::{Rewriter, Values};

type Blocks = SmallVec<[Block; 4]>;

/// What one replay is given and has made. It is kept from one to the next for its room.
#[derive(Default)]
pub struct Replay {
    /// The operands that the recipe wants in their LLVM types.
    pub converted: Vec<Value>,
    /// A reference to each of its symbols.
    pub names: Vec<Attr>,
    /// The ops that it placed, in order, and whether each is new or was only moved.
    pub made: Vec<(Op, bool)>,
    values: Vec<Value>,
}

impl Replay {
    /// Makes what a recipe says before `op`, where it leaves the rewriter, and gives what stands for the results.
    /// `entry` is the start of the function, if the recipe needs that.
    #[inline]
    pub fn run(
        &mut self,
        recipe: &Recipe,
        at: &mut Rewriter,
        op: Op,
        entry: Option<Block>,
    ) -> Result<Values> {
        let ir = &at.ctx.ir;
        self.values.clear();
        self.values.extend(ir.used(ir[op].operands()).chain(ir[op].results.iter()));
        self.values.append(&mut self.converted);
        if let Some(entry) = entry {
            at.go_to_start(entry);
            self.block(&recipe.entry, at, op, &[])?;
        }
        at.go_before(op);
        match (&recipe.body[..], at.ctx.ir[op].parent.zip(at.ctx.ir.parent_region(op))) {
            ([_, added @ ..], Some((first, region))) if recipe.splits() => {
                let (last, mut blocks) = (at.split_block(first, Some(op)), Blocks::from_slice(&[first]));
                for (position, steps) in (1..).zip(added) {
                    let next = Some(last).filter(|_| position < recipe.last);
                    blocks.push(if position == recipe.last { last } else { at.new_block(region, next, []) });
                    self.add_arguments(steps, at, blocks[position]);
                }
                for (steps, &block) in recipe.body.iter().zip(&blocks) {
                    at.go_to(block, Some(op).filter(|_| block == last));
                    self.block(steps, at, op, &blocks)?;
                }
                at.go_before(op);
            }
            (body, _) => body.iter().try_for_each(|steps| self.block(steps, at, op, &[]))?,
        }
        Ok(recipe.results.iter().map(|&value| self.values[value]).collect())
    }

    /// Makes the step of a symbol, for `op`.
    pub fn symbol(&mut self, step: &Step, at: &mut Rewriter, op: Op) -> Result<Op> {
        self.values.clear();
        self.create(step, at, op, &[])
    }

    fn add_arguments(&mut self, steps: &Steps, at: &mut Rewriter, block: Block) {
        self.values.extend(steps.arguments.iter().map(|&ty| at.ctx.ir.add_argument(block, ty, at.loc)));
    }

    #[inline]
    fn block(&mut self, steps: &Steps, at: &mut Rewriter, op: Op, blocks: &[Block]) -> Result {
        steps.steps.iter().try_for_each(|step| match step.inlines {
            Some((region, is_needed_later)) => self.inline(step, at, op, region, is_needed_later),
            None => self.create(step, at, op, blocks).map(drop),
        })
    }

    #[inline]
    fn create(&mut self, step: &Step, at: &mut Rewriter, op: Op, blocks: &[Block]) -> Result<Op> {
        let operands: SmallVec<[Value; 8]> = step.operands.iter().map(|&value| self.values[value]).collect();
        let successors: Blocks = step.successors.iter().filter_map(|&to| blocks.get(to).copied()).collect();
        let (kind, props, attrs) = step.head;
        let new = at.ctx.ir.create_op(NewOp {
            kind,
            loc: at.loc,
            props,
            attrs,
            operands: &operands,
            successors: &successors,
            results: &step.results,
            regions: step.regions.len(),
        });
        at.place(new);
        self.made.push((new, true));
        self.values.extend(at.ctx.ir[new].results.iter());
        for &(slot, symbol) in &step.names {
            self.names.get(symbol).into_iter().for_each(|&name| at.ctx.set_slot(new, slot, Some(name)));
        }
        if !step.regions.is_empty() {
            self.fill(step, at, op, new)?;
        }
        Ok(new)
    }

    #[inline(never)]
    fn fill(&mut self, step: &Step, at: &mut Rewriter, op: Op, new: Op) -> Result {
        for (bodies, region) in step.regions.iter().zip(at.ctx.ir[new].regions.iter()) {
            let blocks: Blocks = bodies.iter().map(|_| at.new_block(region, None, [])).collect();
            bodies.iter().zip(&blocks).for_each(|(steps, &block)| self.add_arguments(steps, at, block));
            for (steps, &block) in bodies.iter().zip(&blocks) {
                at.go_to(block, None);
                self.block(steps, at, op, &blocks)?;
            }
        }
        at.go_after(new);
        Ok(())
    }

    /// Moves the ops of a region of `op` here, or those of a copy.
    #[inline(never)]
    fn inline(&mut self, step: &Step, at: &mut Rewriter, op: Op, region: usize, copies: bool) -> Result {
        let ir = &mut at.ctx.ir;
        let owner = if copies { ir.clone_op(op, &mut Mapping::default()) } else { op };
        let blocks: Blocks = ir[owner].regions.get(region).into_iter().flat_map(|at| ir.blocks(at)).collect();
        let (&[block], Some(end)) = (&blocks[..], blocks.first().and_then(|&block| ir[block].last)) else {
            refuse!("its lowering needs a region of one block, with a terminator")
        };
        let arguments: Values = step.operands.iter().map(|&value| self.values[value]).collect();
        require!(
            ir.argument_types(block).eq(arguments.iter().map(|&value| ir.type_of(value)))
                && ir.used_types(ir[end].operands()).eq(step.results.iter().copied()),
            "its region does not take and give the types that its lowering expects"
        );
        for inner in ir.ops(block).filter(|&inner| inner != end) {
            let placed = ir.preorder(inner).take(if copies { usize::MAX } else { 1 });
            self.made.extend(placed.map(|op| (op, copies)));
        }
        at.inline_block(block, &arguments);
        self.values.extend(at.ctx.ir.used(at.ctx.ir[end].operands()));
        at.erase(end);
        if copies {
            at.erase(owner);
        }
        Ok(())
    }
}
