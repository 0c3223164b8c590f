//! `Attribute` and its classes.

mod buffers;
mod class;
mod containers;
mod dense_arrays;
mod elements;
mod layouts;
mod literal;
mod numbers;
mod plain;
mod strings;

use nvvmcore::intern::{self, Attr};
use pyo3::prelude::*;

pub use class::AttrClass;
pub use containers::NamedAttribute;
pub use literal::literal;
pub use plain::Plain;

use crate::context::Context;
use crate::ops::Bytes;
use crate::types::{Type, TypeID, TypeKey};
use crate::uniqued::{self, Uniqued, castable};

/// A class for the attributes of one [`AttrClass`] and of those listed after it, with its `static_typeid` and
/// `attr_name`.
macro_rules! attr_class {
    ($(#[$doc:meta])* $name:ident($parent:ident)
     = $class:ident $(($part:expr, $pattern:pat))? $(| $other:ident)*,
     $attr_name:literal, { $($methods:tt)* }) => {
        $crate::uniqued::subclass! {
            $(#[$doc])* $name($parent) of Attribute(cast_from_attr)
            if $crate::attributes::AttrClass::$class $(($pattern))?
                $(| $crate::attributes::AttrClass::$other)*, {
                #[classattr]
                fn static_typeid() -> $crate::types::TypeID {
                    $crate::types::TypeID { key: $crate::attributes::AttrClass::$class $(($part))?.into() }
                }

                #[classattr]
                fn attr_name() -> &'static str {
                    concat!("builtin.", $attr_name)
                }

                $($methods)*
            }
        }
    };
}
use attr_class;

castable! {
    /// A constant that an op carries.
    Attribute(Attr, "an" "attribute"), cast cast_from_attr, sorted by AttrClass, read by parse_attr {
        /// The attribute's type, which is `none` for most kinds.
        #[getter]
        fn r#type<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
            let ty = self.ask(py, |core| Ok(core.attr_type(self.id)))?;
            Type::wrap(py, &self.context, ty.unwrap_or(intern::Type::NONE))
        }

        #[getter]
        fn typeid(&self, py: Python) -> PyResult<TypeID> {
            self.ask(py, |core| Ok(TypeID { key: Self::classify(core, self.id).into() }))
        }

        fn get_named(&self, py: Python, name: Bytes) -> NamedAttribute {
            NamedAttribute { name: name.0.into(), attr: self.sibling(py, self.id) }
        }
    }
}

impl Attribute {
    pub fn optional_id(attr: Option<&Self>, context: &Py<Context>) -> PyResult<Option<Attr>> {
        attr.map(|attr| attr.id_in(context)).transpose()
    }

    /// [`Self::wrap`] for an attribute that was classified under the lock, which must now be free.
    pub fn wrap_as<'py>(
        py: Python<'py>,
        context: &Py<Context>,
        id: Attr,
        class: AttrClass,
    ) -> PyResult<Bound<'py, PyAny>> {
        let attr = Self { context: context.clone_ref(py), id };
        if let Some(caster) = TypeKey::from(class).caster(py) {
            return caster.call1((attr,));
        }
        Ok(match class {
            AttrClass::Unit => numbers::UnitAttr::object(py, attr)?.into_any(),
            AttrClass::Bool => numbers::BoolAttr::object(py, attr)?.into_any(),
            AttrClass::Integer => numbers::IntegerAttr::object(py, attr)?.into_any(),
            AttrClass::Float => numbers::FloatAttr::object(py, attr)?.into_any(),
            AttrClass::String => strings::StringAttr::object(py, attr)?.into_any(),
            AttrClass::FlatSymbolRef => strings::FlatSymbolRefAttr::object(py, attr)?.into_any(),
            AttrClass::SymbolRef => strings::SymbolRefAttr::object(py, attr)?.into_any(),
            AttrClass::Opaque => strings::OpaqueAttr::object(py, attr)?.into_any(),
            AttrClass::Type => containers::TypeAttr::object(py, attr)?.into_any(),
            AttrClass::Array => containers::ArrayAttr::object(py, attr)?.into_any(),
            AttrClass::Dict => containers::DictAttr::object(py, attr)?.into_any(),
            AttrClass::DenseArray(element) => dense_arrays::object(py, attr, element)?,
            AttrClass::DenseInts => elements::DenseIntElementsAttr::object(py, attr)?.into_any(),
            AttrClass::DenseFloats => elements::DenseFPElementsAttr::object(py, attr)?.into_any(),
            AttrClass::Dense => elements::DenseElementsAttr::object(py, attr)?.into_any(),
            AttrClass::Resource => elements::DenseResourceElementsAttr::object(py, attr)?.into_any(),
            AttrClass::AffineMap => layouts::AffineMapAttr::object(py, attr)?.into_any(),
            AttrClass::IntegerSet => layouts::IntegerSetAttr::object(py, attr)?.into_any(),
            AttrClass::Strided => layouts::StridedLayoutAttr::object(py, attr)?.into_any(),
            AttrClass::Defined(schema) => {
                uniqued::instantiate_defined(Bound::new(py, attr)?.into_any(), schema)?
            }
            AttrClass::DenseStrings | AttrClass::Sparse | AttrClass::Distinct | AttrClass::Location => {
                Bound::new(py, attr)?.into_any()
            }
        })
    }
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Attribute>()?;
    numbers::export(module)?;
    strings::export(module)?;
    containers::export(module)?;
    dense_arrays::export(module)?;
    elements::export(module)?;
    layouts::export(module)
}
