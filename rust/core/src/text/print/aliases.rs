//! Aliases: which types, attributes and locations get one, what it is called, and where it is defined.
//!
//! Aliases are numbered in the order in which printing meets them, but are defined before that. So the
//! printer first runs with `collecting` set and its text thrown away. That run passes over every op whose
//! summaries show that it has nothing new, and so costs little.

use hashbrown::hash_map::Entry;
use hashbrown::{HashMap, HashSet};

use super::Printer;
use super::attributes::Suffix;
use crate::intern::{Item, LocData};
use crate::ir::OpRef;

/// Something that has an alias, or holds something that has.
struct Node {
    item: Item,
    /// The index of the stem of its alias, if it has one, and the number after that.
    stem: Option<u32>,
    number: u32,
    /// Its range of [`Aliases::children`].
    children: (u32, u32),
    /// Whether it is used only in the locations of ops, so that its definition can follow them.
    deferred: bool,
}

#[derive(Default)]
pub(super) struct Aliases {
    pub collecting: bool,
    /// Whether the text being written may use an alias that is defined after the ops.
    pub deferrable: bool,
    index: HashMap<Item, u32>,
    /// Each comes after the nodes inside it in `finished`, and before them here.
    nodes: Vec<Node>,
    finished: Vec<u32>,
    children: Vec<u32>,
    /// The children found so far of the nodes that are not finished.
    pending: Vec<u32>,
    stems: Vec<Vec<u8>>,
    stem_index: HashMap<Vec<u8>, u32>,
    /// The nodes that the text of an unknown dialect refers to, and the names that it used.
    kept: Vec<(u32, Vec<u8>)>,
    any_kept: bool,
    /// The nodes that have an alias, in order of definition.
    order: Vec<u32>,
}

impl Aliases {
    fn stem(&mut self, name: &[u8]) -> u32 {
        if self.stems.last().is_some_and(|last| last == name) {
            return self.stems.len() as u32 - 1;
        }
        *self.stem_index.entry_ref(name).or_insert_with(|| {
            self.stems.push(name.to_vec());
            self.stems.len() as u32 - 1
        })
    }

    fn children(&self, node: u32) -> &[u32] {
        let (start, end) = self.nodes[node as usize].children;
        &self.children[start as usize..end as usize]
    }

    fn define_before_ops(&mut self, node: u32) {
        let mut pending = vec![node];
        while let Some(node) = pending.pop() {
            if std::mem::take(&mut self.nodes[node as usize].deferred) {
                pending.extend(self.children(node));
            }
        }
    }

    /// Orders and numbers the aliases: the shallowest first, so that each is defined before it is used.
    pub fn settle(&mut self) {
        self.collecting = false;
        self.name_kept();
        let mut depths = vec![0_u32; self.nodes.len()];
        for &node in &self.finished {
            let below = self.children(node).iter().map(|&child| depths[child as usize]).max().unwrap_or(0);
            depths[node as usize] =
                if below > 0 { below + 1 } else { self.nodes[node as usize].stem.is_some().into() };
        }
        let mut by_name: Vec<usize> = (0..self.stems.len()).collect();
        by_name.sort_by_key(|&stem| &self.stems[stem]);
        let mut ranks = vec![0; by_name.len()];
        by_name.iter().enumerate().for_each(|(rank, &stem)| ranks[stem] = rank);

        self.order =
            (0..self.nodes.len() as u32).filter(|&node| self.nodes[node as usize].stem.is_some()).collect();
        self.order.sort_by_key(|&node| {
            let Node { item, stem, .. } = self.nodes[node as usize];
            (depths[node as usize], !matches!(item, Item::Type(_)), stem.map(|stem| ranks[stem as usize]))
        });
        let mut counts = vec![0; self.stems.len()];
        for &node in &self.order {
            let node = &mut self.nodes[node as usize];
            let count = &mut counts[node.stem.unwrap_or_default() as usize];
            node.number = std::mem::replace(count, *count + 1);
        }
    }

    /// Gives each kept alias its old name, or that with `_` added until no other alias can be called so.
    fn name_kept(&mut self) {
        let generated: HashSet<Vec<u8>> = self.stems.iter().cloned().collect();
        for (node, mut name) in std::mem::take(&mut self.kept) {
            if self.nodes[node as usize].stem.is_some() {
                continue;
            }
            let digits = name.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
            if generated.contains(&name[..name.len() - digits]) || self.stem_index.contains_key(&name) {
                name.extend(format!("_{node}").bytes());
            }
            while self.stem_index.contains_key(&name) {
                name.push(b'_');
            }
            self.nodes[node as usize].stem = Some(self.stem(&name));
        }
    }
}

impl Printer<'_> {
    /// Writes the alias of an item, if it has one. While collecting, it notes the item and always succeeds.
    #[inline]
    pub(super) fn alias(&mut self, item: Item) -> bool {
        if self.aliases.collecting {
            if self.ctx.summary(item).has_aliases {
                self.visit(item);
            }
            return true;
        }
        let may_have_one =
            !self.aliases.order.is_empty() && (self.aliases.any_kept || self.ctx.summary(item).has_aliases);
        match may_have_one.then(|| self.aliases.index.get(&item)).flatten() {
            Some(&node) => self.write_alias(node),
            None => false,
        }
    }

    /// The same, for an item that the text of an unknown dialect calls `name`.
    pub(super) fn kept_alias(&mut self, item: Item, name: &[u8]) -> bool {
        if !self.aliases.collecting {
            return self.alias(item);
        }
        let node = self.visit(item);
        self.aliases.any_kept = true;
        self.aliases.kept.push((node, name.to_vec()));
        true
    }

    fn write_alias(&mut self, node: u32) -> bool {
        let Node { item, stem: Some(stem), number, deferred, .. } = self.aliases.nodes[node as usize] else {
            return false;
        };
        if deferred && !self.aliases.deferrable {
            return false;
        }
        self.out.push(if let Item::Type(_) = item { b'!' } else { b'#' });
        self.out.extend_from_slice(&self.aliases.stems[stem as usize]);
        if number > 0 {
            self.int(number);
        }
        true
    }

    fn visit(&mut self, item: Item) -> u32 {
        let aliases = &mut self.aliases;
        let node = match aliases.index.entry(item) {
            Entry::Occupied(known) => {
                let node = *known.get();
                if !aliases.deferrable && aliases.nodes[node as usize].deferred {
                    aliases.define_before_ops(node);
                }
                node
            }
            Entry::Vacant(place) => {
                let node = *place.insert(aliases.nodes.len() as u32);
                self.visit_new(node, item);
                node
            }
        };
        if self.depth > 0 {
            self.aliases.pending.push(node);
        }
        node
    }

    fn visit_new(&mut self, node: u32, item: Item) {
        let stem = self.ctx.alias_stem(item).map(|stem| self.aliases.stem(stem.as_bytes()));
        self.aliases.nodes.push(Node {
            item,
            stem,
            number: 0,
            children: (0, 0),
            deferred: self.aliases.deferrable,
        });
        if !matches!(item, Item::Loc(loc) if matches!(self.ctx.loc_data(loc), LocData::File(_))) {
            let (first, length) = (self.aliases.pending.len(), self.out.len());
            self.nested(|printer| printer.definition_body(item));
            self.out.truncate(length);
            let aliases = &mut self.aliases;
            let start = aliases.children.len() as u32;
            aliases.children.extend(aliases.pending.drain(first..));
            aliases.nodes[node as usize].children = (start, aliases.children.len() as u32);
        }
        self.aliases.finished.push(node);
    }

    fn definition_body(&mut self, item: Item) {
        match item {
            Item::Type(ty) => self.type_body(ty),
            Item::Attr(attr) => self.attr_body(attr, Suffix::Always),
            Item::Loc(loc) => self.location(loc, false),
        }
    }

    /// Whether printing an op could meet an alias that has not been collected, or must move one up.
    #[inline]
    pub(super) fn may_add_aliases(&self, op: OpRef) -> bool {
        let ctx = self.ctx;
        let is_new = |item: Item| {
            ctx.summary(item).has_aliases
                && self
                    .aliases
                    .index
                    .get(&item)
                    .is_none_or(|&node| self.aliases.nodes[node as usize].deferred)
        };
        let mut attrs = op.slots().iter().flatten().chain(ctx[op.data().attrs].iter().map(|entry| &entry.1));
        ctx.has_aliased_types() && op.all_types().any(|ty| is_new(ty.into()))
            || attrs.any(|&attr| ctx.summary(attr).has_aliases && is_new(ctx.as_item(attr)))
    }

    /// Writes the definitions that stand before the ops, or those that stand after them.
    pub(super) fn alias_definitions(&mut self, deferred: bool) {
        self.aliases.deferrable = deferred;
        for position in 0..self.aliases.order.len() {
            let node = self.aliases.order[position];
            let Node { item, deferred: is_deferred, .. } = self.aliases.nodes[node as usize];
            if is_deferred == deferred {
                self.write_alias(node);
                self.put(" = ");
                self.definition_body(item);
                self.end_line();
            }
        }
        self.aliases.deferrable = false;
    }
}
