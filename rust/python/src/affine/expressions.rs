//! `AffineExpr` and its arithmetic. An expression is simplified as it is built, so `d0 * 1` is a dimension.

use nvvmcore::intern::affine::AffineKind::{Add, CeilDiv, FloorDiv, Mod, Mul};
use nvvmcore::intern::affine::{self, AffineExprData, AffineExprs, AffineKind};
use nvvmcore::text::write_affine_expr;
use pyo3::prelude::*;

use super::AffineMap;
use super::operators::{self, AffineConstantExpr, AffineDimExpr, AffineSymbolExpr};
use crate::context::{Context, Locked};
use crate::errors::{Explain, Outcome};
use crate::uniqued::{Uniqued, context_of, miscast, uniqued};

/// One side of an operator.
#[derive(FromPyObject)]
pub enum Operand<'py> {
    #[pyo3(annotation = "AffineExpr")]
    Expr(Bound<'py, AffineExpr>),
    #[pyo3(annotation = "int")]
    Constant(i64),
}

type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// What `join` makes of two operands.
fn combine<'py>(
    py: Python<'py>,
    operands: [Operand<'py>; 2],
    join: impl FnOnce(&mut AffineExprs, affine::AffineExpr, affine::AffineExpr) -> affine::AffineExpr,
) -> Object<'py> {
    let mut exprs =
        operands.iter().filter_map(|side| if let Operand::Expr(expr) = side { Some(expr) } else { None });
    let own = exprs.next().map(|first| first.get().context.clone_ref(py));
    let context = context_of::<AffineExpr>(py, own, [])?;
    let id = context.with(py, |state| {
        let exprs = &mut state.core.affine;
        let [left, right] = operands.each_ref().map(|side| match side {
            Operand::Expr(expr) => expr.get().id_in(&context),
            Operand::Constant(value) => Ok(exprs.constant(*value)),
        });
        let joined = join(exprs, left?, right?);
        exprs.bounded(joined).or_value_error()
    })?;
    AffineExpr::wrap(py, &context, id)
}

pub fn binary<'py>(
    py: Python<'py>,
    kind: AffineKind,
    left: Operand<'py>,
    right: Operand<'py>,
) -> Object<'py> {
    combine(py, [left, right], |exprs, left, right| exprs.binary(kind, left, right))
}

impl AffineExpr {
    fn write(core: &nvvmcore::Context, id: affine::AffineExpr) -> Outcome<Vec<u8>> {
        let mut text = Vec::new();
        write_affine_expr(&core.affine, id, &mut text);
        Ok(text)
    }

    #[cold]
    pub fn miscast(&self, py: Python, class: &str) -> PyErr {
        miscast("expression", self.__str__(py), class)
    }

    pub fn classify(core: &nvvmcore::Context, id: affine::AffineExpr) -> AffineExprData {
        core.affine.get(id)
    }

    /// An object of the most specific class. It takes the lock.
    pub fn wrap<'py>(py: Python<'py>, context: &Py<Context>, id: affine::AffineExpr) -> Object<'py> {
        let data = context.with(py, |state| Ok(Self::classify(&state.core, id)))?;
        operators::object(py, Self { context: context.clone_ref(py), id }, data)
    }

    /// The expression that `work` derives from this one.
    fn derive<'py>(
        &self,
        py: Python<'py>,
        work: impl FnOnce(&mut AffineExprs) -> nvvmcore::Result<affine::AffineExpr>,
    ) -> Object<'py> {
        Self::wrap(py, &self.context, self.ask(py, |core| work(&mut core.affine).or_value_error())?)
    }
}

uniqued! {
    /// Integer arithmetic on dimensions and symbols.
    AffineExpr(affine::AffineExpr, "an affine expression") {
        fn __add__<'py>(slf: Bound<'py, Self>, other: Operand<'py>) -> Object<'py> {
            binary(slf.py(), Add, Operand::Expr(slf), other)
        }

        fn __radd__<'py>(slf: Bound<'py, Self>, other: Operand<'py>) -> Object<'py> {
            binary(slf.py(), Add, other, Operand::Expr(slf))
        }

        fn __sub__<'py>(slf: Bound<'py, Self>, other: Operand<'py>) -> Object<'py> {
            combine(slf.py(), [Operand::Expr(slf), other], AffineExprs::subtract)
        }

        fn __rsub__<'py>(slf: Bound<'py, Self>, other: Operand<'py>) -> Object<'py> {
            combine(slf.py(), [other, Operand::Expr(slf)], AffineExprs::subtract)
        }

        fn __mul__<'py>(slf: Bound<'py, Self>, other: Operand<'py>) -> Object<'py> {
            binary(slf.py(), Mul, Operand::Expr(slf), other)
        }

        fn __rmul__<'py>(slf: Bound<'py, Self>, other: Operand<'py>) -> Object<'py> {
            binary(slf.py(), Mul, other, Operand::Expr(slf))
        }

        fn __mod__<'py>(slf: Bound<'py, Self>, other: Operand<'py>) -> Object<'py> {
            binary(slf.py(), Mod, Operand::Expr(slf), other)
        }

        fn __rmod__<'py>(slf: Bound<'py, Self>, other: Operand<'py>) -> Object<'py> {
            binary(slf.py(), Mod, other, Operand::Expr(slf))
        }

        #[staticmethod]
        fn get_add<'py>(py: Python<'py>, lhs: Operand<'py>, rhs: Operand<'py>) -> Object<'py> {
            binary(py, Add, lhs, rhs)
        }

        #[staticmethod]
        fn get_mul<'py>(py: Python<'py>, lhs: Operand<'py>, rhs: Operand<'py>) -> Object<'py> {
            binary(py, Mul, lhs, rhs)
        }

        #[staticmethod]
        fn get_mod<'py>(py: Python<'py>, lhs: Operand<'py>, rhs: Operand<'py>) -> Object<'py> {
            binary(py, Mod, lhs, rhs)
        }

        #[staticmethod]
        fn get_floor_div<'py>(py: Python<'py>, lhs: Operand<'py>, rhs: Operand<'py>) -> Object<'py> {
            binary(py, FloorDiv, lhs, rhs)
        }

        #[staticmethod]
        fn get_ceil_div<'py>(py: Python<'py>, lhs: Operand<'py>, rhs: Operand<'py>) -> Object<'py> {
            binary(py, CeilDiv, lhs, rhs)
        }

        #[staticmethod]
        #[pyo3(signature = (value, context = None))]
        fn get_constant(py: Python<'_>, value: i64, context: Option<Py<Context>>) -> Object<'_> {
            AffineConstantExpr::get(py, value, context).map(Bound::into_any)
        }

        #[staticmethod]
        #[pyo3(signature = (position, context = None))]
        fn get_dim(py: Python<'_>, position: u32, context: Option<Py<Context>>) -> Object<'_> {
            AffineDimExpr::get(py, position, context).map(Bound::into_any)
        }

        #[staticmethod]
        #[pyo3(signature = (position, context = None))]
        fn get_symbol(py: Python<'_>, position: u32, context: Option<Py<Context>>) -> Object<'_> {
            AffineSymbolExpr::get(py, position, context).map(Bound::into_any)
        }

        /// The expression with the map's results in place of its dimensions.
        fn compose<'py>(&self, py: Python<'py>, map: &AffineMap) -> Object<'py> {
            map.id_in(&self.context)?;
            let results = map.view(py, |_, map| map.results.clone())?;
            self.derive(py, |exprs| exprs.with_inputs(self.id, &results, &[]))
        }

        /// The expression with `shift` added to each dimension from `offset` up to `num_dims`.
        #[pyo3(signature = (num_dims, shift, offset = 0))]
        fn shift_dims<'py>(&self, py: Python<'py>, num_dims: u32, shift: u32, offset: u32) -> Object<'py> {
            self.derive(py, |exprs| exprs.shifted(self.id, false, offset..num_dims, shift))
        }

        /// The same for symbols.
        #[pyo3(signature = (num_symbols, shift, offset = 0))]
        fn shift_symbols<'py>(
            &self,
            py: Python<'py>,
            num_symbols: u32,
            shift: u32,
            offset: u32,
        ) -> Object<'py> {
            self.derive(py, |exprs| exprs.shifted(self.id, true, offset..num_symbols, shift))
        }

        /// An equal expression in which like terms are gathered.
        #[staticmethod]
        fn simplify_affine_expr<'py>(
            py: Python<'py>,
            expr: &Self,
            num_dims: u32,
            num_symbols: u32,
        ) -> Object<'py> {
            expr.derive(py, |exprs| {
                exprs.check_inputs([expr.id], num_dims, num_symbols)?;
                Ok(exprs.flattened(expr.id))
            })
        }

        fn maybe_downcast<'py>(&self, py: Python<'py>) -> Object<'py> {
            Self::wrap(py, &self.context, self.id)
        }

        fn __repr__(&self, py: Python) -> PyResult<String> {
            Ok(format!("AffineExpr({})", self.__str__(py)?))
        }
    }
}
