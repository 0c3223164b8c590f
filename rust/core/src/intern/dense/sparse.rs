//! Sparse elements: positions in a shape, and a value for each.

use super::DenseValues;
use crate::diagnostic::{refuse, require};
use crate::intern::{Attr, AttrData, Type};
use crate::{Context, Result};

impl Context {
    /// `indices` is dense, of `i64`, with one row for each of the dense `values`. At rank 1 it may be flat.
    pub fn sparse_attr(&mut self, ty: Type, indices: Attr, values: Attr) -> Result<Attr> {
        let shape_of = |ty| self.shaped(ty).filter(|shaped| shaped.element_count().is_some())?.shape;
        let Some(shape) = shape_of(ty) else {
            refuse!("sparse elements need a type with a static shape, not {}", self.show(ty))
        };
        let (AttrData::Dense { ty: index_type, values: rows }, &AttrData::Dense { ty: value_type, .. }) =
            (&self[indices], &self[values])
        else {
            refuse!("the indices and the values of sparse elements are both dense elements")
        };
        let (DenseValues::Scalars(coordinates), Type::I64) =
            (&rows.values, self.element_or_self(*index_type))
        else {
            refuse!("sparse indices are of i64, not {}", self.show(*index_type))
        };
        let Some(&[count]) = shape_of(value_type) else {
            refuse!("sparse values are one flat list, not a {}", self.show(value_type))
        };
        require!(
            self.element_or_self(value_type) == self.element_or_self(ty),
            "the sparse elements of {} cannot have the values of a {}",
            self.show(ty),
            self.show(value_type)
        );
        let (rank, found) = (shape.len(), shape_of(*index_type).unwrap_or_default());
        require!(
            found == [count, rank as i64] || rank == 1 && found == [count],
            "with {count} values at rank {rank}, the indices need the shape [{count}, {rank}], not {found:?}"
        );

        // A splat stands for each coordinate of a row.
        let checked = if rows.splat { rank * usize::from(count > 0) } else { coordinates.len() };
        let pairs = coordinates.i64s().cycle().zip(shape.iter().cycle()).take(checked);
        for (position, (coordinate, &size)) in pairs.enumerate() {
            require!(
                (0..size).contains(&coordinate),
                "sparse index {} has the coordinate {coordinate}, outside a dimension of size {size}",
                position / rank
            );
        }
        self.attr(AttrData::Sparse { ty, indices, values })
    }
}
