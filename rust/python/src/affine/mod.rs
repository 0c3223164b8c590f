//! Affine expressions, maps and integer sets. A map or a set is held as the attribute that wraps it.

mod expressions;
mod maps;
mod operators;
mod sets;

use pyo3::prelude::*;

pub use expressions::AffineExpr;
pub use maps::AffineMap;
pub use sets::IntegerSet;

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<AffineExpr>()?;
    operators::export(module)?;
    maps::export(module)?;
    sets::export(module)
}
