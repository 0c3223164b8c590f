//! Simplification of a whole expression: it is flattened to a sum of multiples of terms, and built again.
//! A quotient, and a product or remainder of two unknowns, is a term of its own.

use std::collections::BTreeMap;

use hashbrown::HashMap;

use super::AffineExprData::{Binary, Constant, Dim, Symbol};
use super::AffineKind::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::{AffineExpr, AffineExprs, AffineKind};
use crate::limits::with_stack;

/// In the order in which they are written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Term {
    Dim(u32),
    Symbol(u32),
    Compound(usize),
    One,
}

/// The factor of each term, which is never zero.
type Sum = BTreeMap<Term, i64>;

fn constant(sum: &Sum) -> Option<i64> {
    sum.keys().all(|&term| term == Term::One).then(|| sum.get(&Term::One).copied().unwrap_or(0))
}

fn add(sum: &mut Sum, term: Term, factor: i64) -> Option<()> {
    match sum.get(&term).unwrap_or(&0).checked_add(factor)? {
        0 => sum.remove(&term),
        total => sum.insert(term, total),
    };
    Some(())
}

fn scaled(sum: Sum, by: i64) -> Option<Sum> {
    sum.into_iter().filter(|_| by != 0).map(|(term, factor)| Some((term, factor.checked_mul(by)?))).collect()
}

/// The fraction `sum / divisor` in lowest terms. The divisor is positive.
fn reduced(sum: &Sum, divisor: i64) -> (Sum, i64) {
    let common = sum.values().fold(divisor, |mut a, &factor| {
        let mut b = factor.rem_euclid(a);
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a
    });
    (sum.iter().map(|(&term, factor)| (term, factor / common)).collect(), divisor / common)
}

/// Its methods give `None` where a number overflows, or a constant divisor is not positive.
struct Flattener<'e> {
    exprs: &'e mut AffineExprs,
    compounds: Vec<AffineExpr>,
    numbers: HashMap<AffineExpr, usize>,
}

impl Flattener<'_> {
    fn flatten(&mut self, expr: AffineExpr) -> Option<Sum> {
        let (kind, left, right) = match self.exprs.get(expr) {
            Dim(position) => return Some([(Term::Dim(position), 1)].into()),
            Symbol(position) => return Some([(Term::Symbol(position), 1)].into()),
            Constant(value) => return scaled([(Term::One, 1)].into(), value),
            Binary(kind, left, right) => (kind, left, right),
        };
        if !matches!(kind, Add | Mul)
            && let Some(quotient) = self.exact_quotient(left, right)
        {
            return if kind == Mod { Some(Sum::new()) } else { with_stack(|| self.flatten(quotient)) };
        }
        let (mut left, right) = with_stack(|| Some((self.flatten(left)?, self.flatten(right)?)))?;
        match (kind, constant(&right)) {
            (Add, _) => right.into_iter().try_for_each(|(term, factor)| add(&mut left, term, factor))?,
            (_, None) => left = [(self.compound(kind, &left, &right), 1)].into(),
            (Mul, Some(by)) => left = scaled(left, by)?,
            (_, Some(..=0)) => return None,
            (Mod | FloorDiv | CeilDiv, Some(by)) => match (kind, reduced(&left, by)) {
                (Mod, (_, 1)) => left.clear(),
                (_, (dividend, 1)) => left = dividend,
                (_, (dividend, divisor)) => {
                    let rounding = if kind == Mod { FloorDiv } else { kind };
                    let quotient = self.compound(rounding, &dividend, &[(Term::One, divisor)].into());
                    match kind {
                        Mod => add(&mut left, quotient, -by)?,
                        _ => left = [(quotient, 1)].into(),
                    }
                }
            },
        }
        Some(left)
    }

    /// `expr` divided by a symbol, if each of its summands has that symbol as a factor.
    fn exact_quotient(&mut self, expr: AffineExpr, symbol: AffineExpr) -> Option<AffineExpr> {
        let Symbol(_) = self.exprs.get(symbol) else { return None };
        let divide = |this: &mut Self, part| with_stack(|| this.exact_quotient(part, symbol));
        let (kind, left, right) = match self.exprs.get(expr) {
            _ if expr == symbol => return Some(self.exprs.constant(1)),
            Binary(Add, left, right) => (Add, divide(self, left)?, divide(self, right)?),
            Binary(Mul, left, right) => match divide(self, left) {
                Some(left) => (Mul, left, right),
                None => (Mul, left, divide(self, right)?),
            },
            _ => return None,
        };
        Some(self.exprs.binary(kind, left, right))
    }

    fn compound(&mut self, kind: AffineKind, left: &Sum, right: &Sum) -> Term {
        let (left, right) = (self.build(left), self.build(right));
        let expr = self.exprs.binary(kind, left, right);
        Term::Compound(*self.numbers.entry(expr).or_insert_with(|| {
            self.compounds.push(expr);
            self.compounds.len() - 1
        }))
    }

    fn build(&mut self, sum: &Sum) -> AffineExpr {
        let mut total = self.exprs.constant(0);
        for (&term, &factor) in sum {
            let term = match term {
                Term::Dim(position) => self.exprs.dim(position),
                Term::Symbol(position) => self.exprs.symbol(position),
                Term::Compound(number) => self.compounds[number],
                Term::One => self.exprs.constant(1),
            };
            let factor = self.exprs.constant(factor);
            let multiple = self.exprs.binary(Mul, term, factor);
            total = self.exprs.binary(Add, total, multiple);
        }
        total
    }
}

impl AffineExprs {
    /// An equal expression in which like terms are gathered. One that cannot be flattened stays as it is.
    pub fn flattened(&mut self, expr: AffineExpr) -> AffineExpr {
        let mut flattener = Flattener { exprs: self, compounds: Vec::new(), numbers: HashMap::new() };
        let flat = flattener.flatten(expr).map(|sum| flattener.build(&sum));
        flat.and_then(|flat| self.bounded(flat).ok()).unwrap_or(expr)
    }
}
