//! The local rewrites that MLIR applies whenever it builds an expression. They show in printed text, so
//! both the rules and their order matter. A rule whose constant would overflow does not apply.

use super::AffineExprData::{Binary, Dim, Symbol};
use super::AffineKind::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::{AffineExpr, AffineExprs, AffineKind};
use crate::limits::with_stack;

impl AffineExprs {
    /// `left` and `right` joined by `kind`, simplified.
    pub fn binary(&mut self, kind: AffineKind, left: AffineExpr, right: AffineExpr) -> AffineExpr {
        let simplified = with_stack(|| match kind {
            Add => self.simplify_sum(left, right),
            Mul => self.simplify_product(left, right),
            Mod => self.simplify_remainder(left, right),
            FloorDiv | CeilDiv => self.simplify_quotient(kind, left, right),
        });
        simplified.unwrap_or_else(|| {
            let swapped = matches!(kind, Add | Mul)
                && match (self.get(left), self.get(right)) {
                    (Dim(a), Dim(b)) | (Symbol(a), Symbol(b)) => a > b,
                    (Symbol(_), Dim(_)) => true,
                    _ => false,
                };
            self.intern(if swapped { Binary(kind, right, left) } else { Binary(kind, left, right) })
        })
    }

    pub fn negate(&mut self, expr: AffineExpr) -> AffineExpr {
        self.by_constant(Mul, expr, -1)
    }

    pub fn subtract(&mut self, left: AffineExpr, right: AffineExpr) -> AffineExpr {
        let negated = self.negate(right);
        self.binary(Add, left, negated)
    }

    fn by_constant(&mut self, kind: AffineKind, left: AffineExpr, right: i64) -> AffineExpr {
        let right = self.constant(right);
        self.binary(kind, left, right)
    }

    fn is_multiple(&self, expr: AffineExpr, of: i64) -> bool {
        self.node(expr).divisor.is_multiple_of(of.unsigned_abs())
    }

    fn simplify_sum(&mut self, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        let offset = self.with_constant(Add, left);
        match (self.as_constant(left), self.as_constant(right), offset) {
            (Some(a), Some(b), _) => return Some(self.constant(a.checked_add(b)?)),
            (Some(_), None, _) => return Some(self.binary(Add, right, left)),
            (None, Some(0), _) => return Some(left),
            (None, Some(b), Some((base, a))) => return Some(self.by_constant(Add, base, a.checked_add(b)?)),
            _ if self.is_symbolic(left) && !self.is_symbolic(right) => {
                return Some(self.binary(Add, right, left));
            }
            _ => {}
        }
        let [(term, a), (other, b)] =
            [left, right].map(|side| self.with_constant(Mul, side).unwrap_or((side, 1)));
        if term == other {
            return Some(self.by_constant(Mul, term, a.checked_add(b)?));
        }
        if let Some((base, constant)) = offset {
            return self.keep_constant_last(Add, base, constant, right);
        }
        self.simplify_minus_quotient(left, right)
    }

    /// Turns `x - (x floordiv q) * q` into `x mod q`, also where `x` is the last term of a sum.
    fn simplify_minus_quotient(&mut self, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        let (scaled, factor) = self.operands(Mul, right)?;
        let factor = self.as_constant(factor);
        if let (Some(-1), Some((quotient, modulus))) = (factor, self.operands(Mul, scaled)) {
            let cancels = self.operands(FloorDiv, quotient) == Some((left, modulus));
            return cancels.then(|| self.binary(Mod, left, modulus));
        }
        let (dividend, modulus) = self.operands(FloorDiv, scaled)?;
        if dividend == left && self.as_constant(modulus).is_some_and(|q| q > 0 && factor == Some(-q)) {
            return Some(self.binary(Mod, left, modulus));
        }
        let (first, last) = self.operands(Add, left)?;
        let rest = with_stack(|| self.simplify_sum(last, right))?;
        Some(self.binary(Add, first, rest))
    }

    fn simplify_product(&mut self, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        match (self.as_constant(left), self.as_constant(right), self.with_constant(Mul, left)) {
            (Some(a), Some(b), _) => Some(self.constant(a.checked_mul(b)?)),
            (Some(_), None, _) => Some(self.binary(Mul, right, left)),
            _ if !self.is_symbolic(right) => self.is_symbolic(left).then(|| self.binary(Mul, right, left)),
            (None, Some(1), _) => Some(left),
            (None, Some(0), _) => Some(right),
            (None, Some(b), Some((base, a))) => Some(self.by_constant(Mul, base, a.checked_mul(b)?)),
            (None, None, Some((base, constant))) => self.keep_constant_last(Mul, base, constant, right),
            _ => None,
        }
    }

    /// Turns `(base op constant) op other` into `(base op other) op constant`.
    fn keep_constant_last(
        &mut self,
        kind: AffineKind,
        base: AffineExpr,
        constant: i64,
        other: AffineExpr,
    ) -> Option<AffineExpr> {
        // Constants that overflowed when combined stay where they are, or they would swap for ever.
        if self.as_constant(base).is_some() || self.with_constant(kind, base).is_some() {
            return None;
        }
        let joined = self.binary(kind, base, other);
        Some(self.by_constant(kind, joined, constant))
    }

    fn simplify_quotient(
        &mut self,
        kind: AffineKind,
        left: AffineExpr,
        right: AffineExpr,
    ) -> Option<AffineExpr> {
        let divisor = self.as_constant(right).filter(|&divisor| divisor != 0)?;
        if let Some(dividend) = self.as_constant(left) {
            let truncated = dividend.checked_div(divisor)?;
            let fraction_sign = (dividend % divisor).signum() * divisor.signum();
            let step = if kind == FloorDiv { fraction_sign.min(0) } else { fraction_sign.max(0) };
            return Some(self.constant(truncated + step));
        }
        if divisor == 1 {
            return Some(left);
        }
        if let Some((base, factor)) = self.with_constant(Mul, left)
            && factor.checked_rem(divisor) == Some(0)
        {
            return Some(self.by_constant(Mul, base, factor / divisor));
        }
        let (a, b) = self.operands(Add, left).filter(|_| kind == FloorDiv)?;
        (self.is_multiple(a, divisor) || self.is_multiple(b, divisor)).then(|| {
            let [a, b] = [a, b].map(|term| self.binary(FloorDiv, term, right));
            self.binary(Add, a, b)
        })
    }

    fn simplify_remainder(&mut self, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        let modulus = self.as_constant(right).filter(|&modulus| modulus > 0)?;
        if let Some(value) = self.as_constant(left) {
            return Some(self.constant(value.rem_euclid(modulus)));
        }
        if self.is_multiple(left, modulus) {
            return Some(self.constant(0));
        }
        let rest = match self.get(left) {
            Binary(Add, a, b) if self.is_multiple(a, modulus) => b,
            Binary(Add, a, b) if self.is_multiple(b, modulus) => a,
            Binary(Mod, a, b) if self.as_constant(b).is_some_and(|b| b > 0 && b % modulus == 0) => a,
            _ => return None,
        };
        Some(self.binary(Mod, rest, right))
    }
}
