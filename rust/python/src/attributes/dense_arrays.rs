//! `array<...>`: a class for each of the common element types.

use nvvmcore::intern::{AttrData, Type};
use nvvmcore::schema::Literal;
use pyo3::prelude::*;

use super::literal::integer;
use super::{Attribute, Plain, attr_class};
use crate::context::Context;
use crate::errors::Explain;
use crate::scopes::context_or_current;
use crate::uniqued::{ElementIterator, Items, position, read, subscript, wrong_class};

fn array(
    py: Python,
    context: Py<Context>,
    element: Type,
    values: Items<Bound<PyAny>>,
) -> PyResult<Attribute> {
    let numbers = values.0.iter().map(|value| match element {
        Type::I1 => value.is_truthy().map(Literal::Bool),
        Type::F32 | Type::F64 => value.extract().map(Literal::Float),
        _ => integer(value),
    });
    let numbers = numbers.collect::<PyResult<Vec<_>>>()?;
    Attribute::interned(py, context, |core| {
        let values = core.pack(element, &numbers).or_value_error()?;
        Ok(core.leaf(AttrData::DenseArray { element, values }))
    })
}

fn numbers<'py>(py: Python<'py>, attr: &Attribute) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let numbers = attr.ask(py, |core| match &core[attr.id] {
        AttrData::DenseArray { element, values } => Ok(Plain::numbers(core, *element, values)),
        _ => Err(wrong_class()),
    })?;
    Plain::objects(numbers, py, &attr.context)
}

macro_rules! dense_arrays {
    ($($name:ident $element:ident,)*) => {
        $(attr_class! {
            /// A flat list of numbers of one type.
            $name(Attribute) = DenseArray(None, Some(Type::$element)), "dense_array", {
                #[staticmethod]
                #[pyo3(signature = (values, context = None))]
                fn get<'py>(
                    py: Python<'py>,
                    values: Items<Bound<'py, PyAny>>,
                    context: Option<Py<Context>>,
                ) -> PyResult<Bound<'py, Self>> {
                    Self::object(py, array(py, context_or_current(py, context)?, Type::$element, values)?)
                }

                fn __len__(slf: &Bound<Self>) -> PyResult<usize> {
                    read!(slf, |core| AttrData::DenseArray { ref values, .. } => values.len())
                }

                fn __getitem__<'py>(
                    slf: &Bound<'py, Self>,
                    key: &Bound<'py, PyAny>,
                ) -> PyResult<Bound<'py, PyAny>> {
                    subscript(slf, key, |index| {
                        let number = read!(slf, |core| AttrData::DenseArray { element, ref values } => {
                            Plain::number(core, element, values, position(index, values.len())?)
                        })?;
                        number.into_object(slf.py(), &Self::base(slf).context)
                    })
                }

                fn __iter__(slf: &Bound<Self>) -> PyResult<ElementIterator> {
                    ElementIterator::over(slf.py(), numbers(slf.py(), Self::base(slf))?)
                }

                fn __add__<'py>(
                    slf: &Bound<'py, Self>,
                    other: Items<Bound<'py, PyAny>>,
                ) -> PyResult<Bound<'py, Self>> {
                    let (py, attr) = (slf.py(), Self::base(slf));
                    let all = Items([numbers(py, attr)?, other.0].concat());
                    Self::object(py, array(py, attr.context.clone_ref(py), Type::$element, all)?)
                }
            }
        })*

        pub fn object(py: Python<'_>, attr: Attribute, element: Option<Type>) -> PyResult<Bound<'_, PyAny>> {
            Ok(match element {
                $(Some(Type::$element) => $name::object(py, attr)?.into_any(),)*
                _ => Bound::new(py, attr)?.into_any(),
            })
        }

        pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
            $(module.add_class::<$name>()?;)*
            Ok(())
        }
    };
}

dense_arrays! {
    DenseBoolArrayAttr I1,
    DenseI8ArrayAttr I8,
    DenseI16ArrayAttr I16,
    DenseI32ArrayAttr I32,
    DenseI64ArrayAttr I64,
    DenseF32ArrayAttr F32,
    DenseF64ArrayAttr F64,
}
