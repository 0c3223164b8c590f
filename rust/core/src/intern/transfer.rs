//! Giving uniqued values of one context their ids in another.
//!
//! Values have been checked where they were made, so nothing is checked again.

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::affine::{AffineExpr, AffineMap, IntegerSet};
use super::{
    Attr, AttrData, Defined, Dims, Entries, FileSpan, Loc, LocData, Opaque, Slots, Str, Type, TypeData,
    TypeList,
};
use crate::id::{Id, IdMap};
use crate::ir::OpKind;
use crate::limits::with_stack;
use crate::{Context, Error, Result};

/// What two contexts have in common, and what has been transferred from one to the other.
pub(crate) struct Transferred {
    /// How many values of each kind have the same ids in both.
    strings: usize,
    files: usize,
    resources: usize,
    types: Known<Type>,
    attributes: Known<Attr>,
    entries: Known<Entries>,
    slots: Known<Slots>,
    locations: Known<Loc>,
    kinds: IdMap<OpKind, OpKind>,
    expressions: HashMap<AffineExpr, AffineExpr>,
    /// How many bodies of named types both have.
    bodies: usize,
}

struct Known<I> {
    common: usize,
    ids: HashMap<I, I>,
}

impl<I> Known<I> {
    fn first(common: usize) -> Self {
        Self { common, ids: HashMap::new() }
    }
}

impl Transferred {
    /// Between two contexts that both start with all that `base` has now: a fork and its parent, or a new
    /// context and any other.
    pub fn after(base: &Context) -> Self {
        let tables = &base.tables;
        Self {
            strings: tables.strings.len(),
            files: tables.files.len(),
            resources: base.resources.len(),
            types: Known::first(tables.types.len()),
            attributes: Known::first(tables.attributes.len()),
            entries: Known::first(tables.entries.len()),
            slots: Known::first(tables.slots.len()),
            locations: Known::first(tables.locations.len()),
            kinds: IdMap::default(),
            expressions: HashMap::new(),
            bodies: tables.named.len(),
        }
    }

    /// Has each attribute that went the other way come back as itself.
    pub fn undo(&mut self, other: &Self) {
        self.attributes.ids.extend(other.attributes.ids.iter().map(|(&old, &new)| (new, old)));
    }

    /// Keeps the maps small. What is met again is transferred again, to the same id.
    pub fn forget(&mut self) {
        self.attributes.ids.clear();
        self.entries.ids.clear();
        self.slots.ids.clear();
        self.locations.ids.clear();
    }
}

pub(crate) struct Transfer<'a> {
    pub from: &'a Context,
    pub to: &'a mut Context,
    known: &'a mut Transferred,
    /// Set once a named type has turned out to have another body in `to`.
    conflict: Option<Error>,
}

/// Defines a method that gives a common id as it is, and works any other out once.
macro_rules! memoised {
    ($($name:ident($id:ident) in $table:ident by $work:ident;)*) => {$(
        #[inline]
        pub fn $name(&mut self, id: $id) -> $id {
            if Id::index(id) < self.known.$table.common {
                return id;
            }
            self.known.$table.ids.get(&id).copied().unwrap_or_else(|| {
                let new = with_stack(|| self.$work(id));
                self.known.$table.ids.insert(id, new);
                new
            })
        }
    )*};
}

impl<'a> Transfer<'a> {
    pub fn new(from: &'a Context, to: &'a mut Context, known: &'a mut Transferred) -> Self {
        Self { from, to, known, conflict: None }
    }

    memoised! {
        ty(Type) in types by new_type;
        attr(Attr) in attributes by new_attr;
        entries(Entries) in entries by new_entries;
        slots(Slots) in slots by new_slots;
    }

    /// Transfers the new bodies of named types and every kind of op, and gives the kinds' ids.
    pub fn kinds(&mut self) -> Result<Vec<OpKind>> {
        self.bodies()?;
        self.from.kinds().map(|kind| self.kind(kind)).collect()
    }

    /// Transfers the named types that have got their bodies since the last time, in that order.
    pub fn bodies(&mut self) -> Result {
        let named = &self.from.tables.named;
        for &ty in &named[std::mem::replace(&mut self.known.bodies, named.len())..] {
            let new = self.ty(ty);
            self.body(ty, new);
            self.conflict.take().map_or(Ok(()), Err)?;
        }
        Ok(())
    }

    fn body(&mut self, ty: Type, new: Type) {
        if let Some(body) = self.from.body(ty) {
            // The body may mention the type.
            self.known.types.ids.insert(ty, new);
            let body = self.slots(body);
            self.conflict = self.conflict.take().or(self.to.trusted_body(new, body).err());
        }
    }

    pub fn kind(&mut self, kind: OpKind) -> Result<OpKind> {
        if let Some(known) = self.known.kinds.get(kind) {
            return Ok(known);
        }
        let new = self.to.kind(&self.from[self.from[kind].name])?;
        self.known.kinds.insert(kind, new);
        Ok(new)
    }

    fn str(&mut self, string: Str) -> Str {
        if string.index() < self.known.strings { string } else { self.to.str(&self.from[string]) }
    }

    fn dims(&mut self, dims: Dims) -> Dims {
        self.to.dims(&self.from[dims])
    }

    fn each<T: Copy>(&mut self, items: &[T], mut one: impl FnMut(&mut Self, T) -> T) -> SmallVec<[T; 8]> {
        items.iter().map(|&item| one(self, item)).collect()
    }

    fn type_list(&mut self, list: TypeList) -> TypeList {
        let types = self.each(&self.from[list], Self::ty);
        self.to.type_list(&types)
    }

    fn optional(&mut self, attr: Option<Attr>) -> Option<Attr> {
        attr.map(|attr| self.attr(attr))
    }

    fn new_entries(&mut self, id: Entries) -> Entries {
        let entries = self.each(&self.from[id], |this, (name, value)| (this.str(name), this.attr(value)));
        self.to.sorted_entries(&entries)
    }

    fn new_slots(&mut self, id: Slots) -> Slots {
        let slots = self.each(&self.from[id], Self::optional);
        self.to.slots(&slots)
    }

    fn defined(&mut self, Defined { schema, slots }: Defined) -> Defined {
        Defined { schema, slots: self.slots(slots) }
    }

    fn opaque(&mut self, Opaque { dialect, body, aliases }: Opaque) -> Opaque {
        Opaque { dialect: self.str(dialect), body: self.str(body), aliases: self.entries(aliases) }
    }

    fn new_type(&mut self, ty: Type) -> Type {
        use TypeData::*;
        let data = match self.from[ty] {
            leaf @ (Integer { .. } | Index | Float(_) | None) => leaf,
            Complex(element) => Complex(self.ty(element)),
            Tuple(members) => Tuple(self.type_list(members)),
            Function { inputs, results } => {
                Function { inputs: self.type_list(inputs), results: self.type_list(results) }
            }
            Vector { shape, scalable, element } => {
                Vector { shape: self.dims(shape), scalable: self.dims(scalable), element: self.ty(element) }
            }
            Tensor { shape, element, encoding } => Tensor {
                shape: shape.map(|shape| self.dims(shape)),
                element: self.ty(element),
                encoding: self.optional(encoding),
            },
            MemRef { shape, element, layout, space } => MemRef {
                shape: shape.map(|shape| self.dims(shape)),
                element: self.ty(element),
                layout: self.optional(layout),
                space: self.optional(space),
            },
            Opaque(text) => Opaque(self.opaque(text)),
            Defined(defined) => Defined(self.defined(defined)),
        };
        let new = self.to.trusted_type(data);
        self.body(ty, new);
        new
    }

    fn new_attr(&mut self, attr: Attr) -> Attr {
        use AttrData::*;
        let from = self.from;
        let data = match from[attr].clone() {
            leaf @ (Unit | Float(_)) => leaf,
            Integer { ty, value } => Integer { ty: self.ty(ty), value },
            String { value, ty } => String { value: self.str(value), ty: self.ty(ty) },
            Type(ty) => Type(self.ty(ty)),
            Types(list) => Types(self.type_list(list)),
            Array(list) => {
                let items = self.each(&from[list], Self::attr);
                Array(self.to.attr_list(&items))
            }
            Dict(entries) => Dict(self.entries(entries)),
            SymbolRef(path) => {
                let path = self.each(&from[path], Self::str);
                SymbolRef(self.to.str_list(&path))
            }
            DenseArray { element, values } => DenseArray { element: self.ty(element), values },
            Dense { ty, values } => Dense { ty: self.ty(ty), values },
            Sparse { ty, indices, values } => {
                Sparse { ty: self.ty(ty), indices: self.attr(indices), values: self.attr(values) }
            }
            Resource { ty, mut resource } => {
                if resource.index() >= self.known.resources {
                    resource = self.to.resources.declare(from.resources.name(resource));
                }
                Resource { ty: self.ty(ty), resource }
            }
            AffineMap(map) => AffineMap(self.affine_map(map)),
            IntegerSet(set) => IntegerSet(self.integer_set(set)),
            Strided { offset, strides } => Strided { offset, strides: self.dims(strides) },
            Distinct { id, referenced } => Distinct { id, referenced: self.attr(referenced) },
            Location(loc) => Location(self.loc(loc)),
            Opaque { text, ty } => Opaque { text: self.opaque(text), ty: self.ty(ty) },
            Defined(defined) => Defined(self.defined(defined)),
        };
        self.to.leaf(data)
    }

    fn expression(&mut self, expr: AffineExpr) -> AffineExpr {
        self.to.affine.copy_of(&self.from.affine, expr, &mut self.known.expressions)
    }

    fn affine_map(&mut self, mut map: AffineMap) -> AffineMap {
        map.results.iter_mut().for_each(|result| *result = self.expression(*result));
        map
    }

    fn integer_set(&mut self, mut set: IntegerSet) -> IntegerSet {
        set.constraints.iter_mut().for_each(|(expr, _)| *expr = self.expression(*expr));
        set
    }

    #[inline]
    pub fn loc(&mut self, loc: Loc) -> Loc {
        let is_common = match loc.interned() {
            Some(id) => id.index() < self.known.locations.common,
            None => loc.packed_file().index() < self.known.files,
        };
        if is_common { loc } else { self.other_loc(loc) }
    }

    fn other_loc(&mut self, loc: Loc) -> Loc {
        if let Some(&known) = self.known.locations.ids.get(&loc) {
            return known;
        }
        let data = with_stack(|| match self.from.loc_data(loc) {
            LocData::Unknown => LocData::Unknown,
            LocData::File(span) => LocData::File(FileSpan { file: self.str(span.file), ..span }),
            LocData::Name { name, child } => LocData::Name { name: self.str(name), child: self.loc(child) },
            LocData::CallSite { callee, caller } => {
                LocData::CallSite { callee: self.loc(callee), caller: self.loc(caller) }
            }
            LocData::Fused { parts, metadata } => {
                let parts = self.each(&self.from[parts], Self::loc);
                LocData::Fused { parts: self.to.loc_list(&parts), metadata: self.optional(metadata) }
            }
        });
        let new = self.to.trusted_loc(data);
        if loc.interned().is_some() {
            self.known.locations.ids.insert(loc, new);
        }
        new
    }
}
