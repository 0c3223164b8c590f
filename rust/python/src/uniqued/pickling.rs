//! Pickles and copies. A value travels as its text, with the data of the resources that the text names.

use hashbrown::HashSet;
use nvvmcore::intern::{AttrData, Blob, Item, Resource};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyTuple};

use crate::attributes::Attribute;
use crate::context::{Context, Locked};
use crate::errors::{Explain, value_error};
use crate::locations::Location;
use crate::scopes::current_context;
use crate::types::Type;

/// The current context, or else one that all the values unpickled without one share.
fn unpickling_context(py: Python) -> PyResult<Py<Context>> {
    static SHARED: PyOnceLock<Py<Context>> = PyOnceLock::new();
    if let Some(context) = current_context(py) {
        return Ok(context);
    }
    let shared = SHARED.get_or_try_init(py, || {
        let context = py.get_type::<Context>().call0()?;
        context.setattr("allow_unregistered_dialects", true)?;
        PyResult::Ok(context.cast_into()?.unbind())
    })?;
    Ok(shared.clone_ref(py))
}

/// The text of an item, and each resource in it once, in the order of that text.
fn written(core: &nvvmcore::Context, item: Item) -> nvvmcore::Result<(Vec<u8>, Vec<Resource>)> {
    let ((text, mut resources), mut seen) = (core.print_item_and_resources(item)?, HashSet::new());
    resources.retain(|&resource| seen.insert(resource));
    Ok((text, resources))
}

/// What `__reduce__` returns: [`unpickle`] and its arguments.
pub fn reduce<'py>(py: Python<'py>, context: &Py<Context>, item: Item) -> PyResult<Bound<'py, PyTuple>> {
    let (text, blobs) = context.with(py, |state| {
        let (text, resources) = written(&state.core, item)?;
        let blobs = resources.into_iter().map(|resource| state.core.resources[resource].clone());
        Ok((text, blobs.map(|blob| blob.map(|blob| (blob.alignment, blob.bytes))).collect::<Vec<_>>()))
    })?;
    let kind = match item {
        Item::Type(_) => "type",
        Item::Attr(_) => "attribute",
        Item::Loc(_) => "location",
    };
    (py.import("nvvmcore._core")?.getattr("unpickle")?, (kind, text, blobs)).into_pyobject(py)
}

/// Values never change, so one is its own copy, unless another context is current.
pub fn copy<'py>(
    object: &Bound<'py, PyAny>,
    context: &Py<Context>,
    item: Item,
) -> PyResult<Bound<'py, PyAny>> {
    if current_context(object.py()).is_none_or(|current| current.is(context)) {
        return Ok(object.clone());
    }
    let reduced = reduce(object.py(), context, item)?;
    reduced.get_item(0)?.call1(reduced.get_item(1)?.cast_into::<PyTuple>()?)
}

/// Read back a pickled type, attribute or location.
#[pyfunction]
pub fn unpickle<'py>(
    py: Python<'py>,
    kind: &str,
    text: &[u8],
    blobs: super::Items<Option<(u32, Bound<'py, PyBytes>)>>,
) -> PyResult<Bound<'py, PyAny>> {
    let context = unpickling_context(py)?;
    let item = context.with(py, |state| {
        let (core, heading) = (&mut state.core, "Unable to read the pickle");
        let item = match kind {
            "type" => Item::Type(core.parse_type(text).doing(heading)?),
            _ => Item::Attr(core.parse_attr(text).doing(heading)?),
        };
        if !blobs.0.is_empty() {
            for (resource, blob) in written(core, item)?.1.into_iter().zip(&blobs.0) {
                let blob = blob.as_ref().map(|(alignment, bytes)| (*alignment, bytes.as_bytes().to_vec()));
                core.resources[resource] = blob.map(|(alignment, bytes)| Blob { alignment, bytes });
            }
        }
        match item {
            Item::Attr(attr) if kind == "location" => match core[attr] {
                AttrData::Location(loc) => Ok(Item::Loc(loc)),
                _ => Err(value_error(format!("{} is not a location", core.show(attr))).into()),
            },
            _ => Ok(item),
        }
    })?;
    match item {
        Item::Type(id) => Type::wrap(py, &context, id),
        Item::Attr(id) => Attribute::wrap(py, &context, id),
        Item::Loc(id) => Ok(Bound::new(py, Location { context, id })?.into_any()),
    }
}
