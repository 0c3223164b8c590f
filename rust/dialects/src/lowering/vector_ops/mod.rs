//! The ops of the vector dialect. A vector is nested arrays of rows, and each row is an LLVM vector.

mod masks;
mod memory;
mod positions;
mod rearranging;
mod reductions;

use nvvmcore::diagnostic::require;
use nvvmcore::intern::Type;
use nvvmcore::ir::{Op, Value};
use nvvmcore::limits::MAX_UNROLLED_ROWS;
use nvvmcore::{Context, Result};

use super::emit::member_type;
use super::extents::shape_of;
use super::{Lowering, present};
use crate::lowering::Lowerings;

pub(crate) const TABLES: &[Lowerings] =
    &[masks::NATIVES, memory::NATIVES, positions::NATIVES, rearranging::NATIVES, reductions::NATIVES];

/// How a vector of a fixed size divides into rows.
struct Rows {
    outer: Vec<i64>,
    count: i64,
    lanes: i64,
}

impl Rows {
    fn of(ctx: &Context, vector: Type) -> Result<Self> {
        let mut outer = shape_of(ctx, vector)?;
        let total = outer.iter().fold(1_i64, |total, &size| total.saturating_mul(size));
        require!(
            total <= MAX_UNROLLED_ROWS,
            "{} has more than {MAX_UNROLLED_ROWS} lanes to unroll",
            ctx.show(vector)
        );
        let lanes = outer.pop().unwrap_or(1);
        Ok(Self { outer, count: total / lanes, lanes })
    }

    fn position(&self, row: i64) -> Vec<i64> {
        coordinates(&self.outer, row)
    }
}

/// Where the element with a row-major number lies in a shape.
fn coordinates(shape: &[i64], mut number: i64) -> Vec<i64> {
    let mut place = shape.to_vec();
    for size in place.iter_mut().rev() {
        (*size, number) = (number % *size, number / *size);
    }
    place
}

/// Whether no operand or result of an op is a scalable vector.
fn is_fixed(lowering: &Lowering, op: Op) -> bool {
    lowering
        .ctx
        .op(op)
        .all_types()
        .filter_map(|ty| lowering.ctx.shaped(ty))
        .all(|shaped| shaped.scalable.is_empty())
}

impl Lowering<'_> {
    fn row_at(&mut self, whole: Value, position: &[i64]) -> Result<Value> {
        if position.is_empty() { Ok(whole) } else { self.extract(whole, position) }
    }

    /// A vector of the type `vector`, in its LLVM type, from what `row` gives for the number and the type of each
    /// row. A row for which it gives nothing is that of `start`, or else poison.
    fn build_rows(
        &mut self,
        vector: Type,
        start: Option<Value>,
        mut row: impl FnMut(&mut Self, &Rows, i64, Type) -> Result<Option<Value>>,
    ) -> Result<Value> {
        let (rows, ty) = (Rows::of(self.ctx, vector)?, present(self.convert_type(vector)?)?);
        let (row_type, mut whole) = (member_type(self.ctx, ty, &rows.position(0))?, start);
        for number in 0..rows.count {
            let Some(made) = row(self, &rows, number, row_type)? else { continue };
            if rows.outer.is_empty() {
                return Ok(made);
            }
            let before = whole.map_or_else(|| self.poison(ty), Ok)?;
            whole = Some(self.insert_value(before, made, &rows.position(number))?);
        }
        whole.map_or_else(|| self.poison(ty), Ok)
    }

    fn lane(&mut self, row: Value, index: Value) -> Result<Value> {
        let ty = self.ctx.element_or_self(self.type_of(row));
        self.value("llvm.extractelement", &[row, index], &[], Some(ty))
    }

    fn with_lane(&mut self, row: Value, value: Value, index: Value) -> Result<Value> {
        let ty = self.type_of(row);
        self.value("llvm.insertelement", &[row, value, index], &[], Some(ty))
    }

    fn shuffle(&mut self, pair: [Value; 2], mask: impl IntoIterator<Item = i64>, ty: Type) -> Result<Value> {
        let mask = self.ctx.dense_array_attr(Type::I32, mask);
        self.value("llvm.shufflevector", &pair, &[("mask", mask)], Some(ty))
    }

    /// A row of the type `ty` with one value in every lane.
    fn splat(&mut self, value: Value, ty: Type) -> Result<Value> {
        let (blank, first, lanes) =
            (self.poison(ty)?, self.index_constant(0)?, Rows::of(self.ctx, ty)?.lanes);
        let row = self.with_lane(blank, value, first)?;
        self.shuffle([row, blank], (0..lanes).map(|_| 0), ty)
    }
}
