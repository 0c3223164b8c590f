//! Printing a file whose source is kept.
//!
//! First each op is matched with its text (`places`) and each value is given a name (`naming`). After that any
//! op can be written by itself, so threads share the work as in any other print. An op is copied if its text
//! still says what it is, and is otherwise handed to the rest of the printer, which comes back for its regions.

mod gaps;
mod lines;
mod naming;
mod ops;
mod places;
mod regions;

use std::ops::Range;
use std::sync::OnceLock;

use hashbrown::HashMap;

use super::{Numbering, PrintOptions, Printer, RegionStyle};
use crate::Context;
use crate::intern::{Attr, AttrData, Entries, Item, Loc, LocData, Resource, TypeData};
use crate::ir::Op;
use crate::ir::source::Source;
use crate::text::lexical::BYTE_ORDER_MARK;
use lines::Text;
use places::Places;

pub(super) struct Kept<'c> {
    root: Op,
    places: Places<'c>,
    /// The part of the text that has the ops.
    body: Range<usize>,
    has_byte_order_mark: bool,
    is_valid: bool,
    /// Where each item first gets an alias. It is made when an op is first written afresh.
    aliases: OnceLock<HashMap<Item, u32>>,
    resource_names: HashMap<Resource, &'c [u8]>,
    /// The number of the first new `distinct`.
    free_distinct: u64,
}

impl<'c> Kept<'c> {
    /// `options` ask for the generic form only if the IR is invalid.
    pub fn new(
        ctx: &'c Context,
        root: Op,
        source: &'c Source,
        mark: u32,
        options: &PrintOptions,
    ) -> (Self, Numbering) {
        let whole = source.text.as_deref().map_or(&[][..], AsRef::as_ref);
        let text = Text(whole.strip_prefix(BYTE_ORDER_MARK).unwrap_or(whole));
        let mut places = Places::new(&ctx.ir, root, source, mark, text);
        let names = naming::name_all(ctx, root, &mut places, options);
        let numbers = source.distinct.values().filter(|&&number| number < u64::MAX / 2);
        let kept = Self {
            root,
            body: places.body(),
            places,
            has_byte_order_mark: text.len() < whole.len(),
            is_valid: !options.generic,
            aliases: OnceLock::new(),
            resource_names: source.resources.iter().map(|(name, &resource)| (resource, &name[..])).collect(),
            free_distinct: numbers.max().map_or(0, |most| most + 1),
        };
        (kept, names)
    }

    pub fn text(&self) -> &'c [u8] {
        self.places.text.0
    }

    /// Whether to write a location that the text does not have. Mere positions in the text itself are left out.
    pub fn shows(&self, ctx: &Context, loc: Loc) -> bool {
        let source = self.places.source;
        source.has_locations
            && !matches!(ctx.loc_data(loc), LocData::File(span) if Some(span.file) == source.name)
    }

    /// The number of a `distinct`, given how many others the print has met before it.
    pub fn distinct_number(&self, attr: Attr, order: usize) -> u64 {
        self.places.source.distinct.get(&attr).copied().unwrap_or(self.free_distinct + order as u64)
    }

    pub fn defines(&self, resource: Resource) -> bool {
        self.resource_names.contains_key(&resource)
    }

    /// What the text calls a resource. Where it has taken the name of another, that has its name in the context.
    pub fn resource_name(&self, ctx: &'c Context, resource: Resource) -> &'c [u8] {
        self.resource_names.get(&resource).copied().unwrap_or_else(|| {
            let taker = |&resource: &Resource| {
                self.places.source.resources.get(ctx.resources.name(resource)).copied()
            };
            ctx.resources.name(std::iter::successors(Some(resource), taker).last().unwrap_or(resource))
        })
    }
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

impl<'c> Printer<'c> {
    pub(super) fn kept_file(&mut self, kept: &'c Kept<'c>) {
        let (ir, source, text, root) = (&self.ctx.ir, kept.places.source, kept.places.text, kept.root);
        self.kept = Some(kept);
        if text[..text.next_line(0)].ends_with(b"\r\n") {
            self.line_end = "\r\n";
        }
        self.put(if kept.has_byte_order_mark { BYTE_ORDER_MARK } else { b"" });
        self.copy(kept, 0..kept.body.start);
        match ir[root].regions.first().filter(|_| source.is_implicit) {
            None => self.kept_op(kept, root, None, true),
            Some(region) if self.may_omit_module(root) => {
                self.kept_blocks(kept, region, RegionStyle::BODY, self.file_frame(kept));
                self.end_of_ops(kept);
            }
            Some(_) => {
                // Definitions cannot stand inside a module.
                for run in source.definitions.iter().filter(|run| kept.body.contains(&(run.start as usize))) {
                    self.definitions(kept, text.owned_end(run.after)..text.owned_end(run.end));
                }
                self.move_horizon(kept, kept.body.end as u32);
                self.start_line();
                self.op_text(self.ctx.op(root));
                self.end_line();
            }
        }
        self.copy(kept, kept.body.end..text.len());
        self.resource_section(&[]);
    }

    /// Whether the parser would put this very module round its ops.
    fn may_omit_module(&self, module: Op) -> bool {
        let (ir, op) = (&self.ctx.ir, self.ctx.op(module));
        let Some(body) = op.entry(0).map(|body| &ir[body]) else { return false };
        let holds_one_module =
            body.first == body.last && body.first.is_some_and(|only| ir[only].kind == op.data().kind);
        (op.data().props, op.data().attrs) == (op.info().defaults, Entries::EMPTY)
            && (body.next.is_none() && body.arguments.is_empty() && !holds_one_module)
    }

    /// Notes that the definitions before `reached` are written. Text from past the next one may need that.
    fn move_horizon(&mut self, kept: &Kept, reached: u32) {
        let runs = &kept.places.source.definitions;
        let next = runs.get(runs.partition_point(|run| run.start < reached));
        let horizon = next.map_or(u32::MAX, |run| run.start);
        if std::mem::replace(&mut self.horizon, horizon) != horizon {
            self.pieces.clear();
            self.piece_text.clear();
        }
    }

    /// Writes the alias that the text has for an item, if it may be used here.
    pub(super) fn written_alias(&mut self, kept: &Kept, item: Item) -> bool {
        let (ctx, places) = (self.ctx, &kept.places);
        let all = || {
            places.source.aliases.iter().rev().copied().filter(|&(item, _)| takes_alias(ctx, item)).collect()
        };
        // Only the whole location of an op may have an alias that is defined further down.
        let is_usable = |&&at: &&u32| at < self.horizon || self.deferrable && self.depth == 0;
        let found = kept.aliases.get_or_init(all).get(&item).filter(is_usable);
        found
            .inspect(|&&at| self.put(&places.text[at as usize..][..1 + places.text.name(at).len()]))
            .is_some()
    }
}
