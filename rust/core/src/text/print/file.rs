//! The entry points: an op with its aliases and resources around it, or one block or value of it.

use hashbrown::HashSet;

use super::{Aliases, Numbering, Outlet, PrintOptions, Printer, Sink};
use crate::intern::{Blob, ResourceValue};
use crate::ir::{Block, Op, Sharing, Value};
use crate::schema::Traits;
use crate::text::lexical::write_hex;
use crate::{Context, Result};

/// About how many ops a thread writes at a time.
const RUN: usize = 1 << 12;

impl Context {
    /// The text of an op. With a sink, that gets the text and nothing is returned.
    pub fn print(&mut self, op: Op, options: &PrintOptions, sink: Option<Sink>) -> Result<Vec<u8>> {
        let is_file = self.ir[op].parent.is_none() && !options.local_scope;
        self.print_within(op, options, is_file, sink, |printer| {
            printer.alias_definitions(false);
            printer.op(op);
            if is_file {
                printer.end_line();
                printer.alias_definitions(true);
                printer.resource_section(op);
            }
        })
    }

    /// The text of a block, which stands in the op `owner`.
    pub fn print_block(&mut self, owner: Op, block: Block) -> Result<Vec<u8>> {
        self.print_within(owner, &PrintOptions::default(), false, None, |printer| {
            printer.block(block, true, true)
        })
    }

    /// The name of a value, which is defined by or in the op `owner`.
    pub fn print_name(&mut self, owner: Op, value: Value, options: &PrintOptions) -> Result<Vec<u8>> {
        self.print_within(owner, options, false, None, |printer| printer.value(value))
    }

    /// Runs `write` with the names that hold around `op`. Names and the verifier's verdict are kept until
    /// the next edit, so that printing each op of a module in turn takes linear time.
    fn print_within(
        &mut self,
        op: Op,
        options: &PrintOptions,
        with_aliases: bool,
        sink: Option<Sink>,
        write: impl FnOnce(&mut Printer),
    ) -> Result<Vec<u8>> {
        let is_scope = |&outer: &Op| options.local_scope && self.op(outer).has(Traits::ISOLATED_FROM_ABOVE);
        let scope = self.ir.ancestors(op).find(is_scope).unwrap_or_else(|| self.ir.root(op));
        let generic = options.generic || !options.assume_verified && !self.is_valid(scope)?;
        let options = PrintOptions { generic, ..*options };
        let kept = self.numbering.take().filter(|names| names.is_current(self, scope, &options));
        let sharing = Sharing::of(self, op, RUN);
        let find_aliases = || if with_aliases { Aliases::of(self, op, options) } else { Ok(None) };
        let (names, aliases) = match kept {
            Some(names) => (names, find_aliases()),
            None => sharing.both(|| Numbering::new(self, scope, &options), find_aliases),
        };
        let aliases = aliases?;

        let mut printer = Printer {
            names: names.view(),
            aliases: aliases.as_ref(),
            outlet: sink.map_or(Outlet::Nowhere, |sink| Outlet::Sink(sink)),
            sharing,
            ..Printer::new(self, options)
        };
        write(&mut printer);
        printer.flush();
        let text = printer.failure.map_or(Ok(printer.out), Err);
        // A whole module is seldom printed twice, and its names are large.
        if op != scope || !self.op(op).has(Traits::SYMBOL_TABLE) {
            self.numbering = Some(names);
        }
        text
    }
}

impl Printer<'_> {
    fn resource_section(&mut self, op: Op) {
        let (resources, mut seen) = (&self.ctx.resources, HashSet::new());
        let used = std::mem::take(&mut self.resources).into_iter().filter(|&resource| seen.insert(resource));
        let blobs = used.filter_map(|resource| {
            Some((resources.name(resource), blob_text(resources[resource].as_ref()?)))
        });
        let mut entries: Vec<_> = blobs.map(|(key, text)| ("dialect", &b"builtin"[..], key, text)).collect();
        for entry in resources.external.get(&(op, self.ctx.ir.op_generation(op))).into_iter().flatten() {
            entries.push(("external", &entry.group, &entry.key, value_text(&entry.value)));
        }
        if entries.is_empty() {
            return;
        }
        entries.retain(|entry| {
            self.options.elide_resources_over.is_none_or(|limit| entry.3.len() as u64 <= limit)
        });
        self.put("\n{-#\n");
        self.lines(entries.chunk_by(|a, b| a.0 == b.0), |printer, section| {
            printer.put(format!("  {}_resources: {{\n", section[0].0));
            printer.lines(section.chunk_by(|a, b| a.1 == b.1), |printer, group| {
                printer.put("    ");
                printer.keyword_or_string(group[0].1);
                printer.put(": {\n");
                printer.lines(group, |printer, (_, _, key, text)| {
                    printer.put("      ");
                    printer.keyword_or_string(key);
                    printer.put(": ");
                    printer.put(text);
                });
                printer.put("    }");
            });
            printer.put("  }");
        });
        self.put("#-}\n");
    }

    /// Items on lines of their own, with commas between.
    fn lines<T>(&mut self, items: impl IntoIterator<Item = T>, mut each: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            self.put(if index > 0 { ",\n" } else { "" });
            each(self, item);
        }
        self.put("\n");
    }
}

fn blob_text(blob: &Blob) -> Vec<u8> {
    let mut text = b"\"0x".to_vec();
    write_hex(&blob.alignment.to_le_bytes(), &mut text);
    write_hex(&blob.bytes, &mut text);
    text.push(b'"');
    text
}

fn value_text(value: &ResourceValue) -> Vec<u8> {
    match value {
        ResourceValue::Bool(value) => value.to_string().into(),
        ResourceValue::Blob(blob) => blob_text(blob),
        ResourceValue::String(string) => {
            let mut text = Vec::new();
            crate::text::lexical::write_quoted(string, &mut text);
            text
        }
    }
}
