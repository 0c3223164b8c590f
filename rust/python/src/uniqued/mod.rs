//! What the classes of uniqued values share. An object of one is a context and an id in it, and no more.

mod arguments;
mod classes;
mod defined;
mod pickling;
mod sequences;

use std::fmt::Display;
use std::hash::{Hash, Hasher};

use pyo3::PyClass;
use pyo3::prelude::*;
use pyo3::pyclass::boolean_struct::True;

pub use arguments::{Items, Sizes, context_of, position, subscript};
pub(crate) use classes::{castable, read, subclass, uniqued};
pub use defined::instantiate_defined;
pub use pickling::{copy, reduce};
pub use sequences::ElementIterator;
pub(crate) use sequences::sequence;

use crate::context::{Context, Locked};
use crate::errors::{Failure, type_error, value_error};

pub trait Uniqued: PyClass<Frozen = True> + Sync {
    type Id: Copy;
    /// What one is called in a message.
    const NOUN: &str;

    fn parts(&self) -> (&Py<Context>, Self::Id);

    /// The id, which means something only in its own context.
    #[inline]
    fn id_in(&self, context: &Py<Context>) -> PyResult<Self::Id> {
        let (own, id) = self.parts();
        context.owns(own, Self::NOUN).map(|()| id)
    }
}

/// An id as its own hash.
#[inline]
pub fn bits(id: impl Hash) -> u64 {
    struct Bits(u64);

    impl Hasher for Bits {
        #[inline]
        fn write(&mut self, bytes: &[u8]) {
            self.0 = bytes.iter().rfold(self.0, |bits, &byte| bits << 8 | u64::from(byte));
        }

        fn finish(&self) -> u64 {
            self.0
        }
    }

    let mut bits = Bits(0);
    id.hash(&mut bits);
    bits.finish()
}

/// `ClassName(text)`.
pub fn repr<'py>(
    object: &Bound<'py, PyAny>,
    text: Bound<'py, pyo3::types::PyString>,
) -> PyResult<Bound<'py, PyAny>> {
    object.get_type().name()?.add("(")?.add(text)?.add(")")
}

#[cold]
pub fn miscast(word: &str, shown: PyResult<impl Display>, class: &str) -> PyErr {
    shown.map_or_else(
        |error| error,
        |shown| value_error(format!("the {word} {shown} cannot be cast to {class}")),
    )
}

/// Only an assignment to `__class__`, or a misused `__new__`, gets an object into this state.
#[cold]
pub fn wrong_class() -> Failure {
    type_error("this object holds a value that is not of its class").into()
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<ElementIterator>()?;
    module.add_function(wrap_pyfunction!(pickling::unpickle, module)?)?;
    defined::export(module)
}
