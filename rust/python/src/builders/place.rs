//! In which context a new op is made, with which location, and where it is put.

use std::cell::RefCell;

use nvvmcore::intern::Loc;
use nvvmcore::ir::{Blueprint, Op};
use pyo3::prelude::*;

use crate::context::{Context, State};
use crate::errors::{Explain, Outcome, type_error};
use crate::locations::Location;
use crate::ops::{Entity, Handle, InsertionPoint, editing};
use crate::scopes;

thread_local! {
    /// While `loc_tracebacks` is on, the function of a context that gives the location of the caller.
    static TRACER: RefCell<Option<Py<PyAny>>> = const { RefCell::new(None) };
}

/// Sets this thread's maker of locations, and gives the one before.
#[pyfunction]
pub fn trace_locations(tracer: Option<Py<PyAny>>) -> Option<Py<PyAny>> {
    TRACER.replace(tracer)
}

pub struct Place {
    pub context: Py<Context>,
    pub loc: Loc,
    ip: Option<Py<InsertionPoint>>,
}

impl Place {
    pub fn detached(py: Python, loc: Option<Bound<PyAny>>) -> PyResult<Self> {
        Self::with_insertion_point(py, loc, None, || None)
    }

    /// From a builder's `loc=` and `ip=`. If nothing else gives a context, `fallback` may.
    #[inline]
    pub fn new(
        py: Python,
        loc: Option<Bound<PyAny>>,
        ip: Option<Bound<PyAny>>,
        fallback: impl FnOnce() -> Option<Py<Context>>,
    ) -> PyResult<Self> {
        Self::with_insertion_point(py, loc, InsertionPoint::given_or_current(py, ip)?, fallback)
    }

    #[inline]
    fn with_insertion_point(
        py: Python,
        loc: Option<Bound<PyAny>>,
        ip: Option<Py<InsertionPoint>>,
        fallback: impl FnOnce() -> Option<Py<Context>>,
    ) -> PyResult<Self> {
        let of = |loc: Bound<PyAny>| {
            let loc = loc.cast::<Location>().map_err(|_| type_error("`loc` is a Location or None"))?.get();
            PyResult::Ok((loc.context.clone_ref(py), loc.id))
        };
        if let Some(loc) = loc.filter(|loc| !loc.is_none()) {
            return of(loc).map(|(context, loc)| Self { context, loc, ip });
        }
        let context = ip.as_ref().map(|ip| ip.get().block.context().clone_ref(py));
        let context = scopes::context_or_current(
            py,
            context.or_else(|| scopes::current_context(py)).or_else(fallback),
        )?;
        let loc = match TRACER.with_borrow(|tracer| tracer.as_ref().map(|tracer| tracer.clone_ref(py))) {
            Some(tracer) => Some(of(tracer.bind(py).call1((&context,))?)?),
            None => scopes::current_location(py).map(|loc| (loc.get().context.clone_ref(py), loc.get().id)),
        };
        let loc = loc.filter(|(owner, _)| owner.is(&context)).map_or(Loc::UNKNOWN, |(_, loc)| loc);
        Ok(Self { context, loc, ip })
    }

    /// Whether a new op here keeps what a handle does with no more ado.
    #[inline]
    pub fn keeps<I: Entity>(&self, handle: &Handle<I>) -> bool {
        self.ip.as_ref().is_some_and(|ip| ip.get().block.is_kept_as(handle))
    }

    /// Makes the op and puts it here. With `foreign`, it uses something that [`Self::keeps`] denied.
    #[inline]
    pub fn create(
        &self,
        py: Python,
        state: &mut State,
        blueprint: &mut Blueprint,
        foreign: bool,
    ) -> Outcome<(Handle<Op>, Op)> {
        let target = self.ip.as_ref().map(|ip| ip.get().target(&self.context, state)).transpose()?;
        let op = blueprint
            .create(&mut state.core)
            .map_err(|error| error.about(state.core.text(state.core[blueprint.kind].name)))
            .or_value_error()?;
        let handle = match (target, &self.ip) {
            (Some((block, next)), Some(ip)) => {
                state.core.ir.insert_op(op, block, next);
                ip.get().block.to(state, op)
            }
            _ => Handle::root(state, op, self.context.clone_ref(py)),
        };
        if foreign {
            editing::keep_used(state, op, op);
        }
        Ok((handle, op))
    }
}
