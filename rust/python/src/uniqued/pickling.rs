//! Pickles and copies. A value travels as its text, with the data of the resources that the text names.

use hashbrown::HashSet;
use nvvmcore::intern::affine::{self, AffineExprData};
use nvvmcore::intern::{self, Attr, AttrData, Blob, Item, Loc, Resource};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyTuple, PyType};

use super::Uniqued;
use crate::affine::{AffineExpr, AffineMap, IntegerSet};
use crate::attributes::Attribute;
use crate::context::{Context, Locked};
use crate::errors::{Explain, value_error};
use crate::locations::Location;
use crate::scopes::current_context;
use crate::types::Type;

/// An id that has a text of its own, or can be put in something that has.
pub trait Portable {
    fn carrier(self, core: &mut nvvmcore::Context) -> nvvmcore::Result<Item>;
}

macro_rules! items {
    ($($id:ty),*) => {$(
        impl Portable for $id {
            fn carrier(self, _: &mut nvvmcore::Context) -> nvvmcore::Result<Item> {
                Ok(self.into())
            }
        }
    )*};
}
items!(intern::Type, Attr, Loc);

/// An expression is the one result of a map.
impl Portable for affine::AffineExpr {
    fn carrier(self, core: &mut nvvmcore::Context) -> nvvmcore::Result<Item> {
        let (mut dims, mut symbols) = (0, 0);
        for input in core.affine.inputs_of([self]) {
            match input {
                AffineExprData::Dim(position) => dims = position.saturating_add(1).max(dims),
                AffineExprData::Symbol(position) => symbols = position.saturating_add(1).max(symbols),
                _ => {}
            }
        }
        let map = affine::AffineMap::new(&core.affine, dims, symbols, vec![self])?;
        Ok(core.leaf(AttrData::AffineMap(map)).into())
    }
}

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
pub fn reduce<'py, T: Uniqued<Id: Portable>>(py: Python<'py>, value: &T) -> PyResult<Bound<'py, PyTuple>> {
    let (context, id) = value.parts();
    let (text, blobs) = context.with(py, |state| {
        let item = id.carrier(&mut state.core).or_value_error()?;
        let (text, resources) = written(&state.core, item)?;
        let blobs = resources.into_iter().map(|resource| state.core.resources[resource].clone());
        Ok((text, blobs.map(|blob| blob.map(|blob| (blob.alignment, blob.bytes))).collect::<Vec<_>>()))
    })?;
    let arguments = (py.get_type::<T>(), text, blobs);
    (py.import("nvvmcore._core")?.getattr("unpickle")?, arguments).into_pyobject(py)
}

/// Values never change, so one is its own copy, unless another context is current.
pub fn copy<'py, T: Uniqued<Id: Portable>>(object: &Bound<'py, T>) -> PyResult<Bound<'py, PyAny>> {
    if current_context(object.py()).is_none_or(|current| current.is(object.get().parts().0)) {
        return Ok(object.clone().into_any());
    }
    let reduced = reduce(object.py(), object.get())?;
    reduced.get_item(0)?.call1(reduced.get_item(1)?.cast_into::<PyTuple>()?)
}

/// Read back a pickled value, whose class is `base` or a subclass.
#[pyfunction]
pub fn unpickle<'py>(
    base: &Bound<'py, PyType>,
    text: &[u8],
    blobs: super::Items<Option<(u32, Bound<'py, PyBytes>)>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, base) = (base.py(), base.name()?);
    let (context, base) = (unpickling_context(py)?, base.to_str()?);
    let found = context.with(py, |state| {
        let (core, heading) = (&mut state.core, "Unable to read the pickle");
        let item = match base {
            "Type" => Item::Type(core.parse_type(text).doing(heading)?),
            _ => Item::Attr(core.parse_attr(text).doing(heading)?),
        };
        if !blobs.0.is_empty() {
            for (resource, blob) in written(core, item)?.1.into_iter().zip(&blobs.0) {
                let blob = blob.as_ref().map(|(alignment, bytes)| (*alignment, bytes.as_bytes().to_vec()));
                core.resources[resource] = blob.map(|(alignment, bytes)| Blob { alignment, bytes });
            }
        }
        Found::of(core, base, item)
            .ok_or_else(|| value_error(format!("{} is not a value of {base}", core.show(item))).into())
    })?;
    match found {
        Found::Type(id) => Type::wrap(py, &context, id),
        Found::Attribute(id) => Attribute::wrap(py, &context, id),
        Found::Location(id) => Location { context, id }.into_bound_py_any(py),
        Found::AffineExpr(id) => AffineExpr::wrap(py, &context, id),
        Found::AffineMap(id) => AffineMap { context, id }.into_bound_py_any(py),
        Found::IntegerSet(id) => IntegerSet { context, id }.into_bound_py_any(py),
    }
}

/// What a pickle held, by its base class.
enum Found {
    Type(intern::Type),
    Attribute(Attr),
    Location(Loc),
    AffineExpr(affine::AffineExpr),
    AffineMap(Attr),
    IntegerSet(Attr),
}

impl Found {
    fn of(core: &nvvmcore::Context, base: &str, item: Item) -> Option<Self> {
        Some(match item {
            Item::Type(ty) => Self::Type(ty),
            Item::Loc(loc) => Self::Location(loc),
            Item::Attr(attr) => match (base, &core[attr]) {
                ("Attribute", _) => Self::Attribute(attr),
                ("Location", &AttrData::Location(loc)) => Self::Location(loc),
                ("AffineExpr", AttrData::AffineMap(map)) => Self::AffineExpr(*map.results.first()?),
                ("AffineMap", AttrData::AffineMap(_)) => Self::AffineMap(attr),
                ("IntegerSet", AttrData::IntegerSet(_)) => Self::IntegerSet(attr),
                _ => return None,
            },
        })
    }
}
