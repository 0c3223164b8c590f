//! The text of pipelines, and of passes' options.

use nvvmcore::passes::pipeline::{self, Element};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::errors::value_error;

#[expect(clippy::boxed_local, reason = "the core's errors are boxed")]
fn refusal(error: nvvmcore::Error) -> PyErr {
    value_error(error.message)
}

fn to_python<'py>(py: Python<'py>, elements: Vec<Element>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let each = elements.into_iter().map(|element| match element {
        Element::Pass(name, options) => (name, options, py.None()).into_bound_py_any(py),
        Element::Nested(name, inner) => (name, [0; 0], to_python(py, inner)?).into_bound_py_any(py),
    });
    each.collect()
}

/// Gives `(name, options, None)` for each pass, and `(op name, [], elements)` for each nested pipeline.
#[pyfunction]
fn parse_pipeline<'py>(py: Python<'py>, text: &str) -> PyResult<Vec<Bound<'py, PyAny>>> {
    to_python(py, pipeline::parse(text).map_err(|error| refusal(error.about("bad pipeline")))?)
}

#[pyfunction]
fn parse_pass_options(text: &str) -> PyResult<Vec<(&str, &str)>> {
    pipeline::parse_options(text).map_err(|error| refusal(error.about("bad options")))
}

#[pyfunction]
fn split_option_list(text: &str) -> PyResult<Vec<&str>> {
    pipeline::split_list(text).map_err(refusal)
}

#[pyfunction]
fn quote_option(value: &str) -> String {
    pipeline::quote(value)
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(parse_pipeline, module)?)?;
    module.add_function(wrap_pyfunction!(parse_pass_options, module)?)?;
    module.add_function(wrap_pyfunction!(split_option_list, module)?)?;
    module.add_function(wrap_pyfunction!(quote_option, module)?)
}
