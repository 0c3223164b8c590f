//! What is worked out once about each uniqued value, so that nothing has to walk it again.

use super::{Attr, AttrData, Defined, Entries, Loc, LocData, Opaque, Type, TypeData};
use crate::diagnostic::require;
use crate::limits::{MAX_NESTING, MAX_PARTS};
use crate::{Context, Result};

/// Anything that can have an alias.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Item {
    Type(Type),
    Attr(Attr),
    Loc(Loc),
}

impl From<Type> for Item {
    fn from(ty: Type) -> Self {
        Self::Type(ty)
    }
}

impl From<Attr> for Item {
    fn from(attr: Attr) -> Self {
        Self::Attr(attr)
    }
}

impl From<Loc> for Item {
    fn from(loc: Loc) -> Self {
        Self::Loc(loc)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Summary {
    /// How many parts its text has, where a part that is printed as an alias counts as one.
    parts: u32,
    depth: u16,
    has_own_alias: bool,
    /// Whether it, or anything inside it, is printed as an alias.
    pub has_aliases: bool,
    /// Whether it is a symbol reference, or holds one.
    pub has_symbols: bool,
}

/// A tuple with more members than this is printed as an alias.
const LONG_TUPLE: usize = 16;

impl Summary {
    pub(super) const ALIASED_LEAF: Self = Self::leaf(true);

    const fn leaf(aliased: bool) -> Self {
        Self { parts: 1, depth: 0, has_own_alias: aliased, has_aliases: aliased, has_symbols: false }
    }

    fn add(&mut self, child: Self) {
        self.parts = self.parts.saturating_add(if child.has_own_alias { 1 } else { child.parts });
        self.depth = self.depth.max(child.depth.saturating_add(1));
        self.has_aliases |= child.has_aliases;
        self.has_symbols |= child.has_symbols;
    }

    /// Says whether it has gained any.
    fn gain_flags(&mut self, from: Self) -> bool {
        let before = (self.has_aliases, self.has_symbols);
        self.has_aliases |= from.has_aliases;
        self.has_symbols |= from.has_symbols;
        before != (self.has_aliases, self.has_symbols)
    }

    pub(super) fn check(self) -> Result {
        require!(u32::from(self.depth) <= MAX_NESTING, "nesting goes past the limit of {MAX_NESTING} levels");
        require!(self.parts <= MAX_PARTS, "written out, this would go past the limit of {MAX_PARTS} parts");
        Ok(())
    }
}

impl Context {
    #[inline]
    pub fn summary(&self, item: impl Into<Item>) -> Summary {
        match item.into() {
            Item::Type(ty) => self.tables.type_summaries[ty.index()],
            Item::Attr(attr) => self.tables.attr_summaries[attr.index()],
            Item::Loc(loc) => {
                loc.interned().map_or(Summary::ALIASED_LEAF, |id| self.tables.loc_summaries[id.index()])
            }
        }
    }

    /// A location is one item, whether it stands as an attribute or not.
    #[inline]
    pub(crate) fn as_item(&self, attr: Attr) -> Item {
        if let AttrData::Location(loc) = self[attr] { Item::Loc(loc) } else { Item::Attr(attr) }
    }

    /// Whether any type at all holds an alias. In most contexts none does.
    pub fn has_aliased_types(&self) -> bool {
        self.tables.has_aliased_types
    }

    /// The stem of the alias that an item is printed as, such as `loc` for `#loc7`.
    pub fn alias_stem(&self, item: Item) -> Option<&'static str> {
        match item {
            Item::Type(ty) => self.type_alias_stem(&self[ty]),
            Item::Attr(attr) => attr_alias_stem(&self[attr]),
            Item::Loc(_) => Some("loc"),
        }
    }

    fn type_alias_stem(&self, data: &TypeData) -> Option<&'static str> {
        match *data {
            TypeData::Tuple(members) if self[members].len() > LONG_TUPLE => Some("tuple"),
            TypeData::Defined(defined) => defined.schema.alias.as_deref(),
            _ => None,
        }
    }

    /// Brings what holds a named type up to date with its new body. That was all made after its name.
    pub(super) fn spread_flags_from(&mut self, named: Type, identity: Defined) {
        let first_attr = self[identity.slots].iter().flatten().map(|attr| attr.index()).max().unwrap_or(0);
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for attr in (first_attr..self.tables.attr_summaries.len()).map(Attr::at) {
                let now = self.summarize_attr(&self[attr]);
                has_changed |= self.tables.attr_summaries[attr.index()].gain_flags(now);
            }
            for ty in (named.index()..self.tables.type_summaries.len()).map(Type::at) {
                let now = self.summarize_type(&match (self[ty], self.body(ty)) {
                    (TypeData::Defined(defined), Some(slots)) => {
                        TypeData::Defined(Defined { slots, ..defined })
                    }
                    (data, _) => data,
                });
                has_changed |= self.tables.type_summaries[ty.index()].gain_flags(now);
            }
        }
    }

    pub(super) fn summarize_type(&self, data: &TypeData) -> Summary {
        let mut summary = Summary::leaf(self.type_alias_stem(data).is_some());
        match *data {
            TypeData::Integer { .. } | TypeData::Index | TypeData::Float(_) | TypeData::None => {}
            TypeData::Complex(element) | TypeData::Vector { element, .. } => {
                summary.add(self.summary(element))
            }
            TypeData::Tuple(members) => self.add_all(&mut summary, &self[members]),
            TypeData::Function { inputs, results } => {
                self.add_all(&mut summary, self[inputs].iter().chain(&self[results]));
            }
            TypeData::Tensor { element, encoding, .. } => {
                summary.add(self.summary(element));
                self.add_all(&mut summary, &encoding);
            }
            TypeData::MemRef { element, layout, space, .. } => {
                summary.add(self.summary(element));
                self.add_all(&mut summary, layout.iter().chain(&space));
            }
            TypeData::Opaque(text) => self.add_opaque(&mut summary, text),
            TypeData::Defined(defined) => self.add_defined(&mut summary, defined),
        }
        summary
    }

    pub(super) fn summarize_attr(&self, data: &AttrData) -> Summary {
        use AttrData::*;
        let mut summary = Summary::leaf(attr_alias_stem(data).is_some());
        match *data {
            Unit | Integer { .. } | Float(_) | DenseArray { .. } => {}
            SymbolRef(_) => summary.has_symbols = true,
            AffineMap(_) | IntegerSet(_) | Strided { .. } => {}
            Type(ty) => summary = Summary { has_own_alias: false, ..self.summary(ty) },
            String { ty, .. } | Dense { ty, .. } | Sparse { ty, .. } | Resource { ty, .. } => {
                summary.add(self.summary(ty));
            }
            Array(items) => self.add_all(&mut summary, &self[items]),
            Types(items) => self.add_all(&mut summary, &self[items]),
            Dict(entries) => self.add_entries(&mut summary, entries),
            Distinct { referenced, .. } => summary.add(self.summary(referenced)),
            Location(loc) => summary = self.summary(loc),
            Opaque { text, ty } => {
                self.add_opaque(&mut summary, text);
                summary.add(self.summary(ty));
            }
            Defined(defined) => self.add_defined(&mut summary, defined),
        }
        summary
    }

    pub(super) fn summarize_loc(&self, data: &LocData) -> Summary {
        let mut summary = Summary::ALIASED_LEAF;
        match *data {
            LocData::Unknown | LocData::File(_) => {}
            LocData::Name { child, .. } => summary.add(self.summary(child)),
            LocData::CallSite { callee, caller } => self.add_all(&mut summary, &[callee, caller]),
            LocData::Fused { parts, metadata } => {
                self.add_all(&mut summary, &self[parts]);
                self.add_all(&mut summary, &metadata);
            }
        }
        summary
    }

    fn add_all<'a, T: Into<Item> + Copy + 'a>(
        &self,
        to: &mut Summary,
        items: impl IntoIterator<Item = &'a T>,
    ) {
        items.into_iter().for_each(|&item| to.add(self.summary(item)));
    }

    fn add_entries(&self, to: &mut Summary, entries: Entries) {
        self.add_all(to, self[entries].iter().map(|(_, value)| value));
    }

    fn add_defined(&self, to: &mut Summary, defined: Defined) {
        self.add_all(to, self[defined.slots].iter().flatten());
    }

    fn add_opaque(&self, to: &mut Summary, text: Opaque) {
        self.add_entries(to, text.aliases);
        to.has_aliases |= text.aliases != Entries::EMPTY;
    }
}

fn attr_alias_stem(data: &AttrData) -> Option<&'static str> {
    match *data {
        AttrData::AffineMap(_) => Some("map"),
        AttrData::IntegerSet(_) => Some("set"),
        AttrData::Location(_) => Some("loc"),
        AttrData::Distinct { referenced, .. } if referenced != Attr::UNIT => Some("distinct"),
        AttrData::Defined(defined) => defined.schema.alias.as_deref(),
        _ => None,
    }
}
