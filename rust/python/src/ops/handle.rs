//! What Python holds in place of a pointer: an id, its generation, and the keeper of its tree.

use nvvmcore::ir::{Block, Op, Region, Store, Use, Value};
use pyo3::prelude::*;

use crate::context::{Context, Locked, State};
use crate::errors::{Outcome, runtime_error};
use crate::trees::Keep;

/// An id that can be erased.
pub trait Entity: Copy + PartialEq + Send {
    const NOUN: &'static str;

    fn generation(self, ir: &Store) -> u32;

    fn index(self) -> usize;
}

macro_rules! entities {
    ($($id:ident $noun:literal $generation:ident,)*) => {$(
        impl Entity for $id {
            const NOUN: &'static str = $noun;

            #[inline]
            fn generation(self, ir: &Store) -> u32 {
                ir.$generation(self)
            }

            fn index(self) -> usize {
                self.index()
            }
        }
    )*};
}

entities! {
    Op "the operation" op_generation,
    Block "the block" block_generation,
    Region "the region" region_generation,
    Value "the value" value_generation,
    Use "the operand" use_generation,
}

#[derive(Clone)]
pub struct Handle<I> {
    pub keep: Keep,
    id: I,
    generation: u32,
}

impl<I: Entity> Handle<I> {
    #[inline]
    pub fn new(keep: Keep, ir: &Store, id: I) -> Self {
        Self { keep, id, generation: id.generation(ir) }
    }

    /// A handle to something that was reached from this one.
    #[inline]
    pub fn to<J: Entity>(&self, state: &State, id: J) -> Handle<J> {
        Handle::new(self.keep.clone(), &state.core.ir, id)
    }

    #[inline]
    pub fn context(&self) -> &Py<Context> {
        &self.keep.context
    }

    /// The id, unless it has been erased. `state` must be that of the handle's context.
    #[inline]
    pub fn live(&self, state: &State) -> Option<I> {
        (self.id.generation(&state.core.ir) == self.generation).then_some(self.id)
    }

    #[inline]
    pub fn id(&self, state: &State) -> PyResult<I> {
        self.live(state).ok_or_else(|| runtime_error(format!("{} has been erased", I::NOUN)))
    }

    /// The id of a handle that was passed to a call in `context`.
    #[inline]
    pub fn id_in(&self, context: &Py<Context>, state: &State) -> PyResult<I> {
        context.owns(self.context(), I::NOUN)?;
        self.id(state)
    }

    #[inline]
    pub fn with<R>(&self, py: Python, work: impl FnOnce(&mut State, I) -> Outcome<R>) -> PyResult<R> {
        self.context().with(py, |state| work(state, self.id(state)?))
    }

    /// Whether two handles keep the same IR alive.
    #[inline]
    pub fn is_kept_as<J>(&self, other: &Handle<J>) -> bool {
        Keep::ptr_eq(&self.keep, &other.keep)
    }

    pub fn hash(&self) -> u64 {
        self.id.index() as u64 | u64::from(self.generation) << 32
    }
}

impl<I: Entity> PartialEq for Handle<I> {
    fn eq(&self, other: &Self) -> bool {
        (self.id, self.generation) == (other.id, other.generation) && self.context().is(other.context())
    }
}

impl Handle<Op> {
    /// The first handle to an op that has just been made or taken out of its block.
    pub fn root(state: &mut State, op: Op, context: Py<Context>) -> Self {
        Self::new(state.trees.keep(&state.core.ir, op, context), &state.core.ir, op)
    }
}
