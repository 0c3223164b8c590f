//! Each thread's stack of `with` blocks, which supply the context, location and insertion point.

use std::cell::RefCell;

use pyo3::prelude::*;

use crate::context::Context;
use crate::errors::runtime_error;
use crate::locations::Location;

pub enum Scope {
    Context(Py<Context>),
    Location(Py<Location>),
}

/// What is current inside one `with`. A location carries over from the frame below, if of the same context.
struct Frame {
    entered: Py<PyAny>,
    context: Py<Context>,
    location: Option<Py<Location>>,
}

thread_local! {
    static FRAMES: RefCell<Vec<Frame>> = const { RefCell::new(Vec::new()) };
}

pub fn enter(py: Python, scope: Scope) {
    let (entered, context, location) = match scope {
        Scope::Context(context) => (context.clone_ref(py).into_any(), context, None),
        Scope::Location(loc) => (loc.clone_ref(py).into_any(), loc.get().context.clone_ref(py), Some(loc)),
    };
    FRAMES.with_borrow_mut(|frames| {
        let below = frames.last().filter(|below| below.context.is(&context));
        let location = location.or_else(|| Some(below?.location.as_ref()?.clone_ref(py)));
        frames.push(Frame { entered, context, location });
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
