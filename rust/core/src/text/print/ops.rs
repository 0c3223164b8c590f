//! One op, in custom or in generic form.

use super::{Fields, Piece, Printer, RegionStyle};
use crate::intern::{Attr, Entries, Item};
use crate::ir::{Op, OpRef, Region};
use crate::schema::{OpSchema, OpSyntax};

impl Printer<'_> {
    /// The op's line, or lines, without the last line break.
    pub(super) fn op(&mut self, op: Op) {
        let op = self.ctx.op(op);
        self.pad_margin();
        self.result_names(op.data().results);
        self.templated(op, |printer| printer.op_text(op));
        self.trailing_location(op.data().loc, true);
    }

    /// A region as `{ op }`: its first op alone, with no names for the results and no location.
    pub fn inline_region(&mut self, region: Region) {
        // A kept region may have comments.
        if self.kept.is_some() {
            return self.region(region, RegionStyle::FULL);
        }
        self.put("{ ");
        if let Some(op) = self.ctx.ir.region_ops(region).next() {
            if self.is_collecting() { self.collect_op(op) } else { self.op_text(self.ctx.op(op)) }
        }
        self.put(" }");
    }

    #[inline(never)]
    pub(super) fn op_text(&mut self, op: OpRef) {
        match self.custom_schema(op) {
            Some(schema) => self.custom_op(op, schema),
            None => self.generic_op(op),
        }
    }

    /// Notes the aliases that printing the op will use, in the order that decides their numbers.
    pub(super) fn collect_op(&mut self, op: Op) {
        let op = self.ctx.op(op);
        if self.options.debug_info {
            self.deferrable = true;
            self.alias(Item::Loc(op.data().loc));
            self.deferrable = false;
        }
        if op.data().regions.is_empty() && !self.may_add_aliases(op) {
            return;
        }
        match self.custom_schema(op) {
            Some(schema) => self.custom_op(op, schema),
            None => {
                op.data().regions.iter().for_each(|region| self.region(region, RegionStyle::FULL));
                self.types(op.all_types());
                op.attrs().for_each(|(_, value)| self.attr(value));
            }
        }
        self.out.clear();
    }

    #[inline]
    pub(super) fn custom_schema(&self, op: OpRef) -> Option<&'static OpSchema> {
        op.schema().filter(|schema| !self.options.generic && !matches!(schema.syntax, OpSyntax::Generic))
    }

    #[inline]
    fn custom_op(&mut self, op: OpRef, schema: &'static OpSchema) {
        let short = (!self.default_dialect.is_empty())
            .then(|| schema.name.strip_prefix(self.default_dialect))
            .flatten();
        self.put(
            short
                .and_then(|rest| rest.strip_prefix('.'))
                .filter(|rest| !rest.contains('.'))
                .unwrap_or(&schema.name),
        );
        match &schema.syntax {
            OpSyntax::Declared(syntax) => self.elements(Fields::of_op(op), syntax, &syntax.elements),
            OpSyntax::Native(form) => (form.code::<crate::text::Form>().1)(self, op),
            OpSyntax::Generic => {}
        }
    }

    fn generic_op(&mut self, op: OpRef) {
        let (ctx, data) = (self.ctx, op.data());
        match op.schema() {
            Some(schema) => self.list(b"\"\"", [&schema.name], Self::put),
            None => self.quoted(op.name()),
        }
        self.list(b"()", ctx.ir.used(data.operands()), Self::value);
        if !data.successors().is_empty() {
            self.list(b"[]", data.successors().iter(), Self::successor);
        }
        if !op.slots().is_empty() {
            self.piece(Piece::Properties(data.kind, data.props), |printer| printer.properties(op));
        }
        if !data.regions.is_empty() {
            self.put(" ");
            let style = RegionStyle { empty_block: true, ..RegionStyle::FULL };
            self.list(b"()", data.regions.iter(), |printer, region| printer.region(region, style));
        }
        if data.attrs != Entries::EMPTY {
            self.optional_dictionary(" ", ctx[data.attrs].iter().copied());
        }
        self.put(" : ");
        self.signature(op.all_operand_types(), op.all_result_types());
    }

    fn properties(&mut self, op: OpRef) {
        let slots = op.slots();
        if slots.iter().all(Option::is_none) {
            return;
        }
        self.put(" <");
        match op.schema() {
            Some(OpSchema { layout, .. }) => {
                self.dictionary(layout.sorted_slots.iter().filter_map(|&slot| {
                    let unset = || layout.attributes[slot].is_switch().then_some(Attr::FALSE);
                    Some((op.info().slot_names[slot], slots[slot].or_else(unset)?))
                }))
            }
            None => self.separated(slots.iter().flatten().copied(), Self::attr),
        }
        self.put(">");
    }
}
