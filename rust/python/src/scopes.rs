//! Each thread's stack of `with` blocks, which supply the context, location and insertion point.

use std::cell::RefCell;

use pyo3::prelude::*;

use crate::context::Context;
use crate::errors::{runtime_error, value_error};
use crate::locations::Location;
use crate::ops::InsertionPoint;

pub enum Scope {
    Context(Py<Context>),
    Location(Py<Location>),
    InsertionPoint(Py<InsertionPoint>),
}

/// What is current inside one `with`. The rest carries over from the frame below, if of the same context.
struct Frame {
    entered: Py<PyAny>,
    context: Py<Context>,
    location: Option<Py<Location>>,
    insertion_point: Option<Py<InsertionPoint>>,
}

thread_local! {
    static FRAMES: RefCell<Vec<Frame>> = const { RefCell::new(Vec::new()) };
}

pub fn enter(py: Python, scope: Scope) {
    let (entered, context, location, point) = match scope {
        Scope::Context(context) => (context.clone_ref(py).into_any(), context, None, None),
        Scope::Location(loc) => {
            (loc.clone_ref(py).into_any(), loc.get().context.clone_ref(py), Some(loc), None)
        }
        Scope::InsertionPoint(point) => {
            (point.clone_ref(py).into_any(), point.get().block.context().clone_ref(py), None, Some(point))
        }
    };
    FRAMES.with_borrow_mut(|frames| {
        let below = frames.last().filter(|below| below.context.is(&context));
        let location = location.or_else(|| Some(below?.location.as_ref()?.clone_ref(py)));
        let insertion_point = point.or_else(|| Some(below?.insertion_point.as_ref()?.clone_ref(py)));
        frames.push(Frame { entered, context, location, insertion_point });
    });
}

pub fn exit(entered: &Bound<PyAny>) -> PyResult<()> {
    // The frame is dropped outside the borrow, since that can run Python code.
    let frame = FRAMES.with_borrow_mut(|frames| frames.pop_if(|frame| frame.entered.is(entered)));
    frame.map(drop).ok_or_else(|| {
        runtime_error("`with` blocks must end in the reverse of the order in which they began")
    })
}

pub fn current_context(py: Python) -> Option<Py<Context>> {
    FRAMES.with_borrow(|frames| frames.last().map(|frame| frame.context.clone_ref(py)))
}

pub fn current_location(py: Python) -> Option<Py<Location>> {
    FRAMES.with_borrow(|frames| Some(frames.last()?.location.as_ref()?.clone_ref(py)))
}

/// The context that was passed, or else the current one.
pub fn context_or_current(py: Python, given: Option<Py<Context>>) -> PyResult<Py<Context>> {
    given.or_else(|| current_context(py)).ok_or_else(|| {
        runtime_error("this needs a context: pass `context=`, or call it inside `with Context():`")
    })
}

pub fn current_insertion_point(py: Python) -> Option<Py<InsertionPoint>> {
    FRAMES.with_borrow(|frames| Some(frames.last()?.insertion_point.as_ref()?.clone_ref(py)))
}

/// A class's `current`.
#[pyclass(frozen, name = "_Current", module = "nvvmcore.ir")]
pub struct Current(pub fn(Python) -> PyResult<Option<Py<PyAny>>>);

impl Current {
    pub const CONTEXT: Self = Self(|py| Ok(current_context(py).map(Py::into_any)));
    pub const LOCATION: Self = Self(|py| Ok(current_location(py).map(Py::into_any)));
    pub const INSERTION_POINT: Self = Self(|py| match current_insertion_point(py) {
        Some(point) => Ok(Some(point.into_any())),
        None => Err(value_error(
            "there is no current insertion point; enter one with `with InsertionPoint(...):`",
        )),
    });
}

#[pymethods]
impl Current {
    fn __get__(&self, instance: &Bound<PyAny>, _class: Option<&Bound<PyAny>>) -> PyResult<Option<Py<PyAny>>> {
        self.0(instance.py())
    }
}
