//! The owner of all IR: uniqued values, ops, and what is known about each kind of op.

use std::num::NonZero;
use std::sync::Arc;

use crate::intern::affine::AffineExprs;
use crate::intern::{Resources, Tables};
use crate::ir::{Kinds, Store};
use crate::rewrite::Spare;
use crate::schema::Registry;
use crate::text::Numbering;
use crate::verify::Memo;

pub struct Context {
    pub ir: Store,
    pub affine: AffineExprs,
    pub resources: Resources,
    /// Whether ops, types and attributes of dialects that nobody defined may pass through.
    pub allow_unregistered: bool,
    /// How many threads large jobs use, if not one for each core.
    pub threads: Option<NonZero<usize>>,
    pub(crate) tables: Tables,
    pub(crate) kinds: Kinds,
    pub(crate) memo: Memo,
    pub(crate) spare: Spare,
    /// The names from the last print, for the next one.
    pub(crate) numbering: Option<Numbering>,
    pub(crate) registry: Arc<Registry>,
}

impl Context {
    pub fn new(registry: Arc<Registry>) -> Self {
        let mut context = Self {
            ir: Store::default(),
            affine: AffineExprs::default(),
            resources: Resources::default(),
            allow_unregistered: false,
            threads: None,
            tables: Tables::new(),
            kinds: Kinds::default(),
            memo: Memo::default(),
            spare: Spare::default(),
            numbering: None,
            registry,
        };
        context.intern_common_types();
        context.intern_common_attributes();
        context
    }

    /// Readies a context that holds no IR yet for a file of about so many ops. Growing every table from
    /// nothing would be a good part of reading a small one.
    pub(crate) fn expect_ops(&mut self, ops: usize) {
        const MOST: usize = 1 << 10;
        if self.ir.op_bound() == 0 {
            self.tables.reserve(ops.min(MOST));
            self.ir.reserve(ops.min(MOST));
            self.kinds.reserve(ops.min(MOST).isqrt() * 2);
        }
    }

    /// A context with no IR, in which everything uniqued so far has the same id.
    pub(crate) fn fork(&self) -> Self {
        Self {
            affine: self.affine.clone(),
            resources: self.resources.without_data(),
            allow_unregistered: self.allow_unregistered,
            tables: self.tables.clone(),
            kinds: self.kinds.clone(),
            ..Self::new(Arc::clone(&self.registry))
        }
    }

    /// Whether all that was uniqued is known by its content alone, so that a file reads as in a new context.
    pub fn is_like_new(&self) -> bool {
        !self.tables.has_identities() && self.resources.len() == 0
    }

    pub fn registry(&self) -> &Arc<Registry> {
        &self.registry
    }
}
