//! Affine expressions, maps and sets.
//!
//! Expressions are uniqued in an arena, so equal ids mean equal trees. What simplification needs to know
//! of a subtree is stored with it, and nothing walks a tree to find out.

mod flatten;
mod maps;
mod simplify;
mod substitute;
#[cfg(test)]
mod tests;
pub(crate) mod text;

use hashbrown::HashMap;

use crate::Result;
use crate::diagnostic::require;
use crate::limits::{MAX_NESTING, MAX_PARTS, with_stack};
pub use text::{write_affine_expr, write_affine_map, write_integer_set};

/// An expression in an [`AffineExprs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AffineExpr(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineKind {
    Add,
    Mul,
    Mod,
    FloorDiv,
    CeilDiv,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineExprData {
    Dim(u32),
    Symbol(u32),
    Constant(i64),
    Binary(AffineKind, AffineExpr, AffineExpr),
}

#[derive(Clone, Copy, Debug)]
struct Node {
    data: AffineExprData,
    /// A number that is known to divide the value. Zero for the constant zero.
    divisor: u64,
    depth: u32,
    /// The number of operators and leaves when it is written out, up to `u32::MAX`.
    parts: u32,
    symbolic: bool,
}

/// The arena of a context's affine expressions.
#[derive(Clone, Debug, Default)]
pub struct AffineExprs {
    nodes: Vec<Node>,
    ids: HashMap<AffineExprData, AffineExpr>,
}

impl AffineExprs {
    #[inline]
    pub fn get(&self, expr: AffineExpr) -> AffineExprData {
        self.node(expr).data
    }

    pub fn dim(&mut self, position: u32) -> AffineExpr {
        self.intern(AffineExprData::Dim(position))
    }

    pub fn symbol(&mut self, position: u32) -> AffineExpr {
        self.intern(AffineExprData::Symbol(position))
    }

    pub fn constant(&mut self, value: i64) -> AffineExpr {
        self.intern(AffineExprData::Constant(value))
    }

    /// The number of operators on the longest path to a leaf.
    pub fn depth(&self, expr: AffineExpr) -> u32 {
        self.node(expr).depth
    }

    /// The expression, if it is within the limits that keep a walk over it short.
    pub fn bounded(&self, expr: AffineExpr) -> Result<AffineExpr> {
        let Node { depth, parts, .. } = *self.node(expr);
        require!(depth <= MAX_NESTING, "an affine expression may nest at most {MAX_NESTING} levels");
        require!(parts <= MAX_PARTS, "written out, an affine expression may have at most {MAX_PARTS} parts");
        Ok(expr)
    }

    /// Whether the expression names no dimension.
    pub fn is_symbolic(&self, expr: AffineExpr) -> bool {
        self.node(expr).symbolic
    }

    pub fn as_constant(&self, expr: AffineExpr) -> Option<i64> {
        match self.get(expr) {
            AffineExprData::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// The two operands, if the expression's operator is `kind`.
    pub fn operands(&self, kind: AffineKind, expr: AffineExpr) -> Option<(AffineExpr, AffineExpr)> {
        match self.get(expr) {
            AffineExprData::Binary(found, left, right) if found == kind => Some((left, right)),
            _ => None,
        }
    }

    /// The two operands, if the expression's operator is `kind` and the right one is a constant.
    pub fn with_constant(&self, kind: AffineKind, expr: AffineExpr) -> Option<(AffineExpr, i64)> {
        let (left, right) = self.operands(kind, expr)?;
        Some((left, self.as_constant(right)?))
    }

    /// The same tree as one of another arena. `copied` holds the trees that have been.
    pub(super) fn copy_of(
        &mut self,
        other: &Self,
        expr: AffineExpr,
        copied: &mut HashMap<AffineExpr, AffineExpr>,
    ) -> AffineExpr {
        let AffineExprData::Binary(kind, left, right) = other.get(expr) else {
            return self.intern(other.get(expr));
        };
        copied.get(&expr).copied().unwrap_or_else(|| {
            let [left, right] = with_stack(|| [left, right].map(|side| self.copy_of(other, side, copied)));
            let copy = self.intern(AffineExprData::Binary(kind, left, right));
            copied.insert(expr, copy);
            copy
        })
    }

    #[inline]
    fn node(&self, expr: AffineExpr) -> &Node {
        &self.nodes[expr.0 as usize]
    }

    fn intern(&mut self, data: AffineExprData) -> AffineExpr {
        if let Some(&expr) = self.ids.get(&data) {
            return expr;
        }
        let leaf = |divisor, symbolic| Node { data, divisor, depth: 0, parts: 1, symbolic };
        let node = match data {
            AffineExprData::Dim(_) => leaf(1, false),
            AffineExprData::Symbol(_) => leaf(1, true),
            AffineExprData::Constant(value) => leaf(value.unsigned_abs(), true),
            AffineExprData::Binary(kind, left, right) => Node {
                data,
                divisor: self.known_divisor(kind, left, right),
                depth: self.depth(left).max(self.depth(right)) + 1,
                parts: self.node(left).parts.saturating_add(self.node(right).parts).saturating_add(1),
                symbolic: self.is_symbolic(left) && self.is_symbolic(right),
            },
        };
        let expr = AffineExpr(self.nodes.len() as u32);
        self.nodes.push(node);
        self.ids.insert(data, expr);
        expr
    }

    fn known_divisor(&self, kind: AffineKind, left: AffineExpr, right: AffineExpr) -> u64 {
        let (mut a, mut b) = (self.node(left).divisor, self.node(right).divisor);
        match kind {
            AffineKind::Mul => a.checked_mul(b).unwrap_or(a.max(b)),
            AffineKind::Add | AffineKind::Mod => {
                while b != 0 {
                    (a, b) = (b, a % b);
                }
                a
            }
            AffineKind::FloorDiv | AffineKind::CeilDiv => {
                if self.as_constant(right).is_some() && a.checked_rem(b) == Some(0) { a / b } else { 1 }
            }
        }
    }
}

/// A function from dimensions and symbols to a list of results.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AffineMap {
    pub dims: u32,
    pub symbols: u32,
    pub results: Box<[AffineExpr]>,
}

impl AffineMap {
    pub fn identity(exprs: &mut AffineExprs, rank: u32) -> Self {
        Self { dims: rank, symbols: 0, results: (0..rank).map(|position| exprs.dim(position)).collect() }
    }

    /// Whether the results are the dimensions in order. As in MLIR, unused symbols do not count.
    pub fn is_identity(&self, exprs: &AffineExprs) -> bool {
        self.results.iter().map(|&result| exprs.get(result)).eq((0..self.dims).map(AffineExprData::Dim))
    }
}

/// The points at which every constraint holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IntegerSet {
    pub dims: u32,
    pub symbols: u32,
    /// Each expression is zero if its flag is set, and at least zero if not.
    pub constraints: Box<[(AffineExpr, bool)]>,
}
