//! Symbols: ops with a name, found through the symbol table around them.

use std::any::{Any, TypeId};

use hashbrown::HashMap;

use super::{Op, OpRef};
use crate::Context;
use crate::intern::{Attr, Str};
use crate::schema::Traits;

impl<'c> OpRef<'c> {
    pub fn symbol_name(self) -> Option<Str> {
        self.ctx.as_str(self.any_attr(b"sym_name")?)
    }

    /// `public`, `private` or `nested`.
    pub fn visibility(self) -> &'c [u8] {
        let stated = self.any_attr(b"sym_visibility").and_then(|attr| self.ctx.as_str(attr));
        stated.map_or(b"public", |word| &self.ctx[word])
    }

    /// The closest op that is a symbol table, starting from this one. An op with one region and no
    /// definition might be one, so the search gives up there.
    pub fn nearest_symbol_table(self) -> Option<Self> {
        std::iter::successors(Some(self), |op| op.parent())
            .take_while(|op| op.schema().is_some() || op.data().regions.len() != 1)
            .find(|op| op.has(Traits::SYMBOL_TABLE))
    }
}

/// The symbol tables that have been looked into. It does not notice edits.
#[derive(Default)]
pub struct SymbolTables {
    tables: HashMap<Op, HashMap<Str, Op>>,
    findings: HashMap<(Op, TypeId), Box<dyn Any + Send + Sync>>,
}

impl SymbolTables {
    /// What `work` finds out about `op`, worked out once for each type of finding, so that the checks of
    /// many users of one op stay linear.
    pub fn once<T: Any + Send + Sync>(&mut self, op: Op, work: impl FnOnce(&mut Self) -> T) -> &mut T {
        let key = (op, TypeId::of::<T>());
        if !self.findings.contains_key(&key) {
            let found = Box::new(work(self));
            self.findings.insert(key, found);
        }
        self.findings.get_mut(&key).and_then(|found| found.downcast_mut()).expect("it is kept under its type")
    }

    /// The first symbol of each name that stands directly in `table`.
    pub fn symbols(&mut self, table: OpRef) -> &HashMap<Str, Op> {
        self.tables.entry(table.id).or_insert_with(|| {
            let mut symbols = HashMap::new();
            for op in table.children() {
                if let Some(name) = op.symbol_name() {
                    symbols.entry(name).or_insert(op.id);
                }
            }
            symbols
        })
    }

    /// Follows a path of names down from `table`.
    pub fn find_in<'c>(&mut self, table: OpRef<'c>, path: &[Str]) -> Option<OpRef<'c>> {
        path.iter().try_fold(table, |table, name| {
            let found = table.has(Traits::SYMBOL_TABLE).then(|| self.symbols(table).get(name).copied())??;
            Some(table.ctx.op(found))
        })
    }

    /// What the symbol reference `reference` means where `user` stands.
    pub fn resolve<'c>(&mut self, user: OpRef<'c>, reference: Attr) -> Option<OpRef<'c>> {
        let ctx: &Context = user.ctx;
        self.find_in(user.nearest_symbol_table()?, ctx.as_symbol_ref(reference)?)
    }
}
