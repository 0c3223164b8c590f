//! Use-lists: doubly linked through the operands themselves, newest use first.

use super::store::UseData;
use super::{Block, Op, Span, Store, Use, Value};

impl Store {
    #[inline]
    pub(super) fn create_uses(&mut self, user: Op, operands: &[Value], successors: &[Block]) -> Span<Use> {
        let Some(first) =
            operands.first().copied().or_else(|| successors.first().map(|&block| self[block].label))
        else {
            return Span::EMPTY;
        };
        let uses = self.uses.add_run(operands.len() + successors.len(), |_| UseData {
            value: first,
            user,
            prev: None,
            next: None,
        });
        for (operand, &value) in uses.iter().zip(operands) {
            self.link_use(operand, value);
        }
        for (edge, &block) in uses.slice(operands.len()..usize::MAX).iter().zip(successors) {
            self.link_use(edge, self[block].label);
        }
        uses
    }

    #[inline]
    fn link_use(&mut self, operand: Use, value: Value) {
        let next = self.values[value].first_use.replace(operand);
        let data = &mut self.uses[operand];
        (data.value, data.prev, data.next) = (value, None, next);
        if let Some(next) = next {
            self.uses[next].prev = Some(operand);
        }
    }

    #[inline]
    pub(super) fn unlink_use(&mut self, operand: Use) {
        let UseData { value, prev, next, .. } = self.uses[operand];
        match prev {
            Some(prev) => self.uses[prev].next = next,
            None => self.values[value].first_use = next,
        }
        if let Some(next) = next {
            self.uses[next].prev = prev;
        }
        // What is left with one use or none may now be folded into its user, or be dead.
        if self.journal.is_some()
            && self.uses(value).nth(1).is_none()
            && let Some(definer) = self.defining_op(value)
        {
            self.touch(definer);
        }
    }

    pub fn uses(&self, value: Value) -> impl Iterator<Item = Use> + Clone {
        std::iter::successors(self.values[value].first_use, |&operand| self.uses[operand].next)
    }

    pub fn users(&self, value: Value) -> impl Iterator<Item = Op> + Clone {
        self.uses(value).map(|operand| self[operand].user)
    }

    #[inline]
    pub fn has_uses(&self, value: Value) -> bool {
        self.values[value].first_use.is_some()
    }

    /// Every edge into a block. A branch that names the block twice has two.
    pub fn edges_to(&self, block: Block) -> impl Iterator<Item = Use> + Clone {
        self.uses(self[block].label)
    }

    /// The edge into a block that has exactly one.
    pub fn only_edge_to(&self, block: Block) -> Option<Use> {
        let mut edges = self.edges_to(block);
        edges.next().filter(|_| edges.next().is_none())
    }

    /// The block that each edge into a block comes from.
    pub fn predecessors(&self, block: Block) -> impl Iterator<Item = Block> + Clone {
        self.edges_to(block).filter_map(|edge| self[self[edge].user].parent)
    }

    pub fn set_operand(&mut self, operand: Use, value: Value) {
        self.touch(self.uses[operand].user);
        self.unlink_use(operand);
        self.link_use(operand, value);
    }

    pub fn set_successor(&mut self, successor: Use, block: Block) {
        self.set_operand(successor, self[block].label);
    }

    /// Gives an op new operands and successors, of any number.
    pub fn set_uses(&mut self, op: Op, operands: &[Value], successors: &[Block]) {
        self.touch(op);
        self.drop_uses(op);
        self.ops[op].uses = self.create_uses(op, operands, successors);
        self.ops[op].operand_count = operands.len() as u32;
    }

    pub(super) fn drop_uses(&mut self, op: Op) {
        self.epoch += 1;
        let uses = std::mem::replace(&mut self.ops[op].uses, Span::EMPTY);
        self.ops[op].operand_count = 0;
        uses.iter().for_each(|operand| self.unlink_use(operand));
        self.uses.free(uses);
    }

    pub fn replace_uses(&mut self, old: Value, new: Value) {
        while old != new
            && let Some(operand) = self.values[old].first_use
        {
            self.set_operand(operand, new);
        }
    }

    /// Makes every branch to `old` go to `new`.
    pub fn redirect_edges(&mut self, old: Block, new: Block) {
        self.replace_uses(self[old].label, self[new].label);
    }
}
