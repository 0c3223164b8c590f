//! The symbols that lowerings look for and add, kept true as ops are replaced.

use hashbrown::{HashMap, HashSet};
use nvvmcore::Result;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, Str, Type};
use nvvmcore::ir::{Blueprint, Op};

use super::Lowering;
use crate::functions::signature;
use crate::llvm::types::function;

#[derive(Default)]
pub(super) struct Symbols {
    /// The tables whose symbols are in `named`.
    read: HashSet<Op>,
    named: HashMap<(Op, Str), (Op, u32)>,
    /// What was added to each table for each key of [`Lowering::symbol_for`].
    keyed: HashMap<(Option<Op>, Attr), Attr>,
    /// The next number to try after each stem.
    suffixes: HashMap<String, usize>,
}

impl Lowering<'_> {
    pub(super) fn note_symbol(&mut self, op: Op) {
        let ctx = &*self.rewriter.ctx;
        if let Some(key) = ctx.ir.parent_op(op).zip(ctx.op(op).symbol_name()) {
            self.symbols.named.insert(key, (op, ctx.ir.op_generation(op)));
        }
    }

    fn table_around(&self, user: Op) -> Option<Op> {
        Some(self.ctx.op(user).parent()?.nearest_symbol_table()?.id)
    }

    /// The symbol that a name means where `user` stands.
    pub fn find_symbol(&mut self, user: Op, name: Str) -> Option<Op> {
        let table = self.table_around(user)?;
        if self.symbols.read.insert(table) {
            let children: Vec<Op> = self.ctx.op(table).children().map(|child| child.id).collect();
            children.into_iter().for_each(|child| self.note_symbol(child));
        }
        let &(symbol, generation) = self.symbols.named.get(&(table, name))?;
        (self.ctx.ir.op_generation(symbol) == generation).then_some(symbol)
    }

    /// A name that means nothing yet where `user` stands: the stem, or the stem with a number.
    pub fn fresh_name(&mut self, user: Op, stem: &str) -> Str {
        let mut name = self.ctx.str(stem.as_bytes());
        while self.find_symbol(user, name).is_some() {
            let next = self.symbols.suffixes.entry_ref(stem).or_default();
            name = self.rewriter.ctx.str(format!("{stem}_{next}").as_bytes());
            *next += 1;
        }
        name
    }

    /// Makes a symbol at the start of the table around `user`, and gives a reference to it.
    pub fn add_symbol(&mut self, user: Op, name: Str, symbol: &mut Blueprint) -> Result<Attr> {
        let Some(body) = self.table_around(user).and_then(|table| self.ctx.op(table).entry(0)) else {
            refuse!("its lowering needs the symbol @{}, but it stands in no module", self.ctx.text(name))
        };
        let text = self.ctx.string_attr(name);
        symbol.set(self.ctx, "sym_name", text);
        let (symbol, first) = (symbol.create(self.ctx)?, self.ctx.ir[body].first);
        self.ctx.ir.insert_op(symbol, body, first);
        self.note_symbol(symbol);
        Ok(self.ctx.symbol_ref_attr(&[name]))
    }

    /// A reference to the one symbol that all users in a table share for `key`. The first of them adds it.
    pub fn symbol_for(&mut self, user: Op, key: Attr, stem: &str, mut symbol: Blueprint) -> Result<Attr> {
        let key = (self.table_around(user), key);
        if let Some(&known) = self.symbols.keyed.get(&key) {
            return Ok(known);
        }
        let name = self.fresh_name(user, stem);
        let reference = self.add_symbol(user, name, &mut symbol)?;
        Ok(*self.symbols.keyed.entry(key).or_insert(reference))
    }

    /// A reference to an external function, which is declared if it is not there.
    pub fn library_function(
        &mut self,
        user: Op,
        name: &str,
        inputs: &[Type],
        result: Option<Type>,
    ) -> Result<Attr> {
        let (symbol, ty) = (self.ctx.str(name.as_bytes()), function(self.ctx, result, inputs, false)?);
        let Some(known) = self.find_symbol(user, symbol) else {
            let (mut declaration, ty) = (self.blueprint("llvm.func")?, self.ctx.type_attr(ty));
            declaration.set(self.ctx, "function_type", ty);
            return self.add_symbol(user, symbol, &mut declaration);
        };
        require!(
            self.ctx.op(known).is("llvm.func")
                && signature(self.ctx.op(known)) == Some((inputs, result.as_slice())),
            "its lowering calls @{name} as an llvm.func of type {}, but the module has another @{name}",
            self.ctx.show(ty)
        );
        Ok(self.ctx.symbol_ref_attr(&[symbol]))
    }

    /// The result type of the llvm.func of this name, if there is one that gives a result.
    pub fn declared_result(&mut self, user: Op, name: &str) -> Option<Type> {
        let name = self.ctx.str(name.as_bytes());
        let known = self.find_symbol(user, name)?;
        signature(self.ctx.op(known))?.1.first().copied()
    }
}
