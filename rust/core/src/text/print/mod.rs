//! The printer. It never assumes that IR is valid, and given valid IR writes what MLIR does, byte for byte.

mod affine;
mod aliases;
mod attributes;
mod bulk;
mod collector;
mod directives;
mod elements;
mod fields;
mod file;
mod kept;
mod locations;
mod names;
mod numbering;
mod ops;
mod regions;
mod sharing;
mod syntax;
mod templates;
mod types;

use hashbrown::HashMap;

pub use fields::Fields;
pub use numbering::Numbering;
pub use regions::RegionStyle;

use super::lexical::{append, is_keyword, write_quoted};
use crate::intern::{Attr, Entries, Item, Resource, Slots, Str, Type};
use crate::ir::{OpKind, Sharing};
use crate::schema::Pulse;
use crate::{Context, Diagnostic, Error, Result};
use aliases::Aliases;
use bulk::Bulk;
use collector::Collector;
use kept::Kept;
use names::Names;
use templates::Templates;

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct PrintOptions {
    /// Print a file as it was written, if its source is kept and no other option changes the text.
    pub keep_source: bool,
    pub generic: bool,
    pub debug_info: bool,
    /// Locations in a form for people, which cannot be read back.
    pub pretty_debug_info: bool,
    /// No aliases, and values numbered from the closest isolated op.
    pub local_scope: bool,
    /// Custom form without verifying first. Otherwise an invalid op is printed in generic form.
    pub assume_verified: bool,
    pub skip_regions: bool,
    pub unique_ids: bool,
    pub name_loc_as_prefix: bool,
    pub elide_elements_over: Option<u64>,
    pub elide_resources_over: Option<u64>,
    pub hex_elements_over: Option<u64>,
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self {
            keep_source: true,
            generic: false,
            debug_info: false,
            pretty_debug_info: false,
            local_scope: false,
            assume_verified: false,
            skip_regions: false,
            unique_ids: false,
            name_loc_as_prefix: false,
            elide_elements_over: None,
            elide_resources_over: None,
            hex_elements_over: Some(100),
        }
    }
}

/// Takes the text piece by piece, so that a large module is never all in memory. Pieces end with a line.
pub type Sink<'s> = &'s mut (dyn FnMut(&[u8]) -> Result + Send);

/// Lets a text that is held whole grow by `more` bytes. Since text repeats each type, small IR may have a vast one.
pub fn make_room(text: &mut Vec<u8>, more: usize) -> Result {
    text.try_reserve(more).map_err(|_| {
        let size = text.len() >> 20;
        Diagnostic::unplaced(format!(
            "memory ran out after {size} MiB of text; write it to a file, which takes it in pieces"
        ))
    })
}

/// Where finished lines go.
enum Outlet<'s> {
    /// They stay in `out`.
    Nowhere,
    Sink(Sink<'s>),
    /// They stay there until the calling thread takes them.
    Caller,
}

/// A piece of text that is the same wherever it stands in one print.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Piece {
    Type(Type),
    Attr(Attr),
    Properties(OpKind, Slots),
    AttrDict(OpKind, Slots, Entries),
}

pub struct Printer<'c> {
    pub ctx: &'c Context,
    pub out: Vec<u8>,
    pub options: PrintOptions,
    /// Whether the text is only to be read back. Then `a + (b + c)` keeps the parentheses that MLIR leaves out.
    is_exact: bool,
    indent: usize,
    /// What lines are indented with, and what they end with.
    blank: u8,
    line_end: &'static str,
    kept: Option<&'c Kept<'c>>,
    /// The definitions that stand before this position in the kept text are written.
    horizon: u32,
    /// Whether the innermost op is being written from its kept text.
    is_patching: bool,
    gist: Vec<u32>,
    /// How many regions are open.
    regions: usize,
    /// How deep the type, attribute or location being written is nested.
    depth: u32,
    default_dialect: &'static str,
    names: Names<'c>,
    aliases: Option<&'c Aliases>,
    /// Set in the run that only looks for aliases.
    collector: Option<Box<Collector>>,
    /// Whether the text being written may use an alias that is defined after the ops.
    deferrable: bool,
    /// The number of each `distinct`, in order of appearance.
    distinct: HashMap<Attr, usize>,
    resources: Vec<Resource>,
    /// The named types whose bodies are being written.
    pub open_types: super::OpenTypes,
    /// For a native syntax, what it has found out about types.
    pub verdicts: HashMap<Type, bool>,
    /// Where in `piece_text` each piece is, by whether it may use deferred aliases.
    pieces: HashMap<(Piece, bool), (usize, usize)>,
    piece_text: Vec<u8>,
    templates: Templates,
    outlet: Outlet<'c>,
    sharing: Sharing,
    pulse: Pulse,
    bulk: Bulk,
    /// Why printing stopped. The methods return nothing, and do nothing once this is set.
    failure: Option<Error>,
}

impl<'c> Printer<'c> {
    fn new(ctx: &'c Context, options: PrintOptions) -> Self {
        Self {
            ctx,
            out: Vec::new(),
            options,
            is_exact: false,
            indent: 0,
            blank: b' ',
            line_end: "\n",
            kept: None,
            horizon: 0,
            is_patching: false,
            gist: Vec::new(),
            regions: 0,
            depth: 0,
            default_dialect: "builtin",
            names: Names::default(),
            aliases: None,
            collector: None,
            deferrable: false,
            distinct: HashMap::new(),
            resources: Vec::new(),
            open_types: Default::default(),
            verdicts: HashMap::new(),
            pieces: HashMap::new(),
            piece_text: Vec::new(),
            templates: Templates::default(),
            outlet: Outlet::Nowhere,
            sharing: Sharing::NONE,
            pulse: Pulse::default(),
            bulk: Bulk::default(),
            failure: None,
        }
    }

    #[inline]
    pub fn put(&mut self, text: impl AsRef<[u8]>) {
        self.out.extend_from_slice(text.as_ref());
    }

    #[inline]
    pub fn int(&mut self, value: impl itoa::Integer) {
        self.put(itoa::Buffer::new().format(value));
    }

    pub fn quoted(&mut self, text: &[u8]) {
        write_quoted(text, &mut self.out);
    }

    pub fn keyword_or_string(&mut self, text: &[u8]) {
        if is_keyword(text) { self.put(text) } else { self.quoted(text) }
    }

    pub fn symbol_name(&mut self, name: Str) {
        self.put("@");
        self.keyword_or_string(&self.ctx[name]);
    }

    /// Ends the line, and indents the next as the op is.
    pub fn newline(&mut self) {
        self.put(self.line_end);
        self.pad_margin();
    }

    #[inline]
    fn pad_margin(&mut self) {
        let blanks = [self.blank; 32];
        if self.indent <= blanks.len() {
            append(&mut self.out, &blanks, self.indent);
        } else {
            self.out.resize(self.out.len() + self.indent, self.blank);
        }
    }

    /// Items with `, ` between.
    #[inline]
    pub fn separated<T>(&mut self, items: impl IntoIterator<Item = T>, mut each: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.put(", ");
            }
            each(self, item);
        }
    }

    /// Items with `, ` between, inside brackets such as `b"()"`.
    #[inline]
    pub fn list<T>(
        &mut self,
        brackets: &[u8; 2],
        items: impl IntoIterator<Item = T>,
        each: impl FnMut(&mut Self, T),
    ) {
        self.out.push(brackets[0]);
        self.separated(items, each);
        self.out.push(brackets[1]);
    }

    /// Writes a piece with `write` the first time, and copies it after that.
    #[inline]
    fn piece(&mut self, piece: Piece, write: impl FnOnce(&mut Self)) {
        // Text is not kept while aliases are being found, and depends on the named types around it.
        if self.is_collecting() || !self.open_types.is_empty() {
            return write(self);
        }
        let piece = (piece, self.deferrable);
        if let Some(&(start, end)) = self.pieces.get(&piece) {
            return self.out.extend_from_slice(&self.piece_text[start..end]);
        }
        const LONGEST: usize = 1 << 16;
        const MOST: usize = 1 << 14;
        let start = self.out.len();
        write(self);
        if self.pieces.len() == MOST {
            self.pieces.clear();
            self.piece_text.clear();
        }
        if self.out.len() - start <= LONGEST {
            self.pieces
                .insert(piece, (self.piece_text.len(), self.piece_text.len() + self.out.len() - start));
            self.piece_text.extend_from_slice(&self.out[start..]);
        }
    }

    fn item(&mut self, item: Item) {
        match item {
            Item::Type(ty) => self.ty(ty),
            Item::Attr(attr) => self.attr(attr),
            Item::Loc(loc) => self.location(loc, true),
        }
    }
}

impl Context {
    /// The text of a type, attribute or location by itself.
    pub fn print_item(&self, item: impl Into<Item>) -> Result<Vec<u8>> {
        let mut printer = Printer::new(self, PrintOptions::default());
        printer.item(item.into());
        printer.failure.map_or(Ok(printer.out), Err)
    }

    /// Text that reads back as the very same item, and the resources that it names, each time that it does.
    pub fn print_item_and_resources(&self, item: Item) -> Result<(Vec<u8>, Vec<Resource>)> {
        self.print_within_file(item, &mut HashMap::new())
    }

    /// The same, as one of several texts that share the numbers of their `distinct` attributes.
    pub(crate) fn print_within_file(
        &self,
        item: Item,
        distinct: &mut HashMap<Attr, usize>,
    ) -> Result<(Vec<u8>, Vec<Resource>)> {
        let mut printer = Printer::new(self, PrintOptions::default());
        (printer.is_exact, printer.distinct) = (true, std::mem::take(distinct));
        printer.item(item);
        *distinct = printer.distinct;
        printer.failure.map_or(Ok((printer.out, printer.resources)), Err)
    }

    /// The text of an item, or as much of it as fits in about `room` bytes.
    pub fn abridged(&self, item: impl Into<Item>, room: usize) -> Vec<u8> {
        let options = PrintOptions { elide_elements_over: Some(room as u64 / 16), ..PrintOptions::default() };
        let mut printer = Printer { bulk: Bulk::cut_at(room), ..Printer::new(self, options) };
        printer.item(item.into());
        if printer.out.len() > room {
            printer.out.truncate(room);
            printer.put("...");
        }
        printer.out
    }

    /// A type, attribute or location for a message, cut short if it is long.
    pub fn show(&self, item: impl Into<Item>) -> String {
        String::from_utf8_lossy(&self.abridged(item, 240)).into_owned()
    }

    /// Types in parentheses, for a message.
    pub fn show_types(&self, types: impl IntoIterator<Item = Type>) -> String {
        const SHOWN: usize = 12;
        let mut shown: Vec<String> = types.into_iter().take(SHOWN + 1).map(|ty| self.show(ty)).collect();
        if let Some(more) = shown.get_mut(SHOWN) {
            *more = "...".into();
        }
        format!("({})", shown.join(", "))
    }
}
