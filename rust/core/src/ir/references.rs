//! The symbol references in an op's attributes, however deeply they are nested.

use hashbrown::{HashMap, HashSet};

use super::{Op, OpRef, Step, Walk};
use crate::intern::{Attr, AttrData, Defined, Entries, Slots, Str};
use crate::limits::with_stack;
use crate::schema::Traits;
use crate::{Context, Result};

impl OpRef<'_> {
    /// Calls `found` with each symbol reference of this op alone.
    pub fn symbol_references(self, mut found: impl FnMut(Attr)) {
        let ctx = self.ctx;
        let holds_one = |attr: &Attr| ctx.summary(*attr).has_symbols;
        let own = self.slots().iter().flatten().chain(ctx[self.data().attrs].iter().map(|entry| &entry.1));
        let (mut pending, mut seen): (Vec<Attr>, _) =
            (own.copied().filter(holds_one).collect(), HashSet::new());
        while let Some(attr) = pending.pop() {
            match ctx[attr] {
                AttrData::SymbolRef(_) => found(attr),
                _ if !holds_one(&attr) || !seen.insert(attr) => {}
                AttrData::Array(items) => pending.extend(&ctx[items]),
                AttrData::Dict(entries) => pending.extend(ctx[entries].iter().map(|entry| entry.1)),
                AttrData::Defined(defined) => pending.extend(ctx[defined.slots].iter().flatten()),
                _ => {}
            }
        }
    }
}

struct Renaming {
    old: Str,
    new: Str,
    done: HashMap<Attr, Attr>,
}

impl Renaming {
    fn attr(&mut self, ctx: &mut Context, attr: Attr) -> Result<Attr> {
        if !ctx.summary(attr).has_symbols {
            return Ok(attr);
        } else if let Some(&done) = self.done.get(&attr) {
            return Ok(done);
        }
        let renamed = with_stack(|| match ctx[attr] {
            AttrData::SymbolRef(path) if ctx[path][0] == self.old => {
                let path = [&[self.new], &ctx[path][1..]].concat();
                Ok(ctx.symbol_ref_attr(&path))
            }
            AttrData::Array(items) => {
                let items: Vec<Attr> = ctx[items].to_vec();
                let items = items.into_iter().map(|item| self.attr(ctx, item)).collect::<Result<Vec<_>>>()?;
                ctx.array_attr(&items)
            }
            AttrData::Dict(entries) => {
                self.entries(ctx, entries).and_then(|entries| ctx.attr(AttrData::Dict(entries)))
            }
            AttrData::Defined(defined) => self
                .slots(ctx, defined.slots)
                .and_then(|slots| ctx.attr(AttrData::Defined(Defined { slots, ..defined }))),
            _ => Ok(attr),
        })?;
        self.done.insert(attr, renamed);
        Ok(renamed)
    }

    fn entries(&mut self, ctx: &mut Context, entries: Entries) -> Result<Entries> {
        let mut list = ctx[entries].to_vec();
        for (_, value) in &mut list {
            *value = self.attr(ctx, *value)?;
        }
        Ok(ctx.sorted_entries(&list))
    }

    fn slots(&mut self, ctx: &mut Context, slots: Slots) -> Result<Slots> {
        let mut list = ctx[slots].to_vec();
        for value in list.iter_mut().flatten() {
            *value = self.attr(ctx, *value)?;
        }
        Ok(ctx.slots(&list))
    }
}

impl Context {
    /// Makes the references to `old` in the regions of `scope` refer to `new`. In a nested symbol table the
    /// name means something else, so that is left alone.
    pub fn rename_symbol_uses(&mut self, scope: Op, old: Str, new: Str) -> Result {
        let (mut renaming, mut walk) = (Renaming { old, new, done: HashMap::new() }, Walk::new(scope));
        let mut edits = Vec::new();
        while let Some(step) = walk.next(&self.ir) {
            let Step::Enter(op) = step else { continue };
            let mut is_user = false;
            if op != scope {
                self.op(op).symbol_references(|_| is_user = true);
                if self.op(op).has(Traits::SYMBOL_TABLE) {
                    walk.skip_regions(op);
                }
            }
            if is_user {
                edits.push((
                    op,
                    renaming.slots(self, self.ir[op].props)?,
                    renaming.entries(self, self.ir[op].attrs)?,
                ));
            }
        }
        for (op, props, attrs) in edits {
            self.ir.set_props(op, props);
            self.ir.set_attrs(op, attrs);
        }
        Ok(())
    }
}
