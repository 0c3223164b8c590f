//! Aliases: what each is called, and where it is defined. `collector` finds them.

use super::Printer;
use super::attributes::Suffix;
use crate::id::ids;
use crate::intern::Item;
use crate::intern::table::Table;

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

#[derive(Default)]
pub(super) struct Aliases {
    pub items: Table<Node, Item>,
    /// By node.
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
        let Some(aliases) = self.aliases else { return false };
        (aliases.any_kept || self.ctx.summary(item).has_aliases)
            && aliases.items.find(&item).is_ok_and(|node| self.write_alias(aliases, node, item))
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
            self.int(number);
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
                printer.write_alias(aliases, node, aliases.items[node]);
                printer.put(" = ");
                printer.definition_body(aliases.items[node]);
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
