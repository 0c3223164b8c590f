//! What releases after 22.1 have changed about a definition's fields. Only built-in definitions state it.

use serde::Deserialize;

use super::{AttrConstraint, AttrField, Layout};
use crate::diagnostic::require;
use crate::intern::{Attr, Type};
use crate::{Context, Diagnostic, Error, Result};

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Later {
    /// The attributes that custom syntax may give outside its dictionary.
    loose: Vec<String>,
    /// A later name, and the field that it means.
    renamed: Vec<(String, String)>,
    pub added: Vec<AddedField>,
    /// An operand field that was added, and its place among the sizes of the fields.
    operand: Option<(usize, String)>,
    /// For an enum's attribute, the attribute whose cases it has taken over.
    pub absorbs: Option<String>,
}

/// A property that 22.1 lacks. At its default it means nothing.
#[derive(Debug, Deserialize)]
pub struct AddedField {
    pub field: AttrField,
    /// The attribute that says the same in 22.1, declared or not.
    becomes: Option<String>,
}

/// What a key stands for.
#[derive(Clone, Copy)]
pub enum Keyed {
    Slot(usize),
    Added(&'static AddedField),
}

/// Custom syntax and builders write `ctaGroup` as `cta_group`.
fn alike(key: &[u8], name: &str) -> bool {
    fn letters(text: &[u8]) -> impl Iterator<Item = u8> {
        text.iter().filter(|&&byte| byte != b'_').map(u8::to_ascii_lowercase)
    }
    letters(key).eq(letters(name.as_bytes()))
}

fn too_new(what: impl std::fmt::Display) -> Error {
    Diagnostic::unplaced(format!("{what} is of a release of MLIR after 22.1, and has no meaning in 22.1"))
}

impl Later {
    /// The name that a field has in 22.1, if it has another since.
    pub fn earlier_name(&self, key: &[u8]) -> Option<&str> {
        self.renamed.iter().find(|(later, _)| alike(key, later)).map(|(_, own)| own.as_str())
    }

    pub fn added_field(&self, key: &[u8]) -> Option<&AddedField> {
        self.added.iter().find(|added| alike(key, &added.field.name))
    }
}

impl Layout {
    /// The property that a key outside the dictionary gives.
    pub fn loose_key(&'static self, key: &[u8]) -> Option<Keyed> {
        let later = self.later.as_deref()?;
        let key = later.earlier_name(key).map_or(key, str::as_bytes);
        match later.loose.iter().find(|name| alike(key, name)) {
            Some(name) => self.attributes.iter().position(|field| field.name == *name).map(Keyed::Slot),
            None => later.added_field(key).map(Keyed::Added),
        }
    }

    /// The sizes of the operand fields less that of a later one, if `sizes` has a place for it.
    pub fn earlier_sizes(&self, ctx: &mut Context, sizes: Attr) -> Result<Option<Attr>> {
        let Some((position, name)) = self.later.as_ref().and_then(|later| later.operand.as_ref()) else {
            return Ok(None);
        };
        let Some(sizes) = ctx.as_dense_array(sizes).filter(|sizes| sizes.len() == self.operand_fields + 1)
        else {
            return Ok(None);
        };
        let mut sizes: Vec<i64> = sizes.i64s().collect();
        if sizes.remove(*position) != 0 {
            return Err(too_new(format_args!("the operand `{name}`")));
        }
        Ok(Some(ctx.dense_array_attr(Type::I32, sizes)))
    }
}

impl AddedField {
    /// Refuses a field that means nothing in 22.1 whatever its value.
    pub fn check_possible(&self) -> Result {
        let is_possible = self.becomes.is_some() || self.field.default.is_some();
        if is_possible { Ok(()) } else { Err(too_new(format_args!("`{}`", self.field.name))) }
    }

    /// The attribute of 22.1 that says what this value does. Its default needs none.
    pub fn meaning(&self, ctx: &mut Context, layout: &Layout, value: Attr) -> Result<Option<(&str, Attr)>> {
        self.check_possible()?;
        if self.field.default(ctx)? == Some(value) {
            return Ok(None);
        }
        let Some(name) = &self.becomes else {
            return Err(too_new(format_args!("`{} = {}`", self.field.name, ctx.show(value))));
        };
        require!(
            self.field.constraint.allows(ctx, value),
            "`{}` must be {}",
            self.field.name,
            self.field.summary
        );
        let is_flag =
            |field: &AttrField| field.name == *name && matches!(field.constraint, AttrConstraint::Unit);
        Ok(Some((name, if layout.attributes.iter().any(is_flag) { Attr::UNIT } else { value })))
    }

    /// Refuses a value in a dictionary, where 22.1 would keep it and ignore what it asks for.
    pub fn check_ignorable(&self, ctx: &mut Context, layout: &Layout, value: Attr) -> Result {
        if self.becomes.is_some() { Ok(()) } else { self.meaning(ctx, layout, value).map(drop) }
    }
}
