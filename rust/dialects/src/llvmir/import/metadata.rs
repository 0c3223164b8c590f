//! Metadata as it is written: a graph of tuples and of nodes with named fields. Other modules give it meaning.

use std::ops::Range;

use hashbrown::HashMap;
use nvvmcore::Result;
use nvvmcore::diagnostic::refuse;
use nvvmcore::intern::{Attr, Str};
use smallvec::SmallVec;

use super::Importer;
use super::constants::Operand;
use super::cursor::{Name, decimal};

#[derive(Clone, Copy, PartialEq)]
pub enum Md<'a> {
    Null,
    /// An index into [`Metadata::nodes`].
    Node(usize),
    Text(Str),
    Value(Operand),
    /// A number with no type, in a field.
    Int(i64),
    /// A keyword, or flags with `|` between them.
    Word(&'a [u8]),
}

#[derive(Clone, Default)]
pub struct Node<'a> {
    /// Such as `DIFile`. It is empty for a tuple.
    pub kind: &'a [u8],
    pub is_distinct: bool,
    pub at: usize,
    items: Range<usize>,
}

/// An item of a node, with its label if it has one.
pub type Item<'a> = (&'a [u8], Md<'a>);

#[derive(Default)]
pub struct Metadata<'a> {
    pub nodes: Vec<Node<'a>>,
    items: Vec<Item<'a>>,
    numbers: HashMap<u32, usize>,
    /// What each node has become in each role; nothing while it is being converted.
    converted: HashMap<(&'static str, usize), Option<Attr>>,
}

impl<'a> Metadata<'a> {
    /// Says whether the number is new.
    pub fn declare(&mut self, number: u32) -> bool {
        self.nodes.push(Node::default());
        self.numbers.insert(number, self.nodes.len() - 1).is_none()
    }

    pub fn items(&self, node: usize) -> &[Item<'a>] {
        &self.items[self.nodes[node].items.clone()]
    }

    pub fn item_count(&self) -> usize {
        self.items.len()
    }

    /// The items of a tuple. Anything else has none.
    pub fn tuple(&self, md: Md) -> SmallVec<[Md<'a>; 8]> {
        self.of_kind(md, "").map_or(&[][..], |node| self.items(node)).iter().map(|item| item.1).collect()
    }

    pub fn of_kind(&self, md: Md, kind: &str) -> Option<usize> {
        match md {
            Md::Node(node) if self.nodes[node].kind == kind.as_bytes() => Some(node),
            _ => None,
        }
    }

    pub fn field(&self, node: usize, label: &str) -> Md<'a> {
        self.items(node).iter().find(|item| item.0 == label.as_bytes()).map_or(Md::Null, |item| item.1)
    }
}

impl<'a> Importer<'a> {
    /// `!0 = ...`
    pub(super) fn node_definition(&mut self) -> Result {
        let Md::Node(index) = self.md()? else { refuse!("a numbered node must be defined here") };
        self.expect(b'=')?;
        self.metadata.nodes[index] = self.node()?;
        Ok(())
    }

    fn node(&mut self) -> Result<Node<'a>> {
        let (at, is_distinct) = (self.at, self.eat_word("distinct"));
        self.expect(b'!')?;
        let (kind, mut items) = (self.peek_word(), SmallVec::<[Item; 16]>::new());
        self.skip(kind);
        self.list(if kind.is_empty() { b"{}" } else { b"()" }, |this| {
            let mut label = this.run_at(this.at);
            match this.byte(this.at + label.len()) {
                b':' => this.advance_to(this.at + label.len() + 1),
                _ => label = &[],
            }
            let item = if kind.is_empty() { this.md()? } else { this.field_value()? };
            items.push((label, item));
            Ok(())
        })?;
        let start = self.metadata.items.len();
        self.metadata.items.extend(items);
        Ok(Node { kind, is_distinct, at, items: start..self.metadata.items.len() })
    }

    /// A reference, a node, a string, a value or `null`.
    pub(super) fn md(&mut self) -> Result<Md<'a>> {
        match (self.peek(), self.byte(self.at + 1)) {
            (b'!', b'0'..=b'9') => {
                let (start, name) = (self.at, self.name(b'!')?);
                let node =
                    if let Name::Number(number) = name { self.metadata.numbers.get(&number) } else { None };
                node.copied()
                    .map(Md::Node)
                    .ok_or_else(|| self.error_at(start, format!("`!{name}` is not defined")))
            }
            (b'!', b'"') => {
                self.at += 1;
                self.string().map(|text| Md::Text(self.ctx.str(&text)))
            }
            (b'!', _) | (b'd', b'i') => {
                let node = self.nested(Self::node)?;
                self.metadata.nodes.push(node);
                Ok(Md::Node(self.metadata.nodes.len() - 1))
            }
            _ if self.eat_word("null") => Ok(Md::Null),
            _ => self.typed_operand().map(Md::Value),
        }
    }

    fn field_value(&mut self) -> Result<Md<'a>> {
        let (start, word) = (self.at, self.peek_word());
        if self.peek() == b'"' {
            return self.string().map(|text| Md::Text(self.ctx.str(&text)));
        }
        if matches!(word, b"" | b"null" | b"distinct") || self.at_type() {
            return self.md();
        }
        self.skip(word);
        let mut end = start + word.len();
        while self.eat(b'|') {
            end = self.at + self.peek_word().len();
            self.word("a flag")?;
        }
        let text = &self.src[start..end];
        Ok(decimal::<i128>(text).map_or(Md::Word(text), |number| Md::Int(number as i64)))
    }

    /// The number that a typed constant is.
    pub(super) fn md_attr(&self, md: Md) -> Option<Attr> {
        if let Md::Value(Operand::Attr(attr, _)) = md { Some(attr) } else { None }
    }

    pub(super) fn md_int(&self, md: Md) -> Option<i64> {
        self.ctx.as_i64(self.md_attr(md)?)
    }

    pub(super) fn md_text(&self, md: Md) -> Option<&[u8]> {
        if let Md::Text(text) = md { Some(&self.ctx[text]) } else { None }
    }

    /// What a tuple stands for in some role, worked out once. One that is part of itself stands for nothing.
    pub(super) fn converted(
        &mut self,
        role: &'static str,
        md: Md<'a>,
        convert: impl FnOnce(&mut Self, &[Md<'a>]) -> Result<Option<Attr>>,
    ) -> Result<Option<Attr>> {
        let Some(node) = self.metadata.of_kind(md, "") else { return Ok(None) };
        if let Err(known) = self.metadata.converted.try_insert((role, node), None) {
            return Ok(*known.entry.get());
        }
        let items = self.metadata.tuple(md);
        let attr = self.nested(|this| convert(this, &items))?;
        self.metadata.converted.insert((role, node), attr);
        Ok(attr)
    }

    /// The attributes that `convert` makes of all items, unless it makes nothing of one.
    pub(super) fn convert_all(
        &mut self,
        items: &[Md<'a>],
        mut convert: impl FnMut(&mut Self, Md<'a>) -> Result<Option<Attr>>,
    ) -> Result<Option<Vec<Attr>>> {
        items.iter().map(|&item| convert(self, item)).collect()
    }
}
