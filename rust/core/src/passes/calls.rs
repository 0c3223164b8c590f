//! Following a call to the function that it runs.

use crate::intern::Attr;
use crate::ir::flow::Insight;
use crate::ir::{Block, OpRef, Span, SymbolTables, Use};
use crate::schema::{CallSchema, Traits};

/// A call of a function that has a body, stands in the caller's symbol table, and takes what it is passed.
pub(super) struct Call<'c> {
    pub schema: &'static CallSchema,
    pub reference: Attr,
    pub callee: OpRef<'c>,
    pub entry: Block,
    pub arguments: Span<Use>,
    pub is_inlinable: bool,
}

pub(super) fn body_of(op: OpRef) -> Option<Block> {
    op.ctx.ir[op.data().regions.first().filter(|_| op.has(Traits::FUNCTION_LIKE))?].first
}

impl<'c> Call<'c> {
    #[inline]
    pub fn of(op: OpRef<'c>, tables: &mut SymbolTables) -> Option<Self> {
        let (ctx, schema) = (op.ctx, op.schema()?.call.as_ref()?);
        let reference = op
            .attr(&*schema.callee)
            .filter(|&path| ctx.as_symbol_ref(path).is_some_and(|path| path.len() == 1))?;
        let (callee, arguments) = (tables.resolve(op, reference)?, op.operands(&*schema.arguments));
        let (entry, insight) =
            (body_of(callee)?, schema.rule.map_or(Insight::Inlinable, |rule| rule(op, callee)));
        let is_inlinable = insight == Insight::Inlinable
            && [op, callee].iter().all(|op| op.any_attr(b"no_inline").is_none());
        let fits = ctx.ir.used_types(arguments).eq(ctx.ir.argument_types(entry));
        (insight > Insight::Opaque && fits).then_some(Self {
            schema,
            reference,
            callee,
            entry,
            arguments,
            is_inlinable,
        })
    }
}
