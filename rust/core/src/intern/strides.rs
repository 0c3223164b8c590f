//! A memref's layout, as strides and as an affine map.

use super::affine::AffineExprData::{Binary, Constant, Dim, Symbol};
use super::affine::AffineKind::{Add, Mul};
use super::affine::{AffineExpr, AffineExprs, AffineMap};
use super::{Attr, AttrData, DYNAMIC, Type, TypeData};
use crate::diagnostic::refuse;
use crate::limits::with_stack;
use crate::{Context, Result};

/// `a` and `b` combined, or [`DYNAMIC`] if either is or the result overflows.
fn combine(a: i64, b: i64, operator: fn(i64, i64) -> Option<i64>) -> i64 {
    if a == DYNAMIC || b == DYNAMIC { DYNAMIC } else { operator(a, b).unwrap_or(DYNAMIC) }
}

/// The sum of two sizes, strides or offsets.
pub fn sum(a: i64, b: i64) -> i64 {
    combine(a, b, i64::checked_add)
}

/// Their product, which is zero if either is, whatever the other may be.
pub fn product(a: i64, b: i64) -> i64 {
    if a == 0 || b == 0 { 0 } else { combine(a, b, i64::checked_mul) }
}

/// An expression of one arena, in another.
fn copied(from: &AffineExprs, expr: AffineExpr, to: &mut AffineExprs) -> AffineExpr {
    match from.get(expr) {
        Dim(position) => to.dim(position),
        Symbol(position) => to.symbol(position),
        Constant(value) => to.constant(value),
        Binary(kind, left, right) => {
            let [left, right] = [left, right].map(|side| with_stack(|| copied(from, side, to)));
            to.binary(kind, left, right)
        }
    }
}

fn row_major(shape: &[i64]) -> Vec<i64> {
    let mut strides = vec![1; shape.len()];
    for dim in (1..shape.len()).rev() {
        let size = if shape[dim] == 0 { DYNAMIC } else { shape[dim] };
        strides[dim - 1] = combine(strides[dim], size, i64::checked_mul);
    }
    strides
}

/// The factor of each dimension in `expr` and what is left over, if it is linear in the dimensions.
fn linear_parts(exprs: &AffineExprs, expr: AffineExpr, rank: usize) -> Option<(Vec<i64>, i64)> {
    let (mut strides, mut offset, mut pending) = (vec![0; rank], 0, vec![(expr, 1)]);
    while let Some((part, factor)) = pending.pop() {
        let times = |other| combine(factor, exprs.as_constant(other).unwrap_or(DYNAMIC), i64::checked_mul);
        match exprs.get(part) {
            Constant(_) => offset = combine(offset, times(part), i64::checked_add),
            _ if exprs.is_symbolic(part) => offset = DYNAMIC,
            Dim(dim) => {
                let stride = strides.get_mut(dim as usize)?;
                *stride = combine(*stride, factor, i64::checked_add);
            }
            Binary(Add, left, right) => pending.extend([(left, factor), (right, factor)]),
            Binary(Mul, left, right) if exprs.is_symbolic(right) => pending.push((left, times(right))),
            _ => return None,
        }
    }
    Some((strides, offset))
}

impl Context {
    fn ranked_memref(&self, ty: Type) -> Result<(&[i64], Option<Attr>)> {
        match self[ty] {
            TypeData::MemRef { shape: Some(shape), layout, .. } => Ok((&self[shape], layout)),
            _ => refuse!("{} is not a memref with a rank", self.show(ty)),
        }
    }

    /// How many symbols [`Self::layout_map`] has.
    pub fn layout_symbols(&self, ty: Type) -> usize {
        match self.ranked_memref(ty).ok().and_then(|(_, layout)| layout).map(|layout| &self[layout]) {
            Some(AttrData::AffineMap(map)) => map.symbols as usize,
            Some(AttrData::Strided { offset, strides }) => {
                self[*strides].iter().chain([offset]).filter(|&&number| number == DYNAMIC).count()
            }
            _ => 0,
        }
    }

    /// The layout of a ranked memref, which is the identity map if it states none.
    pub fn layout_attr(&mut self, ty: Type) -> Result<Attr> {
        let (shape, layout) = self.ranked_memref(ty)?;
        let rank = shape.len() as u32;
        Ok(layout.unwrap_or_else(|| {
            let identity = AffineMap::identity(&mut self.affine, rank);
            self.leaf(AttrData::AffineMap(identity))
        }))
    }

    /// That layout as a map, with a symbol for a dynamic offset and for each dynamic stride.
    pub fn layout_map(&mut self, ty: Type) -> Result<Attr> {
        let layout = self.layout_attr(ty)?;
        let AttrData::Strided { offset, strides } = self[layout] else { return Ok(layout) };
        let (strides, exprs, mut symbols) = (self[strides].to_vec(), &mut self.affine, 0);
        let mut number = |exprs: &mut AffineExprs, value| {
            symbols += u32::from(value == DYNAMIC);
            if value == DYNAMIC { exprs.symbol(symbols - 1) } else { exprs.constant(value) }
        };
        let mut address = number(exprs, offset);
        for (dim, &stride) in (0..).zip(&strides) {
            let (dim, stride) = (exprs.dim(dim), number(exprs, stride));
            let step = exprs.binary(Mul, dim, stride);
            address = exprs.binary(Add, address, step);
            exprs.bounded(address)?;
        }
        let map = AffineMap::new(exprs, strides.len() as u32, symbols, vec![address])?;
        Ok(self.leaf(AttrData::AffineMap(map)))
    }

    /// The strides and the offset of a ranked memref, in elements, if its layout can be put that way.
    pub fn strides_and_offset(&self, ty: Type) -> Result<Option<(Vec<i64>, i64)>> {
        let (shape, layout) = self.ranked_memref(ty)?;
        let (rank, address) = match layout.map(|layout| &self[layout]) {
            Some(&AttrData::Strided { offset, strides }) => {
                return Ok(Some((self[strides].to_vec(), offset)));
            }
            Some(AttrData::AffineMap(map)) if !map.is_identity(&self.affine) => match *map.results {
                [address] => (shape.len(), address),
                _ => return Ok(None),
            },
            _ => return Ok(Some((row_major(shape), 0))),
        };
        // Flattening makes expressions, and checks cannot add to the context.
        let mut scratch = AffineExprs::default();
        let address = copied(&self.affine, address, &mut scratch);
        let address = scratch.flattened(address);
        Ok(linear_parts(&scratch, address, rank))
    }
}
