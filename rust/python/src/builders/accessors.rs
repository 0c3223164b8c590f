//! The property that each field of a definition becomes.

use nvvmcore::ir::{FieldKey, Op, Span};
use nvvmcore::schema::{Arity, AttrConstraint, Field, Literal, OpSchema};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;

use crate::attributes::{Attribute, literal};
use crate::context::State;
use crate::errors::{Explain, Outcome, type_error, value_error};
use crate::host::registry;
use crate::ops::{Block, FoundValue, Handle, Items, OperationBase, Region, Source, Value, editing};

#[derive(Clone, Copy, PartialEq)]
enum Group {
    Operands,
    Results,
    Attributes,
    Regions,
    Successors,
}

/// Reads one field of an op. An attribute, or a single operand, can also be set.
#[pyclass(frozen, module = "nvvmcore.define")]
pub struct Accessor {
    schema: &'static OpSchema,
    group: Group,
    index: usize,
    arity: Arity,
    /// The declaration that this has replaced in the class.
    #[pyo3(get)]
    field: Py<PyAny>,
}

enum Found {
    Nothing,
    Value(FoundValue),
    Region(Region),
    Block(Block),
    Many(Source, std::ops::Range<usize>),
}

fn range_in<I: nvvmcore::Id>(all: Span<I>, own: Span<I>) -> std::ops::Range<usize> {
    let start = own.first().and_then(|first| all.position(first)).unwrap_or(0);
    start..start + own.len()
}

impl Accessor {
    #[inline]
    fn with<R>(
        &self,
        view: &Bound<PyAny>,
        work: impl FnOnce(&mut State, &Handle<Op>, Op) -> Outcome<R>,
    ) -> PyResult<R> {
        let handle = view.cast::<OperationBase>()?.get().handle()?;
        handle.with(view.py(), |state, op| match state.core.op(op).schema() {
            Some(schema) if std::ptr::eq(schema, self.schema) => work(state, handle, op),
            _ => Err(type_error(format!("this view's operation is not a {}", self.schema.name)).into()),
        })
    }

    fn attribute<'py>(&self, view: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, field) = (view.py(), &self.schema.layout.attributes[self.index]);
        let (context, attr) = self.with(view, |state, handle, op| {
            Ok((handle.context().clone_ref(py), state.core.op(op).attr(self.index)))
        })?;
        match attr {
            _ if matches!(field.constraint, AttrConstraint::Unit) => attr.is_some().into_bound_py_any(py),
            Some(attr) => Attribute::wrap(py, &context, attr),
            None => Ok(py.None().into_bound(py)),
        }
    }

    #[inline]
    fn find(&self, state: &State, handle: &Handle<Op>, op: Op) -> Found {
        let (op, ir, index) = (state.core.op(op), &state.core.ir, self.index);
        let data = op.data();
        if self.arity == Arity::Variadic {
            return match self.group {
                Group::Operands => Found::Many(
                    Source::Operands(handle.clone()),
                    range_in(data.operands(), op.operands(index)),
                ),
                Group::Results => {
                    Found::Many(Source::Results(handle.clone()), range_in(data.results, op.results(index)))
                }
                Group::Regions => {
                    Found::Many(Source::Regions(handle.clone()), range_in(data.regions, op.regions(index)))
                }
                _ => Found::Many(
                    Source::Successors(handle.clone()),
                    range_in(data.successors(), op.successors(index)),
                ),
            };
        }
        let value = |value| Found::Value(FoundValue::new(state, handle, value));
        let found = match self.group {
            Group::Operands => op.operand(index).map(value),
            Group::Results => op.results(index).first().map(value),
            Group::Regions => op.region(index).map(|region| Found::Region(Region(handle.to(state, region)))),
            _ => op
                .successors(index)
                .first()
                .map(|edge| Found::Block(Block(handle.to(state, ir.target(edge))))),
        };
        found.unwrap_or(Found::Nothing)
    }

    fn set_attribute(&self, view: &Bound<PyAny>, value: &Literal) -> PyResult<()> {
        let field = &self.schema.layout.attributes[self.index];
        self.with(view, |state, _, op| {
            let attr = match field.build(&mut state.core, value).or_value_error()? {
                None if !field.optional => {
                    let default = field.default(&mut state.core)?;
                    Some(default.ok_or_else(|| {
                        value_error(format!("{} cannot do without `{}`", self.schema.name, field.name))
                    })?)
                }
                built => built,
            };
            state.core.set_slot(op, self.index, attr);
            Ok(())
        })
    }
}

#[pymethods]
impl Accessor {
    #[new]
    fn new(op: &str, group: &str, name: &str, field: Py<PyAny>) -> PyResult<Self> {
        fn find(name: &str, fields: &[impl Field]) -> Option<(usize, Arity)> {
            FieldKey::find(name, fields).map(|index| (index, fields[index].arity()))
        }
        let schema = registry().op(op).map_err(|error| value_error(error.message))?;
        let schema = schema.ok_or_else(|| value_error(format!("{op} is not defined")))?;
        let (group, found) = match group {
            "operands" => (Group::Operands, find(name, schema.layout.operands())),
            "results" => (Group::Results, find(name, schema.layout.results())),
            "attributes" => (Group::Attributes, find(name, &schema.layout.attributes)),
            "regions" => (Group::Regions, find(name, &schema.layout.regions)),
            _ => (Group::Successors, find(name, &schema.layout.successors)),
        };
        let (index, arity) = found.ok_or_else(|| value_error(format!("{op} has no field `{name}`")))?;
        Ok(Self { schema, group, index, arity, field })
    }

    fn __get__<'py>(
        slf: &Bound<'py, Self>,
        view: &Bound<'py, PyAny>,
        _class: Option<&Bound<PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, this) = (slf.py(), slf.get());
        if view.is_none() {
            return Ok(slf.clone().into_any());
        } else if this.group == Group::Attributes {
            return this.attribute(view);
        }
        match this.with(view, |state, handle, op| Ok(this.find(state, handle, op)))? {
            Found::Nothing => Ok(py.None().into_bound(py)),
            Found::Value(value) => value.wrap(py),
            Found::Region(region) => region.into_bound_py_any(py),
            Found::Block(block) => block.into_bound_py_any(py),
            Found::Many(source, range) => Items::part(py, source, range),
        }
    }

    fn __set__(&self, view: &Bound<PyAny>, value: &Bound<PyAny>) -> PyResult<()> {
        match (self.group, self.arity) {
            (Group::Attributes, _) => self.set_attribute(
                view,
                &literal(value, view.cast::<OperationBase>()?.get().handle()?.context())?,
            ),
            (Group::Operands, Arity::One | Arity::Optional) => self.with(view, |state, handle, op| {
                let value = value
                    .cast::<Value>()
                    .map_err(PyErr::from)?
                    .get()
                    .handle()?
                    .id_in(handle.context(), state)?;
                let operand = state.core.op(op).operands(self.index).first();
                editing::redirect(
                    state,
                    &[operand.ok_or_else(|| value_error("the op was built without this operand"))?],
                    value,
                );
                Ok(())
            }),
            _ => Err(PyAttributeError::new_err("only an attribute or a single operand can be set")),
        }
    }

    fn __delete__(&self, view: &Bound<PyAny>) -> PyResult<()> {
        match self.group {
            Group::Attributes => self.set_attribute(view, &Literal::None),
            _ => Err(PyAttributeError::new_err("only an attribute can be deleted")),
        }
    }
}
