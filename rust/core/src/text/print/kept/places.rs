//! Matching the ops and blocks of a tree with those of its source, and finding which still stand in place.

use std::ops::Range;

use hashbrown::HashMap;

use super::lines::Text;
use crate::intern::Loc;
use crate::ir::source::{BlockText, Extent, NOWHERE, OpText, RegionText, Source};
use crate::ir::{Block, Op, Origin, Region, Store};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    /// It has no text, or no label.
    #[default]
    New,
    /// A copy of something else in the tree, which has the comments.
    Echo,
    /// It takes its comments to another place.
    Moved,
    InPlace,
}

#[derive(Clone, Copy, Default)]
pub struct Place {
    pub role: Role,
    /// How far the source has been written when the printer gets here.
    pub reached: u32,
}

/// The place of each op or block, by its id, and whether each of the source's has a taker.
pub struct Matched {
    pub places: Vec<Place>,
    pub is_taken: Vec<bool>,
}

impl Matched {
    fn new(ids: usize, texts: usize) -> Self {
        Self { places: vec![Place::default(); ids], is_taken: vec![false; texts] }
    }

    fn take(&mut self, id: usize, index: u32) {
        let was_taken = std::mem::replace(&mut self.is_taken[index as usize], true);
        self.places[id].role = if was_taken { Role::Echo } else { Role::Moved };
    }
}

pub struct Places<'c> {
    pub ir: &'c Store,
    pub source: &'c Source,
    pub text: Text<'c>,
    mark: u32,
    pub ops: Matched,
    pub blocks: Matched,
    /// How far the source has been written at the end of each of its regions, and then of the file's ops.
    pub ends: Vec<u32>,
    /// The new ops that stand for an erased one. The first of those with its location is its heir, and has
    /// its comments. The last that has as many results is its namesake.
    heirs: HashMap<Op, u32>,
    pub namesakes: HashMap<Op, u32>,
}

/// An op or a block.
#[derive(Clone, Copy)]
enum Member {
    Op(Op),
    Block(Block),
}

impl<'c> Places<'c> {
    /// No op is in place yet; see [`Self::settle_region`].
    pub fn new(ir: &'c Store, root: Op, source: &'c Source, mark: u32, text: Text<'c>) -> Self {
        let ops = Matched::new(ir.op_bound(), source.ops.len());
        let blocks = Matched::new(ir.block_bound(), source.blocks.len());
        let (ends, (heirs, namesakes)) = (vec![0; source.regions.len() + 1], Default::default());
        let mut places = Self { ir, source, text, mark, ops, blocks, ends, heirs, namesakes };
        let (mut copies, mut new) = (Vec::new(), Vec::new());
        for op in ir.preorder(root) {
            let blocks = ir[op].regions.iter().flat_map(|region| ir.blocks(region));
            for member in [Member::Op(op)].into_iter().chain(blocks.map(Member::Block)) {
                match (places.origin(member), member) {
                    (origin, _) if origin.mark == mark => places.take(member),
                    (origin, _) if origin.within(mark).is_some() => copies.push(member),
                    (_, Member::Op(op)) if op != root => new.push(op),
                    _ => {}
                }
            }
        }
        copies.into_iter().for_each(|copy| places.take(copy));
        places.find_heirs(&new);
        places
    }

    #[inline]
    fn origin(&self, member: Member) -> Origin {
        match member {
            Member::Op(op) => self.ir.origins.ops.get(op.index()),
            Member::Block(block) => self.ir.origins.blocks.get(block.index()),
        }
    }

    #[inline]
    fn take(&mut self, member: Member) {
        let index = self.origin(member).index;
        match member {
            Member::Op(op) => self.ops.take(op.index(), index),
            Member::Block(block) if self.label(block).is_some() => self.blocks.take(block.index(), index),
            Member::Block(_) => {}
        }
    }

    fn find_heirs(&mut self, new: &[Op]) {
        let (ir, source) = (self.ir, self.source);
        let mut erased = HashMap::<(Loc, bool), Vec<u32>>::new();
        for (index, text) in source.ops.iter().enumerate().rev().take_while(|_| !new.is_empty()) {
            if !self.ops.is_taken[index] && text.loc != Loc::UNKNOWN {
                erased.entry((text.loc, text.regions != NOWHERE)).or_default().push(index as u32);
            }
        }
        for run in new.chunk_by(|&a, &b| ir[a].next == Some(b) && ir[a].loc == ir[b].loc) {
            let has_blocks = |op: Op| ir[op].regions.iter().any(|region| ir[region].first.is_some());
            let inherit = |&op: &Op| Some((op, erased.get_mut(&(ir[op].loc, has_blocks(op)))?.pop()?));
            let Some((heir, index)) = run.iter().find_map(inherit) else { continue };
            self.heirs.insert(heir, index);
            self.ops.take(heir.index(), index);
            let results = source.result_names(index).len();
            self.namesakes
                .extend(run.iter().rfind(|&&op| ir[op].results.len() == results).map(|&op| (op, index)));
        }
    }

    /// Which of the source's ops this one is, or is a copy of.
    #[inline]
    pub fn own_index(&self, op: Op) -> Option<u32> {
        self.origin(Member::Op(op)).within(self.mark)
    }

    /// The same, or that which it stands for.
    #[inline]
    pub fn op_text(&self, op: Op) -> Option<(u32, &'c OpText)> {
        let index = self.own_index(op).or_else(|| self.heirs.get(&op).copied())?;
        Some((index, &self.source.ops[index as usize]))
    }

    pub fn block_text(&self, block: Block) -> Option<&'c BlockText> {
        self.source.blocks.get(self.origin(Member::Block(block)).within(self.mark)? as usize)
    }

    pub fn label(&self, block: Block) -> Option<&'c BlockText> {
        self.block_text(block).filter(|text| text.extent.end > text.extent.start)
    }

    /// The text in which a region stands. An echo's regions stand in none, nor does one that has no blocks.
    pub fn region_text(&self, region: Region) -> Option<(usize, &'c RegionText)> {
        let owner =
            self.ir[region].parent.filter(|owner| self.ops.places[owner.index()].role != Role::Echo)?;
        let number = self.ir[owner].regions.position(region)?;
        let op = self.op_text(owner)?.0;
        // They are nearly always written in their own order, but for a default that comes last.
        let mut all =
            self.source.regions_from(op, number.saturating_sub(1)).chain(self.source.regions_from(op, 0));
        all.find(|(_, text)| text.number as usize == number)
    }

    /// What lies between the text that opens the file and that which closes it.
    pub fn body(&self) -> Range<usize> {
        let (ops, text) = (&self.source.ops, self.text);
        let last = ops.iter().rfind(|op| op.parent == NOWHERE).map(|last| text.owned_end(last.extent.end));
        ops.first().map_or(text.len(), |first| text.owned_start(first.extent))..last.unwrap_or(text.len())
    }

    /// Settles the places in the top op's body, or of the top op itself.
    pub fn settle_file(&mut self, root: Op) {
        let body = self.body();
        let end = match self.ir[root].regions.first().filter(|_| self.source.is_implicit) {
            Some(region) => self.settle(self.members(region), NOWHERE, body),
            None => self.settle([Member::Op(root)].into_iter(), NOWHERE, body),
        };
        self.ends[self.source.regions.len()] = end;
    }

    /// Settles the places in a region, once that of its op is settled.
    pub fn settle_region(&mut self, region: Region) {
        if let Some((index, text)) = self.region_text(region) {
            let inside = self.text.owned_end(text.open + 1)..text.close.start as usize;
            self.ends[index] = self.settle(self.members(region), text.parent, inside);
        }
    }

    fn members(&self, region: Region) -> impl Iterator<Item = Member> + Clone + use<'c> {
        let ir = self.ir;
        ir.blocks(region)
            .flat_map(|block| [Member::Block(block)].into_iter().chain(ir.ops(block).map(Member::Op)))
    }

    #[inline]
    fn place(&mut self, member: Member) -> &mut Place {
        match member {
            Member::Op(op) => &mut self.ops.places[op.index()],
            Member::Block(block) => &mut self.blocks.places[block.index()],
        }
    }

    /// Where a member was written, if that is in `range`, and in no op but `owner` that is still there.
    #[inline]
    fn extent_within(&mut self, member: Member, owner: u32, range: &Range<usize>) -> Option<Extent> {
        let (extent, mut parent) = match member {
            _ if self.place(member).role != Role::Moved => return None,
            Member::Op(op) => self.op_text(op).map(|(_, text)| (text.extent, text.parent))?,
            Member::Block(block) => self.label(block).map(|text| (text.extent, text.parent))?,
        };
        while parent != owner && self.ops.is_taken.get(parent as usize) == Some(&false) {
            parent = self.source.ops[parent as usize].parent;
        }
        (parent == owner && range.contains(&(extent.start as usize))).then_some(extent)
    }

    /// Leaves in place as many members as are in the order of the text, and says how far they reach.
    fn settle(
        &mut self,
        members: impl Iterator<Item = Member> + Clone,
        owner: u32,
        range: Range<usize>,
    ) -> u32 {
        let starts =
            members.clone().filter_map(|member| Some(self.extent_within(member, owner, &range)?.start));
        let rising = longest_rising(starts.collect());
        let (mut rising, mut reached) = (rising.into_iter().peekable(), range.start as u32);
        for member in members {
            self.place(member).reached = reached;
            if let Some(extent) = self.extent_within(member, owner, &range)
                && rising.next_if_eq(&extent.start).is_some()
            {
                self.place(member).role = Role::InPlace;
                reached = self.text.owned_end(extent.end) as u32;
            }
        }
        reached
    }
}

/// A longest rising subsequence.
fn longest_rising(numbers: Vec<u32>) -> Vec<u32> {
    if numbers.is_sorted() {
        return numbers;
    }
    // For each length, the last item of the best subsequence so far; and for each item, the one before it.
    let (mut lasts, mut before) = (Vec::<usize>::new(), Vec::new());
    for (index, &number) in numbers.iter().enumerate() {
        let length = lasts.partition_point(|&last| numbers[last] < number);
        before.push(length.checked_sub(1).map(|shorter| lasts[shorter]));
        if length == lasts.len() { lasts.push(index) } else { lasts[length] = index }
    }
    let items = std::iter::successors(lasts.last().copied(), |&index| before[index]);
    let mut rising: Vec<u32> = items.map(|index| numbers[index]).collect();
    rising.reverse();
    rising
}
