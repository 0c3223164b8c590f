//! `IntegerSet` and its constraints.

use nvvmcore::intern::affine::{self, AffineExprs};
use nvvmcore::intern::{Attr, AttrData};
use nvvmcore::text::write_integer_set;
use pyo3::prelude::*;

use super::AffineExpr;
use crate::context::Context;
use crate::errors::{Explain, Outcome, value_error};
use crate::scopes::context_or_current;
use crate::uniqued::{self, Items, context_of, sequence, uniqued, wrong_class};

/// An expression that is zero if `is_eq`, and at least zero if not.
#[pyclass(frozen, get_all, module = "nvvmcore.ir")]
pub struct IntegerSetConstraint {
    expr: Py<PyAny>,
    is_eq: bool,
}

sequence! {
    /// The constraints of a set.
    IntegerSetConstraintList
}

fn data(core: &nvvmcore::Context, id: Attr) -> Outcome<&affine::IntegerSet> {
    if let AttrData::IntegerSet(set) = &core[id] { Ok(set) } else { Err(wrong_class()) }
}

impl IntegerSet {
    fn write(core: &nvvmcore::Context, id: Attr) -> Outcome<Vec<u8>> {
        let mut text = Vec::new();
        write_integer_set(&core.affine, data(core, id)?, &mut text);
        Ok(text)
    }

    fn view<R>(&self, py: Python, read: impl FnOnce(&AffineExprs, &affine::IntegerSet) -> R) -> PyResult<R> {
        self.ask(py, |core| Ok(read(&core.affine, data(core, self.id)?)))
    }

    fn make(
        py: Python,
        context: Py<Context>,
        build: impl FnOnce(&mut AffineExprs) -> nvvmcore::Result<affine::IntegerSet>,
    ) -> PyResult<Self> {
        Self::interned(py, context, |core| {
            let set = build(&mut core.affine).or_value_error()?;
            Ok(core.leaf(AttrData::IntegerSet(set)))
        })
    }
}

uniqued! {
    /// The points at which some affine constraints all hold.
    IntegerSet(Attr, "an integer set") {
        #[staticmethod]
        #[pyo3(signature = (num_dims, num_symbols, exprs, eq_flags, context = None))]
        fn get<'py>(
            py: Python<'py>,
            num_dims: u32,
            num_symbols: u32,
            exprs: Items<Bound<'py, PyAny>>,
            eq_flags: Items<bool>,
            context: Option<Py<Context>>,
        ) -> PyResult<Self> {
            if exprs.0.len() != eq_flags.0.len() {
                return Err(value_error(format!(
                    "`eq_flags` needs {} flags, one for each expression",
                    exprs.0.len()
                )));
            }
            let exprs = exprs.cast::<AffineExpr>()?;
            let context = context_of(py, context, &exprs.0)?;
            let constraints = exprs.ids_in(&context)?.into_iter().zip(eq_flags.0).collect();
            Self::make(py, context, |exprs| {
                affine::IntegerSet::new(exprs, num_dims, num_symbols, constraints)
            })
        }

        #[staticmethod]
        #[pyo3(signature = (num_dims, num_symbols, context = None))]
        fn get_empty(
            py: Python,
            num_dims: u32,
            num_symbols: u32,
            context: Option<Py<Context>>,
        ) -> PyResult<Self> {
            Self::make(py, context_or_current(py, context)?, |exprs| {
                affine::IntegerSet::empty(exprs, num_dims, num_symbols)
            })
        }

        /// The set with an expression in place of each dimension and symbol.
        fn get_replaced<'py>(
            &self,
            py: Python<'py>,
            dim_exprs: Items<Bound<'py, PyAny>>,
            symbol_exprs: Items<Bound<'py, PyAny>>,
            num_result_dims: u32,
            num_result_symbols: u32,
        ) -> PyResult<Self> {
            let dims = dim_exprs.cast::<AffineExpr>()?.ids_in(&self.context)?;
            let symbols = symbol_exprs.cast::<AffineExpr>()?.ids_in(&self.context)?;
            let set = self.view(py, |_, set| set.clone())?;
            Self::make(py, self.context.clone_ref(py), |exprs| {
                set.with_inputs(exprs, (&dims, &symbols), num_result_dims, num_result_symbols)
            })
        }

        #[getter]
        fn is_canonical_empty(&self, py: Python) -> PyResult<bool> {
            self.view(py, |exprs, set| set.is_canonical_empty(exprs))
        }

        #[getter]
        fn n_dims(&self, py: Python) -> PyResult<u32> {
            self.view(py, |_, set| set.dims)
        }

        #[getter]
        fn n_symbols(&self, py: Python) -> PyResult<u32> {
            self.view(py, |_, set| set.symbols)
        }

        #[getter]
        fn n_inputs(&self, py: Python) -> PyResult<u32> {
            self.view(py, |_, set| set.dims + set.symbols)
        }

        #[getter]
        fn n_equalities(&self, py: Python) -> PyResult<usize> {
            self.view(py, |_, set| set.constraints.iter().filter(|(_, is_eq)| *is_eq).count())
        }

        #[getter]
        fn n_inequalities(&self, py: Python) -> PyResult<usize> {
            self.view(py, |_, set| set.constraints.iter().filter(|(_, is_eq)| !is_eq).count())
        }

        #[getter]
        fn constraints(&self, py: Python) -> PyResult<IntegerSetConstraintList> {
            let constraints =
                self.view(py, |_, set| set.constraints.clone())?.into_iter().map(|(expr, is_eq)| {
                    Ok(IntegerSetConstraint {
                        expr: AffineExpr::wrap(py, &self.context, expr)?.unbind(),
                        is_eq,
                    })
                });
            IntegerSetConstraintList::of(py, constraints.collect::<PyResult<_>>()?)
        }

        fn __repr__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
            uniqued::repr(slf, slf.get().__str__(slf.py())?)
        }
    }
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<IntegerSet>()?;
    module.add_class::<IntegerSetConstraint>()?;
    module.add_class::<IntegerSetConstraintList>()
}
