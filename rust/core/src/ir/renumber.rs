//! What the items of one store become in another, where their ids differ.

use super::store::{BlockData, OpData, RegionData, UseData, ValueData};
use super::{Argument, Block, Definition, Op, OpKind, Region, Span, Use, Value};
use crate::id::Id;
use crate::intern::Transfer;

/// Gives each id of one kind its new number. The ids of a run stay a run.
pub(super) trait Numbers<I: Id> {
    fn id(&self, id: I) -> I;

    #[inline(always)]
    fn link(&self, link: Option<I>) -> Option<I> {
        link.map(|id| self.id(id))
    }

    #[inline(always)]
    fn run(&self, run: Span<I>) -> Span<I> {
        run.first().map_or(Span::EMPTY, |first| run.moved_to(self.id(first)))
    }
}

/// Something for each pool of a store.
#[derive(Clone, Copy, Default)]
pub(crate) struct PerPool<T> {
    pub(super) ops: T,
    pub(super) blocks: T,
    pub(super) regions: T,
    pub(super) values: T,
    pub(super) uses: T,
}

/// Uniqued values keep their ids here.
#[expect(private_bounds, reason = "the methods are private too")]
impl<N: Numbers<Op> + Numbers<Block> + Numbers<Region> + Numbers<Value> + Numbers<Use>> PerPool<N> {
    #[inline(always)]
    pub(super) fn op_data(&self, op: &OpData) -> OpData {
        OpData {
            parent: self.blocks.link(op.parent),
            prev: self.ops.link(op.prev),
            next: self.ops.link(op.next),
            results: self.values.run(op.results),
            regions: self.regions.run(op.regions),
            uses: self.uses.run(op.uses),
            ..*op
        }
    }

    pub(super) fn block_data(&self, block: &BlockData) -> BlockData {
        let argument = |&Argument { value, loc }| Argument { value: self.values.id(value), loc };
        BlockData {
            parent: self.regions.link(block.parent),
            prev: self.blocks.link(block.prev),
            next: self.blocks.link(block.next),
            first: self.ops.link(block.first),
            last: self.ops.link(block.last),
            arguments: block.arguments.iter().map(argument).collect(),
            label: self.values.id(block.label),
            ..*block
        }
    }

    pub(super) fn region_data(&self, region: &RegionData) -> RegionData {
        let (first, last) = (self.blocks.link(region.first), self.blocks.link(region.last));
        RegionData { parent: self.ops.link(region.parent), first, last }
    }

    #[inline(always)]
    pub(super) fn value_data(&self, value: &ValueData) -> ValueData {
        let owner = match value.definition() {
            Definition::Result(op, _) => self.ops.id(op).index(),
            _ => self.blocks.id(Block::at(value.owner as usize)).index(),
        };
        ValueData { first_use: self.uses.link(value.first_use), owner: owner as u32, ..*value }
    }

    #[inline(always)]
    pub(super) fn use_data(&self, operand: &UseData) -> UseData {
        let (prev, next) = (self.uses.link(operand.prev), self.uses.link(operand.next));
        UseData { value: self.values.id(operand.value), user: self.ops.id(operand.user), prev, next }
    }
}

impl OpData {
    #[inline(always)]
    pub(super) fn transferred(self, transfer: &mut Transfer, kinds: &[OpKind]) -> Self {
        let (props, attrs) = (transfer.slots(self.props), transfer.entries(self.attrs));
        Self { kind: kinds[self.kind.index()], props, attrs, loc: transfer.loc(self.loc), ..self }
    }
}

impl BlockData {
    pub(super) fn transferred(mut self, transfer: &mut Transfer) -> Self {
        self.arguments.iter_mut().for_each(|argument| argument.loc = transfer.loc(argument.loc));
        self
    }
}

impl ValueData {
    #[inline(always)]
    pub(super) fn transferred(self, transfer: &mut Transfer) -> Self {
        Self { ty: transfer.ty(self.ty), ..self }
    }
}
