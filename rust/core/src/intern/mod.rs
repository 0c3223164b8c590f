//! Uniqued, immutable values: strings, lists, types, attributes and locations.
//!
//! Two values are equal exactly when their ids are, and a value lives as long as its context. Index the
//! context with an id to read it. The one mutable thing is the body of a named type, which is set once.

pub mod affine;
mod attributes;
pub mod dense;
mod locations;
mod opaque;
mod resources;
mod shapes;
pub mod strides;
mod summary;
pub(crate) mod table;
mod transfer;
mod types;

use std::borrow::Cow;
use std::ops::Index;

use hashbrown::HashMap;

pub use attributes::AttrData;
pub(crate) use locations::NearbyLines;
pub use locations::{FileId, FileSpan, Loc, LocData, LocId};
pub use resources::{Blob, ExternalResource, Resource, ResourceValue, Resources};
pub use shapes::{Container, DYNAMIC, Shaped};
pub use summary::{Item, Summary};
pub(crate) use transfer::{Transfer, Transferred};
pub use types::TypeData;

use crate::Context;
use crate::id::ids;
use crate::schema::DataSchema;
use table::{Slices, Table};

ids! {
    /// A string of bytes, which need not be UTF-8.
    Str;
    Type;
    Attr;
    StrList;
    TypeList;
    AttrList;
    LocList;
    /// A list of 64-bit sizes or strides.
    Dims;
    /// Named attributes, sorted by name, each name once.
    Entries;
    /// An op's properties or a defined attribute's parameters, in the order of their definition.
    Slots;
}

/// A type or an attribute that a dialect defines.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Defined {
    pub schema: &'static DataSchema,
    pub slots: Slots,
}

/// A type or an attribute of a dialect that nobody defined, kept as text.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Opaque {
    pub dialect: Str,
    pub body: Str,
    /// What the file's names in the body stood for, under `#name`, `!name` or `distinct[n]`.
    pub aliases: Entries,
}

#[derive(Clone, Default)]
pub(crate) struct Tables {
    strings: Slices<Str, u8>,
    string_lists: Slices<StrList, Str>,
    type_lists: Slices<TypeList, Type>,
    attr_lists: Slices<AttrList, Attr>,
    loc_lists: Slices<LocList, Loc>,
    dims: Slices<Dims, i64>,
    entries: Slices<Entries, (Str, Attr)>,
    slots: Slices<Slots, Option<Attr>>,
    types: Table<Type, TypeData>,
    attributes: Table<Attr, AttrData>,
    locations: Table<LocId, LocData>,
    files: Table<FileId, Str>,
    type_summaries: Vec<Summary>,
    attr_summaries: Vec<Summary>,
    loc_summaries: Vec<Summary>,
    bodies: HashMap<Type, Slots>,
    /// The types that have bodies, in the order in which they got them.
    named: Vec<Type>,
    distinct_count: u32,
    has_aliased_types: bool,
}

impl Tables {
    pub fn new() -> Self {
        let mut tables = Self::default();
        tables.locations.intern(LocData::Unknown);
        tables.loc_summaries.push(Summary::ALIASED_LEAF);
        tables
    }

    /// Whether a named type has a body, or a distinct attribute was made.
    pub fn has_identities(&self) -> bool {
        !self.named.is_empty() || self.distinct_count > 0
    }

    /// Makes room for about what so many ops bring with them.
    pub fn reserve(&mut self, ops: usize) {
        self.strings.reserve(ops / 2);
        self.slots.reserve(ops / 2);
        self.attributes.reserve(ops);
        self.attr_summaries.reserve(ops);
        self.locations.reserve(ops / 2);
        self.loc_summaries.reserve(ops / 2);
    }
}

macro_rules! lists {
    ($($id:ident of $item:ty: $table:ident, $intern:ident;)*) => {$(
        impl $id {
            pub const EMPTY: Self = Self::at(0);
        }

        impl Index<$id> for Context {
            type Output = [$item];

            #[inline]
            fn index(&self, id: $id) -> &[$item] {
                &self.tables.$table[id]
            }
        }

        impl Context {
            #[inline]
            pub fn $intern(&mut self, items: &[$item]) -> $id {
                self.tables.$table.intern(items)
            }
        }
    )*};
}

lists! {
    Str of u8: strings, str;
    StrList of Str: string_lists, str_list;
    TypeList of Type: type_lists, type_list;
    AttrList of Attr: attr_lists, attr_list;
    LocList of Loc: loc_lists, loc_list;
    Dims of i64: dims, dims;
    Entries of (Str, Attr): entries, sorted_entries;
    Slots of Option<Attr>: slots, slots;
}

impl Context {
    /// About how much memory the uniqued values take, bar the data of dense elements.
    pub(crate) fn uniqued_bytes(&self) -> usize {
        let tables = &self.tables;
        let lists = tables.strings.bytes() + tables.entries.bytes() + tables.slots.bytes();
        lists + tables.types.bytes() + tables.attributes.bytes() + tables.locations.bytes()
    }

    /// Whether any type has a body, or any resource a name.
    pub(crate) fn has_named_values(&self) -> bool {
        !self.tables.named.is_empty() || self.resources.len() > 0
    }

    /// The id of a string, if anything has used it.
    pub fn find_str(&self, bytes: &[u8]) -> Option<Str> {
        self.tables.strings.find(bytes).ok()
    }

    /// A string as text, for messages.
    pub fn text(&self, string: Str) -> Cow<'_, str> {
        String::from_utf8_lossy(&self[string])
    }

    /// Sorts and interns named attributes, or gives a name that stands twice.
    pub fn entries(&mut self, entries: &mut [(Str, Attr)]) -> Result<Entries, Str> {
        entries.sort_unstable_by(|a, b| self[a.0].cmp(&self[b.0]));
        match entries.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => Err(pair[0].0),
            None => Ok(self.sorted_entries(entries)),
        }
    }

    fn search(&self, entries: Entries, name: &[u8]) -> Result<usize, usize> {
        self[entries].binary_search_by(|&(key, _)| self[key].cmp(name))
    }

    pub fn lookup(&self, entries: Entries, name: impl AsRef<[u8]>) -> Option<Attr> {
        self.search(entries, name.as_ref()).ok().map(|index| self[entries][index].1)
    }

    /// `entries` with one name set, or removed if `value` is `None`.
    pub fn with_entry(&mut self, entries: Entries, name: &[u8], value: Option<Attr>) -> Entries {
        let mut list = self[entries].to_vec();
        match (self.search(entries, name), value) {
            (Ok(index), Some(value)) => list[index].1 = value,
            (Ok(index), None) => drop(list.remove(index)),
            (Err(index), Some(value)) => list.insert(index, (self.str(name), value)),
            (Err(_), None) => return entries,
        }
        self.sorted_entries(&list)
    }
}
