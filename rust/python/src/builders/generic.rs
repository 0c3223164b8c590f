//! Ops and attributes from loose parts, with no signature.

use nvvmcore::intern::Attr;
use nvvmcore::ir::{Blueprint, Op};
use nvvmcore::limits::MAX_REGIONS;
use nvvmcore::schema::{AttrConstraint, AttrField, Layout, Literal, Types};
use nvvmcore::{Diagnostic, Result};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::arguments::{Reader, context_of, settle};
use super::arities::Part;
use super::{Declared, Place};
use crate::attributes::{Attribute, literal};
use crate::context::{Context, Locked, State};
use crate::errors::{Explain, Outcome, value_error};
use crate::ops::{Bytes, Handle};
use crate::scopes::context_or_current;
use crate::types::Type;

/// The attribute that a value means under a name: as the op's field of that name has it, if there is one.
pub fn named_attribute(
    ctx: &mut nvvmcore::Context,
    layout: &Layout,
    name: &[u8],
    value: &Literal,
) -> Result<Option<Attr>> {
    if let Some(field) = layout.attributes.iter().find(|field| field.name.as_bytes() == name) {
        return field.build(ctx, value);
    }
    match AttrConstraint::Any.build(ctx, value)? {
        _ if name.is_empty() => Err(Diagnostic::unplaced("the name of an attribute cannot be empty")),
        None => Err(Diagnostic::unplaced(format!(
            "the value of `{}` cannot be an attribute",
            String::from_utf8_lossy(name)
        ))),
        built => Ok(built),
    }
}

#[derive(Default)]
pub struct Generic<'py> {
    pub results: Option<Bound<'py, PyAny>>,
    /// An item may be a list or `None`, to stand for a whole field.
    pub operands: Option<Bound<'py, PyAny>>,
    pub attributes: Option<Bound<'py, PyDict>>,
    pub successors: Option<Bound<'py, PyAny>>,
    pub regions: Option<i64>,
    pub declared: Declared,
    /// Whether result types that are not given are inferred.
    pub infer: bool,
}

impl<'py> Generic<'py> {
    pub fn create(
        self,
        py: Python<'py>,
        name: &[u8],
        loc: Option<Bound<PyAny>>,
        ip: Option<Bound<PyAny>>,
    ) -> PyResult<Handle<Op>> {
        self.finish(py, name, loc, ip, |place, state, blueprint, foreign| {
            Ok(place.create(py, state, blueprint, foreign)?.0)
        })
    }

    fn finish<R>(
        self,
        py: Python<'py>,
        name: &[u8],
        loc: Option<Bound<PyAny>>,
        ip: Option<Bound<PyAny>>,
        last: impl FnOnce(&Place, &mut State, &mut Blueprint, bool) -> Outcome<R>,
    ) -> PyResult<R> {
        if name.is_empty() || name.contains(&0) {
            return Err(value_error("an op's name cannot be empty or hold a zero byte"));
        }
        let (shown, regions) = (String::from_utf8_lossy(name), self.regions.map(|count| count as usize));
        if regions
            .into_iter()
            .chain(self.declared.regions.map(|spec| spec.0))
            .any(|count| count > MAX_REGIONS)
        {
            return Err(value_error(format!("an op has 0 to {MAX_REGIONS} regions")));
        }
        let [results, operands, successors] = [self.results, self.operands, self.successors]
            .map(|all| all.map(|all| settle(all, 2)).transpose());
        let (results, operands, successors) = (results?, operands?, successors?);
        let place = Place::new(py, loc, ip, || operands.iter().chain(&results).find_map(context_of))?;
        let mut attributes = Vec::new();
        for (name, value) in self
            .attributes
            .iter()
            .flat_map(|attributes| attributes.items())
            .map(|item| item.extract::<(Bound<PyAny>, Bound<PyAny>)>())
            .collect::<PyResult<Vec<_>>>()?
        {
            attributes.push((name.extract::<Bytes>()?.0.into_owned(), literal(&value, &place.context)?));
        }
        let fields = |all: &Option<Bound<'py, PyAny>>| -> Vec<Bound<'py, PyAny>> {
            all.iter()
                .flat_map(|all| {
                    all.cast::<PyTuple>().map_or_else(|_| vec![all.clone()], |items| items.iter().collect())
                })
                .collect()
        };
        let (operand_fields, result_fields) = (fields(&operands), fields(&results));

        place.context.with(py, |state| {
            let kind = state.core.kind(name).or_value_error()?;
            let (layout, mut blueprint) =
                (state.core[kind].layout, Blueprint::new(&state.core, kind, place.loc));
            let (mut reader, mut types) = (Reader { place: &place, foreign: false }, Types::new());
            let (mut operand_items, mut result_items) = (Vec::new(), Vec::new());
            for field in &operand_fields {
                let before = blueprint.operands.len();
                reader.values(state, "operands", field, false, &mut blueprint)?;
                operand_items.push((!field.is_none()).then_some(blueprint.operands.len() - before));
            }
            for field in &result_fields {
                let before = types.len();
                reader.types("results", field, &mut types)?;
                result_items.push((!field.is_none()).then_some(types.len() - before));
            }
            let defined = state.core[kind].schema.map(|_| layout);
            blueprint.regions = self.declared.count_regions(&shown, defined, regions)?;
            successors.iter().try_for_each(|all| reader.blocks(state, "successors", all, &mut blueprint))?;
            for (name, value) in &attributes {
                if let Some(value) = named_attribute(&mut state.core, layout, name, value).or_value_error()? {
                    blueprint.set_named(&mut state.core, name, value).or_value_error()?;
                }
            }
            if let Some(sizes) = self.declared.share(&shown, layout, Part::Operand, &operand_items)? {
                self.declared.record(&mut state.core, Part::Operand, &sizes, &mut blueprint)?;
                blueprint.operand_sizes = sizes.into();
            }
            if !(self.infer && result_items.is_empty()) {
                if let Some(sizes) = self.declared.share(&shown, layout, Part::Result, &result_items)? {
                    self.declared.record(&mut state.core, Part::Result, &sizes, &mut blueprint)?;
                    blueprint.result_sizes = sizes.into();
                }
                blueprint.results = Some(types);
            }
            last(&place, state, &mut blueprint, reader.foreign)
        })
    }
}

/// The result types of an op with these operands and attributes. No op is made.
#[pyfunction]
pub fn infer_result_types<'py>(
    name: Bytes,
    operands: Option<Bound<'py, PyAny>>,
    attributes: Option<Bound<'py, PyDict>>,
    loc: Bound<'py, PyAny>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let (py, generic) = (loc.py(), Generic { operands, attributes, infer: true, ..Generic::default() });
    let (context, types) = generic.finish(py, &name.0, Some(loc), None, |place, state, blueprint, _| {
        Ok((place.context.clone_ref(py), blueprint.infer_results(&mut state.core).or_value_error()?))
    })?;
    types.into_iter().map(|ty| Type::wrap(py, &context, ty)).collect()
}

/// The attribute that a plain value means in a field, which is given as plain data.
#[pyfunction]
pub fn build_attribute<'py>(
    field: &Bound<'py, PyAny>,
    value: &Bound<'py, PyAny>,
    context: Option<Py<Context>>,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    let (py, field): (_, AttrField) = (value.py(), pythonize::depythonize(field)?);
    let context = context_or_current(py, context)?;
    let value = literal(value, &context)?;
    let built = context.with(py, |state| field.build(&mut state.core, &value).or_value_error())?;
    built.map(|attr| Attribute::wrap(py, &context, attr)).transpose()
}
