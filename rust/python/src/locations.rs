//! `Location`.

use nvvmcore::intern::{AttrData, FileSpan, Loc, LocData};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::attributes::Attribute;
use crate::context::Context;
use crate::errors::{Explain, Failure, Outcome, type_error, value_error};
use crate::host::decode;
use crate::ops::Bytes;
use crate::scopes::{self, Current, Scope, context_or_current, current_location};
use crate::uniqued::{Items, Uniqued, context_of, uniqued};

/// Where a constructor's error is reported: at its `loc=`, or else at the current location.
pub struct Place<'a> {
    context: &'a Py<Context>,
    given: Option<Loc>,
}

impl<'a> Place<'a> {
    #[inline]
    pub fn new(context: &'a Py<Context>, loc: Option<&Location>) -> PyResult<Self> {
        Ok(Self { context, given: loc.map(|loc| loc.id_in(context)).transpose()? })
    }

    #[cold]
    pub fn failure(&self, py: Python, heading: &'static str, error: nvvmcore::Error) -> Failure {
        let loc = self.given.or_else(|| current_location(py)?.get().id_in(self.context).ok());
        Failure::Core(heading, error.at(loc.unwrap_or(Loc::UNKNOWN)))
    }
}

impl Location {
    fn write(core: &nvvmcore::Context, id: Loc) -> Outcome<Vec<u8>> {
        Ok(core.print_item(id)?)
    }

    fn data(&self, py: Python) -> PyResult<LocData> {
        self.ask(py, |core| Ok(core.loc_data(self.id)))
    }

    /// A part that only one `kind` of location has.
    fn part<R>(
        &self,
        py: Python,
        kind: &str,
        read: impl FnOnce(&nvvmcore::Context, LocData) -> Option<R>,
    ) -> PyResult<R> {
        self.ask(py, |core| {
            let refusal = || value_error(format!("{} is not {kind}", core.show(self.id))).into();
            read(core, core.loc_data(self.id)).ok_or_else(refusal)
        })
    }

    /// A line or a column, which is -1 for a location that is not in a file.
    fn coordinate(&self, py: Python, read: fn(FileSpan) -> u32) -> PyResult<i64> {
        Ok(if let LocData::File(span) = self.data(py)? { read(span).into() } else { -1 })
    }

    fn call_site(&self, py: Python) -> PyResult<[Loc; 2]> {
        self.part(py, "a call site", |_, data| match data {
            LocData::CallSite { callee, caller } => Some([callee, caller]),
            _ => None,
        })
    }

    fn named(&self, py: Python) -> PyResult<(Vec<u8>, Loc)> {
        self.part(py, "a name", |core, data| match data {
            LocData::Name { name, child } => Some((core[name].to_vec(), child)),
            _ => None,
        })
    }
}

/// `nvvmcore.ir.diagnostics` keeps the handlers.
fn emit(location: &Bound<Location>, severity: &str, message: String) -> PyResult<()> {
    location
        .py()
        .import("nvvmcore.ir.diagnostics")?
        .call_method1("emit", (location, severity, message))
        .map(drop)
}

uniqued! {
    /// Where an op came from.
    Location(Loc, "a location") {
        #[classattr]
        fn current() -> Current {
            Current::LOCATION
        }

        #[staticmethod]
        #[pyo3(signature = (context = None))]
        fn unknown(py: Python, context: Option<Py<Context>>) -> PyResult<Self> {
            Ok(Self { context: context_or_current(py, context)?, id: Loc::UNKNOWN })
        }

        /// A position, `file(filename, line, col)`, or a range, `file(filename, start_line, start_col,
        /// end_line, end_col)`. A context may follow either.
        #[staticmethod]
        #[pyo3(signature = (
            filename, line = None, col = None, end_line = None, end_col = None, context = None,
            *, start_line = None, start_col = None,
        ))]
        #[expect(clippy::too_many_arguments, reason = "MLIR has two signatures under this name")]
        fn file(
            py: Python,
            filename: Bytes,
            line: Option<u32>,
            col: Option<u32>,
            end_line: Option<&Bound<PyAny>>,
            end_col: Option<u32>,
            context: Option<Py<Context>>,
            start_line: Option<u32>,
            start_col: Option<u32>,
        ) -> PyResult<Self> {
            let (end_line, context) = match end_line.map(|fourth| (fourth, fourth.cast::<Context>())) {
                Some((_, Ok(fourth))) => (None, Some(fourth.clone().unbind())),
                Some((fourth, _)) => (Some(fourth.extract()?), context),
                None => (None, context),
            };
            let (Some(line), Some(column), true) =
                (line.xor(start_line), col.xor(start_col), end_line.is_some() == end_col.is_some())
            else {
                return Err(type_error("a file location takes a line and a column, or two of each"));
            };
            let (end_line, end_column) = (end_line.unwrap_or(line), end_col.unwrap_or(column));
            Self::interned(py, context_or_current(py, context)?, |core| {
                let span = FileSpan { file: core.str(&filename.0), line, column, end_line, end_column };
                core.loc(LocData::File(span)).or_value_error()
            })
        }

        #[staticmethod]
        #[pyo3(signature = (name, childLoc = None, context = None))]
        #[expect(non_snake_case, reason = "MLIR's keyword")]
        fn name<'py>(
            py: Python<'py>,
            name: Bytes,
            childLoc: Option<Bound<'py, Self>>,
            context: Option<Py<Context>>,
        ) -> PyResult<Self> {
            let context = context_of(py, context, &childLoc)?;
            let child = childLoc.map_or(Ok(Loc::UNKNOWN), |child| child.get().id_in(&context))?;
            Self::interned(py, context, |core| {
                let name = core.str(&name.0);
                core.loc(LocData::Name { name, child }).or_value_error()
            })
        }

        /// `callee`, called from each of `frames` in turn, the innermost first.
        #[staticmethod]
        #[pyo3(signature = (callee, frames, context = None))]
        fn callsite<'py>(
            callee: &Bound<'py, Self>,
            frames: Items<Bound<'py, Self>>,
            context: Option<Py<Context>>,
        ) -> PyResult<Self> {
            let context = context_of(callee.py(), context, [callee])?;
            let (innermost, mut frames) = (callee.get().id_in(&context)?, frames.ids_in(&context)?);
            let outermost =
                frames.pop().ok_or_else(|| value_error("a call site needs at least one frame"))?;
            Self::interned(callee.py(), context, |core| {
                let mut callees = frames.into_iter().rev().chain([innermost]);
                let call = |caller, callee| core.loc(LocData::CallSite { callee, caller });
                callees.try_fold(outermost, call).or_value_error()
            })
        }

        #[staticmethod]
        #[pyo3(signature = (locations, metadata = None, context = None))]
        fn fused<'py>(
            py: Python<'py>,
            locations: Items<Bound<'py, Self>>,
            metadata: Option<&Attribute>,
            context: Option<Py<Context>>,
        ) -> PyResult<Self> {
            let context = context_of(py, context, &locations.0)?;
            let (parts, metadata) =
                (locations.ids_in(&context)?, Attribute::optional_id(metadata, &context)?);
            Self::interned(py, context, |core| core.fused_loc(&parts, metadata).or_value_error())
        }

        #[staticmethod]
        #[pyo3(signature = (attribute, context = None))]
        fn from_attr(py: Python, attribute: &Attribute, context: Option<Py<Context>>) -> PyResult<Self> {
            let context = context.unwrap_or_else(|| attribute.context.clone_ref(py));
            let attr = attribute.id_in(&context)?;
            Self::interned(py, context, |core| match core[attr] {
                AttrData::Location(loc) => Ok(loc),
                _ => Err(value_error(format!("{} is not a location", core.show(attr))).into()),
            })
        }

        #[getter]
        fn attr<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
            Attribute::wrap(
                py,
                &self.context,
                self.ask(py, |core| Ok(core.leaf(AttrData::Location(self.id))))?,
            )
        }

        fn is_a_file(&self, py: Python) -> PyResult<bool> {
            Ok(matches!(self.data(py)?, LocData::File(_)))
        }

        fn is_a_name(&self, py: Python) -> PyResult<bool> {
            Ok(matches!(self.data(py)?, LocData::Name { .. }))
        }

        fn is_a_callsite(&self, py: Python) -> PyResult<bool> {
            Ok(matches!(self.data(py)?, LocData::CallSite { .. }))
        }

        fn is_a_fused(&self, py: Python) -> PyResult<bool> {
            Ok(matches!(self.data(py)?, LocData::Fused { .. }))
        }

        #[getter]
        fn filename<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
            let name = self.part(py, "in a file", |core, data| match data {
                LocData::File(span) => Some(core[span.file].to_vec()),
                _ => None,
            })?;
            decode(py, &name)
        }

        #[getter]
        fn start_line(&self, py: Python) -> PyResult<i64> {
            self.coordinate(py, |span| span.line)
        }

        #[getter]
        fn start_col(&self, py: Python) -> PyResult<i64> {
            self.coordinate(py, |span| span.column)
        }

        #[getter]
        fn end_line(&self, py: Python) -> PyResult<i64> {
            self.coordinate(py, |span| span.end_line)
        }

        #[getter]
        fn end_col(&self, py: Python) -> PyResult<i64> {
            self.coordinate(py, |span| span.end_column)
        }

        #[getter]
        fn callee(&self, py: Python) -> PyResult<Self> {
            Ok(self.sibling(py, self.call_site(py)?[0]))
        }

        #[getter]
        fn caller(&self, py: Python) -> PyResult<Self> {
            Ok(self.sibling(py, self.call_site(py)?[1]))
        }

        #[getter]
        fn name_str<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
            decode(py, &self.named(py)?.0)
        }

        #[getter]
        fn child_loc(&self, py: Python) -> PyResult<Self> {
            Ok(self.sibling(py, self.named(py)?.1))
        }

        /// The parts of a fused location. Any other has none.
        #[getter]
        fn locations(&self, py: Python) -> PyResult<Vec<Self>> {
            self.ask(py, |core| {
                let LocData::Fused { parts, .. } = core.loc_data(self.id) else { return Ok(Vec::new()) };
                Ok(core[parts].iter().map(|&part| self.sibling(py, part)).collect())
            })
        }

        /// What a fused location holds beside its parts, if anything.
        #[getter]
        fn metadata<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
            let LocData::Fused { metadata: Some(metadata), .. } = self.data(py)? else { return Ok(None) };
            Attribute::wrap(py, &self.context, metadata).map(Some)
        }

        /// The file name, line and column of the first file position inside the location, if there is one.
        #[getter]
        fn position<'py>(&self, py: Python<'py>) -> PyResult<Option<(Bound<'py, PyString>, u32, u32)>> {
            let found = self.ask(py, |core| {
                Ok(core
                    .first_position(self.id)
                    .map(|span| (core[span.file].to_vec(), span.line, span.column)))
            })?;
            found.map(|(file, line, column)| Ok((decode(py, &file)?, line, column))).transpose()
        }

        /// The text for a message. Locations are a graph, and written out in full can be of any length.
        fn _abridged<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
            decode(py, &self.ask(py, |core| Ok(core.abridged(self.id, 4096)))?)
        }

        /// Report an error here to the context's diagnostic handlers.
        fn emit_error(slf: &Bound<Self>, message: String) -> PyResult<()> {
            emit(slf, "ERROR", message)
        }

        fn emit_warning(slf: &Bound<Self>, message: String) -> PyResult<()> {
            emit(slf, "WARNING", message)
        }

        fn emit_remark(slf: &Bound<Self>, message: String) -> PyResult<()> {
            emit(slf, "REMARK", message)
        }

        fn __repr__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
            self.__str__(py)
        }

        fn __enter__<'py>(slf: Bound<'py, Self>) -> Bound<'py, Self> {
            scopes::enter(slf.py(), Scope::Location(slf.clone().unbind()));
            slf
        }

        #[pyo3(signature = (*_exception))]
        fn __exit__(slf: &Bound<Self>, _exception: &Bound<PyTuple>) -> PyResult<()> {
            scopes::exit(slf.as_any())
        }
    }
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Location>()
}
