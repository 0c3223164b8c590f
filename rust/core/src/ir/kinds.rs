//! What a context knows about each op name: its shared definition, made concrete in this context.

use std::ops::Index;

use hashbrown::HashMap;

use super::OpKind;
use crate::diagnostic::require;
use crate::intern::{Slots, Str, Type};
use crate::schema::{DialectSchema, Layout, NO_FIELDS, OpSchema, Traits};
use crate::{Context, Result};

#[derive(Clone)]
pub struct OpInfo {
    pub name: Str,
    /// `None` for an op that nobody defined.
    pub schema: Option<&'static OpSchema>,
    /// The dialect that the name belongs to, if somebody defined it.
    pub dialect: Option<&'static DialectSchema>,
    pub layout: &'static Layout,
    pub traits: Traits,
    /// Whether its definition asks nothing of an op beyond its signature.
    pub is_plain: bool,
    /// The properties of an op that was given none.
    pub defaults: Slots,
    pub slot_names: Box<[Str]>,
    /// For each operand and result field, the one type that its constraint allows.
    pub fixed_types: Box<[Option<Type>]>,
}

#[derive(Clone, Default)]
pub(crate) struct Kinds {
    infos: Vec<OpInfo>,
    by_name: HashMap<Box<[u8]>, OpKind>,
    /// Lists that inferring result types uses again and again.
    pub(super) scratch_types: Vec<Vec<Type>>,
}

impl Kinds {
    pub fn reserve(&mut self, more: usize) {
        self.infos.reserve(more);
        self.by_name.reserve(more);
    }
}

impl Index<OpKind> for Context {
    type Output = OpInfo;

    #[inline]
    fn index(&self, kind: OpKind) -> &OpInfo {
        &self.kinds.infos[kind.index()]
    }
}

impl Context {
    /// Every kind that this context has met, in that order.
    pub(crate) fn kinds(&self) -> impl ExactSizeIterator<Item = OpKind> + use<> {
        (0..self.kinds.infos.len()).map(OpKind::at)
    }

    /// The kind of a name that this context has met.
    #[inline]
    pub fn known_kind(&self, name: &[u8]) -> Option<OpKind> {
        self.kinds.by_name.get(name).copied()
    }

    /// The kind of the op with this full name. The first use loads and compiles its definition.
    #[inline]
    pub fn kind(&mut self, name: &[u8]) -> Result<OpKind> {
        self.known_kind(name).map_or_else(|| self.add_kind(name), Ok)
    }

    #[cold]
    fn add_kind(&mut self, name: &[u8]) -> Result<OpKind> {
        let text = String::from_utf8_lossy(name);
        // A name with no dot is in no dialect, even if it is a dialect's own name.
        let dialect = if text.contains('.') { self.registry.dialect(dialect_of(&text))? } else { None };
        let schema = if dialect.is_some() { self.registry.op(&text)? } else { None };
        let layout = schema.map_or(&NO_FIELDS, |schema| &schema.layout);
        let info = OpInfo {
            name: self.str(name),
            schema,
            dialect,
            layout,
            traits: schema.map_or(Traits::empty(), |schema| schema.traits),
            is_plain: schema.is_none_or(OpSchema::is_plain),
            defaults: self.default_slots(layout)?,
            slot_names: layout.attributes.iter().map(|field| self.str(field.name.as_bytes())).collect(),
            fixed_types: layout
                .values
                .iter()
                .map(|field| field.constraint.only_type(self))
                .collect::<Result<_>>()?,
        };
        let kind = OpKind::at(self.kinds.infos.len());
        self.kinds.infos.push(info);
        self.kinds.by_name.insert(name.into(), kind);
        Ok(kind)
    }

    /// Refuses an op with no definition, unless its dialect or this context lets it pass through.
    #[inline]
    pub fn check_allowed(&self, kind: OpKind) -> Result {
        let info = &self[kind];
        let name = || self.text(info.name);
        match info.dialect {
            _ if info.schema.is_some() => {}
            Some(dialect) => require!(
                dialect.allow_unknown_ops,
                "the {} dialect has no op `{}`{}",
                dialect.name,
                name(),
                self.registry.suggestion(&name())
            ),
            None => require!(self.allow_unregistered, "{}", unknown_dialect(dialect_of(&name()), &name())),
        }
        Ok(())
    }
}

fn dialect_of(name: &str) -> &str {
    name.split_once('.').map_or(name, |(dialect, _)| dialect)
}

/// The message for something of a dialect that nobody defined.
pub(crate) fn unknown_dialect(dialect: &str, thing: &str) -> String {
    format!(
        "`{thing}` is of the dialect `{dialect}`, which is not loaded; load its definitions (--load), or let it \
         pass through with --allow-unregistered-dialect (`context.allow_unregistered_dialects = True`)"
    )
}
