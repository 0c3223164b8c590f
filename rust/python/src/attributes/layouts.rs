//! Affine maps and integer sets as attributes, and strided layouts.

use nvvmcore::intern::{AttrData, DYNAMIC};
use pyo3::prelude::*;

use super::{Attribute, attr_class};
use crate::affine::{AffineMap, IntegerSet};
use crate::context::Context;
use crate::scopes::context_or_current;
use crate::uniqued::{Items, Sizes, read};

attr_class! {
    /// An affine map as an attribute.
    AffineMapAttr(Attribute) = AffineMap, "affine_map", {
        #[staticmethod]
        fn get<'py>(py: Python<'py>, affine_map: &AffineMap) -> PyResult<Bound<'py, Self>> {
            Self::object(py, Attribute { context: affine_map.context.clone_ref(py), id: affine_map.id })
        }

        #[getter]
        fn value(slf: &Bound<Self>) -> AffineMap {
            let attr = Self::base(slf);
            AffineMap { context: attr.context.clone_ref(slf.py()), id: attr.id }
        }
    }
}

attr_class! {
    /// An integer set as an attribute.
    IntegerSetAttr(Attribute) = IntegerSet, "integer_set", {
        #[staticmethod]
        fn get<'py>(py: Python<'py>, integer_set: &IntegerSet) -> PyResult<Bound<'py, Self>> {
            Self::object(py, Attribute { context: integer_set.context.clone_ref(py), id: integer_set.id })
        }

        #[getter]
        fn value(slf: &Bound<Self>) -> IntegerSet {
            let attr = Self::base(slf);
            IntegerSet { context: attr.context.clone_ref(slf.py()), id: attr.id }
        }
    }
}

attr_class! {
    /// A memref's layout as an offset and a stride for each dimension, in elements.
    StridedLayoutAttr(Attribute) = Strided, "strided_layout", {
        #[staticmethod]
        #[pyo3(signature = (offset, strides, context = None))]
        fn get(
            py: Python<'_>,
            offset: i64,
            strides: Sizes,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'_, Self>> {
            Self::make(py, context_or_current(py, context)?, |core| {
                let strides = core.dims(&strides.0);
                Ok(core.leaf(AttrData::Strided { offset, strides }))
            })
        }

        #[staticmethod]
        #[pyo3(signature = (rank, context = None))]
        fn get_fully_dynamic(
            py: Python<'_>,
            rank: u16,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'_, Self>> {
            Self::get(py, DYNAMIC, Items(vec![DYNAMIC; rank.into()]), context)
        }

        #[getter]
        fn offset(slf: &Bound<Self>) -> PyResult<i64> {
            read!(slf, |core| AttrData::Strided { offset, .. } => offset)
        }

        #[getter]
        fn strides(slf: &Bound<Self>) -> PyResult<Vec<i64>> {
            read!(slf, |core| AttrData::Strided { strides, .. } => core[strides].to_vec())
        }
    }
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<AffineMapAttr>()?;
    module.add_class::<IntegerSetAttr>()?;
    module.add_class::<StridedLayoutAttr>()
}
