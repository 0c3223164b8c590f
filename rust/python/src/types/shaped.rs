//! `ShapedType`, vectors and tensors. MLIR's `get_unchecked` checks here too; it differs from `get` in taking
//! a context, where that takes a location for the error.

use nvvmcore::intern::{DYNAMIC, Shaped, TypeData};
use pyo3::prelude::*;

use super::TypeClass::{MemRef, RankedTensor, UnrankedMemRef, UnrankedTensor, Vector};
use super::{Type, type_class};
use crate::attributes::Attribute;
use crate::context::{Context, Locked};
use crate::errors::value_error;
use crate::locations::{Location, Place};
use crate::uniqued::{Items, Sizes, Uniqued, position, read, subclass, wrong_class};

impl Type {
    /// A shaped type with this element type.
    pub(super) fn shaped(
        &self,
        py: Python,
        loc: Option<&Location>,
        data: impl FnOnce(&mut nvvmcore::Context) -> TypeData,
    ) -> PyResult<Self> {
        let place = Place::new(&self.context, loc)?;
        Self::interned(py, self.context.clone_ref(py), |core| {
            let data = data(core);
            core.ty(data).map_err(|error| place.failure(py, "Invalid type", error))
        })
    }

    /// Refuses a `context=` that is not this type's.
    pub fn within(&self, context: Option<Py<Context>>) -> PyResult<&Self> {
        context.map_or(Ok(()), |context| context.owns(&self.context, Self::NOUN)).map(|()| self)
    }
}

impl ShapedType {
    fn view<R>(slf: &Bound<Self>, read: impl FnOnce(Shaped) -> R) -> PyResult<R> {
        let ty = Self::base(slf);
        ty.ask(slf.py(), |core| core.shaped(ty.id).map(read).ok_or_else(wrong_class))
    }

    fn ranked<R>(slf: &Bound<Self>, read: impl FnOnce(&[i64]) -> R) -> PyResult<R> {
        Self::view(slf, |shaped| shaped.shape.map(read))?
            .ok_or_else(|| value_error("this type has no rank, and so no shape"))
    }
}

subclass! {
    /// A vector, a tensor or a memref.
    ShapedType(Type) of Type(cast_from_type)
    if Vector | RankedTensor | UnrankedTensor | MemRef | UnrankedMemRef, {
        #[classattr]
        fn static_typeid() -> super::NoTypeID {
            super::NoTypeID
        }

        #[getter]
        fn element_type<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
            Type::wrap(slf.py(), &Self::base(slf).context, Self::view(slf, |shaped| shaped.element)?)
        }

        #[getter]
        fn has_rank(slf: &Bound<Self>) -> PyResult<bool> {
            Self::view(slf, |shaped| shaped.shape.is_some())
        }

        #[getter]
        fn has_static_shape(slf: &Bound<Self>) -> PyResult<bool> {
            Self::view(slf, |shaped| shaped.shape.is_some_and(|shape| !shape.contains(&DYNAMIC)))
        }

        #[getter]
        fn rank(slf: &Bound<Self>) -> PyResult<usize> {
            Self::ranked(slf, <[i64]>::len)
        }

        #[getter]
        fn shape(slf: &Bound<Self>) -> PyResult<Vec<i64>> {
            Self::ranked(slf, <[i64]>::to_vec)
        }

        fn get_dim_size(slf: &Bound<Self>, dim: i64) -> PyResult<i64> {
            Self::ranked(slf, |shape| Ok(shape[position(dim, shape.len())?]))?
        }

        fn is_dynamic_dim(slf: &Bound<Self>, dim: i64) -> PyResult<bool> {
            Ok(Self::get_dim_size(slf, dim)? == DYNAMIC)
        }

        fn is_static_dim(slf: &Bound<Self>, dim: i64) -> PyResult<bool> {
            Ok(Self::get_dim_size(slf, dim)? != DYNAMIC)
        }

        #[staticmethod]
        fn is_dynamic_size(dim_size: i64) -> bool {
            dim_size == DYNAMIC
        }

        #[staticmethod]
        fn is_static_size(dim_size: i64) -> bool {
            dim_size != DYNAMIC
        }

        #[staticmethod]
        fn is_dynamic_stride_or_offset(dim_size: i64) -> bool {
            dim_size == DYNAMIC
        }

        #[staticmethod]
        fn is_static_stride_or_offset(dim_size: i64) -> bool {
            dim_size != DYNAMIC
        }

        #[staticmethod]
        fn get_dynamic_size() -> i64 {
            DYNAMIC
        }

        #[staticmethod]
        fn get_dynamic_stride_or_offset() -> i64 {
            DYNAMIC
        }
    }
}

/// The positions of the scalable dimensions, in order, from a flag for each dimension or from positions.
fn scalable_positions(
    rank: usize,
    flags: Option<Items<bool>>,
    positions: Option<Sizes>,
) -> PyResult<Vec<i64>> {
    match (flags, positions) {
        (None, None) => Ok(Vec::new()),
        (Some(Items(flags)), None) if flags.len() == rank => {
            Ok((0..).zip(flags).filter_map(|(dim, flag)| flag.then_some(dim)).collect())
        }
        (None, Some(Items(mut dims))) if dims.iter().all(|dim| (0..rank as i64).contains(dim)) => {
            dims.sort_unstable();
            dims.dedup();
            Ok(dims)
        }
        (Some(_), None) => {
            Err(value_error(format!("`scalable` needs a flag for each of the {rank} dimensions")))
        }
        (None, Some(_)) => {
            Err(value_error(format!("each of `scalable_dims` must be at least 0 and below {rank}")))
        }
        (Some(_), Some(_)) => Err(value_error("pass `scalable` or `scalable_dims`, not both")),
    }
}

type_class! {
    /// A fixed number of scalars, kept in registers.
    VectorType(ShapedType) = Vector, "vector", {
        #[staticmethod]
        #[pyo3(signature = (shape, element_type, *, scalable = None, scalable_dims = None, loc = None))]
        fn get<'py>(
            py: Python<'py>,
            shape: Sizes,
            element_type: &Type,
            scalable: Option<Items<bool>>,
            scalable_dims: Option<Sizes>,
            loc: Option<&Location>,
        ) -> PyResult<Bound<'py, Self>> {
            let scalable = scalable_positions(shape.0.len(), scalable, scalable_dims)?;
            let ty = element_type.shaped(py, loc, |core| TypeData::Vector {
                shape: core.dims(&shape.0),
                scalable: core.dims(&scalable),
                element: element_type.id,
            })?;
            Self::object(py, ty)
        }

        #[staticmethod]
        #[pyo3(signature = (shape, element_type, *, scalable = None, scalable_dims = None, context = None))]
        fn get_unchecked<'py>(
            py: Python<'py>,
            shape: Sizes,
            element_type: &Type,
            scalable: Option<Items<bool>>,
            scalable_dims: Option<Sizes>,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            Self::get(py, shape, element_type.within(context)?, scalable, scalable_dims, None)
        }

        #[getter]
        fn scalable(slf: &Bound<Self>) -> PyResult<bool> {
            ShapedType::view(slf.as_super(), |shaped| !shaped.scalable.is_empty())
        }

        #[getter]
        fn scalable_dims(slf: &Bound<Self>) -> PyResult<Vec<bool>> {
            read!(slf, |core| TypeData::Vector { shape, scalable, .. } => {
                (0..core[shape].len() as i64).map(|dim| core[scalable].binary_search(&dim).is_ok()).collect()
            })
        }
    }
}

type_class! {
    /// An array that is a value, of a known rank.
    RankedTensorType(ShapedType) = RankedTensor, "tensor", {
        #[staticmethod]
        #[pyo3(signature = (shape, element_type, encoding = None, loc = None))]
        fn get<'py>(
            py: Python<'py>,
            shape: Sizes,
            element_type: &Type,
            encoding: Option<&Attribute>,
            loc: Option<&Location>,
        ) -> PyResult<Bound<'py, Self>> {
            let encoding = Attribute::optional_id(encoding, &element_type.context)?;
            let ty = element_type.shaped(py, loc, |core| TypeData::Tensor {
                shape: Some(core.dims(&shape.0)),
                element: element_type.id,
                encoding,
            })?;
            Self::object(py, ty)
        }

        #[staticmethod]
        #[pyo3(signature = (shape, element_type, encoding = None, context = None))]
        fn get_unchecked<'py>(
            py: Python<'py>,
            shape: Sizes,
            element_type: &Type,
            encoding: Option<&Attribute>,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            Self::get(py, shape, element_type.within(context)?, encoding, None)
        }

        #[getter]
        fn encoding<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Bound<'py, PyAny>>> {
            let encoding = read!(slf, |core| TypeData::Tensor { encoding, .. } => encoding)?;
            encoding.map(|id| Attribute::wrap(slf.py(), &Self::base(slf).context, id)).transpose()
        }
    }
}

type_class! {
    /// An array that is a value, of any rank.
    UnrankedTensorType(ShapedType) = UnrankedTensor, "unranked_tensor", {
        #[staticmethod]
        #[pyo3(signature = (element_type, loc = None))]
        fn get<'py>(
            py: Python<'py>,
            element_type: &Type,
            loc: Option<&Location>,
        ) -> PyResult<Bound<'py, Self>> {
            let data = TypeData::Tensor { shape: None, element: element_type.id, encoding: None };
            Self::object(py, element_type.shaped(py, loc, |_| data)?)
        }

        #[staticmethod]
        #[pyo3(signature = (element_type, context = None))]
        fn get_unchecked<'py>(
            py: Python<'py>,
            element_type: &Type,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            Self::get(py, element_type.within(context)?, None)
        }
    }
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<ShapedType>()?;
    module.add_class::<VectorType>()?;
    module.add_class::<RankedTensorType>()?;
    module.add_class::<UnrankedTensorType>()
}
