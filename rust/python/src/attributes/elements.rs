//! Constants with a shape: `dense<...>` and `dense_resource<...>`.

#![expect(unsafe_code, reason = "the buffer protocol's two methods take a raw pointer")]

use std::ffi::c_int;

use nvvmcore::intern::dense::{DenseValues, Packed, Scalar};
use nvvmcore::intern::{self, Attr, AttrData, Blob, TypeData};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyMemoryView, PyTuple, PyType};

use super::buffers::{Buffer, Export};
use super::{Attribute, Plain, attr_class};
use crate::context::Context;
use crate::errors::{Explain, Outcome, value_error};
use crate::ops::Bytes;
use crate::types::Type;
use crate::uniqued::{Items, Sizes, Uniqued, context_of, position, read, subscript, wrong_class};

fn tensor(core: &mut nvvmcore::Context, shape: &[i64], element: intern::Type) -> Outcome<intern::Type> {
    let shape = Some(core.dims(shape));
    core.ty(TypeData::Tensor { shape, element, encoding: None }).or_value_error()
}

/// The buffer's bits as the elements of `ty`. A buffer of booleans has a byte for each, as `i1` does not.
fn reinterpret(core: &mut nvvmcore::Context, ty: intern::Type, buffer: Buffer) -> Outcome<Attr> {
    let (is_booleans, several_items) = (buffer.holds_booleans(), buffer.bytes.len() > buffer.item_size);
    let (element, count) = core.elements_of(ty).or_value_error()?;
    if is_booleans && core.scalar(element) == Some(Scalar::Int(1)) {
        let bits = Packed::from_i64s(1, buffer.bytes.into_iter().map(|byte| (byte != 0).into()));
        return core.dense_from_scalars(ty, bits).or_value_error();
    }
    let (part, is_complex) = core.complex_parts(element);
    let element_size = core.scalar(part).map(|scalar| scalar.size() << usize::from(is_complex));
    if several_items && buffer.item_size > 1 && count > 1 && element_size == Some(buffer.bytes.len()) {
        let message = format!("all these items together are only one element of {}", core.show(ty));
        return Err(value_error(message).into());
    }
    core.dense_from_raw(ty, buffer.bytes).or_value_error()
}

attr_class! {
    /// A constant of numbers with a static shape. It is a buffer, so `numpy.array` takes it.
    DenseElementsAttr(Attribute) = Dense | DenseInts | DenseFloats | DenseStrings,
    "dense_int_or_fp_elements", {
        /// `get(array, signless=True, type=None, shape=None, context=None)` from any buffer, or
        /// `get(attrs, type=None, context=None)` from a list of attributes.
        #[classmethod]
        #[pyo3(signature = (*args, **kwargs))]
        fn get<'py>(
            class: &Bound<'py, PyType>,
            args: &Bound<'py, PyTuple>,
            kwargs: Option<&Bound<'py, PyDict>>,
        ) -> PyResult<Bound<'py, PyAny>> {
            let from_attrs = match args.iter().next() {
                Some(first) => first.is_instance_of::<PyList>() || first.is_instance_of::<PyTuple>(),
                None => kwargs.map_or(Ok(false), |kwargs| kwargs.contains("attrs"))?,
            };
            class.call_method(if from_attrs { "_from_attrs" } else { "_from_buffer" }, args, kwargs)
        }

        /// `type` is the element type or the whole type; the buffer's bits are read as that, not converted.
        #[staticmethod]
        #[pyo3(signature = (array, signless = true, r#type = None, shape = None, context = None))]
        fn _from_buffer<'py>(
            array: &Bound<'py, PyAny>,
            signless: bool,
            r#type: Option<Bound<'py, Type>>,
            shape: Option<Sizes>,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            let (context, buffer) = (context_of(array.py(), context, &r#type)?, Buffer::of(array)?);
            let given = r#type.map(|ty| ty.get().id_in(&context)).transpose()?;
            Self::make(array.py(), context, |core| {
                let ty = match given.filter(|&ty| core.shaped(ty).is_some()) {
                    Some(_) if shape.is_some() => {
                        return Err(value_error("`type` has a shape, so `shape` cannot be passed too").into());
                    }
                    Some(whole) => whole,
                    None => {
                        let element = given.map_or_else(|| buffer.element_type(core, signless), Ok)?;
                        tensor(core, shape.as_ref().map_or(&buffer.shape, |shape| &shape.0), element)?
                    }
                };
                reinterpret(core, ty, buffer)
            })
        }

        #[staticmethod]
        #[pyo3(signature = (attrs, r#type = None, context = None))]
        fn _from_attrs<'py>(
            py: Python<'py>,
            attrs: Items<Bound<'py, PyAny>>,
            r#type: Option<&Type>,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            let attrs = attrs.cast::<Attribute>()?;
            let context = context_of(py, context, &attrs.0)?;
            let (elements, given) =
                (attrs.ids_in(&context)?, r#type.map(|ty| ty.id_in(&context)).transpose()?);
            Self::make(py, context, |core| {
                let ty = match (given, elements.first().and_then(|&first| core.attr_type(first))) {
                    (Some(whole), _) => whole,
                    (None, Some(element)) => tensor(core, &[elements.len() as i64], element)?,
                    (None, None) => {
                        return Err(value_error("the list must start with an integer or a float").into());
                    }
                };
                core.dense_from_attrs(ty, &elements).or_value_error()
            })
        }

        /// The constant whose elements are all `element_attr`.
        #[staticmethod]
        fn get_splat<'py>(
            py: Python<'py>,
            shaped_type: &Type,
            element_attr: &Attribute,
        ) -> PyResult<Bound<'py, Self>> {
            let element = element_attr.id_in(&shaped_type.context)?;
            Self::make(py, shaped_type.context.clone_ref(py), |core| {
                core.dense_from_attrs(shaped_type.id, &[element]).or_value_error()
            })
        }

        #[getter]
        fn is_splat(slf: &Bound<Self>) -> PyResult<bool> {
            read!(slf, |core| AttrData::Dense { ref values, .. } => values.splat)
        }

        fn get_splat_value<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
            let (py, attr) = (slf.py(), Self::base(slf));
            Attribute::wrap(
                py,
                &attr.context,
                attr.ask(py, |core| core.splat_value(attr.id).or_value_error())?,
            )
        }

        fn __len__(slf: &Bound<Self>) -> PyResult<usize> {
            read!(slf, |core| AttrData::Dense { ty, .. } => core.elements_of(ty)?.1 as usize)
        }

        /// NumPy calls this only if there is no buffer. It would go on to read a flat sequence.
        #[pyo3(signature = (*args, **kwargs))]
        fn __array__<'py>(
            slf: &Bound<'py, Self>,
            args: &Bound<'py, PyTuple>,
            kwargs: Option<&Bound<'py, PyDict>>,
        ) -> PyResult<Bound<'py, PyAny>> {
            let array = slf.py().import("numpy")?.call_method1("asarray", (PyMemoryView::from(slf)?,))?;
            array.call_method("__array__", args, kwargs)
        }

        unsafe fn __getbuffer__(slf: Bound<Self>, view: *mut ffi::Py_buffer, flags: c_int) -> PyResult<()> {
            // SAFETY: Python passes a view that is ours to fill, or null.
            let view = unsafe { view.as_mut() }.ok_or_else(|| value_error("there is no view to fill"))?;
            view.obj = std::ptr::null_mut();
            let this = &slf;
            let export = read!(this, |core| AttrData::Dense { ty, ref values } => {
                Export::new(core, ty, values, flags)?
            })?;
            export.into_view(view, slf.into_any(), flags);
            Ok(())
        }

        unsafe fn __releasebuffer__(&self, view: *mut ffi::Py_buffer) {
            // SAFETY: Python releases each view that `__getbuffer__` filled exactly once.
            unsafe { Export::release(&mut *view) }
        }
    }
}

/// The number at a position in row-major order.
fn element<'py>(py: Python<'py>, attr: &Attribute, index: i64) -> PyResult<Bound<'py, PyAny>> {
    let number = attr.ask(py, |core| {
        let AttrData::Dense { ty, values: dense } = &core[attr.id] else { return Err(wrong_class()) };
        let DenseValues::Scalars(values) = &dense.values else { return Err(wrong_class()) };
        let (element, count) = core.elements_of(*ty)?;
        let index = position(index, count as usize).map(|index| if dense.splat { 0 } else { index })?;
        Ok(match element {
            intern::Type::I1 => Plain::Int { value: values.int(index), signed: false },
            _ => Plain::number(core, element, values, index),
        })
    })?;
    number.into_object(py, &attr.context)
}

attr_class! {
    /// Dense integers.
    DenseIntElementsAttr(DenseElementsAttr) = DenseInts, "dense_int_or_fp_elements", {
        fn __getitem__<'py>(slf: &Bound<'py, Self>, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
            subscript(slf, key, |index| element(slf.py(), Self::base(slf), index))
        }
    }
}

attr_class! {
    /// Dense floats.
    DenseFPElementsAttr(DenseElementsAttr) = DenseFloats, "dense_int_or_fp_elements", {
        fn __getitem__<'py>(slf: &Bound<'py, Self>, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
            subscript(slf, key, |index| element(slf.py(), Self::base(slf), index))
        }
    }
}

attr_class! {
    /// A constant whose bytes are kept in a named resource, outside the IR proper.
    DenseResourceElementsAttr(Attribute) = Resource, "dense_resource_elements", {
        /// The buffer is copied, so `is_mutable` has no effect. The default alignment is an item's size.
        #[staticmethod]
        #[pyo3(signature = (array, name, r#type, alignment = None, is_mutable = false, context = None))]
        fn get_from_buffer<'py>(
            array: &Bound<'py, PyAny>,
            name: Bytes,
            r#type: &Type,
            alignment: Option<u32>,
            #[expect(unused_variables, reason = "MLIR's keyword")] is_mutable: bool,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            let (py, ty, buffer) = (array.py(), r#type.within(context)?, Buffer::of(array)?);
            let alignment = alignment.unwrap_or(buffer.item_size.next_power_of_two() as u32);
            Self::make(py, ty.context.clone_ref(py), |core| {
                core.resource_attr(ty.id, &name.0, Blob { alignment, bytes: buffer.bytes }).or_value_error()
            })
        }
    }
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<DenseElementsAttr>()?;
    module.add_class::<DenseIntElementsAttr>()?;
    module.add_class::<DenseFPElementsAttr>()?;
    module.add_class::<DenseResourceElementsAttr>()
}
