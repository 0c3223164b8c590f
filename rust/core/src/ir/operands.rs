//! The operands of an op by field and by edge, and changing how many there are.

use smallvec::SmallVec;

use super::{Block, Op, OpRef, Span, Use, Value, Values};
use crate::Context;
use crate::intern::Type;

/// One way out of a branch.
#[derive(Clone, Copy)]
pub struct Exit {
    pub successor: Use,
    /// The operands for the target's arguments, if the branch's definition says which they are.
    pub passed: Option<Span<Use>>,
    /// The operand field that holds them.
    pub field: Option<usize>,
}

/// A block, and the values for its arguments.
#[derive(Clone, PartialEq, Eq)]
pub struct Jump {
    pub target: Block,
    pub values: Values,
}

impl OpRef<'_> {
    /// One for each successor, in order.
    pub fn exits(self) -> SmallVec<[Exit; 2]> {
        let (ir, layout) = (&self.ctx.ir, self.layout());
        let all = self.data().successors();
        let mut exits: SmallVec<[Exit; 2]> =
            all.iter().map(|successor| Exit { successor, passed: None, field: None }).collect();
        for (index, successor_field) in layout.successors.iter().enumerate() {
            let (Some(field), successors) = (successor_field.passes, self.successors(index)) else {
                continue;
            };
            let is_whole = layout.values[field].group_sizes.is_none() && successors.len() == 1;
            let groups = self.operand_groups(field).chain(is_whole.then(|| self.operands(field)));
            for (successor, passed) in successors.iter().zip(groups) {
                if let Some(position) = all.position(successor)
                    && passed.len() == ir[ir.target(successor)].arguments.len()
                {
                    exits[position] = Exit { successor, passed: Some(passed), field: Some(field) };
                }
            }
        }
        exits
    }

    /// Where each exit leads and what it passes, if that is known of them all.
    pub fn jumps(self) -> Option<SmallVec<[Jump; 2]>> {
        let ir = &self.ctx.ir;
        let jump = |exit: Exit| {
            Some(Jump { target: ir.target(exit.successor), values: ir.used(exit.passed?).collect() })
        };
        self.exits().into_iter().map(jump).collect()
    }

    /// The values of each operand field.
    pub fn operand_fields(self) -> Vec<Values> {
        (0..self.layout().operand_fields)
            .map(|field| self.ctx.ir.used(self.operands(field)).collect())
            .collect()
    }
}

impl Context {
    fn set_sizes(&mut self, op: Op, slot: Option<usize>, sizes: impl Iterator<Item = usize>) {
        if let Some(slot) = slot {
            let sizes = self.dense_array_attr(Type::I32, sizes.map(|size| size as i64));
            self.set_slot(op, slot, Some(sizes));
        }
    }

    /// Gives each operand field of an op new values, and the op new successors.
    pub fn set_operand_fields(&mut self, op: Op, fields: &[Values], successors: &[Block]) {
        self.set_sizes(op, self.op(op).layout().operand_sizes, fields.iter().map(|field| field.len()));
        let operands: SmallVec<[Value; 8]> = fields.iter().flatten().copied().collect();
        self.ir.set_uses(op, &operands, successors);
    }

    /// Sends a branch's exits elsewhere. If its last field of successors is a list, that may change in length.
    pub fn set_jumps(&mut self, op: Op, jumps: &[Jump]) {
        let (layout, mut fields, mut rest) = (self.op(op).layout(), self.op(op).operand_fields(), jumps);
        for (index, successor_field) in layout.successors.iter().enumerate() {
            let is_last = index + 1 == layout.successors.len();
            let count =
                if is_last { rest.len() } else { self.op(op).successors(index).len().min(rest.len()) };
            let own;
            (own, rest) = rest.split_at(count);
            if let Some(field) = successor_field.passes {
                fields[field] = own.iter().flat_map(|jump| jump.values.iter().copied()).collect();
                self.set_sizes(
                    op,
                    layout.values[field].group_sizes,
                    own.iter().map(|jump| jump.values.len()),
                );
            }
        }
        let targets: SmallVec<[Block; 2]> = jumps.iter().map(|jump| jump.target).collect();
        self.set_operand_fields(op, &fields, &targets);
    }
}
