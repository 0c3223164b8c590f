//! Values and their uses.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{LazyLock, OnceLock};

use hashbrown::{HashMap, HashSet};
use nvvmcore::ir::{self, Definition, Use};
use nvvmcore::text::PrintOptions;
use parking_lot::RwLock;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use super::handle::Entity;
use super::iterators::OpOperandIterator;
use super::text::{self, AsmState, Printing};
use super::{Block, FoundOp, Handle, OperationBase, editing};
use crate::context::{Context, Locked, State};
use crate::errors::{runtime_error, type_error, value_error};
use crate::host::decode;
use crate::locations::Location;
use crate::types::{Type, TypeID, TypeKey, type_id};

static CASTERS: LazyLock<RwLock<HashMap<TypeKey, Py<PyAny>>>> = LazyLock::new(RwLock::default);
static ANY_CASTER: AtomicBool = AtomicBool::new(false);

/// Has each value of a kind of type passed through `caster` before Python sees it.
#[pyfunction]
pub fn set_value_caster(typeid: &TypeID, caster: Py<PyAny>, replace: bool) -> PyResult<()> {
    let mut casters = CASTERS.write();
    if !replace && casters.contains_key(&typeid.key) {
        return Err(runtime_error(
            "values of this type already have a caster; pass `replace=True` to replace it",
        ));
    }
    ANY_CASTER.store(true, Relaxed);
    let replaced = casters.insert(typeid.key, caster);
    drop((casters, replaced));
    Ok(())
}

/// A value that was found under the lock, with what it takes to wrap it outside it.
pub struct FoundValue {
    handle: Handle<ir::Value>,
    definition: Definition,
    key: Option<TypeKey>,
}

impl FoundValue {
    #[inline]
    pub fn new<I: Entity>(state: &State, from: &Handle<I>, value: ir::Value) -> Self {
        let key = ANY_CASTER.load(Relaxed).then(|| type_id(&state.core, state.core.ir.type_of(value)));
        Self { handle: from.to(state, value), definition: state.core.ir.definition(value), key }
    }

    #[inline]
    pub fn wrap(self, py: Python) -> PyResult<Bound<PyAny>> {
        let base = PyClassInitializer::from(Value(self.handle.into()));
        let value = match self.definition {
            Definition::Result(..) => Bound::new(py, base.add_subclass(OpResult))?.into_any(),
            Definition::Argument(..) => Bound::new(py, base.add_subclass(BlockArgument))?.into_any(),
            Definition::Orphan => Bound::new(py, base)?.into_any(),
        };
        match self.key.and_then(|key| CASTERS.read().get(&key).map(|caster| caster.clone_ref(py))) {
            Some(caster) => caster.bind(py).call1((value,)),
            None => Ok(value),
        }
    }
}

/// An op's result or a block's argument.
#[pyclass(frozen, subclass, generic, module = "nvvmcore.ir")]
pub struct Value(OnceLock<Handle<ir::Value>>);

impl Value {
    #[inline]
    pub fn handle(&self) -> PyResult<&Handle<ir::Value>> {
        self.0.get().ok_or_else(|| runtime_error("this object has no value: `Value.__init__` has not run"))
    }

    fn definition(&self, py: Python) -> PyResult<Definition> {
        self.handle()?.with(py, |state, value| Ok(state.core.ir.definition(value)))
    }

    fn replace_uses(&self, py: Python, with: &Self, spared: &[Bound<OperationBase>]) -> PyResult<()> {
        let handle = self.handle()?;
        handle.with(py, |state, old| {
            let new = with.handle()?.id_in(handle.context(), state)?;
            let spared = spared.iter().map(|op| op.get().handle()?.id_in(handle.context(), state));
            let spared = spared.collect::<PyResult<HashSet<_>>>()?;
            let uses: Vec<Use> = state
                .core
                .ir
                .uses(old)
                .filter(|&operand| !spared.contains(&state.core.ir[operand].user))
                .collect();
            editing::redirect(state, &uses, new);
            Ok(())
        })
    }
}

#[pymethods]
impl Value {
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(_args: &Bound<PyTuple>, _kwargs: Option<&Bound<PyDict>>) -> Self {
        Self(OnceLock::new())
    }

    fn __init__(slf: &Bound<Self>, value: &Self) -> PyResult<()> {
        let wrong = match value.definition(slf.py())? {
            Definition::Result(..) => slf.is_instance_of::<BlockArgument>(),
            Definition::Argument(..) => slf.is_instance_of::<OpResult>(),
            Definition::Orphan => slf.is_instance_of::<BlockArgument>() || slf.is_instance_of::<OpResult>(),
        };
        if wrong {
            return Err(value_error(format!("this value is not a {}", slf.get_type().name()?)));
        }
        slf.get().0.set(value.handle()?.clone()).map_err(|_| runtime_error("this object already has a value"))
    }

    #[getter]
    fn context(&self) -> PyResult<&Py<Context>> {
        Ok(self.handle()?.context())
    }

    #[getter]
    fn r#type<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let handle = self.handle()?;
        let (ty, class) = handle.with(py, |state, value| {
            let ty = state.core.ir.type_of(value);
            Ok((ty, Type::classify(&state.core, ty)))
        })?;
        Type::wrap_as(py, handle.context(), ty, class)
    }

    fn set_type(&self, py: Python, r#type: &Type) -> PyResult<()> {
        self.handle()?.context().owns(&r#type.context, "the type")?;
        self.handle()?.with(py, |state, value| {
            state.core.ir.set_type(value, r#type.id);
            Ok(())
        })
    }

    #[getter]
    fn location(&self, py: Python) -> PyResult<Location> {
        let handle = self.handle()?;
        Ok(Location {
            id: handle.with(py, |state, value| Ok(state.core.ir.value_loc(value)))?,
            context: handle.context().clone_ref(py),
        })
    }

    /// The op that gives the value, or the block that takes it.
    #[getter]
    fn owner<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let handle = self.handle()?;
        let owner = handle.with(py, |state, value| match state.core.ir.definition(value) {
            Definition::Result(op, _) => Ok(Ok(FoundOp::new(state, handle, op))),
            Definition::Argument(block, _) => Ok(Err(Block(handle.to(state, block)))),
            Definition::Orphan => Err(runtime_error("what defined this value has been erased").into()),
        })?;
        owner.map_or_else(|block| block.into_bound_py_any(py), |op| op.view(py))
    }

    /// The operands that use the value, the newest first.
    #[getter]
    fn uses(&self, py: Python) -> PyResult<OpOperandIterator> {
        let handle = self.handle()?;
        let uses = handle.with(py, |state, value| {
            Ok(state.core.ir.uses(value).map(|one| handle.to(state, one)).collect::<Vec<_>>())
        })?;
        Ok(OpOperandIterator(uses.into_iter()))
    }

    #[pyo3(signature = (with_, /))]
    fn replace_all_uses_with(&self, py: Python, with_: &Self) -> PyResult<()> {
        self.replace_uses(py, with_, &[])
    }

    fn replace_all_uses_except(&self, with_: &Self, exceptions: &Bound<PyAny>) -> PyResult<()> {
        let spared = match exceptions.cast::<OperationBase>() {
            Ok(one) => vec![one.clone()],
            Err(_) => exceptions.try_iter()?.map(|one| Ok(one?.cast_into()?)).collect::<PyResult<_>>()?,
        };
        self.replace_uses(exceptions.py(), with_, &spared)
    }

    /// The value's name in text, such as `%0`. The first argument may also be an `AsmState`.
    #[pyo3(signature = (use_local_scope=None, use_name_loc_as_prefix=false, *, state=None))]
    fn get_name<'py>(
        &self,
        py: Python<'py>,
        use_local_scope: Option<&Bound<PyAny>>,
        use_name_loc_as_prefix: bool,
        state: Option<&Bound<PyAny>>,
    ) -> PyResult<Bound<'py, PyString>> {
        let local_scope = match state.or(use_local_scope) {
            Some(given) => given
                .cast::<AsmState>()
                .map_or_else(|_| given.is_truthy(), |state| Ok(state.get().local_scope))?,
            None => false,
        };
        let options = PrintOptions {
            local_scope,
            name_loc_as_prefix: use_name_loc_as_prefix,
            ..PrintOptions::default()
        };
        let name = self.handle()?.with(py, |state, value| {
            let owner = editing::home_of(&state.core.ir, value)
                .ok_or_else(|| runtime_error("what defined this value has been erased"))?;
            Ok(state.core.print_name(owner, value, &options)?)
        })?;
        decode(py, &name)
    }

    fn maybe_downcast<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let handle = self.handle()?;
        handle.with(py, |state, value| Ok(FoundValue::new(state, handle, value)))?.wrap(py)
    }

    fn dump(slf: &Bound<Self>) -> PyResult<()> {
        text::dump(slf.str()?.into_any())
    }

    fn __str__(slf: &Bound<Self>) -> PyResult<String> {
        let (py, this) = (slf.py(), slf.get());
        let handle = this.handle()?;
        let text = match this.definition(py)? {
            Definition::Result(..) => {
                let op = handle.with(py, |state, value| {
                    Ok(state.core.ir.defining_op(value).map(|op| handle.to(state, op)))
                })?;
                op.map(|op| Printing::default().text(py, &op))
                    .transpose()?
                    .map(|text| text.to_string())
                    .unwrap_or_default()
            }
            Definition::Argument(_, index) => {
                format!("<block argument> of type '{}' at index: {index}", this.r#type(py)?.str()?)
            }
            Definition::Orphan => "<erased>".into(),
        };
        let class = match () {
            () if slf.is_instance_of::<OpResult>() => "OpResult",
            () if slf.is_instance_of::<BlockArgument>() => "BlockArgument",
            () => "Value",
        };
        Ok(format!("{class}({text})"))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.get().is_some() && self.0.get() == other.0.get()
    }

    fn __hash__(&self) -> PyResult<u64> {
        self.handle().map(Handle::hash)
    }

    fn __reduce__(&self) -> PyResult<()> {
        Err(type_error("a value cannot be pickled or copied apart from its module"))
    }
}

fn position(value: &Value, py: Python) -> PyResult<usize> {
    match value.definition(py)? {
        Definition::Result(_, position) | Definition::Argument(_, position) => Ok(position),
        Definition::Orphan => Err(runtime_error("what defined this value has been erased")),
    }
}

/// A value that an op gives.
#[pyclass(frozen, subclass, extends = Value, module = "nvvmcore.ir")]
pub struct OpResult;

#[pymethods]
impl OpResult {
    #[new]
    #[pyo3(signature = (*args, **kwargs))]
    fn new(args: &Bound<PyTuple>, kwargs: Option<&Bound<PyDict>>) -> PyClassInitializer<Self> {
        PyClassInitializer::from(Value::new(args, kwargs)).add_subclass(Self)
    }

    #[getter]
    fn result_number(slf: &Bound<Self>) -> PyResult<usize> {
        position(slf.as_super().get(), slf.py())
    }
}

/// A value that a block takes.
#[pyclass(frozen, subclass, extends = Value, module = "nvvmcore.ir")]
pub struct BlockArgument;

#[pymethods]
impl BlockArgument {
    #[new]
    #[pyo3(signature = (*args, **kwargs))]
    fn new(args: &Bound<PyTuple>, kwargs: Option<&Bound<PyDict>>) -> PyClassInitializer<Self> {
        PyClassInitializer::from(Value::new(args, kwargs)).add_subclass(Self)
    }

    #[getter]
    fn arg_number(slf: &Bound<Self>) -> PyResult<usize> {
        position(slf.as_super().get(), slf.py())
    }

    fn set_location(slf: &Bound<Self>, loc: &Location) -> PyResult<()> {
        let handle = slf.as_super().get().handle()?;
        handle.context().owns(&loc.context, "the location")?;
        handle.with(slf.py(), |state, value| {
            state.core.ir.set_value_loc(value, loc.id);
            Ok(())
        })
    }
}

/// One use of a value.
#[pyclass(frozen, module = "nvvmcore.ir")]
pub struct OpOperand(pub Handle<Use>);

#[pymethods]
impl OpOperand {
    #[getter]
    fn owner<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0
            .with(py, |state, operand| Ok(FoundOp::new(state, &self.0, state.core.ir[operand].user)))?
            .view(py)
    }

    #[getter]
    fn operand_number(&self, py: Python) -> PyResult<Option<usize>> {
        self.0.with(py, |state, operand| {
            Ok(state.core.ir[state.core.ir[operand].user].operands().position(operand))
        })
    }
}
