//! The ops that a driver has yet to look at.

use crate::ir::Op;

/// An op and its generation.
pub type Stamped = (Op, u32);

/// A stack that holds no op twice.
#[derive(Default)]
pub struct Worklist {
    stack: Vec<Stamped>,
    /// By id, one more than the generation of each op on the stack, and otherwise zero.
    marks: Vec<u32>,
}

impl Worklist {
    #[inline]
    pub fn holds(&self, (op, generation): Stamped) -> bool {
        self.marks.get(op.index()) == Some(&generation.wrapping_add(1))
    }

    /// An op that is already there keeps its place.
    #[inline]
    pub fn push(&mut self, stamped @ (op, generation): Stamped) {
        if !self.holds(stamped) {
            if self.marks.len() <= op.index() {
                self.marks.resize((op.index() + 1).next_multiple_of(1 << 10), 0);
            }
            self.marks[op.index()] = generation.wrapping_add(1);
            self.stack.push(stamped);
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Stamped> {
        let stamped = self.stack.pop()?;
        if self.holds(stamped) {
            self.marks[stamped.0.index()] = 0;
        }
        Some(stamped)
    }

    pub fn len(&self) -> usize {
        self.stack.len()
    }

    pub fn reverse(&mut self) {
        self.stack.reverse();
    }

    pub fn clear(&mut self) {
        while self.pop().is_some() {}
    }
}
