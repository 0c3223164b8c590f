//! Ops that were built once for one op, as steps that can be taken again for any op of its signature.
//!
//! Values are numbered: the op's operands, its results, the operands that are wanted in their LLVM types, and
//! then all that the steps make, in order. The arguments of a region's blocks come before what is in them.

use smallvec::SmallVec;

use crate::Result;
use crate::intern::{Entries, Slots, Str, Transfer};
use crate::ir::OpKind;
use crate::schema::Types;

pub(super) type Numbers = SmallVec<[usize; 4]>;

#[derive(Clone, Default)]
pub struct Recipe {
    /// The positions of the operands that are wanted in their LLVM types.
    pub converted: Vec<usize>,
    pub symbols: Vec<Symbol>,
    /// What goes to the start of the function.
    pub(super) entry: Steps,
    /// The first block goes on from the op's place.
    pub(super) body: Vec<Steps>,
    /// The block that the op and those after it end up in.
    pub(super) last: usize,
    pub(super) results: Numbers,
}

/// A symbol that the module must have. Steps name the one at position `n` by a zero byte and `n`.
#[derive(Clone)]
pub struct Symbol {
    pub stem: Str,
    pub sharing: Sharing,
    pub step: Step,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sharing {
    /// It is called as its stem says, and one that is there serves.
    ByName,
    /// Ops that ask for equal ones get the same.
    ByContent,
    None,
}

/// One block.
#[derive(Clone, Default)]
pub(super) struct Steps {
    pub arguments: Types,
    pub steps: Vec<Step>,
}

/// The kind, the properties and the other attributes of an op.
pub type Head = (OpKind, Slots, Entries);

#[derive(Clone)]
pub struct Step {
    pub head: Head,
    pub(super) operands: Numbers,
    pub(super) successors: Numbers,
    pub(super) results: Types,
    pub(super) regions: Vec<Vec<Steps>>,
    /// Slots, each with the position of the symbol that it names.
    pub(super) names: Vec<(usize, usize)>,
    /// If this stands for the contents of a region of the op: which, and whether a later step needs it too.
    pub(super) inlines: Option<(usize, bool)>,
}

impl Recipe {
    pub fn splits(&self) -> bool {
        self.body.len() > 1
    }

    pub fn is_empty(&self) -> bool {
        self.body.iter().all(|block| block.steps.is_empty())
    }

    pub fn needs_entry(&self) -> bool {
        !self.entry.steps.is_empty()
    }

    /// The same recipe in another context.
    pub(super) fn transferred(&self, transfer: &mut Transfer) -> Result<Self> {
        let mut new = self.clone();
        for symbol in &mut new.symbols {
            symbol.stem = transfer.to.str(&transfer.from[symbol.stem]);
            symbol.step.transfer(transfer)?;
        }
        new.body.iter_mut().chain([&mut new.entry]).try_for_each(|block| block.transfer(transfer))?;
        Ok(new)
    }
}

impl Steps {
    fn transfer(&mut self, transfer: &mut Transfer) -> Result {
        self.arguments.iter_mut().for_each(|ty| *ty = transfer.ty(*ty));
        self.steps.iter_mut().try_for_each(|step| step.transfer(transfer))
    }
}

impl Step {
    fn transfer(&mut self, transfer: &mut Transfer) -> Result {
        let (kind, props, attrs) = self.head;
        if self.inlines.is_none() {
            self.head = (transfer.kind(kind)?, transfer.slots(props), transfer.entries(attrs));
        }
        self.results.iter_mut().for_each(|ty| *ty = transfer.ty(*ty));
        self.regions.iter_mut().flatten().try_for_each(|block| block.transfer(transfer))
    }
}
