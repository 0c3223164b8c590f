//! Locations.

use super::Printer;
use crate::intern::{FileSpan, Item, Loc, LocData};
use crate::text::lexical::write_decimal;

impl Printer<'_> {
    /// ` loc(...)` after an op or an argument, if locations are being printed.
    #[inline]
    pub(super) fn trailing_location(&mut self, loc: Loc, as_alias: bool) {
        if self.options.debug_info || self.kept.is_some_and(|kept| kept.shows(self.ctx, loc)) {
            self.location_after(loc, as_alias);
        }
    }

    pub(super) fn location_after(&mut self, loc: Loc, as_alias: bool) {
        self.put(" ");
        let outer = std::mem::replace(&mut self.deferrable, as_alias);
        // A location that is written out here still has an alias, if one is being looked for.
        self.location(loc, as_alias || self.is_collecting());
        self.deferrable = outer;
    }

    pub(super) fn location(&mut self, loc: Loc, as_alias: bool) {
        if self.options.pretty_debug_info && !self.is_collecting() {
            return self.location_body(loc);
        }
        self.put("loc(");
        if !(as_alias && self.alias(Item::Loc(loc))) {
            self.location_body(loc);
        }
        self.put(")");
    }

    fn inner_location(&mut self, loc: Loc) {
        if !self.alias(Item::Loc(loc)) {
            self.location_body(loc);
        }
    }

    pub(super) fn location_body(&mut self, loc: Loc) {
        let (ctx, pretty) = (self.ctx, self.options.pretty_debug_info);
        match ctx.loc_data(loc) {
            LocData::Unknown => self.put(if pretty { "[unknown]" } else { "unknown" }),
            LocData::File(span) => self.file_span(span),
            LocData::Name { name, child } => self.nested(|printer| {
                printer.quoted(&ctx[name]);
                if child != Loc::UNKNOWN {
                    printer.list(b"()", [child], Self::inner_location);
                }
            }),
            LocData::CallSite { callee, caller } => self.nested(|printer| {
                let on_one_line = matches!(
                    (ctx.loc_data(callee), ctx.loc_data(caller)),
                    (LocData::Name { .. }, LocData::File(_))
                );
                printer.put(if pretty { "" } else { "callsite(" });
                printer.inner_location(callee);
                printer.put(if pretty && !on_one_line { "\n at " } else { " at " });
                printer.inner_location(caller);
                printer.put(if pretty { "" } else { ")" });
            }),
            LocData::Fused { parts, metadata } => self.nested(|printer| {
                printer.put(if pretty { "" } else { "fused" });
                if metadata.is_some() {
                    printer.list(b"<>", metadata, Self::attr);
                }
                printer.list(b"[]", ctx[parts].iter().copied(), Self::inner_location);
            }),
        }
    }

    fn file_span(&mut self, span: FileSpan) {
        let name = &self.ctx[span.file];
        if self.options.pretty_debug_info {
            self.put(name)
        } else {
            self.quoted(name)
        }
        for number in [span.line, span.column] {
            self.put(":");
            write_decimal(number, &mut self.out);
        }
        if !span.is_point() {
            self.put(" to ");
            if span.end_line != span.line {
                self.int(span.end_line);
            }
            self.put(":");
            self.int(span.end_column);
        }
    }
}
