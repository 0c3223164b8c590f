//! Aliases: what each is called, and where it is defined. `collector` finds them.

use hashbrown::HashMap;

use super::Printer;
use super::attributes::Suffix;
use crate::id::{IdMap, ids};
use crate::intern::table::Table;
use crate::intern::{Attr, Item, Loc, LocId, NearbyLines, Type};
use crate::text::lexical::write_decimal;

ids! {
    /// Something that has an alias, or holds something that has.
    Node;
    /// What the name of an alias starts with.
    Stem;
}

#[derive(Clone, Copy)]
pub(super) struct Alias {
    /// `None` for what only holds aliases.
    pub stem: Option<Stem>,
    pub number: u32,
    /// Whether it is used only in the locations of ops, so that its definition can follow them.
    pub deferred: bool,
}

/// The node of each item that has one.
#[derive(Default)]
pub(super) struct Nodes {
    types: IdMap<Type, Node>,
    attributes: IdMap<Attr, Node>,
    locations: IdMap<LocId, Node>,
    positions: HashMap<Loc, Option<Node>, NearbyLines>,
}

impl Nodes {
    #[inline]
    pub fn get(&self, item: Item) -> Option<Node> {
        match item {
            Item::Type(ty) => self.types.get(ty),
            Item::Attr(attr) => self.attributes.get(attr),
            Item::Loc(loc) => match loc.interned() {
                Some(id) => self.locations.get(id),
                None => *self.positions.get(&loc)?,
            },
        }
    }

    #[inline]
    pub fn place(&mut self, item: Item) -> &mut Option<Node> {
        match item {
            Item::Type(ty) => self.types.place(ty),
            Item::Attr(attr) => self.attributes.place(attr),
            Item::Loc(loc) => match loc.interned() {
                Some(id) => self.locations.place(id),
                None => self.positions.entry(loc).or_default(),
            },
        }
    }
}

#[derive(Default)]
pub(super) struct Aliases {
    pub nodes: Nodes,
    /// By node.
    pub items: Vec<Item>,
    pub aliases: Vec<Alias>,
    pub stems: Table<Stem, Vec<u8>>,
    /// Whether the text of an unknown dialect has given an alias to what would have none.
    pub any_kept: bool,
    /// The nodes that have an alias, in order of definition: those before the ops, and those after.
    pub order: [Vec<Node>; 2],
}

/// How many definitions a thread writes at a time.
const RUN: usize = 1 << 13;

impl Printer<'_> {
    /// Writes the alias of an item, if it has one. While collecting, it notes the item and always succeeds.
    #[inline]
    pub(super) fn alias(&mut self, item: Item) -> bool {
        if self.is_collecting() {
            if self.ctx.summary(item).has_aliases {
                self.visit(item);
            }
            return true;
        }
        let Some(aliases) = self.aliases else {
            return self.kept.is_some_and(|kept| self.written_alias(kept, item));
        };
        (aliases.any_kept || self.ctx.summary(item).has_aliases)
            && aliases.nodes.get(item).is_some_and(|node| self.write_alias(aliases, node, item))
    }

    fn write_alias(&mut self, aliases: &Aliases, node: Node, item: Item) -> bool {
        let Alias { stem: Some(stem), number, deferred } = aliases.aliases[node.index()] else {
            return false;
        };
        if deferred && !self.deferrable {
            return false;
        }
        self.out.push(if let Item::Type(_) = item { b'!' } else { b'#' });
        self.put(&aliases.stems[stem]);
        if number > 0 {
            write_decimal(number, &mut self.out);
        }
        true
    }

    pub(super) fn definition_body(&mut self, item: Item) {
        match item {
            Item::Type(ty) => self.type_body(ty),
            Item::Attr(attr) => self.attr_body(attr, Suffix::Always),
            Item::Loc(loc) => self.location(loc, false),
        }
    }

    /// Writes the definitions that stand before the ops, or those that stand after them.
    pub(super) fn alias_definitions(&mut self, deferred: bool) {
        let Some(aliases) = self.aliases else { return };
        let write = |printer: &mut Self, nodes: &[Node]| {
            for &node in nodes {
                printer.write_alias(aliases, node, aliases.items[node.index()]);
                printer.put(" = ");
                printer.definition_body(aliases.items[node.index()]);
                printer.end_line();
            }
        };
        self.deferrable = deferred;
        let runs = aliases.order[usize::from(deferred)].chunks(RUN);
        let shared = self.share_lines(runs.clone(), write);
        runs.skip(shared).for_each(|nodes| write(self, nodes));
        self.deferrable = false;
    }
}
