//! Using the aliases that a kept text defines. No new ones are made.

use std::sync::OnceLock;

use hashbrown::HashMap;
use memchr::memchr2_iter;

use super::super::Printer;
use super::Kept;
use crate::Context;
use crate::intern::{AttrData, Item, TypeData};
use crate::ir::source::Extent;

/// Where each alias is defined. Neither table is made for a text that is unchanged.
#[derive(Default)]
pub struct Written {
    by_item: OnceLock<HashMap<Item, u32>>,
    by_name: OnceLock<HashMap<Vec<u8>, (Item, u32)>>,
}

/// Whether an alias can stand for an item in every syntax. Some read a number or a list in a way of their own.
fn takes_alias(ctx: &Context, item: Item) -> bool {
    use AttrData::{AffineMap, Defined, Distinct, IntegerSet, Opaque, Strided};
    use TypeData::{Float, Function, Index, Integer};
    match item {
        Item::Type(ty) => {
            !matches!(ctx[ty], Integer { .. } | Index | Float(_) | Function { .. } | TypeData::None)
        }
        Item::Attr(attr) => {
            matches!(
                ctx[attr],
                AffineMap(_) | IntegerSet(_) | Strided { .. } | Distinct { .. } | Defined(_) | Opaque { .. }
            )
        }
        Item::Loc(_) => true,
    }
}

impl<'c> Kept<'c> {
    /// The name at a position, with its `#` or `!`.
    fn alias_name(&self, at: u32) -> &'c [u8] {
        &self.text()[at as usize..][..1 + self.places.text.name(at).len()]
    }

    fn alias_named(&self, name: &[u8]) -> Option<(Item, u32)> {
        let all =
            self.places.source.aliases.iter().map(|&(item, at)| (self.alias_name(at).to_vec(), (item, at)));
        self.aliases.by_name.get_or_init(|| all.collect()).get(name).copied()
    }
}

impl Printer<'_> {
    /// Notes that the definitions before `reached` are written. Text from past the next one may need that.
    pub(super) fn move_horizon(&mut self, kept: &Kept, reached: u32) {
        let runs = &kept.places.source.definitions;
        let next = runs.get(runs.partition_point(|run| run.start < reached));
        let horizon = next.map_or(u32::MAX, |run| run.start);
        if std::mem::replace(&mut self.horizon, horizon) != horizon {
            self.pieces.clear();
            self.piece_text.clear();
        }
    }

    /// Whether all the aliases that some text may use are defined by now.
    #[inline]
    pub(super) fn has_aliases_of(&self, kept: &Kept, Extent { start, end, .. }: Extent) -> bool {
        start < self.horizon
            || memchr2_iter(b'#', b'!', &kept.text()[start as usize..end as usize])
                .filter_map(|offset| kept.alias_named(kept.alias_name(start + offset as u32)))
                .all(|(_, at)| at < self.horizon || at > start)
    }

    /// Writes the alias that the text has for an item, if it may be used here.
    pub(in crate::text::print) fn written_alias(&mut self, kept: &Kept, item: Item) -> bool {
        let all =
            kept.places.source.aliases.iter().rev().copied().filter(|&(item, _)| takes_alias(self.ctx, item));
        // Only the whole location of an op may have an alias that is defined further down.
        let is_usable = |&&at: &&u32| at < self.horizon || self.deferrable && self.depth == 0;
        let found = kept.aliases.by_item.get_or_init(|| all.collect()).get(&item).filter(is_usable);
        found.inspect(|&&at| self.put(kept.alias_name(at))).is_some()
    }

    /// Writes the name that the text of an unknown dialect has for an item, if that means the item here.
    pub(in crate::text::print) fn same_alias(&mut self, kept: &Kept, item: Item, name: &[u8]) -> bool {
        let found = kept.alias_named(name).filter(|&(meant, at)| meant == item && at < self.horizon);
        found.inspect(|_| self.put(name)).is_some()
    }
}
