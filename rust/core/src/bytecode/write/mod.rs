//! The writer. It makes one pass over the ops, and encodes each attribute and type when it first meets it.
//!
//! The bytes depend only on the IR, not on what else its context has held.

mod attributes;
mod bytes;
mod entries;
mod fields;
mod ops;
mod resources;
mod tables;
mod types;

use std::rc::Rc;

use hashbrown::HashMap;

use super::fields::Plan;
use super::format::{MAGIC, PRODUCER, VERSION, section, since};
use crate::diagnostic::require;
use crate::intern::{Attr, Entries, Loc, Resource, Slots};
use crate::ir::{Op, OpKind, Value};
use crate::limits::MAX_SOURCE_BYTES;
use crate::schema::{DataSchema, Pulse};
use crate::{Context, Result};
use bytes::Bytes;
use entries::Key;
use tables::{EntryTable, Runs, Strings};

/// The number of the builtin dialect, under which text entries are filed too.
const BUILTIN: u64 = 0;

/// The dialect, code and fields of a kind of attribute that has a binary form.
type BinaryForm = (u64, u64, Plan);

/// The numbers of an op's dictionary and of its properties.
type OpAttributes = (Option<u64>, Option<u64>);

struct Writer<'c> {
    ctx: &'c Context,
    version: u64,
    pulse: Pulse,
    /// The file, into which ops go directly.
    out: Bytes,
    /// The entries that are being encoded, innermost last.
    draft: Bytes,

    strings: Strings<'c>,
    dialects: Strings<'c>,
    op_names: Runs,
    attrs: EntryTable,
    types: EntryTable,
    properties: Bytes,
    property_count: u64,
    resources: Vec<Resource>,

    /// The numbers that have been given. Those in lists are by id, and one too large, so that zero is none.
    entry_numbers: HashMap<Key, u64>,
    resource_numbers: HashMap<Resource, u64>,
    distinct_numbers: HashMap<Attr, usize>,
    type_numbers: Vec<u32>,
    kind_numbers: Vec<u32>,
    /// File positions are mostly used once, or by neighbours, so only recent ones are remembered.
    recent_positions: Vec<(Loc, u64)>,
    attribute_numbers: HashMap<(OpKind, Slots, Entries), OpAttributes>,
    wide: crate::limits::WideBytes,
    plans: super::fields::Plans,
    binary_forms: HashMap<&'static DataSchema, Option<Rc<BinaryForm>>>,

    /// The values of the open regions, and by id each one's place among them.
    values: Vec<Value>,
    value_places: Vec<u32>,
    block_places: Vec<u32>,
    /// By id, each op's place in the file, from 1.
    op_places: Vec<u32>,
}

impl Context {
    /// The bytecode of an op, in a version up to [`VERSION`]. The op is not verified first.
    pub fn write_bytecode(&self, root: Op, version: u64) -> Result<Vec<u8>> {
        debug_assert!(version <= VERSION);
        let mut writer = Writer::new(self, version);
        writer.out.put(MAGIC);
        writer.out.number(version);
        writer.out.put(&[PRODUCER, b" ", env!("CARGO_PKG_VERSION").as_bytes(), b"\0"].concat());
        writer.top_level(root)?;
        writer.resource_sections(root)?;
        let file = writer.table_sections();
        require!(file.len() <= MAX_SOURCE_BYTES, "this would be over {MAX_SOURCE_BYTES} bytes of bytecode");
        Ok(file)
    }
}

impl<'c> Writer<'c> {
    fn new(ctx: &'c Context, version: u64) -> Self {
        let mut dialects = Strings::default();
        dialects.number(b"builtin");
        Self {
            ctx,
            version,
            pulse: Pulse::default(),
            out: Bytes::default(),
            draft: Bytes::default(),
            strings: Strings::default(),
            dialects,
            op_names: Runs::default(),
            attrs: EntryTable::default(),
            types: EntryTable::default(),
            properties: Bytes::default(),
            property_count: 0,
            resources: Vec::new(),
            entry_numbers: HashMap::new(),
            resource_numbers: HashMap::new(),
            distinct_numbers: HashMap::new(),
            type_numbers: Vec::new(),
            kind_numbers: Vec::new(),
            recent_positions: vec![(Loc::UNKNOWN, 0); entries::RECENT_POSITIONS],
            attribute_numbers: HashMap::new(),
            wide: Default::default(),
            plans: Default::default(),
            binary_forms: HashMap::new(),
            values: Vec::new(),
            value_places: vec![0; ctx.ir.value_bound()],
            block_places: vec![0; ctx.ir.block_bound()],
            op_places: vec![0; ctx.ir.op_bound()],
        }
    }

    /// The strings come last, as every other table adds to them.
    fn table_sections(mut self) -> Vec<u8> {
        let mut head = Bytes::default();
        head.count(self.dialects.list.len());
        for name in &self.dialects.list {
            head.number(self.strings.number(name) << u32::from(self.version >= since::DIALECT_VERSIONS));
        }
        if self.version >= since::OP_NAME_COUNT {
            head.count(self.op_names.count);
        }
        self.out.section(section::DIALECTS, 1, &[&head, self.op_names.finish()]);

        head.0.clear();
        head.count(self.attrs.sizes.count);
        head.count(self.types.sizes.count);
        self.out.section(
            section::ENTRY_SIZES,
            1,
            &[&head, self.attrs.sizes.finish(), self.types.sizes.finish()],
        );
        self.out.section(section::ENTRIES, 1, &[&self.attrs.data, &self.types.data]);

        if self.version >= since::PROPERTIES {
            head.0.clear();
            head.number(self.property_count);
            self.out.section(section::PROPERTIES, 1, &[&head, &self.properties]);
        }
        self.out.section(section::STRINGS, 1, &[&self.strings.section()]);
        self.out.0
    }
}

/// The number that a list holds for an id.
#[inline]
fn recalled(numbers: &[u32], index: usize) -> Option<u64> {
    numbers.get(index)?.checked_sub(1).map(u64::from)
}

fn remember(numbers: &mut Vec<u32>, index: usize, number: u64) -> u64 {
    numbers.resize(numbers.len().max(index + 1), 0);
    numbers[index] = number as u32 + 1;
    number
}
