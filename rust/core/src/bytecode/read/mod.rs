//! The reader. An attribute, a type, an op name or a set of properties is decoded once, when it is first used.
//!
//! Nothing is allocated for a count until that has been held against the bytes that are left.

mod attributes;
mod cursor;
mod entries;
mod fields;
mod locations;
mod ops;
mod resources;
mod tables;
mod types;
mod use_orders;

use std::rc::Rc;

use hashbrown::HashMap;

use super::fields::{Plan, Plans};
use super::format::{MAGIC, PRODUCER, VERSION, section, since};
use crate::diagnostic::require;
use crate::intern::{Entries, ExternalResource, FileId, Loc, Resource, Slots, Str};
use crate::ir::{Block, Op, Value};
use crate::limits::{MAX_REPEATED_BYTES, MAX_SOURCE_BYTES};
use crate::schema::{DataSchema, Pulse};
use crate::text::{FileNames, ParseOptions};
use crate::{Context, Result};
use cursor::Cursor;
use entries::Entry;
use tables::OpName;
use use_orders::UseOrder;

/// About how many bytes of a file an op accounts for.
const TYPICAL_OP: usize = 16;

/// A kind of attribute, its fields and their defaults.
type BinaryForm = (&'static DataSchema, Plan, Slots);

/// Where an op's name, its dictionary and its properties are in their tables.
type Places = (usize, Option<usize>, Option<usize>);

struct Reader<'a> {
    ctx: &'a mut Context,
    file: &'a [u8],
    version: u64,
    is_ours: bool,
    pulse: Pulse,

    strings: Vec<(&'a [u8], Option<Str>)>,
    /// How many more bytes may be copied out of `strings`.
    copy_allowance: usize,
    dialects: Vec<&'a [u8]>,
    op_names: Vec<OpName>,
    /// The attributes and then the types.
    entries: Vec<Entry>,
    attr_count: usize,
    properties: Vec<Cursor<'a>>,
    resources: Vec<Resource>,
    names: FileNames,

    /// How many entries are being decoded, one inside another.
    entry_depth: u32,
    /// The entry that named a file last, and that file.
    last_file: Option<(usize, FileId)>,
    plans: Plans,
    /// The attribute that each dialect and code stand for.
    binary_forms: HashMap<(usize, u64), Rc<BinaryForm>>,
    /// What an op name, its dictionary and its properties come to.
    attributes: HashMap<Places, (Slots, Entries)>,

    /// The values of the open regions. One that is used before it is defined is an orphan until then.
    values: Vec<Option<Value>>,
    /// The blocks of the open regions.
    blocks: Vec<Block>,
    /// How many more values, blocks and regions may be announced: each takes at least a byte of the file.
    announcements_left: usize,
    use_orders: Vec<(Value, UseOrder)>,
}

impl Context {
    pub(crate) fn read_bytecode(&mut self, file: &[u8], options: &ParseOptions) -> Result<Op> {
        self.expect_ops(file.len() / TYPICAL_OP);
        let name = self.str(options.source_name);
        let name = self.file_id(name);
        let loc = self.position(name, 0, 0);
        let (module, body) = self.create_module(loc)?;
        let mut reader = Reader::new(self, file);
        match reader.read(body) {
            Ok(external) => self.finish_file(module, body, external, options),
            Err(error) => {
                reader.abandon(module);
                Err(if error.loc == Loc::UNKNOWN { error.at(loc) } else { error })
            }
        }
    }
}

impl<'a> Reader<'a> {
    fn new(ctx: &'a mut Context, file: &'a [u8]) -> Self {
        Self {
            ctx,
            file,
            version: 0,
            is_ours: false,
            pulse: Pulse::default(),
            strings: Vec::new(),
            copy_allowance: file.len().saturating_add(MAX_REPEATED_BYTES),
            dialects: Vec::new(),
            op_names: Vec::new(),
            entries: Vec::new(),
            attr_count: 0,
            properties: Vec::new(),
            resources: Vec::new(),
            names: FileNames::default(),
            entry_depth: 0,
            last_file: None,
            plans: Default::default(),
            binary_forms: HashMap::new(),
            attributes: HashMap::new(),
            values: Vec::new(),
            blocks: Vec::new(),
            announcements_left: file.len(),
            use_orders: Vec::new(),
        }
    }

    fn read(&mut self, body: Block) -> Result<Vec<ExternalResource>> {
        require!(self.file.len() <= MAX_SOURCE_BYTES, "bytecode may have at most {MAX_SOURCE_BYTES} bytes");
        let mut file = Cursor::new(self.file, MAGIC.len());
        self.version = file.number()?;
        let producer = file.terminated()?;
        require!(
            self.version <= VERSION,
            "this is version {} of the bytecode, and the newest that can be read is {VERSION}",
            self.version
        );
        self.is_ours = producer.starts_with(PRODUCER);

        let mut sections = [None; section::NAMES.len()];
        while file.left() > 0 {
            let (id, part) = file.section()?;
            let id = part.within(id.into(), sections.len(), "the kind of section")?;
            if sections[id].replace(part).is_some() {
                return Err(part.damaged(format_args!("a second section holds {}", section::NAMES[id])));
            }
        }
        let needed = |id: u8| {
            let missing = || file.damaged(format_args!("it ends with no {}", section::NAMES[id as usize]));
            sections[id as usize].ok_or_else(missing)
        };
        self.read_strings(needed(section::STRINGS)?)?;
        self.read_dialects(needed(section::DIALECTS)?)?;
        self.find_entries(needed(section::ENTRY_SIZES)?, needed(section::ENTRIES)?)?;
        if self.version >= since::PROPERTIES {
            self.find_properties(needed(section::PROPERTIES)?)?;
        }
        let external = match (needed(section::RESOURCE_SIZES), needed(section::RESOURCES)) {
            (Err(_), Err(_)) => Vec::new(),
            (sizes, data) => self.read_resources(sizes?, data?)?,
        };
        self.top_level(needed(section::OPS)?, body)?;
        self.apply_use_orders()?;
        Ok(external)
    }

    /// Erases all that a failed read has made.
    fn abandon(self, module: Op) {
        let ir = &mut self.ctx.ir;
        let mut orphans: Vec<Value> = self.values.into_iter().flatten().collect();
        orphans.retain(|&value| ir.defining_block(value).is_none());
        ir.erase_op(module);
        orphans.into_iter().for_each(|orphan| ir.erase_orphan(orphan));
    }

    /// A count, and that many things.
    fn list<T>(
        &mut self,
        cursor: &mut Cursor<'a>,
        item: impl Fn(&mut Self, &mut Cursor<'a>) -> Result<T>,
    ) -> Result<Vec<T>> {
        // Lists nest, so room for all that each announces could add up to far more than the file.
        let count = cursor.count()?;
        let mut items = Vec::with_capacity(count.min(256));
        for _ in 0..count {
            items.push(item(self, cursor)?);
        }
        Ok(items)
    }
}
