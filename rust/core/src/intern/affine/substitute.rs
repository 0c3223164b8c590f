//! Expressions with some of their parts replaced.

use hashbrown::HashSet;

use super::AffineExprData::{Binary, Constant, Dim, Symbol};
use super::{AffineExpr, AffineExprData, AffineExprs};
use crate::Result;
use crate::diagnostic::refuse;
use crate::limits::with_stack;

/// What a part becomes, or `None` to look inside it.
type Rule<'r> = &'r mut dyn FnMut(&mut AffineExprs, AffineExpr) -> Result<Option<AffineExpr>>;

impl AffineExprs {
    /// `expr` with the outermost parts that `rule` knows replaced, and simplified again.
    pub fn substitute(&mut self, expr: AffineExpr, rule: Rule) -> Result<AffineExpr> {
        if let Some(replacement) = rule(self, expr)? {
            return Ok(replacement);
        }
        let Binary(kind, left, right) = self.get(expr) else { return Ok(expr) };
        let [new_left, new_right] = [left, right].map(|side| with_stack(|| self.substitute(side, rule)));
        match (new_left?, new_right?) {
            same if same == (left, right) => Ok(expr),
            (left, right) => {
                let joined = self.binary(kind, left, right);
                self.bounded(joined)
            }
        }
    }

    /// `expr` with these in place of its first dimensions and symbols.
    pub fn with_inputs(
        &mut self,
        expr: AffineExpr,
        dims: &[AffineExpr],
        symbols: &[AffineExpr],
    ) -> Result<AffineExpr> {
        self.substitute(expr, &mut |exprs, part| {
            Ok(match exprs.get(part) {
                Dim(position) => dims.get(position as usize).copied(),
                Symbol(position) => symbols.get(position as usize).copied(),
                _ => None,
            })
        })
    }

    /// `expr` with `by` added to the positions in `range` of its dimensions, or of its `symbols`.
    pub fn shifted(
        &mut self,
        expr: AffineExpr,
        symbols: bool,
        range: std::ops::Range<u32>,
        by: u32,
    ) -> Result<AffineExpr> {
        self.substitute(expr, &mut |exprs, part| {
            let position = match (exprs.get(part), symbols) {
                (Dim(position), false) | (Symbol(position), true) if range.contains(&position) => position,
                _ => return Ok(None),
            };
            let Some(moved) = position.checked_add(by) else { refuse!("a position is at most {}", u32::MAX) };
            Ok(Some(if symbols { exprs.symbol(moved) } else { exprs.dim(moved) }))
        })
    }

    /// The dimensions and symbols that some expressions name, each once.
    pub fn inputs_of(&self, exprs: impl IntoIterator<Item = AffineExpr>) -> Vec<AffineExprData> {
        let (mut pending, mut seen, mut inputs) = (Vec::from_iter(exprs), HashSet::new(), Vec::new());
        while let Some(expr) = pending.pop() {
            match self.get(expr) {
                _ if !seen.insert(expr) => {}
                Constant(_) => {}
                Binary(_, left, right) => pending.extend([left, right]),
                input => inputs.push(input),
            }
        }
        inputs
    }

    /// Refuses expressions that name an input past these counts.
    pub fn check_inputs(
        &self,
        exprs: impl IntoIterator<Item = AffineExpr>,
        dims: u32,
        symbols: u32,
    ) -> Result {
        for input in self.inputs_of(exprs) {
            match input {
                Dim(position) if position >= dims => {
                    refuse!("d{position} is used, but the number of dimensions is {dims}")
                }
                Symbol(position) if position >= symbols => {
                    refuse!("s{position} is used, but the number of symbols is {symbols}")
                }
                _ => {}
            }
        }
        Ok(())
    }
}
