//! Looking from a value to the op that gives it, and from an op to those round it.

use super::{OpRef, Value};
use crate::Context;
use crate::intern::Attr;
use crate::schema::Traits;

impl Context {
    /// The op whose result a value is.
    #[inline]
    pub fn definer(&self, value: Value) -> Option<OpRef<'_>> {
        self.ir.defining_op(value).map(|op| self.op(op))
    }

    /// The `value` of the constant op that gives a value. Unlike [`Self::constant_of`], it runs no fold.
    #[inline]
    pub fn stated_constant(&self, value: Value) -> Option<Attr> {
        self.definer(value)?.constant_value()
    }

    #[inline]
    pub fn is_constant(&self, value: Value) -> bool {
        self.definer(value).is_some_and(|op| op.has(Traits::CONSTANT_LIKE))
    }
}

impl OpRef<'_> {
    /// The closest op round this one that has the traits.
    pub fn enclosing_with(self, traits: Traits) -> Option<Self> {
        std::iter::successors(self.parent(), |op| op.parent()).find(|op| op.has(traits))
    }
}
