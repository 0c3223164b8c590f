//! How the core's errors become Python's.

use nvvmcore::Error;
use pyo3::exceptions::{PyIndexError, PyRuntimeError, PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::context::Context;
use crate::locations::Location;

/// What work under a context's lock can end in. It becomes an exception once the lock is released.
pub enum Failure {
    Python(PyErr),
    /// Becomes an `MLIRError` that says what could not be done.
    Core(&'static str, Error),
}

pub type Outcome<T = ()> = Result<T, Failure>;

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Core("Invalid IR", error)
    }
}

pub trait Explain<T> {
    /// An error is raised as an `MLIRError` with this heading.
    fn doing(self, heading: &'static str) -> Outcome<T>;

    /// An error is raised as a `ValueError`: an argument is at fault, not the IR.
    fn or_value_error(self) -> Outcome<T>;
}

impl<T> Explain<T> for nvvmcore::Result<T> {
    fn doing(self, heading: &'static str) -> Outcome<T> {
        self.map_err(|error| Failure::Core(heading, error))
    }

    fn or_value_error(self) -> Outcome<T> {
        self.map_err(
            |error| if error.cause.is_some() { error.into() } else { value_error(error.message).into() },
        )
    }
}

pub fn value_error(message: impl Into<String>) -> PyErr {
    PyValueError::new_err(message.into())
}

pub fn type_error(message: impl Into<String>) -> PyErr {
    PyTypeError::new_err(message.into())
}

pub fn index_error(message: impl Into<String>) -> PyErr {
    PyIndexError::new_err(message.into())
}

pub fn runtime_error(message: impl Into<String>) -> PyErr {
    PyRuntimeError::new_err(message.into())
}

impl Failure {
    /// An exception that came through the core, from a check or a file's `write`, goes on as it was.
    #[cold]
    pub fn raise(self, py: Python, context: &Py<Context>) -> PyErr {
        let (heading, mut error) = match self {
            Self::Python(error) => return error,
            Self::Core(heading, error) => (heading, error),
        };
        if let Some(Ok(cause)) = error.cause.take().map(|cause| cause.downcast::<PyErr>()) {
            return *cause;
        }
        let place = |loc| Location { context: context.clone_ref(py), id: loc };
        let notes: Vec<_> = error.notes.drain(..).map(|(loc, message)| (place(loc), message)).collect();
        let make = py.import("nvvmcore.ir.diagnostics").and_then(|module| module.getattr("refusal"));
        match make.and_then(|make| make.call1((heading, place(error.loc), error.message, notes))) {
            Ok(exception) => PyErr::from_value(exception),
            Err(error) => error,
        }
    }
}
