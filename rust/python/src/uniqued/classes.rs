//! The macros that declare classes. PyO3 takes one block of methods for a class, so each is handed the
//! class's own methods to put beside the shared ones.

/// A base class with `context`, `==`, `hash`, `str`, `dump`, pickling and copying.
/// It supplies `fn write(core, id)`, its text.
macro_rules! uniqued {
    ($(#[$doc:meta])* $name:ident($id:ty, $noun:expr) { $($methods:tt)* }) => {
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

            fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, pyo3::types::PyTuple>> {
                $crate::uniqued::reduce(py, self)
            }

            fn __copy__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
                $crate::uniqued::copy(slf)
            }

            #[pyo3(signature = (_memo, /))]
            fn __deepcopy__<'py>(
                slf: &Bound<'py, Self>,
                _memo: &Bound<PyAny>,
            ) -> PyResult<Bound<'py, PyAny>> {
                $crate::uniqued::copy(slf)
            }

            $($methods)*
        }
    };
}
pub(crate) use uniqued;

/// The base class of types or of attributes, which is also parsed, and cast to and from its subclasses.
/// It supplies `fn wrap_as(py, context, id, class)`, which makes an object of the most specific one.
macro_rules! castable {
    ($(#[$doc:meta])* $name:ident($id:ty, $article:literal $word:literal),
     cast $argument:ident, sorted by $class:ident, read by $parse:ident { $($methods:tt)* }) => {
        $crate::uniqued::uniqued! {
            $(#[$doc])* $name($id, concat!($article, " ", $word)) {
                #[new]
                #[pyo3(signature = ($argument, *_args, **_kwargs))]
                fn cast(
                    py: Python,
                    $argument: &Self,
                    _args: &Bound<pyo3::types::PyTuple>,
                    _kwargs: Option<&Bound<pyo3::types::PyDict>>,
                ) -> Self {
                    $argument.sibling(py, $argument.id)
                }

                /// `__new__` has made the cast; this is for a subclass's `super().__init__(...)`.
                #[pyo3(signature = ($argument = None))]
                fn __init__(&self, $argument: Option<&Self>) {
                    _ = $argument;
                }

                /// Read one from its text.
                #[staticmethod]
                #[pyo3(signature = (asm, context = None))]
                fn parse<'py>(
                    py: Python<'py>,
                    asm: $crate::ops::Bytes,
                    context: Option<Py<$crate::context::Context>>,
                ) -> PyResult<Bound<'py, PyAny>> {
                    let context = $crate::scopes::context_or_current(py, context)?;
                    let heading = concat!("Unable to parse the ", $word);
                    let parsed = Self::interned(py, context, |core| {
                        $crate::errors::Explain::doing(core.$parse(&asm.0), heading)
                    })?;
                    parsed.maybe_downcast(py)
                }

                /// The same value as an object of its most specific class.
                fn maybe_downcast<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
                    Self::wrap(py, &self.context, self.id)
                }

                fn __repr__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
                    $crate::uniqued::repr(slf, slf.get().__str__(slf.py())?)
                }

                $($methods)*
            }
        }

        impl $name {
            fn write(core: &nvvmcore::Context, id: $id) -> $crate::errors::Outcome<Vec<u8>> {
                Ok(core.print_item(id)?)
            }

            #[cold]
            pub fn miscast(&self, py: Python, class: &str) -> PyErr {
                $crate::uniqued::miscast($word, self.ask(py, |core| Ok(core.show(self.id))), class)
            }

            #[inline]
            pub fn classify(core: &nvvmcore::Context, id: $id) -> $class {
                $class::of(core, id)
            }

            /// An object of the most specific class, or what a registered caster makes. It takes the lock.
            #[inline]
            pub fn wrap<'py>(
                py: Python<'py>,
                context: &Py<$crate::context::Context>,
                id: $id,
            ) -> PyResult<Bound<'py, PyAny>> {
                let class = $crate::context::Locked::with(context, py, |state| Ok($class::of(&state.core, id)))?;
                Self::wrap_as(py, context, id, class)
            }
        }
    };
}
pub(crate) use castable;

/// A class for the values of `$base` whose `classify` matches a pattern, with a cast and `isinstance`.
/// The cast ignores further arguments, which are for the `__init__` of a user's subclass.
macro_rules! subclass {
    ($(#[$doc:meta])* $name:ident($parent:ident) of $base:ident($argument:ident) if $class:pat,
     { $($methods:tt)* }) => {
        $(#[$doc])*
        #[pyclass(frozen, subclass, sequence, extends = $parent, module = "nvvmcore.ir")]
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
