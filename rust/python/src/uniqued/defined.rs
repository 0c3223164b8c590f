//! Types and attributes that dialects define. Their classes are Python's, on the two bases here.

use std::sync::LazyLock;

use hashbrown::HashMap;
use nvvmcore::intern::{AttrData, Defined, Slots, TypeData};
use nvvmcore::schema::{DataKind, DataSchema, Literal};
use parking_lot::Mutex;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple, PyType};

use super::{position, wrong_class};
use crate::attributes::{AttrClass, Attribute, Plain, literal};
use crate::context::{Context, Locked};
use crate::errors::{Explain, Outcome, type_error, value_error};
use crate::host::registry;
use crate::scopes::{context_or_current, current_context};
use crate::types::{Type, TypeClass, TypeID};

/// The class of each definition that has been used. No Python code runs while this is locked.
static CLASSES: LazyLock<Mutex<HashMap<&'static DataSchema, Py<PyType>>>> = LazyLock::new(Mutex::default);

fn class_of<'py>(py: Python<'py>, schema: &'static DataSchema) -> PyResult<Bound<'py, PyType>> {
    if let Some(class) = CLASSES.lock().get(schema) {
        return Ok(class.bind(py).clone());
    }
    let class =
        py.import("nvvmcore.define.parameters")?.call_method1("class_in_use", (schema.to_string(),))?;
    let class = class.cast_into::<PyType>()?;
    let _same = CLASSES.lock().insert(schema, class.clone().unbind());
    Ok(class)
}

/// An object of the definition's class for `plain`, which is a `Type` or an `Attribute` of that definition.
#[inline]
pub fn instantiate_defined<'py>(
    plain: Bound<'py, PyAny>,
    schema: &'static DataSchema,
) -> PyResult<Bound<'py, PyAny>> {
    class_of(plain.py(), schema)?.call1((plain,))
}

/// Whether values of `schema` can be cast to `class`: it is their class, a base of it, or a user's subclass.
fn belongs(class: &Bound<PyType>, schema: &'static DataSchema) -> PyResult<bool> {
    let own = class_of(class.py(), schema)?;
    Ok(own.is(class)
        || own.is_subclass(class)?
        || class.is_subclass(&own)? && class.getattr("_full_name")?.eq(&schema.name)?)
}

fn build(core: &mut nvvmcore::Context, schema: &'static DataSchema, values: &[Literal]) -> Outcome<Defined> {
    schema.build(core, values).map_err(|error| error.about(schema)).or_value_error()
}

macro_rules! defined {
    ($(#[$doc:meta])* $name:ident($base:ident($argument:ident), $class:ident, $data:ident),
     |$core:ident, $id:pat_param| $body:expr, { $($methods:tt)* }) => {
        $(#[$doc])*
        #[pyclass(frozen, subclass, extends = $base, module = "nvvmcore.ir")]
        pub struct $name;

        impl $name {
            fn accepts(class: &Bound<PyType>, base: &$base) -> PyResult<bool> {
                match base.ask(class.py(), |core| Ok($base::classify(core, base.id)))? {
                    $class::Defined(schema) => belongs(class, schema),
                    _ => Ok(false),
                }
            }
        }

        #[pymethods]
        impl $name {
            #[new]
            #[classmethod]
            #[pyo3(signature = ($argument, *_args, **_kwargs))]
            fn cast(
                class: &Bound<PyType>,
                $argument: &$base,
                _args: &Bound<PyTuple>,
                _kwargs: Option<&Bound<PyDict>>,
            ) -> PyResult<PyClassInitializer<Self>> {
                if !Self::accepts(class, $argument)? {
                    return Err($argument.miscast(class.py(), class.name()?.to_str()?));
                }
                Ok($base::initializer($argument.sibling(class.py(), $argument.id)).add_subclass(Self))
            }

            /// Whether `other` can be cast to this class.
            #[classmethod]
            fn isinstance(class: &Bound<PyType>, other: &Bound<PyAny>) -> PyResult<bool> {
                other.cast::<$base>().map_or(Ok(false), |base| Self::accepts(class, base.get()))
            }

            /// The parameter at a position, as a plain value.
            fn _parameter<'py>(slf: &Bound<'py, Self>, slot: i64) -> PyResult<Bound<'py, PyAny>> {
                let base = slf.as_super().get();
                let plain = base.ask(slf.py(), |$core| {
                    let $data::Defined(defined) = $core[base.id] else { return Err(wrong_class()) };
                    let $id = base.id;
                    let (fields, body): (_, Option<Slots>) = (&defined.schema.layout.attributes, $body);
                    let slot = position(slot, fields.len())?;
                    let value = $core[body.unwrap_or(defined.slots)][slot];
                    Ok(Plain::of_field($core, &fields[slot], value)?)
                })?;
                plain.into_object(slf.py(), &base.context)
            }

            $($methods)*
        }
    };
}

defined! {
    /// The native part of `nvvmcore.define.TypeDef`.
    DefinedType(Type(cast_from_type), TypeClass, TypeData), |core, id| core.body(id), {
        /// Whether a named type has been given its body.
        #[getter]
        fn _has_body(slf: &Bound<Self>) -> PyResult<bool> {
            let ty = slf.as_super().get();
            ty.ask(slf.py(), |core| Ok(core.body(ty.id).is_some()))
        }

        /// Give a named type all of its parameters, those that name it included. They may mention the type.
        #[pyo3(signature = (*parameters))]
        fn _set_body(slf: &Bound<Self>, parameters: &Bound<PyTuple>) -> PyResult<()> {
            let ty = slf.as_super().get();
            let values = parameters.iter().map(|value| literal(&value, &ty.context));
            let values = values.collect::<PyResult<Vec<_>>>()?;
            ty.ask(slf.py(), |core| {
                let TypeData::Defined(own) = core[ty.id] else { return Err(wrong_class()) };
                let body = build(core, own.schema, &values)?.slots;
                if core[own.slots]
                    .iter()
                    .zip(&core[body])
                    .any(|(name, given)| name.is_some() && name != given)
                {
                    let message = format!("a body must keep the parameters that {} has", core.show(ty.id));
                    return Err(value_error(message).into());
                }
                core.set_body(ty.id, body).or_value_error()
            })
        }
    }
}

defined! {
    /// The native part of `nvvmcore.define.AttrDef`.
    DefinedAttribute(Attribute(cast_from_attr), AttrClass, AttrData), |core, _| None, {}
}

/// The `get` of one definition's class.
#[pyclass(frozen, module = "nvvmcore.ir")]
pub struct Constructor {
    class: Py<PyType>,
    schema: &'static DataSchema,
    /// The parameters' names in Python.
    names: Vec<String>,
}

impl Constructor {
    /// The argument for each parameter, and the context if one was passed.
    #[expect(clippy::type_complexity, reason = "the pair is used once")]
    fn bind<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<(Vec<Option<Bound<'py, PyAny>>>, Option<Py<Context>>)> {
        let refusal = |what: String| type_error(format!("`get` of {} {what}", self.schema));
        if args.len() > self.names.len() {
            return Err(refusal(format!("takes ({}), but got {}", self.names.join(", "), args.len())));
        }
        let (mut given, mut context) = (args.iter().map(Some).collect::<Vec<_>>(), None);
        given.resize(self.names.len(), None);
        for (name, value) in kwargs.into_iter().flatten() {
            let name = name.cast::<PyString>()?.to_str()?;
            match self.names.iter().position(|known| known == name) {
                Some(slot) if given[slot].is_some() => return Err(refusal(format!("got `{name}` twice"))),
                Some(slot) => given[slot] = Some(value),
                None if name == "context" => context = value.extract()?,
                None => return Err(refusal(format!("takes ({}), not `{name}`", self.names.join(", ")))),
            }
        }
        for ((name, field), value) in self.names.iter().zip(&self.schema.layout.attributes).zip(&given) {
            if value.is_none() && !field.optional && field.default.is_none() {
                return Err(refusal(format!("needs `{name}`, which is {}", field.summary)));
            }
        }
        Ok((given, context))
    }
}

#[pymethods]
impl Constructor {
    #[new]
    fn new(definition: Bound<PyType>, name: &str, names: Vec<String>) -> PyResult<Self> {
        let kind = if definition.is_subclass_of::<Type>()? { DataKind::Type } else { DataKind::Attribute };
        let schema = registry().data(kind, name).map_err(|error| value_error(error.message))?;
        let schema = schema.ok_or_else(|| value_error(format!("`{}{name}` is not defined", kind.sigil())))?;
        Ok(Self { class: definition.unbind(), schema, names })
    }

    #[pyo3(signature = (*args, **kwargs))]
    fn __call__<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, (given, context)) = (args.py(), self.bind(args, kwargs)?);
        let context_in = |value: &Bound<PyAny>| match value.cast::<Type>() {
            Ok(ty) => Some(ty.get().context.clone_ref(py)),
            Err(_) => Some(value.cast::<Attribute>().ok()?.get().context.clone_ref(py)),
        };
        let known = context.or_else(|| current_context(py));
        let context = context_or_current(py, known.or_else(|| given.iter().flatten().find_map(context_in)))?;
        let values = given
            .iter()
            .map(|value| value.as_ref().map_or(Ok(Literal::None), |value| literal(value, &context)));
        let values = values.collect::<PyResult<Vec<_>>>()?;
        let defined = context.with(py, |state| build(&mut state.core, self.schema, &values))?;
        match self.schema.kind {
            DataKind::Type => {
                let ty =
                    Type::interned(py, context, |core| core.ty(TypeData::Defined(defined)).or_value_error())?;
                self.class.bind(py).call1((ty,))
            }
            DataKind::Attribute => {
                let data = AttrData::Defined(defined);
                let attr = Attribute::interned(py, context, |core| core.attr(data).or_value_error())?;
                self.class.bind(py).call1((attr,))
            }
        }
    }

    #[getter]
    fn __signature__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("nvvmcore.define.parameters")?.call_method1("signature_of", (&self.class,))
    }

    /// The `TypeID` of what it makes.
    #[getter]
    fn typeid(&self) -> TypeID {
        let is_type = self.schema.kind == DataKind::Type;
        TypeID {
            key: if is_type {
                TypeClass::Defined(self.schema).into()
            } else {
                AttrClass::Defined(self.schema).into()
            },
        }
    }

    fn __repr__(&self) -> String {
        format!("<`get` of {}>", self.schema)
    }
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<DefinedType>()?;
    module.add_class::<DefinedAttribute>()?;
    module.add_class::<Constructor>()
}
