//! The macros that declare classes. PyO3 takes one block of methods for a class, so each is handed the
//! class's own methods to put beside the shared ones.

/// A base class with `context`, `==`, `hash`, `str` and `dump`. It supplies `fn write(core, id)`, its text.
macro_rules! uniqued {
    ($(#[$doc:meta])* $name:ident($id:ty, $noun:literal) { $($methods:tt)* }) => {
        $(#[$doc])*
        #[pyclass(frozen, subclass, eq, module = "nvvmcore.ir")]
        pub struct $name {
            #[pyo3(get)]
            pub context: Py<$crate::context::Context>,
            pub id: $id,
        }

        impl PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id && self.context.is(&other.context)
            }
        }

        impl $crate::uniqued::Uniqued for $name {
            type Id = $id;
            const NOUN: &str = $noun;

            #[inline]
            fn parts(&self) -> (&Py<$crate::context::Context>, $id) {
                (&self.context, self.id)
            }
        }

        #[allow(dead_code, reason = "a class with no subclasses needs only some of these")]
        impl $name {
            /// Another value of the same context.
            #[inline]
            pub fn sibling(&self, py: Python, id: $id) -> Self {
                Self { context: self.context.clone_ref(py), id }
            }

            /// The value that `intern` gives.
            #[inline]
            pub fn interned(
                py: Python,
                context: Py<$crate::context::Context>,
                intern: impl FnOnce(&mut nvvmcore::Context) -> $crate::errors::Outcome<$id>,
            ) -> PyResult<Self> {
                let id = $crate::context::Locked::with(&context, py, |state| intern(&mut state.core))?;
                Ok(Self { context, id })
            }

            /// Runs `work` under the context's lock.
            #[inline]
            pub fn ask<R>(
                &self,
                py: Python,
                work: impl FnOnce(&mut nvvmcore::Context) -> $crate::errors::Outcome<R>,
            ) -> PyResult<R> {
                $crate::context::Locked::with(&self.context, py, |state| work(&mut state.core))
            }

            #[inline]
            pub fn base<'a>(slf: &'a Bound<Self>) -> &'a Self {
                slf.get()
            }

            #[inline]
            pub fn initializer(base: Self) -> PyClassInitializer<Self> {
                base.into()
            }
        }

        #[pymethods]
        impl $name {
            fn __hash__(&self) -> u64 {
                $crate::uniqued::bits(self.id)
            }

            pub fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, pyo3::types::PyString>> {
                $crate::host::decode(py, &self.ask(py, |core| Self::write(core, self.id))?)
            }

            /// Write the text to standard error.
            fn dump(&self, py: Python) -> PyResult<()> {
                let line = self.__str__(py)?.add("\n")?;
                py.import("sys")?.getattr("stderr")?.call_method1("write", (line,)).map(drop)
            }

            $($methods)*
        }
    };
}
pub(crate) use uniqued;

/// A class for the values of `$base` whose `classify` matches a pattern, with a cast and `isinstance`.
/// The cast ignores further arguments, which are for the `__init__` of a user's subclass.
macro_rules! subclass {
    ($(#[$doc:meta])* $name:ident($parent:ident) of $base:ident($argument:ident) if $class:pat,
     { $($methods:tt)* }) => {
        $(#[$doc])*
        #[pyclass(frozen, subclass, extends = $parent, module = "nvvmcore.ir")]
        pub struct $name;

        #[allow(dead_code, reason = "not every class has accessors and constructors")]
        impl $name {
            #[inline]
            pub fn base<'a>(slf: &'a Bound<Self>) -> &'a $base {
                $parent::base(slf.as_super())
            }

            #[inline]
            pub fn initializer(base: $base) -> PyClassInitializer<Self> {
                $parent::initializer(base).add_subclass(Self)
            }

            #[inline]
            pub fn object(py: Python<'_>, base: $base) -> PyResult<Bound<'_, Self>> {
                Bound::new(py, Self::initializer(base))
            }

            /// An object of this class for the value that `intern` gives.
            #[inline]
            fn make(
                py: Python<'_>,
                context: Py<$crate::context::Context>,
                intern: impl FnOnce(
                    &mut nvvmcore::Context,
                )
                    -> $crate::errors::Outcome<<$base as $crate::uniqued::Uniqued>::Id>,
            ) -> PyResult<Bound<'_, Self>> {
                Self::object(py, $base::interned(py, context, intern)?)
            }

            #[inline]
            fn accepts(py: Python, base: &$base) -> PyResult<bool> {
                base.ask(py, |core| Ok(matches!($base::classify(core, base.id), $class)))
            }
        }

        #[pymethods]
        impl $name {
            #[new]
            #[pyo3(signature = ($argument, *_args, **_kwargs))]
            fn cast(
                py: Python,
                $argument: &$base,
                _args: &Bound<pyo3::types::PyTuple>,
                _kwargs: Option<&Bound<pyo3::types::PyDict>>,
            ) -> PyResult<PyClassInitializer<Self>> {
                if !Self::accepts(py, $argument)? {
                    return Err($argument.miscast(py, stringify!($name)));
                }
                Ok(Self::initializer($argument.sibling(py, $argument.id)))
            }

            /// Whether `other` can be cast to this class.
            #[staticmethod]
            fn isinstance(other: &Bound<PyAny>) -> PyResult<bool> {
                other.cast::<$base>().map_or(Ok(false), |base| Self::accepts(other.py(), base.get()))
            }

            $($methods)*
        }
    };
}
pub(crate) use subclass;

/// A value from the data of a subclass's object, which matches the pattern. It is read under the lock.
macro_rules! read {
    ($slf:ident, |$core:ident| $data:pat => $value:expr) => {{
        let base = Self::base($slf);
        base.ask($slf.py(), |$core| match $core[base.id] {
            $data => Ok($value),
            _ => Err($crate::uniqued::wrong_class()),
        })
    }};
}
pub(crate) use read;
