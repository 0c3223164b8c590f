//! Affine maps and sets.

use super::Printer;
use crate::intern::affine::text::Writer;
use crate::intern::affine::{AffineExpr, AffineExprData, AffineMap, IntegerSet};
use crate::ir::{Span, Use};

impl Printer<'_> {
    pub fn affine_map(&mut self, map: &AffineMap) {
        self.affine_writer().map(map);
    }

    /// Expressions with values for their inputs, as in `%i + symbol(%n), 0`. The first `dims` are dimensions.
    pub fn affine_exprs(&mut self, exprs: &[AffineExpr], dims: u32, inputs: Span<Use>) {
        let (ctx, mut text, mut gaps) = (self.ctx, Vec::new(), Vec::new());
        self.separated(exprs, |printer, &expr| {
            let is_exact = printer.is_exact;
            Writer { exprs: &ctx.affine, out: &mut text, is_exact, gaps: Some(&mut gaps) }.expr(expr);
            let mut written = 0;
            for (at, input) in gaps.drain(..) {
                let (open, position, close) = match input {
                    AffineExprData::Symbol(position) => ("symbol(", dims as usize + position as usize, ")"),
                    AffineExprData::Dim(position) => ("", position as usize, ""),
                    _ => continue,
                };
                printer.put(&text[std::mem::replace(&mut written, at)..at]);
                printer.put(open);
                printer.operands(inputs.slice(position..position + 1));
                printer.put(close);
            }
            printer.put(&text[written..]);
            text.clear();
        });
    }

    pub(super) fn integer_set(&mut self, set: &IntegerSet) {
        self.affine_writer().set(set);
    }

    fn affine_writer(&mut self) -> Writer<'_> {
        Writer { exprs: &self.ctx.affine, out: &mut self.out, is_exact: self.is_exact, gaps: None }
    }
}
