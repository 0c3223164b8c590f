//! Printing a file whose source is kept.
//!
//! First each op is matched with its text (`places`) and each value is given a name (`naming`). After that any
//! op can be written by itself, so threads share the work as in any other print. An op is copied if its text
//! still says what it is, and is otherwise handed to the rest of the printer, which comes back for its regions.

mod aliases;
mod gaps;
mod lines;
mod naming;
mod ops;
mod places;
mod regions;

use std::ops::Range;

use hashbrown::HashMap;

use super::{Numbering, PrintOptions, Printer, RegionStyle};
use crate::Context;
use crate::intern::{Attr, Entries, Loc, LocData, Resource};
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
    aliases: aliases::Written,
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
            aliases: Default::default(),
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
                    self.copy(kept, text.owned_end(run.after)..text.owned_end(run.end));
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
}
