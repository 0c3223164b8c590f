//! Going through the linked lists, of ops and of blocks, while they may be edited.

use nvvmcore::ir::{self, Op, Store, Use};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice};

use super::handle::Entity;
use super::values::OpOperand;
use super::{Block, FoundOp, Handle, Region};
use crate::context::State;
use crate::errors::{index_error, runtime_error};

/// The members of the list that was last counted, which hold until the next edit. They make a loop over
/// `range(len(ops))` linear.
pub struct Indexed<I: Linked>(Option<(I::Parent, u64)>, Vec<I>);

impl<I: Linked> Default for Indexed<I> {
    fn default() -> Self {
        Self(None, Vec::new())
    }
}

/// A member of a linked list.
pub trait Linked: Entity + 'static {
    type Parent: Entity;
    type Found;

    fn ends(ir: &Store, parent: Self::Parent) -> [Option<Self>; 2];

    /// Its parent, the member before it and the member after it.
    fn links(self, ir: &Store) -> (Option<Self::Parent>, Option<Self>, Option<Self>);

    fn indexed(state: &mut State) -> (&Store, &mut Indexed<Self>);

    fn find(self, state: &State, from: &Handle<Self::Parent>) -> Self::Found;

    fn wrap(py: Python, found: Self::Found) -> PyResult<Bound<PyAny>>;

    fn all(state: &mut State, parent: Self::Parent) -> &[Self] {
        let (ir, Indexed(key, members)) = Self::indexed(state);
        if key.replace((parent, ir.epoch())) != Some((parent, ir.epoch())) {
            members.clear();
            members.extend(std::iter::successors(Self::ends(ir, parent)[0], |member| member.links(ir).2));
        }
        members
    }

    fn count(state: &mut State, parent: Self::Parent) -> usize {
        Self::all(state, parent).len()
    }

    /// The member at an index, which counts from the end if it is negative.
    fn nth(state: &mut State, parent: Self::Parent, index: isize) -> Option<Self> {
        const NEAR: isize = 16;
        let (ir, [first, last]) = (&state.core.ir, Self::ends(&state.core.ir, parent));
        match index {
            0..NEAR => std::iter::successors(first, |member| member.links(ir).2).nth(index as usize),
            ..0 if index >= -NEAR => {
                std::iter::successors(last, |member| member.links(ir).1).nth(!index as usize)
            }
            _ => {
                let all = Self::all(state, parent);
                all.get(if index < 0 { all.len().checked_add_signed(index)? } else { index as usize })
                    .copied()
            }
        }
    }
}

impl Linked for Op {
    type Parent = ir::Block;
    type Found = FoundOp;

    fn ends(ir: &Store, block: ir::Block) -> [Option<Self>; 2] {
        [ir[block].first, ir[block].last]
    }

    fn links(self, ir: &Store) -> (Option<ir::Block>, Option<Self>, Option<Self>) {
        (ir[self].parent, ir[self].prev, ir[self].next)
    }

    fn indexed(state: &mut State) -> (&Store, &mut Indexed<Self>) {
        (&state.core.ir, &mut state.indexed.0)
    }

    fn find(self, state: &State, from: &Handle<ir::Block>) -> FoundOp {
        FoundOp::new(state, from, self)
    }

    fn wrap(py: Python, found: FoundOp) -> PyResult<Bound<PyAny>> {
        found.view(py)
    }
}

impl Linked for ir::Block {
    type Parent = ir::Region;
    type Found = Block;

    fn ends(ir: &Store, region: ir::Region) -> [Option<Self>; 2] {
        [ir[region].first, ir[region].last]
    }

    fn links(self, ir: &Store) -> (Option<ir::Region>, Option<Self>, Option<Self>) {
        (ir[self].parent, ir[self].prev, ir[self].next)
    }

    fn indexed(state: &mut State) -> (&Store, &mut Indexed<Self>) {
        (&state.core.ir, &mut state.indexed.1)
    }

    fn find(self, state: &State, from: &Handle<ir::Region>) -> Block {
        Block(from.to(state, self))
    }

    fn wrap(py: Python, found: Block) -> PyResult<Bound<PyAny>> {
        found.into_bound_py_any(py)
    }
}

/// `list[index]`, for an integer or a slice.
pub fn item<'py, I: Linked>(
    list: &Handle<I::Parent>,
    index: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = index.py();
    if index.is_instance_of::<PySlice>() {
        let found = list.with(py, |state, parent| {
            Ok(I::all(state, parent)
                .to_vec()
                .into_iter()
                .map(|member| member.find(state, list))
                .collect::<Vec<_>>())
        })?;
        let all = found.into_iter().map(|found| I::wrap(py, found)).collect::<PyResult<Vec<_>>>()?;
        return PyList::new(py, all)?.as_any().get_item(index);
    }
    let index: isize = index.extract()?;
    let found = list
        .with(py, |state, parent| Ok(I::nth(state, parent, index).map(|member| member.find(state, list))))?;
    I::wrap(py, found.ok_or_else(|| index_error(format!("the index {index} is out of range")))?)
}

/// A place in a list. It knows the member to come, so the current one may be erased or moved; if it is the
/// coming one that goes, it goes on from the current one.
pub struct Cursor<I: Linked> {
    list: Handle<I::Parent>,
    current: Option<(I, u32)>,
    coming: Option<(I, u32)>,
}

impl<I: Linked> Cursor<I> {
    pub fn new(py: Python, list: &Handle<I::Parent>) -> PyResult<Self> {
        let coming =
            list.with(py, |state, parent| Ok(stamp(&state.core.ir, I::ends(&state.core.ir, parent)[0])))?;
        Ok(Self { list: list.clone(), current: None, coming })
    }

    #[inline]
    fn next<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Some(coming) = self.coming else { return Ok(None) };
        let found = self.list.with(py, |state, parent| {
            let ir = &state.core.ir;
            let is_here = |(member, generation): (I, u32)| {
                member.generation(ir) == generation && member.links(ir).0 == Some(parent)
            };
            let member = match self.current {
                _ if is_here(coming) => Some(coming.0),
                None => I::ends(ir, parent)[0],
                Some(current) if is_here(current) => current.0.links(ir).2,
                Some(_) => return Err(runtime_error(
                    "both the last item and the next have left the list; iterate over a copy, `list(...)`",
                )
                .into()),
            };
            (self.current, self.coming) =
                (stamp(ir, member), stamp(ir, member.and_then(|member| member.links(ir).2)));
            Ok(member.map(|member| member.find(state, &self.list)))
        })?;
        found.map(|found| I::wrap(py, found)).transpose()
    }
}

fn stamp<I: Entity>(ir: &Store, member: Option<I>) -> Option<(I, u32)> {
    member.map(|member| (member, member.generation(ir)))
}

macro_rules! iterators {
    ($($name:ident($state:ty) -> $item:ty: |$this:ident, $py:pat_param| $next:expr;)*) => {$(
        #[pyclass(module = "nvvmcore.ir")]
        pub struct $name(pub $state);

        #[pymethods]
        impl $name {
            fn __iter__(slf: Bound<Self>) -> Bound<Self> {
                slf
            }

            fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, $item>>> {
                let ($this, $py) = (&mut self.0, py);
                $next
            }
        }
    )*};
}

iterators! {
    OperationIterator(Cursor<Op>) -> PyAny: |cursor, py| cursor.next(py);
    BlockIterator(Cursor<ir::Block>) -> PyAny: |cursor, py| cursor.next(py);
    RegionIterator(std::vec::IntoIter<Handle<ir::Region>>) -> Region: |all, py| all.next().map(|one| Bound::new(py, Region(one))).transpose();
    OpOperandIterator(std::vec::IntoIter<Handle<Use>>) -> OpOperand: |all, py| all.next().map(|one| Bound::new(py, OpOperand(one))).transpose();
}
