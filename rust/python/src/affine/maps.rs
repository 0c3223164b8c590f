//! `AffineMap`.

use nvvmcore::intern::affine::{self, AffineExprs};
use nvvmcore::intern::{Attr, AttrData};
use nvvmcore::text::write_affine_map;
use pyo3::prelude::*;

use super::AffineExpr;
use crate::context::{Context, Locked};
use crate::errors::{Explain, Outcome, runtime_error, value_error};
use crate::scopes::context_or_current;
use crate::uniqued::{self, Items, Uniqued, context_of, sequence, uniqued, wrong_class};

sequence! {
    /// The results of a map.
    AffineExprList
}

fn data(core: &nvvmcore::Context, id: Attr) -> Outcome<&affine::AffineMap> {
    if let AttrData::AffineMap(map) = &core[id] { Ok(map) } else { Err(wrong_class()) }
}

impl AffineMap {
    fn write(core: &nvvmcore::Context, id: Attr) -> Outcome<Vec<u8>> {
        let mut text = Vec::new();
        write_affine_map(&core.affine, data(core, id)?, &mut text);
        Ok(text)
    }

    pub(super) fn view<R>(
        &self,
        py: Python,
        read: impl FnOnce(&AffineExprs, &affine::AffineMap) -> R,
    ) -> PyResult<R> {
        self.ask(py, |core| Ok(read(&core.affine, data(core, self.id)?)))
    }

    fn make(
        py: Python,
        context: Option<Py<Context>>,
        build: impl FnOnce(&mut AffineExprs) -> Outcome<affine::AffineMap>,
    ) -> PyResult<Self> {
        Self::interned(py, context_or_current(py, context)?, |core| {
            let map = build(&mut core.affine)?;
            Ok(core.leaf(AttrData::AffineMap(map)))
        })
    }

    /// The map that `work` derives from this one.
    fn derive(
        &self,
        py: Python,
        work: impl FnOnce(&mut AffineExprs, affine::AffineMap) -> nvvmcore::Result<affine::AffineMap>,
    ) -> PyResult<Self> {
        let map = self.view(py, |_, map| map.clone())?;
        Self::make(py, Some(self.context.clone_ref(py)), |exprs| work(exprs, map).or_value_error())
    }

    /// How many results a submap of `count` results leaves out, which must be some.
    fn left_out(&self, py: Python, count: i64) -> PyResult<i64> {
        let all = self.view(py, |_, map| map.results.len() as i64)?;
        if !(0..all).contains(&count) {
            return Err(value_error(format!("a submap has fewer results than the map's {all}, not {count}")));
        }
        Ok(all - count)
    }
}

uniqued! {
    /// A function from dimensions and symbols to a list of affine expressions.
    AffineMap(Attr, "an affine map") {
        #[staticmethod]
        #[pyo3(signature = (dim_count, symbol_count, exprs, context = None))]
        fn get<'py>(
            py: Python<'py>,
            dim_count: u32,
            symbol_count: u32,
            exprs: Items<Bound<'py, PyAny>>,
            context: Option<Py<Context>>,
        ) -> PyResult<Self> {
            let results = exprs.cast::<AffineExpr>()?;
            let context = context_of(py, context, &results.0)?;
            let results = results.ids_in(&context)?;
            Self::make(py, Some(context), |exprs| {
                affine::AffineMap::new(exprs, dim_count, symbol_count, results).or_value_error()
            })
        }

        #[staticmethod]
        #[pyo3(signature = (value, context = None))]
        fn get_constant(py: Python, value: i64, context: Option<Py<Context>>) -> PyResult<Self> {
            Self::make(py, context, |exprs| {
                Ok(affine::AffineMap { dims: 0, symbols: 0, results: [exprs.constant(value)].into() })
            })
        }

        #[staticmethod]
        #[pyo3(signature = (context = None))]
        fn get_empty(py: Python, context: Option<Py<Context>>) -> PyResult<Self> {
            Self::get_identity(py, 0, context)
        }

        #[staticmethod]
        #[pyo3(signature = (n_dims, context = None))]
        fn get_identity(py: Python, n_dims: u32, context: Option<Py<Context>>) -> PyResult<Self> {
            Self::get_minor_identity(py, n_dims, n_dims, context)
        }

        /// The map that gives the last `n_results` of its dimensions.
        #[staticmethod]
        #[pyo3(signature = (n_dims, n_results, context = None))]
        fn get_minor_identity(
            py: Python,
            n_dims: u32,
            n_results: u32,
            context: Option<Py<Context>>,
        ) -> PyResult<Self> {
            Self::make(py, context, |exprs| {
                affine::AffineMap::minor_identity(exprs, n_dims, n_results).or_value_error()
            })
        }

        #[staticmethod]
        #[pyo3(signature = (permutation, context = None))]
        fn get_permutation(
            py: Python,
            permutation: Items<u32>,
            context: Option<Py<Context>>,
        ) -> PyResult<Self> {
            Self::make(py, context, |exprs| {
                affine::AffineMap::permutation(exprs, &permutation.0)
                    .map_err(|error| runtime_error(error.message).into())
            })
        }

        /// The maps without the symbols that none of them uses.
        #[staticmethod]
        #[pyo3(signature = (affine_maps, context = None))]
        fn compress_unused_symbols<'py>(
            py: Python<'py>,
            affine_maps: Items<Bound<'py, PyAny>>,
            context: Option<Py<Context>>,
        ) -> PyResult<Vec<Self>> {
            let maps = affine_maps.cast::<Self>()?;
            let context = context_of(py, context, &maps.0)?;
            let ids = maps.ids_in(&context)?;
            context.with(py, |state| {
                let core = &mut state.core;
                let maps = ids.iter().map(|&id| data(core, id).cloned()).collect::<Outcome<Vec<_>>>()?;
                let maps =
                    affine::AffineMap::without_unused_symbols(&mut core.affine, &maps).or_value_error()?;
                let ids = maps.into_iter().map(|map| core.leaf(AttrData::AffineMap(map)));
                Ok(ids.map(|id| Self { context: context.clone_ref(py), id }).collect())
            })
        }

        fn get_submap(&self, py: Python, result_positions: Items<i64>) -> PyResult<Self> {
            self.derive(py, |_, map| map.submap(result_positions.0))
        }

        /// The map with only its first `n_results` results.
        fn get_major_submap(&self, py: Python, n_results: i64) -> PyResult<Self> {
            self.left_out(py, n_results)?;
            self.derive(py, |_, map| map.submap(0..n_results))
        }

        /// The map with only its last `n_results` results.
        fn get_minor_submap(&self, py: Python, n_results: i64) -> PyResult<Self> {
            let first = self.left_out(py, n_results)?;
            self.derive(py, |_, map| map.submap(first..first + n_results))
        }

        fn replace(
            &self,
            py: Python,
            expr: &AffineExpr,
            replacement: &AffineExpr,
            n_result_dims: u32,
            n_result_syms: u32,
        ) -> PyResult<Self> {
            let change = (expr.id_in(&self.context)?, replacement.id_in(&self.context)?);
            self.derive(py, |exprs, map| map.replace(exprs, change, n_result_dims, n_result_syms))
        }

        #[getter]
        fn is_permutation(&self, py: Python) -> PyResult<bool> {
            self.view(py, |exprs, map| map.is_permutation(exprs))
        }

        #[getter]
        fn is_projected_permutation(&self, py: Python) -> PyResult<bool> {
            self.view(py, |exprs, map| map.is_projected_permutation(exprs))
        }

        #[getter]
        fn n_dims(&self, py: Python) -> PyResult<u32> {
            self.view(py, |_, map| map.dims)
        }

        #[getter]
        fn n_symbols(&self, py: Python) -> PyResult<u32> {
            self.view(py, |_, map| map.symbols)
        }

        #[getter]
        fn n_inputs(&self, py: Python) -> PyResult<u32> {
            self.view(py, |_, map| map.dims + map.symbols)
        }

        #[getter]
        fn results(&self, py: Python) -> PyResult<AffineExprList> {
            let results = self.view(py, |_, map| map.results.clone())?;
            let results = results.iter().map(|&result| AffineExpr::wrap(py, &self.context, result));
            AffineExprList::of(py, results.collect::<PyResult<_>>()?)
        }

        fn __repr__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
            uniqued::repr(slf, slf.get().__str__(slf.py())?)
        }
    }
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<AffineMap>()?;
    module.add_class::<AffineExprList>()
}
