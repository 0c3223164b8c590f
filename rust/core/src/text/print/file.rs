//! The entry points: an op with its aliases and resources around it, or one block or value of it.

use hashbrown::HashSet;

use super::{Aliases, Kept, Numbering, Outlet, PrintOptions, Printer, Sink};
use crate::intern::{Blob, ExternalResource, Resource, ResourceValue};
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
        let source = self.ir.origins.files.get(&op).and_then(|file| file.source.clone());
        let is_default =
            *options == PrintOptions { assume_verified: options.assume_verified, ..Default::default() };
        if let Some((source, mark)) = source.filter(|_| is_file && is_default) {
            let options = self.options_for(op, options)?;
            let (kept, names) = Kept::new(self, op, &source, mark, &options);
            let mut printer = Printer::to(sink, self, options, Sharing::of(self, op, RUN));
            printer.names = names.view(kept.text());
            printer.kept_file(&kept);
            return printer.finish();
        }
        self.print_within(op, options, is_file, sink, |printer| {
            printer.alias_definitions(false);
            printer.op(op);
            if is_file {
                printer.end_line();
                printer.alias_definitions(true);
                printer.resource_section(printer.ctx.ir.origins.external(op));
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

    /// Invalid IR is printed in generic form.
    fn options_for(&mut self, scope: Op, options: &PrintOptions) -> Result<PrintOptions> {
        let generic = options.generic || !options.assume_verified && !self.is_valid(scope)?;
        Ok(PrintOptions { generic, ..*options })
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
        let options = self.options_for(scope, options)?;
        let kept = self.numbering.take().filter(|names| names.is_current(self, scope, &options));
        let sharing = Sharing::of(self, op, RUN);
        let find_aliases = || if with_aliases { Aliases::of(self, op, options) } else { Ok(None) };
        let (names, aliases) = match kept {
            Some(names) => (names, find_aliases()),
            None => sharing.both(|| Numbering::new(self, scope, &options), find_aliases),
        };
        let aliases = aliases?;

        let mut printer = Printer::to(sink, self, options, sharing);
        (printer.names, printer.aliases) = (names.view(&[]), aliases.as_ref());
        write(&mut printer);
        let text = printer.finish();
        // A whole module is seldom printed twice, and its names are large.
        if op != scope || !self.op(op).has(Traits::SYMBOL_TABLE) {
            self.numbering = Some(names);
        }
        text
    }
}

impl<'c> Printer<'c> {
    fn to<'s: 'c>(sink: Option<Sink<'s>>, ctx: &'c Context, options: PrintOptions, sharing: Sharing) -> Self {
        Self {
            outlet: sink.map_or(Outlet::Nowhere, |sink| Outlet::Sink(sink)),
            sharing,
            ..Self::new(ctx, options)
        }
    }

    fn finish(mut self) -> Result<Vec<u8>> {
        self.flush();
        self.failure.map_or(Ok(self.out), Err)
    }

    pub(super) fn resource_name(&self, resource: Resource) -> &'c [u8] {
        self.kept
            .map_or_else(|| self.ctx.resources.name(resource), |kept| kept.resource_name(self.ctx, resource))
    }

    /// The resources that the print has named, bar those that a kept text has, and `external` ones.
    pub(super) fn resource_section(&mut self, external: &[ExternalResource]) {
        let (resources, mut seen) = (&self.ctx.resources, HashSet::new());
        let used = std::mem::take(&mut self.resources).into_iter().filter(|&resource| seen.insert(resource));
        let blobs =
            used.filter(|&resource| !self.kept.is_some_and(|kept| kept.defines(resource))).filter_map(
                |resource| Some((self.resource_name(resource), blob_text(resources[resource].as_ref()?))),
            );
        let mut entries: Vec<_> = blobs.map(|(key, text)| ("dialect", &b"builtin"[..], key, text)).collect();
        for entry in external {
            entries.push(("external", &entry.group, &entry.key, value_text(&entry.value)));
        }
        if entries.is_empty() {
            return;
        }
        entries.retain(|entry| {
            self.options.elide_resources_over.is_none_or(|limit| entry.3.len() as u64 <= limit)
        });
        self.put(format!("{0}{{-#{0}", self.line_end));
        self.lines(entries.chunk_by(|a, b| a.0 == b.0), |printer, section| {
            printer.put(format!("  {}_resources: {{{}", section[0].0, printer.line_end));
            printer.lines(section.chunk_by(|a, b| a.1 == b.1), |printer, group| {
                printer.put("    ");
                printer.keyword_or_string(group[0].1);
                printer.put(format!(": {{{}", printer.line_end));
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
        self.put("#-}");
        self.end_line();
    }

    /// Items on lines of their own, with commas between.
    fn lines<T>(&mut self, items: impl IntoIterator<Item = T>, mut each: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.put(",");
                self.end_line();
            }
            each(self, item);
        }
        self.end_line();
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
