//! The arenas, and how things in them are made and read.

use std::ops::Index;

use super::origins::Origins;
use super::pool::{Pool, Span};
use super::{Block, Op, OpKind, Region, Use, Value};
use crate::intern::{Entries, Loc, Slots, Type};

#[derive(Clone, Debug)]
pub struct OpData {
    pub kind: OpKind,
    /// The attributes that the op's definition declares. An op with no definition has at most one slot,
    /// for whatever stood between `<` and `>`.
    pub props: Slots,
    /// All other attributes.
    pub attrs: Entries,
    pub loc: Loc,
    pub parent: Option<Block>,
    pub prev: Option<Op>,
    pub next: Option<Op>,
    pub results: Span<Value>,
    pub regions: Span<Region>,
    /// The operands, and then one use of each successor's label.
    pub(super) uses: Span<Use>,
    pub(super) operand_count: u32,
    /// Grows along the block, while that is `ordered`.
    pub(super) order: u32,
}

impl OpData {
    #[inline]
    pub fn operands(&self) -> Span<Use> {
        self.uses.slice(0..self.operand_count as usize)
    }

    #[inline]
    pub fn successors(&self) -> Span<Use> {
        self.uses.slice(self.operand_count as usize..usize::MAX)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Argument {
    pub value: Value,
    pub loc: Loc,
}

#[derive(Clone, Debug)]
pub struct BlockData {
    pub parent: Option<Region>,
    pub prev: Option<Block>,
    pub next: Option<Block>,
    pub first: Option<Op>,
    pub last: Option<Op>,
    pub arguments: Vec<Argument>,
    /// A value that branches use, so that predecessors are found as users are.
    pub(super) label: Value,
    pub(super) ordered: bool,
}

#[derive(Clone, Debug)]
pub struct RegionData {
    pub parent: Option<Op>,
    pub first: Option<Block>,
    pub last: Option<Block>,
}

/// Where a value comes from.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Definition {
    Result(Op, usize),
    Argument(Block, usize),
    /// Nothing defines it: its definition has not been parsed yet, or has been erased.
    Orphan,
}

#[derive(Clone, Debug)]
pub(super) struct ValueData {
    pub ty: Type,
    pub first_use: Option<Use>,
    /// The index of an op or of a block.
    pub owner: u32,
    /// The position among the owner's results or arguments, under one of the flags below.
    pub position: u32,
}

pub(super) const ARGUMENT: u32 = 1 << 31;
const ORPHAN: u32 = 1 << 30;

impl ValueData {
    #[inline]
    pub fn definition(&self) -> Definition {
        let (owner, position) = (self.owner as usize, self.position);
        match position {
            ..ORPHAN => Definition::Result(Op::at(owner), position as usize),
            ORPHAN..ARGUMENT => Definition::Orphan,
            ARGUMENT.. => Definition::Argument(Block::at(owner), (position - ARGUMENT) as usize),
        }
    }
}

#[derive(Clone, Debug)]
pub struct UseData {
    pub value: Value,
    pub user: Op,
    pub(super) prev: Option<Use>,
    pub(super) next: Option<Use>,
}

/// All that an op is made from. Its regions start empty.
#[derive(Clone, Copy)]
pub struct NewOp<'a> {
    pub kind: OpKind,
    pub loc: Loc,
    pub props: Slots,
    pub attrs: Entries,
    pub operands: &'a [Value],
    pub successors: &'a [Block],
    pub results: &'a [Type],
    pub regions: usize,
}

/// Ops, with their generations, that an edit has made, moved or changed, or has taken a use from.
pub type Journal = Vec<(Op, u32)>;

#[derive(Default)]
pub struct Store {
    /// Kept only while a rewrite driver runs.
    pub journal: Option<Journal>,
    /// How many drivers run. They may nest, or take turns on several threads, and they share the journal.
    pub journal_readers: usize,
    pub(crate) origins: Origins,
    pub(super) ops: Pool<Op, OpData>,
    pub(super) blocks: Pool<Block, BlockData>,
    pub(super) regions: Pool<Region, RegionData>,
    pub(super) values: Pool<Value, ValueData>,
    pub(super) uses: Pool<Use, UseData>,
    pub(super) epoch: u64,
    /// How many blocks are not `ordered`.
    pub(super) unordered: usize,
}

macro_rules! readable {
    ($($id:ident => $data:ident in $pool:ident, $generation:ident;)*) => {$(
        impl Index<$id> for Store {
            type Output = $data;

            #[inline]
            fn index(&self, id: $id) -> &$data {
                &self.$pool[id]
            }
        }

        impl Store {
            /// Changes when the id is freed.
            #[inline]
            pub fn $generation(&self, id: $id) -> u32 {
                self.$pool.generation(id)
            }
        }
    )*};
}

readable! {
    Op => OpData in ops, op_generation;
    Block => BlockData in blocks, block_generation;
    Region => RegionData in regions, region_generation;
    Use => UseData in uses, use_generation;
}

impl Store {
    /// Changes with every edit, so that what was worked out about the IR can be kept until then.
    pub fn epoch(&self) -> u64 {
        self.epoch
    }

    pub(crate) fn reserve(&mut self, ops: usize) {
        self.ops.reserve(ops);
        self.values.reserve(ops);
        self.uses.reserve(2 * ops);
    }

    /// Forgets all IR at once, in a store to which nobody holds an id.
    pub(crate) fn clear(&mut self) {
        self.ops.clear();
        self.blocks.clear();
        self.regions.clear();
        self.values.clear();
        self.uses.clear();
        (self.epoch, self.unordered) = (self.epoch + 1, 0);
    }

    #[inline]
    pub fn value_generation(&self, value: Value) -> u32 {
        self.values.generation(value)
    }

    /// One more than the largest index of a value.
    pub fn value_bound(&self) -> usize {
        self.values.bound()
    }

    /// One more than the largest index of an op.
    pub fn op_bound(&self) -> usize {
        self.ops.bound()
    }

    /// One more than the largest index of a block.
    pub fn block_bound(&self) -> usize {
        self.blocks.bound()
    }

    #[inline]
    pub fn touch(&mut self, op: Op) {
        self.epoch += 1;
        if let Some(journal) = &mut self.journal {
            journal.push((op, self.ops.generation(op)));
        }
    }

    /// Makes an op that is in no block.
    #[inline]
    pub fn create_op(&mut self, new: NewOp) -> Op {
        let op = self.ops.next_id();
        let results = self.values.add_run(new.results.len(), |position| ValueData {
            ty: new.results[position],
            first_use: None,
            owner: op.index() as u32,
            position: position as u32,
        });
        let regions =
            self.regions.add_run(new.regions, |_| RegionData { parent: Some(op), first: None, last: None });
        let uses = self.create_uses(op, new.operands, new.successors);
        self.epoch += 1;
        self.ops.add(OpData {
            kind: new.kind,
            props: new.props,
            attrs: new.attrs,
            loc: new.loc,
            parent: None,
            prev: None,
            next: None,
            results,
            regions,
            uses,
            operand_count: new.operands.len() as u32,
            order: 0,
        })
    }

    /// Makes an empty block that is in no region.
    pub fn create_block(&mut self) -> Block {
        let owner = self.blocks.next_id().index() as u32;
        let label = self.values.add(ValueData { ty: Type::NONE, first_use: None, owner, position: ORPHAN });
        let (parent, prev, next, first, last) = Default::default();
        self.blocks.add(BlockData {
            parent,
            prev,
            next,
            first,
            last,
            arguments: Vec::new(),
            label,
            ordered: true,
        })
    }

    /// Makes a region that belongs to no op, to be filled and then given to one with [`Self::move_blocks`].
    pub fn create_region(&mut self) -> Region {
        self.regions.add(RegionData { parent: None, first: None, last: None })
    }

    pub fn create_orphan(&mut self, ty: Type) -> Value {
        self.values.add(ValueData { ty, first_use: None, owner: 0, position: ORPHAN })
    }

    pub fn add_argument(&mut self, block: Block, ty: Type, loc: Loc) -> Value {
        let position = self.blocks[block].arguments.len() as u32 | ARGUMENT;
        let value = self.values.add(ValueData { ty, first_use: None, owner: block.index() as u32, position });
        self.blocks[block].arguments.push(Argument { value, loc });
        self.epoch += 1;
        value
    }

    #[inline]
    pub fn definition(&self, value: Value) -> Definition {
        self.values[value].definition()
    }

    #[inline]
    pub fn defining_op(&self, value: Value) -> Option<Op> {
        if let Definition::Result(op, _) = self.definition(value) { Some(op) } else { None }
    }

    /// The block in which a value is defined.
    #[inline]
    pub fn defining_block(&self, value: Value) -> Option<Block> {
        match self.definition(value) {
            Definition::Result(op, _) => self[op].parent,
            Definition::Argument(block, _) => Some(block),
            Definition::Orphan => None,
        }
    }

    #[inline]
    pub fn type_of(&self, value: Value) -> Type {
        self.values[value].ty
    }

    pub fn value_loc(&self, value: Value) -> Loc {
        match self.definition(value) {
            Definition::Result(op, _) => self[op].loc,
            Definition::Argument(block, position) => self[block].arguments[position].loc,
            Definition::Orphan => Loc::UNKNOWN,
        }
    }

    /// The values that a run of operands uses.
    #[inline]
    pub fn used(
        &self,
        uses: Span<Use>,
    ) -> impl DoubleEndedIterator<Item = Value> + ExactSizeIterator + Clone {
        self.uses.run(uses).iter().map(|operand| operand.value)
    }

    #[inline]
    pub fn used_types(&self, uses: Span<Use>) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.used(uses).map(|value| self.type_of(value))
    }

    #[inline]
    pub fn types(&self, values: Span<Value>) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.values.run(values).iter().map(|value| value.ty)
    }

    pub fn arguments(&self, block: Block) -> impl ExactSizeIterator<Item = Value> + Clone {
        self[block].arguments.iter().map(|argument| argument.value)
    }

    /// The arguments of a block and the results of its ops.
    pub fn values_of(&self, block: Block) -> impl Iterator<Item = Value> {
        self.arguments(block).chain(self.ops(block).flat_map(|op| self[op].results.iter()))
    }

    pub fn argument_types(&self, block: Block) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.arguments(block).map(|value| self.type_of(value))
    }

    /// The block that one of an op's [`OpData::successors`] leads to.
    #[inline]
    pub fn target(&self, successor: Use) -> Block {
        Block::at(self.values[self[successor].value].owner as usize)
    }

    pub fn successors(&self, op: Op) -> impl DoubleEndedIterator<Item = Block> + ExactSizeIterator + Clone {
        self[op].successors().iter().map(|successor| self.target(successor))
    }

    pub fn set_type(&mut self, value: Value, ty: Type) {
        self.epoch += 1;
        self.values[value].ty = ty;
    }

    pub fn set_props(&mut self, op: Op, props: Slots) {
        self.touch(op);
        self.ops[op].props = props;
    }

    pub fn set_attrs(&mut self, op: Op, attrs: Entries) {
        self.touch(op);
        self.ops[op].attrs = attrs;
    }

    pub fn set_loc(&mut self, op: Op, loc: Loc) {
        self.epoch += 1;
        self.ops[op].loc = loc;
    }

    /// Sets the location of a block argument, or of the op that gives a result.
    pub fn set_value_loc(&mut self, value: Value, loc: Loc) {
        self.epoch += 1;
        match self.definition(value) {
            Definition::Result(op, _) => self.ops[op].loc = loc,
            Definition::Argument(block, position) => self.blocks[block].arguments[position].loc = loc,
            Definition::Orphan => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_op_fills_one_cache_line() {
        assert_eq!(size_of::<OpData>(), 64);
        assert_eq!(size_of::<ValueData>(), 16);
        assert_eq!(size_of::<UseData>(), 16);
    }
}
