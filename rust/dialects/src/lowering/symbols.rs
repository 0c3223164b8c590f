//! The symbols that lowerings look for and add, kept true as ops are replaced.

use hashbrown::{HashMap, HashSet};
use nvvmcore::Result;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, Str, Type};
use nvvmcore::ir::{FieldKey, Op};
use nvvmcore::recipes::{Head, Sharing, Symbol};

use super::{Lowering, present};
use crate::llvm::types::function;

#[derive(Default)]
pub(crate) struct Symbols {
    /// The tables whose symbols are in `named`.
    read: HashSet<Op>,
    named: HashMap<(Op, Str), (Op, u32)>,
    /// What was added to each table for all ops that ask for its like.
    shared: HashMap<(Option<Op>, Str, Head), Attr>,
    /// The next number to try after each stem.
    suffixes: HashMap<String, usize>,
}

impl Lowering<'_> {
    pub(crate) fn note_symbol(&mut self, op: Op) {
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

    /// Names a symbol and puts it at the start of the table around `user`. Gives a reference to it.
    pub fn add_symbol(&mut self, user: Op, name: Str, symbol: Op) -> Result<Attr> {
        let Some(body) = self.table_around(user).and_then(|table| self.ctx.op(table).entry(0)) else {
            self.ctx.ir.erase_op(symbol);
            refuse!("its lowering needs the symbol @{}, but it stands in no module", self.ctx.text(name))
        };
        let (text, first) = (self.ctx.string_attr(name), self.ctx.ir[body].first);
        self.ctx.set_attr(symbol, b"sym_name", Some(text));
        self.ctx.ir.move_op(symbol, body, first);
        self.note_symbol(symbol);
        Ok(self.ctx.symbol_ref_attr(&[name]))
    }

    /// A reference to the function of a name, if the module has it. With another type, that is an error.
    fn declared(&mut self, user: Op, name: Str, (kind, props, _): Head) -> Result<Option<Attr>> {
        let Some(known) = self.find_symbol(user, name) else { return Ok(None) };
        let (ctx, known) = (&*self.ctx, self.ctx.op(known));
        let slot = present(FieldKey::find("function_type", &ctx[kind].layout.attributes))?;
        let wanted = present(ctx[props][slot])?;
        require!(
            known.data().kind == kind && known.attr(slot) == Some(wanted),
            "its lowering calls @{0} as an llvm.func of type {1}, but the module has another @{0}",
            ctx.text(name),
            ctx.show(wanted)
        );
        Ok(Some(self.ctx.symbol_ref_attr(&[name])))
    }

    /// A reference to what a recipe asks for.
    pub fn provide(&mut self, user: Op, symbol: &Symbol) -> Result<Attr> {
        let key = (self.table_around(user), symbol.stem, symbol.step.head);
        let known = match symbol.sharing {
            Sharing::ByName => self.declared(user, symbol.stem, symbol.step.head)?,
            Sharing::ByContent => self.symbols.shared.get(&key).copied(),
            Sharing::None => None,
        };
        if let Some(known) = known {
            return Ok(known);
        }
        let stem = self.ctx.text(symbol.stem).into_owned();
        let name = self.fresh_name(user, &stem);
        let new = self.traces.replay.symbol(&symbol.step, &mut self.rewriter, user)?;
        let reference = self.add_symbol(user, name, new)?;
        self.symbols.shared.insert(key, reference);
        Ok(reference)
    }

    /// A reference to an external function, which is declared if it is not there.
    pub fn library_function(
        &mut self,
        user: Op,
        name: &str,
        inputs: &[Type],
        result: Option<Type>,
    ) -> Result<Attr> {
        let (name, ty) = (self.ctx.str(name.as_bytes()), function(self.ctx, result, inputs, false)?);
        let (mut declaration, ty) = (self.blueprint("llvm.func")?, self.ctx.type_attr(ty));
        declaration.set(self.ctx, "function_type", ty);
        let new = declaration.create(self.ctx)?;
        let data = &self.ctx.ir[new];
        let Some(known) = self.declared(user, name, (data.kind, data.props, data.attrs)).transpose() else {
            return self.add_symbol(user, name, new);
        };
        self.ctx.ir.erase_op(new);
        known
    }
}
