//! Writing affine expressions, maps and sets.

use super::AffineKind::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::{AffineExpr, AffineExprData, AffineExprs, AffineMap, IntegerSet};
use crate::limits::with_stack;

pub fn write_affine_expr(exprs: &AffineExprs, expr: AffineExpr, out: &mut Vec<u8>) {
    Writer { exprs, out, is_exact: false, gaps: None }.expr(expr);
}

/// Writes what stands between `affine_map<` and `>`.
pub fn write_affine_map(exprs: &AffineExprs, map: &AffineMap, out: &mut Vec<u8>) {
    Writer { exprs, out, is_exact: false, gaps: None }.map(map);
}

/// Writes what stands between `affine_set<` and `>`.
pub fn write_integer_set(exprs: &AffineExprs, set: &IntegerSet, out: &mut Vec<u8>) {
    Writer { exprs, out, is_exact: false, gaps: None }.set(set);
}

pub(crate) struct Writer<'a> {
    pub exprs: &'a AffineExprs,
    pub out: &'a mut Vec<u8>,
    pub is_exact: bool,
    /// If there is a list, dimensions and symbols are not written. It takes them, each with its place in `out`.
    pub gaps: Option<&'a mut Vec<(usize, AffineExprData)>>,
}

impl Writer<'_> {
    pub fn map(&mut self, map: &AffineMap) {
        self.variables(map.dims, map.symbols);
        self.list(" -> (", map.results.iter().copied(), ")", Self::expr);
    }

    pub fn set(&mut self, set: &IntegerSet) {
        self.variables(set.dims, set.symbols);
        self.list(" : (", &set.constraints, ")", |writer, &(expr, is_equality)| {
            writer.expr(expr);
            writer.text(if is_equality { " == 0" } else { " >= 0" });
        });
    }

    fn text(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }

    fn number(&mut self, prefix: &str, number: impl itoa::Integer) {
        self.text(prefix);
        self.text(itoa::Buffer::new().format(number));
    }

    fn list<T>(
        &mut self,
        open: &str,
        items: impl IntoIterator<Item = T>,
        close: &str,
        each: fn(&mut Self, T),
    ) {
        self.text(open);
        for (index, item) in items.into_iter().enumerate() {
            self.text(if index == 0 { "" } else { ", " });
            each(self, item);
        }
        self.text(close);
    }

    fn variables(&mut self, dims: u32, symbols: u32) {
        self.list("(", 0..dims, ")", |writer, position| writer.number("d", position));
        if symbols > 0 {
            self.list("[", 0..symbols, "]", |writer, position| writer.number("s", position));
        }
    }

    pub fn expr(&mut self, expr: AffineExpr) {
        match self.exprs.get(expr) {
            input @ (AffineExprData::Dim(_) | AffineExprData::Symbol(_)) if self.gaps.is_some() => {
                self.gaps.iter_mut().for_each(|gaps| gaps.push((self.out.len(), input)));
            }
            AffineExprData::Dim(position) => self.number("d", position),
            AffineExprData::Symbol(position) => self.number("s", position),
            AffineExprData::Constant(value) => self.number("", value),
            AffineExprData::Binary(kind, left, right) => with_stack(|| match kind {
                Add => {
                    self.expr(left);
                    self.addend(right);
                }
                Mul if self.exprs.as_constant(right) == Some(-1) => {
                    self.text("-");
                    self.operand(left);
                }
                Mul => self.infix(left, " * ", right),
                Mod => self.infix(left, " mod ", right),
                FloorDiv => self.infix(left, " floordiv ", right),
                CeilDiv => self.infix(left, " ceildiv ", right),
            }),
        }
    }

    fn infix(&mut self, left: AffineExpr, operator: &str, right: AffineExpr) {
        self.operand(left);
        self.text(operator);
        self.operand(right);
    }

    /// Writes an expression in parentheses, unless it is a leaf.
    fn operand(&mut self, expr: AffineExpr) {
        let (open, close) = if self.exprs.depth(expr) == 0 { ("", "") } else { ("(", ")") };
        self.text(open);
        self.expr(expr);
        self.text(close);
    }

    /// Writes the right side of a sum, as a subtraction if its constant is negative and has a negation.
    fn addend(&mut self, addend: AffineExpr) {
        let negatable = |value: i64| (i64::MIN + 1..0).contains(&value);
        if let Some(value) = self.exprs.as_constant(addend).filter(|&value| negatable(value)) {
            return self.number(" - ", -value);
        }
        let Some((term, factor)) =
            self.exprs.with_constant(Mul, addend).filter(|&(_, factor)| negatable(factor))
        else {
            self.text(" + ");
            let is_grouped = self.is_exact && self.exprs.operands(Add, addend).is_some();
            return if is_grouped { self.operand(addend) } else { self.expr(addend) };
        };
        self.text(" - ");
        if factor != -1 {
            self.operand(term);
            self.number(" * ", -factor);
        } else if self.exprs.operands(Add, term).is_some() {
            self.operand(term);
        } else {
            self.expr(term);
        }
    }
}
