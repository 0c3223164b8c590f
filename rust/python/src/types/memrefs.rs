//! References to memory.

use nvvmcore::intern::TypeData;
use pyo3::prelude::*;

use super::shaped::ShapedType;
use super::{Type, type_class};
use crate::affine::AffineMap;
use crate::attributes::Attribute;
use crate::context::Context;
use crate::errors::{Explain, runtime_error};
use crate::locations::Location;
use crate::uniqued::{Sizes, wrong_class};

fn memref(
    py: Python,
    shape: Option<Sizes>,
    element: &Type,
    layout: Option<&Attribute>,
    space: Option<&Attribute>,
    loc: Option<&Location>,
) -> PyResult<Type> {
    let layout = Attribute::optional_id(layout, &element.context)?;
    let space = Attribute::optional_id(space, &element.context)?;
    element.shaped(py, loc, |core| TypeData::MemRef {
        shape: shape.map(|shape| core.dims(&shape.0)),
        element: element.id,
        layout,
        space,
    })
}

fn memory_space<'py>(py: Python<'py>, ty: &Type) -> PyResult<Option<Bound<'py, PyAny>>> {
    let space = ty.ask(py, |core| match core[ty.id] {
        TypeData::MemRef { space, .. } => Ok(space),
        _ => Err(wrong_class()),
    })?;
    space.map(|id| Attribute::wrap(py, &ty.context, id)).transpose()
}

type_class! {
    /// A reference to an array in memory, of a known rank.
    MemRefType(ShapedType) = MemRef, "memref", {
        #[staticmethod]
        #[pyo3(signature = (shape, element_type, layout = None, memory_space = None, loc = None))]
        fn get<'py>(
            py: Python<'py>,
            shape: Sizes,
            element_type: &Type,
            layout: Option<&Attribute>,
            memory_space: Option<&Attribute>,
            loc: Option<&Location>,
        ) -> PyResult<Bound<'py, Self>> {
            Self::object(py, memref(py, Some(shape), element_type, layout, memory_space, loc)?)
        }

        #[staticmethod]
        #[pyo3(signature = (shape, element_type, layout = None, memory_space = None, context = None))]
        fn get_unchecked<'py>(
            py: Python<'py>,
            shape: Sizes,
            element_type: &Type,
            layout: Option<&Attribute>,
            memory_space: Option<&Attribute>,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            Self::get(py, shape, element_type.within(context)?, layout, memory_space, None)
        }

        #[getter]
        fn layout<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
            let (py, ty) = (slf.py(), Self::base(slf));
            Attribute::wrap(py, &ty.context, ty.ask(py, |core| core.layout_attr(ty.id).or_value_error())?)
        }

        #[getter]
        fn affine_map(slf: &Bound<Self>) -> PyResult<AffineMap> {
            let (py, ty) = (slf.py(), Self::base(slf));
            AffineMap::interned(py, ty.context.clone_ref(py), |core| core.layout_map(ty.id).or_value_error())
        }

        #[getter]
        fn memory_space<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Bound<'py, PyAny>>> {
            memory_space(slf.py(), Self::base(slf))
        }

        /// The stride of each dimension and the offset, in elements.
        fn get_strides_and_offset(slf: &Bound<Self>) -> PyResult<(Vec<i64>, i64)> {
            let ty = Self::base(slf);
            ty.ask(slf.py(), |core| {
                let found = core.strides_and_offset(ty.id).or_value_error()?;
                let refusal = || format!("the layout of {} cannot be put as strides", core.show(ty.id));
                Ok(found.ok_or_else(|| runtime_error(refusal()))?)
            })
        }
    }
}

type_class! {
    /// A reference to an array in memory, of any rank.
    UnrankedMemRefType(ShapedType) = UnrankedMemRef, "unranked_memref", {
        #[staticmethod]
        #[pyo3(signature = (element_type, memory_space = None, loc = None))]
        fn get<'py>(
            py: Python<'py>,
            element_type: &Type,
            memory_space: Option<&Attribute>,
            loc: Option<&Location>,
        ) -> PyResult<Bound<'py, Self>> {
            Self::object(py, memref(py, None, element_type, None, memory_space, loc)?)
        }

        #[staticmethod]
        #[pyo3(signature = (element_type, memory_space = None, context = None))]
        fn get_unchecked<'py>(
            py: Python<'py>,
            element_type: &Type,
            memory_space: Option<&Attribute>,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            Self::get(py, element_type.within(context)?, memory_space, None)
        }

        #[getter]
        fn memory_space<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Bound<'py, PyAny>>> {
            memory_space(slf.py(), Self::base(slf))
        }
    }
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<MemRefType>()?;
    module.add_class::<UnrankedMemRefType>()
}
