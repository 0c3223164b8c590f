//! How often each op occurs, and which symbols refer to which.

use hashbrown::HashMap;

use crate::Context;
use crate::intern::{AttrData, Str};
use crate::ir::{Op, OpKind, OpRef, Step, SymbolTables, Walk};
use crate::schema::Traits;

/// Counts the ops of each name. `details` pairs op names with an attribute, a string or a symbol reference,
/// by whose value those ops are counted apart.
pub fn count_ops(ctx: &Context, root: Op, details: &[(String, String)]) -> Vec<(Str, Option<Str>, usize)> {
    let details: Vec<(OpKind, &[u8])> = details
        .iter()
        .filter_map(|(name, attribute)| Some((ctx.known_kind(name.as_bytes())?, attribute.as_bytes())))
        .collect();
    let detail_of = |op: OpRef| {
        let attr = op.any_attr(details.iter().find(|detail| detail.0 == op.data().kind)?.1)?;
        if let AttrData::SymbolRef(path) = ctx[attr] { ctx[path].last().copied() } else { ctx.as_str(attr) }
    };
    let (mut counts, mut positions) = (Vec::new(), HashMap::new());
    for op in ctx.ir.preorder(root).map(|op| ctx.op(op)) {
        let key = (op.info().name, detail_of(op));
        let position = *positions.entry(key).or_insert_with(|| {
            counts.push((key.0, key.1, 0));
            counts.len() - 1
        });
        counts[position].2 += 1;
    }
    counts
}

/// A function, a global or the like: a symbol that holds no others.
pub struct Symbol {
    pub op: Op,
    pub name: Str,
    /// The ops in it, and itself.
    pub size: usize,
    /// The positions of the symbols that it refers to, each once.
    pub refers_to: Vec<usize>,
}

/// The symbols in `root` and in the modules nested in it, in the order of the text.
pub fn symbol_graph(ctx: &Context, root: Op) -> Vec<Symbol> {
    let (mut symbols, mut walk) = (Vec::new(), Walk::new(root));
    while let Some(step) = walk.next(&ctx.ir) {
        if let Step::Enter(op) = step
            && !ctx.op(op).has(Traits::SYMBOL_TABLE)
            && let Some(name) = ctx.op(op).symbol_name()
        {
            symbols.push(Symbol { op, name, size: 0, refers_to: Vec::new() });
            walk.skip_regions(op);
        }
    }
    let positions: HashMap<Op, usize> = symbols.iter().map(|symbol| symbol.op).zip(0..).collect();
    let mut tables = SymbolTables::default();
    for symbol in &mut symbols {
        for user in ctx.ir.preorder(symbol.op).map(|op| ctx.op(op)) {
            symbol.size += 1;
            user.symbol_references(|reference| {
                let target = tables.resolve(ctx.op(symbol.op), reference);
                symbol.refers_to.extend(target.and_then(|target| positions.get(&target.id)));
            });
        }
        symbol.refers_to.sort_unstable();
        symbol.refers_to.dedup();
    }
    symbols
}
