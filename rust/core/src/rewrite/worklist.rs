//! The ops that a driver has yet to look at.

use hashbrown::HashMap;

use crate::ir::Op;

/// An op and its generation.
pub type Stamped = (Op, u32);

/// A stack that holds no op twice.
#[derive(Default)]
pub struct Worklist {
    stack: Vec<Stamped>,
    /// A bit for each op on the stack. A table of all ids would cost a small function the size of its module.
    members: HashMap<(u32, u32), u64>,
}

impl Worklist {
    #[inline]
    fn bit(&mut self, (op, generation): Stamped) -> (&mut u64, u64) {
        (self.members.entry(((op.index() / 64) as u32, generation)).or_default(), 1 << (op.index() % 64))
    }

    /// An op that is already there keeps its place.
    #[inline]
    pub fn push(&mut self, op: Stamped) {
        let (word, bit) = self.bit(op);
        if std::mem::replace(word, *word | bit) & bit == 0 {
            self.stack.push(op);
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Stamped> {
        let op = self.stack.pop()?;
        let (word, bit) = self.bit(op);
        *word &= !bit;
        Some(op)
    }

    pub fn len(&self) -> usize {
        self.stack.len()
    }

    pub fn reverse(&mut self) {
        self.stack.reverse();
    }

    pub fn clear(&mut self) {
        self.stack.clear();
        self.members.clear();
    }
}
