//! The lists that are indexed: operands, results, arguments, regions and edges. Each is a live view.

use nvvmcore::ir::{self, Op, Store};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice, PyTuple};
use smallvec::SmallVec;

use super::iterators::RegionIterator;
use super::{Block, FoundValue, Handle, OperationBase, Region, Value, editing};
use crate::context::{Context, Locked, State};
use crate::errors::{Outcome, index_error};
use crate::types::Type;

#[derive(Clone)]
pub enum Source {
    Operands(Handle<Op>),
    Results(Handle<Op>),
    Regions(Handle<Op>),
    Successors(Handle<Op>),
    Arguments(Handle<ir::Block>),
    Targets(Handle<ir::Block>),
    Predecessors(Handle<ir::Block>),
}

/// The positions that a slice covers.
#[derive(Clone, Copy)]
struct Window {
    start: isize,
    step: isize,
    len: usize,
}

impl Window {
    fn of(range: std::ops::Range<usize>) -> Self {
        Self { start: range.start as isize, step: 1, len: range.len() }
    }

    fn positions(self) -> impl Iterator<Item = usize> {
        (0..self.len as isize).map(move |index| (self.start + index * self.step) as usize)
    }

    fn position(self, index: isize) -> PyResult<usize> {
        let counted = if index < 0 { index + self.len as isize } else { index };
        let position =
            (0..self.len as isize).contains(&counted).then(|| (self.start + counted * self.step) as usize);
        position.ok_or_else(|| out_of_range(index))
    }
}

fn out_of_range(index: impl std::fmt::Display) -> PyErr {
    index_error(format!("the index {index} is out of range"))
}

enum Found {
    Value(FoundValue),
    Region(Region),
    Block(Block),
}

impl Found {
    #[inline]
    fn wrap(self, py: Python) -> PyResult<Bound<PyAny>> {
        match self {
            Self::Value(value) => value.wrap(py),
            Self::Region(region) => region.into_bound_py_any(py),
            Self::Block(block) => block.into_bound_py_any(py),
        }
    }
}

fn targets(ir: &Store, block: ir::Block) -> impl Iterator<Item = ir::Block> {
    ir[block].last.into_iter().flat_map(|branch| ir.successors(branch))
}

impl Source {
    fn context(&self) -> &Py<Context> {
        match self {
            Self::Operands(op) | Self::Results(op) | Self::Regions(op) | Self::Successors(op) => op.context(),
            Self::Arguments(block) | Self::Targets(block) | Self::Predecessors(block) => block.context(),
        }
    }

    #[inline]
    fn len(&self, state: &State) -> PyResult<usize> {
        let ir = &state.core.ir;
        Ok(match self {
            Self::Operands(op) => ir[op.id(state)?].operands().len(),
            Self::Results(op) => ir[op.id(state)?].results.len(),
            Self::Regions(op) => ir[op.id(state)?].regions.len(),
            Self::Successors(op) => ir[op.id(state)?].successors().len(),
            Self::Arguments(block) => ir[block.id(state)?].arguments.len(),
            Self::Targets(block) => targets(ir, block.id(state)?).count(),
            Self::Predecessors(block) => ir.predecessors(block.id(state)?).count(),
        })
    }

    #[inline]
    fn value(&self, state: &State, position: usize) -> PyResult<ir::Value> {
        let ir = &state.core.ir;
        let value = match self {
            Self::Operands(op) => ir[op.id(state)?].operands().get(position).map(|operand| ir[operand].value),
            Self::Results(op) => ir[op.id(state)?].results.get(position),
            Self::Arguments(block) => {
                ir[block.id(state)?].arguments.get(position).map(|argument| argument.value)
            }
            _ => None,
        };
        value.ok_or_else(|| out_of_range(position))
    }

    /// The items at some positions.
    #[inline]
    fn find(&self, state: &State, positions: impl Iterator<Item = usize>) -> PyResult<SmallVec<[Found; 4]>> {
        let ir = &state.core.ir;
        let blocks: Vec<Block> = match self {
            Self::Successors(op) => {
                ir.successors(op.id(state)?).map(|block| Block(op.to(state, block))).collect()
            }
            Self::Targets(from) => {
                targets(ir, from.id(state)?).map(|block| Block(from.to(state, block))).collect()
            }
            Self::Predecessors(to) => {
                ir.predecessors(to.id(state)?).map(|block| Block(to.to(state, block))).collect()
            }
            _ => Vec::new(),
        };
        let mut found = SmallVec::new();
        for position in positions {
            let item = match self {
                Self::Operands(op) | Self::Results(op) => {
                    Some(Found::Value(FoundValue::new(state, op, self.value(state, position)?)))
                }
                Self::Arguments(block) => {
                    Some(Found::Value(FoundValue::new(state, block, self.value(state, position)?)))
                }
                Self::Regions(op) => ir[op.id(state)?]
                    .regions
                    .get(position)
                    .map(|region| Found::Region(Region(op.to(state, region)))),
                _ => blocks.get(position).map(|block| Found::Block(Block(block.0.clone()))),
            };
            found.push(item.ok_or_else(|| out_of_range(position))?);
        }
        Ok(found)
    }
}

/// What all of these lists can do.
#[pyclass(frozen, subclass, sequence, generic, name = "_Items", module = "nvvmcore.ir")]
pub struct Items {
    source: Source,
    /// `None` for all of the source, however long that becomes.
    window: Option<Window>,
}

impl Items {
    #[inline]
    pub fn whole(py: Python, source: Source) -> PyResult<Bound<PyAny>> {
        Self { source, window: None }.wrap(py)
    }

    pub fn part(py: Python, source: Source, range: std::ops::Range<usize>) -> PyResult<Bound<PyAny>> {
        Self { source, window: Some(Window::of(range)) }.wrap(py)
    }

    #[inline]
    fn wrap(self, py: Python) -> PyResult<Bound<PyAny>> {
        macro_rules! wrap_as {
            ($class:ident) => {
                Bound::new(py, PyClassInitializer::from(self).add_subclass($class)).map(Bound::into_any)
            };
        }
        match self.source {
            Source::Operands(_) => wrap_as!(OpOperandList),
            Source::Results(_) => wrap_as!(OpResultList),
            Source::Regions(_) => wrap_as!(RegionSequence),
            Source::Successors(_) => wrap_as!(OpSuccessors),
            Source::Arguments(_) => wrap_as!(BlockArgumentList),
            Source::Targets(_) => wrap_as!(BlockSuccessors),
            Source::Predecessors(_) => wrap_as!(BlockPredecessors),
        }
    }

    #[inline]
    fn with<R>(&self, py: Python, work: impl FnOnce(&mut State, Window) -> Outcome<R>) -> PyResult<R> {
        self.source.context().with(py, |state| {
            let len = self.source.len(state)?;
            work(state, self.window.unwrap_or(Window::of(0..len)))
        })
    }

    #[inline]
    fn tuple<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let found = self.with(py, |state, window| Ok(self.source.find(state, window.positions())?))?;
        PyTuple::new(
            py,
            found.into_iter().map(|found| found.wrap(py)).collect::<PyResult<SmallVec<[_; 4]>>>()?,
        )
    }

    fn types<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let types = self.with(py, |state, window| {
            let types = window
                .positions()
                .map(|position| Ok(state.core.ir.type_of(self.source.value(state, position)?)));
            types.map(|ty| ty.map(|ty| (ty, Type::classify(&state.core, ty)))).collect::<Outcome<Vec<_>>>()
        })?;
        types.into_iter().map(|(ty, class)| Type::wrap_as(py, self.source.context(), ty, class)).collect()
    }

    /// Runs `set` with the operand or successor at an index.
    fn set(
        &self,
        py: Python,
        index: isize,
        set: impl FnOnce(&mut State, ir::Use) -> Outcome,
    ) -> PyResult<()> {
        self.with(py, |state, window| {
            let uses = match &self.source {
                Source::Operands(op) => state.core.ir[op.id(state)?].operands(),
                Source::Successors(op) => state.core.ir[op.id(state)?].successors(),
                _ => ir::Span::EMPTY,
            };
            set(state, uses.get(window.position(index)?).ok_or_else(|| out_of_range(index))?)
        })
    }
}

#[pymethods]
impl Items {
    fn __len__(&self, py: Python) -> PyResult<usize> {
        self.with(py, |_, window| Ok(window.len))
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = index.py();
        if let Ok(slice) = index.cast::<PySlice>() {
            let outer = self.with(py, |_, window| Ok(window))?;
            let inner = slice.indices(outer.len as isize)?;
            let step = if inner.slicelength > 1 { outer.step * inner.step } else { 1 };
            let window =
                Window { start: outer.start + inner.start * outer.step, step, len: inner.slicelength };
            return Self { source: self.source.clone(), window: Some(window) }.wrap(py);
        }
        let index: isize = index.extract()?;
        let mut found = self.with(py, |state, window| {
            Ok(self.source.find(state, [window.position(index)?].into_iter())?)
        })?;
        found.pop().ok_or_else(|| out_of_range(index))?.wrap(py)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        if let Source::Regions(_) = self.source {
            let found = self.with(py, |state, window| Ok(self.source.find(state, window.positions())?))?;
            let regions = found
                .into_iter()
                .filter_map(|found| if let Found::Region(region) = found { Some(region.0) } else { None });
            return RegionIterator(regions.collect::<Vec<_>>().into_iter()).into_bound_py_any(py);
        }
        self.tuple(py)?.try_iter().map(Bound::into_any)
    }

    fn __add__<'py>(&self, other: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
        let all = self.tuple(other.py())?.to_list();
        other.try_iter()?.try_for_each(|item| all.append(item?))?;
        Ok(all)
    }

    fn __radd__<'py>(&self, other: &Bound<'py, PyList>) -> PyResult<Bound<'py, PyAny>> {
        other.add(self.tuple(other.py())?.to_list())
    }
}

macro_rules! lists {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[pyclass(frozen, extends = Items, module = "nvvmcore.ir")]
        pub struct $name;
    )*};
}

lists! {
    /// The values that an op uses.
    OpOperandList;
    /// The values that an op gives.
    OpResultList;
    /// The values that a block takes.
    BlockArgumentList;
    /// The regions of an op.
    RegionSequence;
    /// The blocks that an op may branch to.
    OpSuccessors;
    /// The blocks that a block may branch to.
    BlockSuccessors;
    /// The blocks that may branch to a block, once for each edge.
    BlockPredecessors;
}

#[pymethods]
impl OpOperandList {
    #[getter]
    fn types<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        slf.as_super().get().types(slf.py())
    }

    fn __setitem__(slf: &Bound<Self>, index: isize, value: &Value) -> PyResult<()> {
        let items = slf.as_super().get();
        items.set(slf.py(), index, |state, operand| {
            editing::redirect(state, &[operand], value.handle()?.id_in(items.source.context(), state)?);
            Ok(())
        })
    }
}

#[pymethods]
impl OpResultList {
    #[getter]
    fn types<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        slf.as_super().get().types(slf.py())
    }

    #[getter]
    fn owner<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Source::Results(op) = &slf.as_super().get().source else { return Ok(None) };
        OperationBase { handle: op.clone().into() }.view(slf.py()).map(Some)
    }
}

#[pymethods]
impl BlockArgumentList {
    #[getter]
    fn types<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        slf.as_super().get().types(slf.py())
    }
}

#[pymethods]
impl OpSuccessors {
    fn __setitem__(slf: &Bound<Self>, index: isize, block: &Block) -> PyResult<()> {
        let items = slf.as_super().get();
        items.set(slf.py(), index, |state, successor| {
            let (block, user) =
                (block.0.id_in(items.source.context(), state)?, state.core.ir[successor].user);
            state.core.ir.set_successor(successor, block);
            editing::keep_used(state, user, user);
            Ok(())
        })
    }
}
