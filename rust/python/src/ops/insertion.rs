//! `InsertionPoint`.

use nvvmcore::ir::{self, Op};
use nvvmcore::schema::Traits;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyTuple};

use super::{Block, Handle, Operation, OperationBase, editing};
use crate::context::{Context, State};
use crate::errors::{index_error, type_error, value_error};
use crate::scopes::{self, Current, Scope};

/// Where new ops go: before an op, or at the end of a block.
#[pyclass(frozen, module = "nvvmcore.ir")]
pub struct InsertionPoint {
    pub block: Handle<ir::Block>,
    pub before: Option<Handle<Op>>,
}

impl InsertionPoint {
    /// What an `ip=` argument means: `None` is the current insertion point, and `False` is none.
    #[inline]
    pub fn given_or_current(py: Python, given: Option<Bound<PyAny>>) -> PyResult<Option<Py<Self>>> {
        match given.filter(|given| !given.is_none()) {
            None => Ok(scopes::current_insertion_point(py)),
            Some(given) if given.is(PyBool::new(py, false)) => Ok(None),
            Some(given) => Ok(Some(
                given
                    .cast_into::<Self>()
                    .map_err(|_| type_error("`ip` is an InsertionPoint, None or False"))?
                    .unbind(),
            )),
        }
    }

    /// The block and the op to insert before, as they are now.
    #[inline]
    pub fn target(&self, context: &Py<Context>, state: &State) -> PyResult<(ir::Block, Option<Op>)> {
        let ir = &state.core.ir;
        if let Some(before) = &self.before {
            let before = before.id_in(context, state)?;
            let block = ir[before]
                .parent
                .ok_or_else(|| value_error("the insertion point's operation has left its block"))?;
            return Ok((block, Some(before)));
        }
        let block = self.block.id_in(context, state)?;
        match ir[block].last.map(|last| state.core.op(last)).filter(|last| last.has(Traits::TERMINATOR)) {
            None => Ok((block, None)),
            Some(last) => Err(index_error(format!(
                "the block already ends in {}; to insert before that, use InsertionPoint.at_block_terminator",
                state.core.text(last.info().name)
            ))),
        }
    }

    fn beside(py: Python, handle: &Handle<Op>, after: bool) -> PyResult<Self> {
        handle.with(py, |state, op| {
            let data = &state.core.ir[op];
            let block = data.parent.ok_or_else(|| value_error("the operation is in no block"))?;
            let before = if after { data.next } else { Some(op) };
            Ok(Self { block: handle.to(state, block), before: before.map(|op| handle.to(state, op)) })
        })
    }
}

#[pymethods]
impl InsertionPoint {
    /// The end of a block, or the place before an op.
    #[new]
    #[pyo3(signature = (block=None, *, beforeOperation=None))]
    #[expect(non_snake_case, reason = "MLIR's keyword")]
    fn new(
        py: Python,
        block: Option<&Bound<PyAny>>,
        beforeOperation: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        let anchor = block.or(beforeOperation);
        if let Some(Ok(block)) = anchor.map(|anchor| anchor.cast::<Block>()) {
            return Ok(Self { block: block.get().0.clone(), before: None });
        }
        match anchor.map(|anchor| anchor.cast::<OperationBase>()) {
            Some(Ok(op)) => Self::beside(py, op.get().handle()?, false),
            _ => Err(type_error("an InsertionPoint is made from a Block or an operation")),
        }
    }

    #[classattr]
    fn current() -> Current {
        Current::INSERTION_POINT
    }

    #[staticmethod]
    fn at_block_begin(py: Python, block: &Block) -> PyResult<Self> {
        let before =
            block.0.with(py, |state, id| Ok(state.core.ir[id].first.map(|op| block.0.to(state, op))))?;
        Ok(Self { block: block.0.clone(), before })
    }

    #[staticmethod]
    fn at_block_terminator(py: Python, block: &Block) -> PyResult<Self> {
        block.0.with(py, |state, id| {
            let last = state.core.ir[id].last.filter(|&last| state.core.op(last).has(Traits::TERMINATOR));
            let last = last.ok_or_else(|| value_error("the block has no terminator"))?;
            Ok(Self { block: block.0.clone(), before: Some(block.0.to(state, last)) })
        })
    }

    #[staticmethod]
    fn after(py: Python, operation: &OperationBase) -> PyResult<Self> {
        Self::beside(py, operation.handle()?, true)
    }

    /// Inserts an op that is in no block.
    fn insert(&self, py: Python, operation: &OperationBase) -> PyResult<()> {
        let handle = operation.handle()?;
        handle.with(py, |state, op| {
            if state.core.ir[op].parent.is_some() {
                return Err(
                    value_error("the operation is already in a block; move it, or detach it first").into()
                );
            }
            let (block, next) = self.target(handle.context(), state)?;
            editing::place(state, op, block, next)
        })
    }

    #[getter]
    fn block(&self) -> Block {
        Block(self.block.clone())
    }

    /// The op that new ops go before, or None at the end of the block.
    #[getter]
    fn ref_operation<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, Operation>>> {
        self.before.clone().map(|before| Operation::wrap(py, before)).transpose()
    }

    fn __enter__<'py>(slf: Bound<'py, Self>) -> Bound<'py, Self> {
        scopes::enter(slf.py(), Scope::InsertionPoint(slf.clone().unbind()));
        slf
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(slf: &Bound<Self>, _exception: &Bound<PyTuple>) -> PyResult<()> {
        scopes::exit(slf.as_any())
    }
}
