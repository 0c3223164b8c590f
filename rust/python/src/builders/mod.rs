//! Building ops from Python: through a definition's signature, or from loose parts.

mod accessors;
mod arguments;
mod arities;
mod generic;
mod place;
mod signature;

use pyo3::prelude::*;

pub use arities::Declared;
pub use generic::{Generic, named_attribute};
pub use place::Place;
pub use signature::DefinedOp;

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<accessors::Accessor>()?;
    module.add_class::<signature::Builder>()?;
    module.add_class::<signature::DefinedOp>()?;
    module.add_function(wrap_pyfunction!(generic::infer_result_types, module)?)?;
    module.add_function(wrap_pyfunction!(generic::build_attribute, module)?)?;
    module.add_function(wrap_pyfunction!(place::trace_locations, module)?)
}
