//! Which symbols are in use, and dropping the others.

use hashbrown::HashSet;

use super::Run;
use crate::intern::Attr;
use crate::ir::{Op, OpRef, SymbolTables};
use crate::schema::Traits;
use crate::{Context, Result};

pub fn run(ctx: &mut Context, root: Op, run: &mut Run) -> Result {
    require_table(ctx.op(root))?;
    run.count("num-dce'd", erase_unused(ctx, root, |_| true));
    Ok(())
}

pub(super) fn require_table(op: OpRef) -> Result {
    match op.has(Traits::SYMBOL_TABLE) {
        true => Ok(()),
        false => Err(op.error("the pass needs a symbol table, so run it on the module round this op")),
    }
}

fn is_symbol(op: OpRef) -> bool {
    op.has(Traits::SYMBOL) && op.symbol_name().is_some()
}

/// Whether an op in `root` is a symbol that only the ops in `root` can refer to.
pub(super) fn is_hidden(op: OpRef, root: Op) -> bool {
    let Some(table) = op.parent().filter(|table| op.id != root && table.has(Traits::SYMBOL_TABLE)) else {
        return false;
    };
    let hides =
        |outer: OpRef| outer.parent().is_none() || !is_symbol(outer) || outer.visibility() == b"private";
    let mut within_root =
        std::iter::successors(Some(table), |outer| outer.parent().filter(|_| outer.id != root));
    is_symbol(op)
        && match op.visibility() {
            b"private" => true,
            b"nested" => within_root.any(hides),
            _ => false,
        }
}

/// Calls `found` with each reference in an op's attributes, and each symbol that it may mean or pass through.
/// The attributes of a symbol table may mean a symbol in it, or one beside it.
pub(super) fn referenced(op: OpRef, tables: &mut SymbolTables, mut found: impl FnMut(Attr, Op)) {
    op.symbol_references(|reference| {
        let around =
            std::iter::successors(Some(op), |op| op.parent()).filter(|op| op.has(Traits::SYMBOL_TABLE));
        for mut table in around.take(1 + usize::from(op.has(Traits::SYMBOL_TABLE))) {
            for &name in op.ctx.as_symbol_ref(reference).unwrap_or_default() {
                let Some(symbol) = tables.find_in(table, &[name]) else { break };
                found(reference, symbol.id);
                table = symbol;
            }
        }
    });
}

/// Erases the hidden symbols that `may_go` allows and that nothing live refers to, and counts them.
pub(super) fn erase_unused(ctx: &mut Context, root: Op, may_go: impl Fn(OpRef) -> bool) -> usize {
    let (mut tables, mut pending) = (SymbolTables::default(), vec![root]);
    let (mut candidates, mut used) = (Vec::new(), HashSet::new());
    let is_candidate = |op: OpRef| op.has(Traits::SYMBOL) && is_hidden(op, root) && may_go(op);
    while let Some(op) = pending.pop() {
        referenced(ctx.op(op), &mut tables, |_, symbol| {
            if used.insert(symbol) && is_candidate(ctx.op(symbol)) {
                pending.push(symbol);
            }
        });
        for child in ctx.op(op).children() {
            if is_candidate(child) { &mut candidates } else { &mut pending }.push(child.id);
        }
    }
    candidates
        .retain(|op| !used.contains(op) && !ctx.ir[*op].results.iter().any(|result| ctx.ir.has_uses(result)));
    candidates.iter().for_each(|&op| ctx.ir.erase_op(op));
    candidates.len()
}
