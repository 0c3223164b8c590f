//! Vectors, tensors and memrefs: one view of all three, and what each may hold.

use serde::Deserialize;

use super::{Attr, AttrData, Type, TypeData};
use crate::diagnostic::{refuse, require};
use crate::limits::MAX_RANK;
use crate::{Context, Result};

/// A size, stride or offset that is known only at run time, written `?`.
pub const DYNAMIC: i64 = i64::MIN;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Container {
    Vector,
    Tensor,
    MemRef,
}

#[derive(Clone, Copy, Debug)]
pub struct Shaped<'c> {
    pub container: Container,
    /// `None` if unranked.
    pub shape: Option<&'c [i64]>,
    /// The positions of a vector's scalable dimensions.
    pub scalable: &'c [i64],
    pub element: Type,
}

impl Shaped<'_> {
    /// The number of elements, if the shape is static and the number fits.
    pub fn element_count(&self) -> Option<i64> {
        let shape = self.shape.filter(|shape| !shape.contains(&DYNAMIC))?;
        if shape.contains(&0) {
            return Some(0);
        }
        shape.iter().try_fold(1_i64, |count, &size| count.checked_mul(size))
    }
}

impl Context {
    pub fn shaped(&self, ty: Type) -> Option<Shaped<'_>> {
        let (container, shape, scalable, element) = match self[ty] {
            TypeData::Vector { shape, scalable, element } => {
                (Container::Vector, Some(shape), &self[scalable], element)
            }
            TypeData::Tensor { shape, element, .. } => (Container::Tensor, shape, &[][..], element),
            TypeData::MemRef { shape, element, .. } => (Container::MemRef, shape, &[][..], element),
            _ => return None,
        };
        Some(Shaped { container, shape: shape.map(|shape| &self[shape]), scalable, element })
    }

    /// The element type of a vector, tensor or memref, and any other type as it is.
    pub fn element_or_self(&self, ty: Type) -> Type {
        self.shaped(ty).map_or(ty, |shaped| shaped.element)
    }

    /// `element` in the shape of `like`, or alone if that has no shape.
    pub fn with_element(&mut self, like: Type, element: Type) -> Result<Type> {
        let mut data = self[like];
        match &mut data {
            TypeData::Vector { element: slot, .. }
            | TypeData::Tensor { element: slot, .. }
            | TypeData::MemRef { element: slot, .. } => *slot = element,
            _ => return Ok(element),
        }
        self.ty(data)
    }

    pub(super) fn check_shaped(&self, data: TypeData) -> Result {
        use TypeData::*;
        let (container, shape, element) = match data {
            Vector { shape, element, .. } => ("vector", Some(shape), element),
            Tensor { shape, element, .. } => ("tensor", shape, element),
            MemRef { shape, element, .. } => ("memref", shape, element),
            _ => return Ok(()),
        };
        let rank = shape.map_or(0, |shape| self[shape].len());
        require!(rank <= MAX_RANK, "a {container} has at most {MAX_RANK} dimensions");
        let fits = match (data, self[element]) {
            (_, Integer { .. } | Index | Float(_)) => true,
            (Vector { .. }, Defined(defined)) => defined.schema.vector_element,
            (MemRef { .. }, Defined(defined)) => defined.schema.memref_element,
            (Vector { .. }, _) => false,
            (_, Complex(_) | Vector { .. } | Opaque(_) | Defined(_)) | (MemRef { .. }, MemRef { .. }) => true,
            _ => false,
        };
        require!(fits, "a {container} cannot hold {}", self.show(element));

        let shape = shape.map_or(&[][..], |shape| &self[shape]);
        if let Vector { .. } = data {
            require!(shape.iter().all(|&size| size > 0), "each size of a vector is a constant of 1 or more");
        }
        require!(
            shape.iter().all(|&size| size >= 0 || size == DYNAMIC),
            "a {container} has no negative size"
        );
        if let MemRef { layout, space, .. } = data {
            layout.map_or(Ok(()), |layout| self.check_layout(layout, shape.len()))?;
            space.map_or(Ok(()), |space| self.check_memory_space(space))?;
        }
        Ok(())
    }

    fn check_layout(&self, layout: Attr, rank: usize) -> Result {
        let described = match &self[layout] {
            AttrData::AffineMap(map) => map.dims as usize,
            AttrData::Strided { strides, .. } => self[*strides].len(),
            _ => refuse!("a memref's layout is an affine map or strides, not {}", self.show(layout)),
        };
        require!(described == rank, "the layout is for rank {described}, but the memref has rank {rank}");
        Ok(())
    }

    fn check_memory_space(&self, space: Attr) -> Result {
        use AttrData::*;
        require!(
            matches!(self[space], Integer { .. } | String { .. } | Dict(_) | Opaque { .. } | Defined(_)),
            "a memory space is an integer, a string, a dictionary or a dialect's attribute, not {}",
            self.show(space)
        );
        Ok(())
    }
}
