//! Finding which types, attributes and locations get an alias.
//!
//! Aliases are numbered in the order in which printing meets them, but are defined before that. So a printer
//! with a collector runs first, and its text is thrown away. It passes over every op whose summaries show
//! that it has nothing new, and so costs little.

use hashbrown::HashSet;

use super::aliases::{Alias, Aliases, Node, Stem};
use super::{PrintOptions, Printer};
use crate::intern::{Item, LocData};
use crate::ir::{Op, OpRef};
use crate::{Context, Result};

/// A node with other nodes inside it.
struct Holder {
    node: Node,
    /// Its range of [`Collector::children`].
    children: (u32, u32),
}

#[derive(Default)]
pub(super) struct Collector {
    found: Aliases,
    /// Each comes after those inside it.
    holders: Vec<Holder>,
    /// By node, one more than its position among the holders.
    holder_of: Vec<u32>,
    children: Vec<Node>,
    /// The children found so far of the nodes that are not finished.
    pending: Vec<Node>,
    /// The stem that was last asked for.
    last_stem: Option<(&'static str, Stem)>,
    /// The nodes that the text of an unknown dialect refers to, and the names that it used.
    kept: Vec<(Node, Vec<u8>)>,
}

impl Aliases {
    /// Those of the file that `op` is printed as, if it has any.
    pub fn of(ctx: &Context, op: Op, options: PrintOptions) -> Result<Option<Self>> {
        let mut printer = Printer { collector: Some(Box::default()), ..Printer::new(ctx, options) };
        printer.collect_op(op);
        printer.failure.map_or(Ok(()), Err)?;
        Ok(printer.collector.filter(|all| !all.found.aliases.is_empty()).map(|all| all.settle()))
    }
}

impl Collector {
    #[inline]
    fn stem(&mut self, name: &'static str) -> Stem {
        match self.last_stem {
            Some((last, stem)) if std::ptr::eq(last, name) => stem,
            _ => self.last_stem.insert((name, self.found.stems.intern(name.into()))).1,
        }
    }

    fn children(&self, &Holder { children: (start, end), .. }: &Holder) -> &[Node] {
        &self.children[start as usize..end as usize]
    }

    fn define_before_ops(&mut self, node: Node) {
        let mut pending = vec![node];
        while let Some(node) = pending.pop() {
            if std::mem::take(&mut self.found.aliases[node.index()].deferred)
                && let Some(&position @ 1..) = self.holder_of.get(node.index())
            {
                pending.extend(self.children(&self.holders[position as usize - 1]));
            }
        }
    }

    /// Orders and numbers the aliases: the shallowest first, so that each is defined before it is used.
    fn settle(mut self) -> Aliases {
        self.name_kept();
        let has_alias = |node: Node| self.found.aliases[node.index()].stem.is_some();
        let nodes = (0..self.found.aliases.len()).map(Node::at);
        let mut depths: Vec<u32> = nodes.clone().map(|node| has_alias(node).into()).collect();
        self.holders.iter().for_each(|holder| depths[holder.node.index()] = 0);
        for holder in &self.holders {
            let below = self.children(holder).iter().map(|child| depths[child.index()]).max().unwrap_or(0);
            depths[holder.node.index()] = if below > 0 { below + 1 } else { has_alias(holder.node).into() };
        }
        let Aliases { items, aliases, stems, order, .. } = &mut self.found;
        let mut by_name: Vec<Stem> = (0..stems.len()).map(Stem::at).collect();
        by_name.sort_by_key(|&stem| &stems[stem]);
        let mut ranks = vec![0; by_name.len()];
        by_name.iter().enumerate().for_each(|(rank, stem)| ranks[stem.index()] = rank as u32);

        // There are few distinct keys, so the nodes are dealt to them and not compared.
        let mut groups = std::collections::BTreeMap::<_, Vec<Node>>::new();
        for node in nodes {
            if let Some(stem) = aliases[node.index()].stem {
                let key = (
                    depths[node.index()],
                    !matches!(items[node.index()], Item::Type(_)),
                    ranks[stem.index()],
                );
                groups.entry(key).or_default().push(node);
            }
        }
        let mut counts = vec![0; stems.len()];
        for ((.., rank), nodes) in groups {
            let count = &mut counts[rank as usize];
            for node in nodes {
                let alias = &mut aliases[node.index()];
                alias.number = std::mem::replace(count, *count + 1);
                order[usize::from(alias.deferred)].push(node);
            }
        }
        self.found
    }

    /// Gives each kept alias its old name, or that with `_` added until no other alias can be called so.
    fn name_kept(&mut self) {
        let Aliases { aliases, stems, .. } = &mut self.found;
        let generated: HashSet<Vec<u8>> =
            (0..stems.len()).map(|stem| stems[Stem::at(stem)].clone()).collect();
        for (node, mut name) in self.kept.drain(..) {
            if aliases[node.index()].stem.is_some() {
                continue;
            }
            let digits = name.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
            if generated.contains(&name[..name.len() - digits]) || stems.find(&name).is_ok() {
                name.extend(format!("_{}", node.index()).bytes());
            }
            while stems.find(&name).is_ok() {
                name.push(b'_');
            }
            aliases[node.index()].stem = Some(stems.intern(name));
        }
    }
}

impl Printer<'_> {
    #[inline]
    pub(super) fn is_collecting(&self) -> bool {
        self.collector.is_some()
    }

    #[inline]
    fn collector(&mut self) -> &mut Collector {
        self.collector.get_or_insert_default()
    }

    /// As [`Self::alias`], for an item that the text of an unknown dialect calls `name`.
    pub(super) fn kept_alias(&mut self, item: Item, name: &[u8]) -> bool {
        if !self.is_collecting() {
            return self.alias(item);
        }
        let node = self.visit(item);
        self.collector().found.any_kept = true;
        self.collector().kept.push((node, name.to_vec()));
        true
    }

    pub(super) fn visit(&mut self, item: Item) -> Node {
        let (ctx, deferred) = (self.ctx, self.deferrable);
        let collector = self.collector();
        let node = match collector.found.nodes.place(item) {
            &mut Some(node) => {
                if !deferred && collector.found.aliases[node.index()].deferred {
                    collector.define_before_ops(node);
                }
                node
            }
            place => {
                let node = *place.insert(Node::at(collector.found.items.len()));
                let stem = ctx.alias_stem(item).map(|stem| collector.stem(stem));
                collector.found.aliases.push(Alias { stem, number: 0, deferred });
                collector.found.items.push(item);
                if !matches!(item, Item::Loc(loc) if matches!(ctx.loc_data(loc), LocData::File(_))) {
                    self.visit_inside(node, item);
                }
                node
            }
        };
        if self.depth > 0 {
            self.collector().pending.push(node);
        }
        node
    }

    fn visit_inside(&mut self, node: Node, item: Item) {
        let (first, length) = (self.collector().pending.len(), self.out.len());
        self.nested(|printer| printer.definition_body(item));
        self.out.truncate(length);
        let Collector { holders, holder_of, children, pending, .. } = self.collector();
        let start = children.len() as u32;
        children.extend(pending.drain(first..));
        holders.push(Holder { node, children: (start, children.len() as u32) });
        holder_of.resize(holder_of.len().max(node.index() + 1), 0);
        holder_of[node.index()] = holders.len() as u32;
    }

    /// Whether printing an op could meet an alias that has not been collected, or must move one up.
    #[inline]
    pub(super) fn may_add_aliases(&mut self, op: OpRef) -> bool {
        let (ctx, found) = (self.ctx, &self.collector().found);
        let is_new = |item: Item| {
            ctx.summary(item).has_aliases
                && found.nodes.get(item).is_none_or(|node| found.aliases[node.index()].deferred)
        };
        let mut attrs = op.slots().iter().flatten().chain(ctx[op.data().attrs].iter().map(|entry| &entry.1));
        ctx.has_aliased_types() && op.all_types().any(|ty| is_new(ty.into()))
            || attrs.any(|&attr| ctx.summary(attr).has_aliases && is_new(ctx.as_item(attr)))
    }
}
