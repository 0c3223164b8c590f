//! A text that is kept after it has been parsed, and where in it each op, block and region stands.
//!
//! Edits are not tracked. What the text said of an op is noted as its *gist*, and the text is good for any op
//! with that gist, once the names in it are brought up to date. So no way of editing can make it wrong.
//!
//! Positions are offsets into the text. Each list is in the order of the text.

use std::ops::Range;

use hashbrown::HashMap;

use super::{Op, Store, Value};
use crate::id::ids;
use crate::intern::table::Slices;
use crate::intern::{Attr, Item, Loc, Resource, Str, Type};

ids! {
    /// All that an op's own text says, bar names and its location.
    Gist;
}

/// A position or an index that is not there.
pub(crate) const NOWHERE: u32 = u32::MAX;

/// The bytes of a source, wherever its owner keeps them.
pub type SharedText = Box<dyn AsRef<[u8]> + Send + Sync>;

/// A run of tokens, and the end of the token before it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    pub after: u32,
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Form {
    #[default]
    Generic,
    Custom,
    /// Custom, under a name without its dialect.
    Short,
}

#[derive(Clone, Copy)]
pub(crate) struct OpText {
    pub extent: Extent,
    /// The op around it.
    pub parent: u32,
    /// `None` if the text cannot be used again.
    pub gist: Option<Gist>,
    /// Its first entry in [`Source::names`]. It has one for each result, operand and successor.
    pub names: u32,
    /// Its first entry in [`Source::regions`], if it has any.
    pub regions: u32,
    pub loc: Loc,
    pub has_location: bool,
    pub form: Form,
    /// Whether it is in another release's spelling, and for how many ops before it that stands too.
    pub helpers: Option<u8>,
}

#[derive(Clone)]
pub(crate) struct BlockText {
    /// That of the label, which is empty if there is none.
    pub extent: Extent,
    pub parent: u32,
    pub arguments: Range<u32>,
}

#[derive(Clone, Copy)]
pub(crate) struct ArgumentText {
    pub name: u32,
    pub value: Value,
    pub ty: Type,
    pub loc: Loc,
}

#[derive(Clone, Default)]
pub(crate) struct RegionText {
    pub parent: u32,
    /// Which of its op's regions it is.
    pub number: u32,
    /// Where `{` stands, and the first op if there is one.
    pub open: u32,
    pub first: Option<u32>,
    /// That of `}`.
    pub close: Extent,
    /// The arguments that the op's own syntax names.
    pub arguments: Range<u32>,
    /// Whether the entry block has a label.
    pub is_labelled: bool,
    /// The terminator that the text leaves out.
    pub implied: Option<Gist>,
}

#[derive(Default)]
pub(crate) struct Source {
    pub text: Option<SharedText>,
    /// What the locations of the text's own positions call it.
    pub name: Option<Str>,
    pub ops: Vec<OpText>,
    pub blocks: Vec<BlockText>,
    /// By op, in the order in which ops end.
    pub regions: Vec<RegionText>,
    pub arguments: Vec<ArgumentText>,
    /// Where the `%` or `^` of each name is.
    pub names: Vec<u32>,
    pub gists: Slices<Gist, u32>,
    /// The runs of alias definitions and sections of resources.
    pub definitions: Vec<Extent>,
    /// Each alias, and where its definition starts.
    pub aliases: Vec<(Item, u32)>,
    pub distinct: HashMap<Attr, u64>,
    pub resources: HashMap<Vec<u8>, Resource>,
    /// Whether the top op is a module that the text leaves out.
    pub is_implicit: bool,
    /// Whether it has ops that are defined, and all in generic form.
    pub is_generic: bool,
    pub has_locations: bool,
    pub most_helpers: u8,
}

impl Source {
    /// The written regions of an op, bar the first few, each with its index.
    pub fn regions_from(&self, op: u32, skipped: usize) -> impl Iterator<Item = (usize, &RegionText)> {
        let first = self.ops[op as usize].regions as usize + skipped;
        (first..)
            .zip(self.regions.get(first..).unwrap_or_default())
            .take_while(move |(_, text)| text.parent == op)
    }

    pub fn arguments(&self, range: &Range<u32>) -> &[ArgumentText] {
        &self.arguments[range.start as usize..range.end as usize]
    }

    /// Where the name of each of an op's results stands.
    pub fn result_names(&self, op: u32) -> &[u32] {
        let text = &self.ops[op as usize];
        let count = text.gist.map_or(0, |gist| self.gists[gist][0]);
        &self.names[text.names as usize..][..count as usize]
    }
}

impl Store {
    /// An op and as many of those before it, last first.
    pub(crate) fn with_helpers(&self, op: Op, helpers: Option<u8>) -> impl Iterator<Item = Op> + Clone {
        std::iter::successors(Some(op), |&op| self[op].prev).take(1 + usize::from(helpers.unwrap_or(0)))
    }

    /// Writes the gist of an op into `words`. It starts with the number of results.
    #[inline]
    pub(crate) fn gist(&self, op: Op, helpers: Option<u8>, words: &mut Vec<u32>) {
        words.clear();
        let group = self.with_helpers(op, helpers);
        for member in group.clone() {
            let data = &self[member];
            let counts =
                [data.results.len(), data.operands().len(), data.successors().len(), data.regions.len()];
            words.extend(counts.map(|count| count as u32));
            words.extend([data.kind.index(), data.props.index(), data.attrs.index()].map(|id| id as u32));
            words.extend(self.used_types(data.operands()).map(|ty| ty.index() as u32));
            words.extend(self.types(data.results).map(|ty| ty.index() as u32));
            // Syntax tells apart a region with no block, one that starts with an empty block, and any other.
            let entries = data.regions.iter().map(|region| self[region].first);
            words.extend(
                entries.map(|entry| entry.map_or(0, |entry| 1 + u32::from(self[entry].first.is_some()))),
            );
        }
        // A helper's results have no names in the text, so just who uses them is part of the gist.
        for value in group.clone().skip(1).flat_map(|helper| self[helper].results.iter()) {
            let operands = group.clone().flat_map(|member| self.used(self[member].operands()));
            words.extend(operands.map(|operand| u32::from(operand == value)));
            words.push(self.uses(value).count() as u32);
        }
    }
}
