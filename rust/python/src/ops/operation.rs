//! `Operation`, and what it shares with `OpView`.

use std::sync::OnceLock;

use nvvmcore::ir::Op;
use nvvmcore::text::ParseOptions;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use super::attribute_map::OpAttributeMap;
use super::text::{self, AsmState, Bytes, OPTIONS, Printing};
use super::values::OpOperand;
use super::walk::{self, Walker};
use super::{Block, FoundOp, FoundValue, Handle, Items, Source, Value, editing};
use crate::builders::{Declared, Generic};
use crate::context::{Context, Locked};
use crate::errors::{Explain, runtime_error, value_error};
use crate::host::{self, decode};
use crate::locations::Location;
use crate::scopes::context_or_current;

/// What an operation and a view of it have in common.
#[pyclass(frozen, subclass, weakref, name = "_OperationBase", module = "nvvmcore.ir")]
pub struct OperationBase {
    /// A view has none until its `__init__` has run.
    pub(super) handle: OnceLock<Handle<Op>>,
}

impl OperationBase {
    #[inline]
    pub fn handle(&self) -> PyResult<&Handle<Op>> {
        self.handle
            .get()
            .ok_or_else(|| runtime_error("this view has no operation: its `__init__` has not run"))
    }

    #[inline]
    pub fn set_handle(&self, handle: Handle<Op>) -> PyResult<()> {
        self.handle.set(handle).map_err(|_| runtime_error("this view already has an operation"))
    }

    /// Refuses a second `__init__` before that builds an op.
    #[inline]
    pub fn expect_no_handle(&self) -> PyResult<()> {
        self.handle.get().map_or(Ok(()), |handle| self.set_handle(handle.clone()))
    }

    fn items<'py>(&self, py: Python<'py>, source: fn(Handle<Op>) -> Source) -> PyResult<Bound<'py, PyAny>> {
        Items::whole(py, source(self.handle()?.clone()))
    }

    pub fn view<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let handle = self.handle()?;
        handle.with(py, |state, op| Ok(FoundOp::new(state, handle, op)))?.view(py)
    }
}

#[pymethods]
impl OperationBase {
    #[getter]
    fn context(&self) -> PyResult<&Py<Context>> {
        Ok(self.handle()?.context())
    }

    #[getter]
    pub(super) fn name<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        let handle = self.handle()?;
        let found = handle.with(py, |state, op| {
            let kind = state.core.ir[op].kind.index();
            Ok(match state.op_names.get(kind) {
                Some(Some(name)) => Ok(name.bind(py).clone()),
                _ => Err((kind, state.core.op(op).name().to_vec())),
            })
        })?;
        found.or_else(|(kind, bytes)| {
            let name = decode(py, &bytes)?;
            handle.context().with(py, |state| {
                state.op_names.resize_with(state.op_names.len().max(kind + 1), || None);
                state.op_names[kind].get_or_insert_with(|| name.clone().unbind());
                Ok(name)
            })
        })
    }

    #[getter]
    fn operation<'py>(slf: Bound<'py, Self>) -> PyResult<Bound<'py, Operation>> {
        match slf.cast_exact::<Operation>() {
            Ok(operation) => Ok(operation.clone()),
            Err(_) => Operation::wrap(slf.py(), slf.get().handle()?.clone()),
        }
    }

    #[getter]
    fn operands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.items(py, Source::Operands)
    }

    /// The op's uses of its operands.
    #[getter]
    fn op_operands(&self, py: Python) -> PyResult<Vec<OpOperand>> {
        let handle = self.handle()?;
        handle.with(py, |state, op| {
            Ok(state.core.ir[op].operands().iter().map(|one| OpOperand(handle.to(state, one))).collect())
        })
    }

    #[getter]
    fn results<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.items(py, Source::Results)
    }

    #[getter]
    fn regions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.items(py, Source::Regions)
    }

    #[getter]
    fn successors<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.items(py, Source::Successors)
    }

    #[getter]
    fn attributes(&self) -> PyResult<OpAttributeMap> {
        Ok(OpAttributeMap(self.handle()?.clone()))
    }

    /// The op's one result.
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let handle = self.handle()?;
        handle
            .with(py, |state, op| Ok(FoundValue::new(state, handle, editing::only_result(state, op)?)))?
            .wrap(py)
    }

    #[getter]
    fn location(&self, py: Python) -> PyResult<Location> {
        let handle = self.handle()?;
        Ok(Location {
            id: handle.with(py, |state, op| Ok(state.core.ir[op].loc))?,
            context: handle.context().clone_ref(py),
        })
    }

    #[setter]
    fn set_location(&self, py: Python, location: &Location) -> PyResult<()> {
        let handle = self.handle()?;
        handle.context().owns(&location.context, "the location")?;
        handle.with(py, |state, op| {
            state.core.ir.set_loc(op, location.id);
            Ok(())
        })
    }

    /// The op around this one, if there is one.
    #[getter]
    fn parent<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, Operation>>> {
        let handle = self.handle()?;
        let parent = handle
            .with(py, |state, op| Ok(state.core.ir.parent_op(op).map(|parent| handle.to(state, parent))))?;
        parent.map(|parent| Operation::wrap(py, parent)).transpose()
    }

    /// The block that the op is in, if it is in one.
    #[getter]
    fn block(&self, py: Python) -> PyResult<Option<Block>> {
        let handle = self.handle()?;
        handle.with(py, |state, op| Ok(state.core.ir[op].parent.map(|block| Block(handle.to(state, block)))))
    }

    #[getter]
    fn attached(&self, py: Python) -> PyResult<bool> {
        self.handle()?.with(py, |state, op| Ok(state.core.ir[op].parent.is_some()))
    }

    /// Checks the op and all that is in it. Raises `MLIRError` if something is wrong, and else returns True.
    fn verify(&self, py: Python) -> PyResult<bool> {
        let op = self.handle()?;
        op.context()
            .at_length(py, true, |state| state.core.verify(op.id(state)?).doing("Verification failed"))?;
        Ok(true)
    }

    /// The number of ops in this one, at any depth, itself included.
    fn count_ops(&self, py: Python) -> PyResult<usize> {
        self.handle()?.with(py, |state, op| Ok(state.core.ir.preorder(op).count()))
    }

    /// Calls `callback` with this op and each op in it, or only with those that `op_class` picks.
    ///
    /// The callback may edit the IR. An op that is erased before its turn is passed over.
    #[pyo3(signature = (callback, walk_order=walk::POST_ORDER, op_class=None))]
    fn walk(&self, callback: &Bound<PyAny>, walk_order: u8, op_class: Option<&Bound<PyAny>>) -> PyResult<()> {
        Walker::new(callback.py(), self.handle()?, walk_order, op_class)?
            .call_each(callback, op_class.is_some())
    }

    /// Iterates over views of this op and the ops in it, in the order of the text, or only over those of
    /// the given classes or names.
    #[pyo3(signature = (*kinds))]
    fn find_all(&self, kinds: &Bound<PyTuple>) -> PyResult<Walker> {
        Walker::new(
            kinds.py(),
            self.handle()?,
            walk::PRE_ORDER,
            Some(kinds.as_any()).filter(|_| !kinds.is_empty()),
        )
    }

    fn move_before(&self, py: Python, other: &Self) -> PyResult<()> {
        editing::move_beside(py, self.handle()?, other.handle()?, false)
    }

    fn move_after(&self, py: Python, other: &Self) -> PyResult<()> {
        editing::move_beside(py, self.handle()?, other.handle()?, true)
    }

    fn is_before_in_block(&self, py: Python, other: &Self) -> PyResult<bool> {
        let (handle, other) = (self.handle()?, other.handle()?);
        handle.with(py, |state, op| {
            let (other, ir) = (other.id_in(handle.context(), state)?, &mut state.core.ir);
            let block = ir[op].parent.filter(|&block| ir[other].parent == Some(block));
            ir.ensure_order(block.ok_or_else(|| value_error("the two operations are not in one block"))?);
            Ok(ir.is_before(op, other))
        })
    }

    /// Whether `other` is this op, or is in it.
    fn is_ancestor(&self, py: Python, other: &Self) -> PyResult<bool> {
        let (handle, other) = (self.handle()?, other.handle()?);
        handle.with(py, |state, op| {
            Ok(state.core.ir.ancestors(other.id_in(handle.context(), state)?).any(|outer| outer == op))
        })
    }

    fn is_proper_ancestor(&self, py: Python, other: &Self) -> PyResult<bool> {
        Ok(self.is_ancestor(py, other)? && !self.__eq__(other))
    }

    /// A deep copy, inserted at `ip` or the current insertion point. With `ip=False` it is in no block.
    #[pyo3(signature = (ip=None))]
    fn clone<'py>(&self, py: Python<'py>, ip: Option<Bound<'py, PyAny>>) -> PyResult<Bound<'py, PyAny>> {
        editing::clone(py, self.handle()?, super::InsertionPoint::given_or_current(py, ip)?)?.view(py)
    }

    fn detach_from_parent<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        editing::detach(py, self.handle()?)?.view(py)
    }

    /// Erases the op and all that is in it. Its results must have no uses.
    fn erase(&self, py: Python) -> PyResult<()> {
        self.handle()?.with(py, editing::erase)
    }

    /// Makes each of this op's operands that is `of` be `with_`.
    fn replace_uses_of_with(&self, py: Python, of: &Value, with_: &Value) -> PyResult<()> {
        let handle = self.handle()?;
        handle.with(py, |state, op| {
            let (old, new) = (
                of.handle()?.id_in(handle.context(), state)?,
                with_.handle()?.id_in(handle.context(), state)?,
            );
            let uses: Vec<_> = state.core.ir[op]
                .operands()
                .iter()
                .filter(|&operand| state.core.ir[operand].value == old)
                .collect();
            editing::redirect(state, &uses, new);
            Ok(())
        })
    }

    /// Says whether the op has a trait of `nvvmcore.define`, which may be given by name.
    fn has_trait<'py>(slf: &Bound<'py, Self>, r#trait: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        host::call(slf.py(), "has_trait", (slf.get().name(slf.py())?, r#trait))
    }

    /// Lists what the op itself does to memory, or gives None if it may do anything.
    fn known_effects<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        host::call(py, "known_effects", (self.name(py)?,))
    }

    /// The op as text.
    #[pyo3(signature = (*options, **named))]
    fn get_asm<'py>(
        &self,
        options: &Bound<'py, PyTuple>,
        named: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        Printing::from_arguments(&OPTIONS, options, named)?.text(options.py(), self.handle()?)
    }

    /// Writes the op to a file or a path, or to standard output. It takes an `AsmState`, or the options of `get_asm`.
    #[pyo3(signature = (*options, **named))]
    fn print<'py>(&self, options: &Bound<'py, PyTuple>, named: Option<&Bound<'py, PyDict>>) -> PyResult<()> {
        let order = match options.iter().next() {
            Some(first) if first.is_instance_of::<AsmState>() => vec!["state", "file", "binary"],
            _ => [&OPTIONS[1..9], &["file", "binary", "skip_regions"]].concat(),
        };
        Printing::from_arguments(&order, options, named)?.write(options.py(), self.handle()?)
    }

    /// Writes the op to a binary file or a path as bytecode, of the newest version unless another is asked for.
    #[pyo3(signature = (file, desired_version=None))]
    fn write_bytecode(&self, file: &Bound<PyAny>, desired_version: Option<i64>) -> PyResult<()> {
        super::bytecode::write(self.handle()?, file, desired_version)
    }

    fn dump(&self, py: Python) -> PyResult<()> {
        text::dump(self.__str__(py)?)
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Printing::default().text(py, self.handle()?)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.handle.get().is_some() && self.handle.get() == other.handle.get()
    }

    fn __hash__(&self) -> PyResult<u64> {
        self.handle().map(Handle::hash)
    }

    fn __copy__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        editing::clone(py, self.handle()?, None)?.view(py)
    }

    fn __deepcopy__<'py>(&self, memo: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.__copy__(memo.py())
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        slf.py().import("nvvmcore.ir.storing")?.call_method1("reduce_operation", (slf,))
    }
}

/// An op, whatever its kind.
#[pyclass(frozen, extends = OperationBase, module = "nvvmcore.ir")]
pub struct Operation;

impl Operation {
    #[inline]
    pub fn wrap(py: Python, handle: Handle<Op>) -> PyResult<Bound<Self>> {
        Bound::new(py, PyClassInitializer::from(OperationBase { handle: handle.into() }).add_subclass(Self))
    }
}

#[pymethods]
impl Operation {
    /// The op as an instance of its own class.
    #[getter]
    fn opview<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        slf.as_super().get().view(slf.py())
    }

    /// Builds an op from its parts.
    #[staticmethod]
    #[pyo3(signature = (name, results=None, operands=None, attributes=None, successors=None, regions=0, loc=None, ip=None, infer_type=false))]
    #[expect(clippy::too_many_arguments, reason = "these are Python's keyword arguments")]
    fn create<'py>(
        py: Python<'py>,
        name: Bytes,
        results: Option<Bound<'py, PyAny>>,
        operands: Option<Bound<'py, PyAny>>,
        attributes: Option<Bound<'py, PyDict>>,
        successors: Option<Bound<'py, PyAny>>,
        regions: i64,
        loc: Option<Bound<'py, PyAny>>,
        ip: Option<Bound<'py, PyAny>>,
        infer_type: bool,
    ) -> PyResult<Bound<'py, Self>> {
        let (regions, declared) = (Some(regions), Declared::default());
        let generic =
            Generic { results, operands, attributes, successors, regions, declared, infer: infer_type };
        Self::wrap(py, generic.create(py, &name.0, loc, ip)?)
    }

    /// Reads one op. With `implicit_module`, any number of ops, which are put in a module unless they are one.
    /// Without `view`, gives the `Operation`, and so does not import the class of the op.
    #[staticmethod]
    #[pyo3(signature = (source, *, source_name=None, context=None, implicit_module=false, verify=true, first_line=1, first_column=1, keep_source=false, view=true))]
    #[expect(clippy::too_many_arguments, reason = "these are Python's keyword arguments")]
    fn parse<'py>(
        py: Python<'py>,
        source: text::Input,
        source_name: Option<Bytes>,
        context: Option<Py<Context>>,
        implicit_module: bool,
        verify: bool,
        first_line: u32,
        first_column: u32,
        keep_source: bool,
        view: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        let source_name = source_name.as_ref().map_or(&b"-"[..], |name| &name.0);
        let options = ParseOptions { source_name, first_line, first_column, implicit_module, verify };
        let handle = text::parse(py, context_or_current(py, context)?, source, options, keep_source)?;
        if view {
            OperationBase { handle: handle.into() }.view(py)
        } else {
            Ok(Self::wrap(py, handle)?.into_any())
        }
    }
}
