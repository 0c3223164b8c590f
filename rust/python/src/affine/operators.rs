//! A class for each kind of affine expression.

use nvvmcore::intern::affine::AffineExprData::{self, Binary, Constant, Dim, Symbol};
use nvvmcore::intern::affine::AffineKind;
use pyo3::prelude::*;

use super::AffineExpr;
use super::expressions::{Operand, binary};
use crate::context::Context;
use crate::scopes::context_or_current;
use crate::uniqued::{subclass, wrong_class};

impl AffineBinaryExpr {
    fn operand<'py>(slf: &Bound<'py, Self>, side: usize) -> PyResult<Bound<'py, PyAny>> {
        let expr = Self::base(slf);
        let operand = expr.ask(slf.py(), |core| match core.affine.get(expr.id) {
            Binary(_, left, right) => Ok([left, right][side]),
            _ => Err(wrong_class()),
        })?;
        AffineExpr::wrap(slf.py(), &expr.context, operand)
    }
}

subclass! {
    /// An operator and its two operands.
    AffineBinaryExpr(AffineExpr) of AffineExpr(expr) if Binary(..), {
        #[getter]
        fn lhs<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
            Self::operand(slf, 0)
        }

        #[getter]
        fn rhs<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
            Self::operand(slf, 1)
        }
    }
}

macro_rules! kinds {
    (leaves: $($leaf:ident $variant:ident $intern:ident($field:ident: $number:ty),)*
     ; operators: $($name:ident $kind:ident,)*) => {
        $(subclass! {
            /// An expression with no operator.
            $leaf(AffineExpr) of AffineExpr(expr) if $variant(_), {
                #[staticmethod]
                #[pyo3(signature = ($field, context = None))]
                pub fn get(
                    py: Python<'_>,
                    $field: $number,
                    context: Option<Py<Context>>,
                ) -> PyResult<Bound<'_, Self>> {
                    Self::make(py, context_or_current(py, context)?, |core| Ok(core.affine.$intern($field)))
                }

                #[getter]
                fn $field(slf: &Bound<Self>) -> PyResult<$number> {
                    let expr = Self::base(slf);
                    expr.ask(slf.py(), |core| match core.affine.get(expr.id) {
                        $variant(number) => Ok(number),
                        _ => Err(wrong_class()),
                    })
                }
            }
        })*

        $(subclass! {
            /// An expression with one operator outermost.
            $name(AffineBinaryExpr) of AffineExpr(expr) if Binary(AffineKind::$kind, ..), {
                /// The two operands joined and simplified, which may give an expression of another class.
                #[staticmethod]
                fn get<'py>(
                    py: Python<'py>,
                    lhs: Operand<'py>,
                    rhs: Operand<'py>,
                ) -> PyResult<Bound<'py, PyAny>> {
                    binary(py, AffineKind::$kind, lhs, rhs)
                }
            }
        })*

        pub fn object(py: Python<'_>, expr: AffineExpr, data: AffineExprData) -> PyResult<Bound<'_, PyAny>> {
            Ok(match data {
                $($variant(_) => $leaf::object(py, expr)?.into_any(),)*
                $(Binary(AffineKind::$kind, ..) => $name::object(py, expr)?.into_any(),)*
            })
        }

        pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
            $(module.add_class::<$leaf>()?;)*
            $(module.add_class::<$name>()?;)*
            module.add_class::<AffineBinaryExpr>()
        }
    };
}

kinds! {
    leaves:
        AffineConstantExpr Constant constant(value: i64),
        AffineDimExpr Dim dim(position: u32),
        AffineSymbolExpr Symbol symbol(position: u32),
    ; operators:
        AffineAddExpr Add,
        AffineMulExpr Mul,
        AffineModExpr Mod,
        AffineFloorDivExpr FloorDiv,
        AffineCeilDivExpr CeilDiv,
}
