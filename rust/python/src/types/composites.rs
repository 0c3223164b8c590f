//! Complex numbers, tuples and functions.

use nvvmcore::intern::TypeData;
use pyo3::prelude::*;

use super::{Type, type_class};
use crate::context::Context;
use crate::errors::Explain;
use crate::uniqued::{Items, context_of, position, read};

type_class! {
    /// A complex number, of two integers or two floats.
    ComplexType(Type) = Complex, "complex", {
        #[staticmethod]
        fn get<'py>(py: Python<'py>, element_type: &Type) -> PyResult<Bound<'py, Self>> {
            let data = TypeData::Complex(element_type.id);
            Self::make(py, element_type.context.clone_ref(py), |core| core.ty(data).or_value_error())
        }

        #[getter]
        fn element_type<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
            let element = read!(slf, |core| TypeData::Complex(element) => element)?;
            Type::wrap(slf.py(), &Self::base(slf).context, element)
        }
    }
}

type_class! {
    /// A fixed list of types.
    TupleType(Type) = Tuple, "tuple", {
        #[staticmethod]
        #[pyo3(signature = (elements, context = None))]
        fn get_tuple<'py>(
            py: Python<'py>,
            elements: Items<Bound<'py, Type>>,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            let context = context_of(py, context, &elements.0)?;
            let members = elements.ids_in(&context)?;
            Self::make(py, context, |core| {
                let members = core.type_list(&members);
                core.ty(TypeData::Tuple(members)).or_value_error()
            })
        }

        fn get_type<'py>(slf: &Bound<'py, Self>, pos: i64) -> PyResult<Bound<'py, PyAny>> {
            let member =
                read!(slf, |core| TypeData::Tuple(all) => core[all][position(pos, core[all].len())?])?;
            Type::wrap(slf.py(), &Self::base(slf).context, member)
        }

        #[getter]
        fn num_types(slf: &Bound<Self>) -> PyResult<usize> {
            read!(slf, |core| TypeData::Tuple(members) => core[members].len())
        }
    }
}

type_class! {
    /// The inputs and results of a function.
    FunctionType(Type) = Function, "function", {
        #[staticmethod]
        #[pyo3(signature = (inputs, results, context = None))]
        fn get<'py>(
            py: Python<'py>,
            inputs: Items<Bound<'py, Type>>,
            results: Items<Bound<'py, Type>>,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            let context = context_of(py, context, inputs.0.iter().chain(&results.0))?;
            let (inputs, results) = (inputs.ids_in(&context)?, results.ids_in(&context)?);
            Self::make(py, context, |core| core.function_type(&inputs, &results).or_value_error())
        }

        #[getter]
        fn inputs<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Bound<'py, PyAny>>> {
            let inputs = read!(slf, |core| TypeData::Function { inputs, .. } => core[inputs].to_vec())?;
            Type::wrap_all(slf.py(), &Self::base(slf).context, &inputs)
        }

        #[getter]
        fn results<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Bound<'py, PyAny>>> {
            let results = read!(slf, |core| TypeData::Function { results, .. } => core[results].to_vec())?;
            Type::wrap_all(slf.py(), &Self::base(slf).context, &results)
        }
    }
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<ComplexType>()?;
    module.add_class::<TupleType>()?;
    module.add_class::<FunctionType>()
}
