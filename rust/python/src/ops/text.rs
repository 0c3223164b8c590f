//! Text in and out.

use std::borrow::Cow;

use nvvmcore::Diagnostic;
use nvvmcore::ir::{Op, SharedText};
use nvvmcore::text::{ParseOptions, PrintOptions};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyBytes, PyDict, PyString, PyTuple};

use super::files;
use super::handle::Handle;
use crate::context::{Context, Locked};
use crate::errors::{Explain, type_error};
use crate::host::{copy_bytes, decode};

/// A text this long takes longer to read than it takes to hand the GIL over.
const LONG: usize = 4096;

/// The bytes of a `str` or a `bytes`. Lone surrogates stand for bytes that are not UTF-8, as in file names.
pub struct Bytes<'a>(pub Cow<'a, [u8]>);

impl<'a, 'py> FromPyObject<'a, 'py> for Bytes<'a> {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        if !object.is_instance_of::<PyString>() {
            let refusal = |_| type_error(format!("expected str or bytes, not {}", object.get_type()));
            return object.extract().map(Self).map_err(refusal);
        }
        match object.extract::<&str>() {
            Ok(text) => Ok(Self(text.as_bytes().into())),
            Err(_) => Ok(Self(
                object.call_method1("encode", ("utf-8", "surrogateescape"))?.extract::<Vec<u8>>()?.into(),
            )),
        }
    }
}

/// Text or bytecode that may outlive the call. It is not copied from a plain `str` or `bytes`.
pub struct Input(pub SharedText);

impl<'a, 'py> FromPyObject<'a, 'py> for Input {
    type Error = PyErr;

    fn extract(object: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        // A subclass could run any code when the context, under its lock, lets go of it.
        Ok(Self(if object.is_exact_instance_of::<PyBytes>() {
            Box::new(object.extract::<PyBackedBytes>()?)
        } else if object.is_exact_instance_of::<PyString>()
            && let Ok(text) = object.extract::<PyBackedStr>()
        {
            Box::new(text)
        } else {
            Box::new(object.extract::<Bytes>()?.0.into_owned())
        }))
    }
}

pub fn parse(
    py: Python,
    context: Py<Context>,
    Input(source): Input,
    options: ParseOptions,
    keep: bool,
) -> PyResult<Handle<Op>> {
    let owner = context.clone_ref(py);
    context.at_length(py, (*source).as_ref().len() >= LONG, |state| {
        let core = &mut state.core;
        let op = if keep && !(*source).as_ref().starts_with(nvvmcore::bytecode::MAGIC) {
            core.parse_keeping(source, &options)
        } else {
            core.read((*source).as_ref(), &options)
        };
        Ok(Handle::root(state, op.doing("Unable to parse the IR")?, owner))
    })
}

/// How values are named. Names are kept from one print to the next until the IR changes, so this holds no more.
#[pyclass(frozen, module = "nvvmcore.ir")]
pub struct AsmState {
    pub local_scope: bool,
}

#[pymethods]
impl AsmState {
    #[new]
    #[pyo3(signature = (op=None, use_local_scope=false, *, value=None))]
    fn new(op: Option<&Bound<PyAny>>, use_local_scope: bool, value: Option<&Bound<PyAny>>) -> PyResult<Self> {
        match op.or(value) {
            Some(anchor)
                if anchor.is_instance_of::<super::OperationBase>()
                    || anchor.is_instance_of::<super::Value>() =>
            {
                Ok(Self { local_scope: use_local_scope })
            }
            _ => Err(type_error("an AsmState is made from an operation or a value")),
        }
    }
}

/// The arguments of `get_asm`, in their order.
pub const OPTIONS: [&str; 13] = [
    "binary",
    "large_elements_limit",
    "large_resource_limit",
    "enable_debug_info",
    "pretty_debug_info",
    "print_generic_op_form",
    "use_local_scope",
    "use_name_loc_as_prefix",
    "assume_verified",
    "skip_regions",
    "unique_ssa_ids",
    "hex_elements_limit",
    "keep_source",
];

/// How to print, and where to.
#[derive(Default)]
pub struct Printing<'py> {
    pub options: PrintOptions,
    binary: bool,
    file: Option<Bound<'py, PyAny>>,
}

impl<'py> Printing<'py> {
    /// `order` names the positional arguments.
    pub fn from_arguments(
        order: &[&str],
        positional: &Bound<'py, PyTuple>,
        named: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Self> {
        let mut printing = Self::default();
        if positional.len() > order.len() {
            return Err(type_error(format!(
                "at most {} printing options can be given by position",
                order.len()
            )));
        }
        order.iter().zip(positional).try_for_each(|(name, value)| printing.set(name, value))?;
        named.into_iter().flatten().try_for_each(|(name, value)| printing.set(name.extract()?, value))?;
        if printing.file.is_some() && !order.contains(&"file") {
            return Err(type_error("`get_asm` gives the text and takes no `file`; `print` writes to one"));
        }
        Ok(printing)
    }

    fn set(&mut self, name: &str, value: Bound<'py, PyAny>) -> PyResult<()> {
        let options = &mut self.options;
        match name {
            "state" => options.local_scope = value.cast::<AsmState>()?.get().local_scope,
            "binary" => self.binary = value.is_truthy()?,
            "file" => self.file = Some(value).filter(|file| !file.is_none()),
            "large_elements_limit" => options.elide_elements_over = value.extract()?,
            "large_resource_limit" => options.elide_resources_over = value.extract()?,
            "hex_elements_limit" => options.hex_elements_over = value.extract()?,
            "enable_debug_info" => options.debug_info = value.is_truthy()?,
            "pretty_debug_info" => options.pretty_debug_info = value.is_truthy()?,
            "print_generic_op_form" => options.generic = value.is_truthy()?,
            "use_local_scope" => options.local_scope = value.is_truthy()?,
            "use_name_loc_as_prefix" => options.name_loc_as_prefix = value.is_truthy()?,
            "assume_verified" => options.assume_verified = value.is_truthy()?,
            "skip_regions" => options.skip_regions = value.is_truthy()?,
            "keep_source" => options.keep_source = value.is_truthy()?,
            "unique_ssa_ids" => options.unique_ids = value.is_truthy()?,
            _ => {
                return Err(type_error(format!(
                    "`{name}` is not a printing option; those are {}",
                    OPTIONS.join(", ")
                )));
            }
        }
        Ok(())
    }

    pub fn text(&self, py: Python<'py>, op: &Handle<Op>) -> PyResult<Bound<'py, PyAny>> {
        let options = self.options;
        let long = op.with(py, |state, op| Ok(!state.core.ir[op].regions.is_empty()))?;
        let text = op.context().at_length(py, long, |state| {
            state.core.print(op.id(state)?, &options, None).doing("Unable to print")
        })?;
        convert(py, &text, self.binary)
    }

    /// Hands the text to an open file piece by piece.
    pub fn write(self, py: Python<'py>, op: &Handle<Op>) -> PyResult<()> {
        let file = self.file.clone().map_or_else(|| py.import("sys")?.getattr("stdout"), Ok)?;
        if files::is_path(&file)? {
            return files::write_whole(&file, Self { binary: true, ..self }.text(py, op)?.cast()?);
        }
        let (write, options, binary) = (file.getattr("write")?.unbind(), self.options, self.binary);
        let mut sink = |text: &[u8]| {
            Python::attach(|py| write.call1(py, (convert(py, text, binary)?,)).map(drop))
                .map_err(Diagnostic::caused_by)
        };
        op.context().at_length(py, true, |state| {
            state.core.print(op.id(state)?, &options, Some(&mut sink)).doing("Unable to print")
        })?;
        Ok(())
    }
}

fn convert<'py>(py: Python<'py>, text: &[u8], binary: bool) -> PyResult<Bound<'py, PyAny>> {
    if binary { copy_bytes(py, text).map(Bound::into_any) } else { decode(py, text).map(Bound::into_any) }
}

/// Writes a line to standard error, as each `dump` does.
pub fn dump(text: Bound<PyAny>) -> PyResult<()> {
    text.py().import("sys")?.getattr("stderr")?.call_method1("write", (text.add("\n")?,)).map(drop)
}
