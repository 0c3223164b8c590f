//! Ops: their result names, the generic form, and turning a finished draft into an op.

use smallvec::SmallVec;

use super::attributes::repeated_name;
use super::draft::deal;
use super::locations::Located;
use super::names::Key;
use super::recording::Ending;
use super::repeats::Reading;
use super::{Draft, Parser};
use crate::Result;
use crate::diagnostic::{count, refuse, require};
use crate::intern::{Loc, Slots, Type};
use crate::ir::{Block, FieldKey, NewOp, Op, OpKind, Value};
use crate::schema::{OpSchema, OpSyntax, Traits};

/// `%name:count` before an op.
struct ResultName {
    key: Key,
    at: usize,
    count: usize,
}

/// What an op's name says.
#[derive(Clone, Copy)]
pub(super) struct Heading<'a> {
    pub kind: OpKind,
    pub loc: Loc,
    /// The name as custom syntax has it. The generic form has none.
    pub keyword: Option<&'a [u8]>,
}

impl<'a> Parser<'a> {
    pub(super) fn op(&mut self, block: Block) -> Result {
        self.pulse.beat(&self.ctx.registry)?;
        if let Some(record) = &mut self.record {
            record.begin_op(self.token_end, self.at);
        }
        let (mut first, mut more) = (None, Vec::new());
        if self.at_operand() {
            first = Some(self.result_name()?);
            while self.eat(b',') {
                more.push(self.result_name()?);
            }
            self.expect(b'=')?;
        }
        self.names_results = first.is_some();
        let name = self.at;
        let op = self.shaped(|parser| {
            parser.placing(|parser| match parser.heading()? {
                heading if parser.ctx.may_be_respelled(heading.kind) => parser.respelled_op(heading, block),
                heading => parser.rest_of_op(heading),
            })
        })?;
        self.ctx.ir.insert_op(op, block, None);
        let (respelled, end) = (self.spellings.last.take(), self.token_end);
        if self.peek() == b'l'
            && let Some(trailing) = self.trailing_location()?
        {
            self.set_location(Located::Op(op), trailing);
            for &helper in respelled.iter().flat_map(|respelled| &respelled.helpers) {
                self.set_location(Located::Op(helper), trailing);
            }
        }
        if self.record.is_some() {
            let ending =
                Ending { op, name, has_location: self.token_end > end, respelled: respelled.as_deref() };
            self.record_op(ending, first.iter().chain(&more).map(|name| (name.at, name.count)));
        }

        let Some(first) = first else { return Ok(()) };
        let (results, named) =
            (self.ctx.ir[op].results, more.iter().fold(first.count, |sum, name| sum + name.count));
        if named != results.len() {
            if respelled.is_some_and(|respelled| respelled.results == named) {
                return Ok(());
            }
            let message =
                format!("the op has {}, but is given names for {named}", count(results.len(), "result"));
            return Err(self.error_at(first.at, message));
        }
        self.define(first.key, first.at, results.slice(0..first.count))?;
        more.iter().try_fold(first.count, |start, name| {
            self.define(name.key, name.at, results.slice(start..start + name.count))
                .map(|()| start + name.count)
        })?;
        Ok(())
    }

    #[inline]
    fn result_name(&mut self) -> Result<ResultName> {
        let (at, key) = (self.at, self.value_name()?);
        let count = if self.eat(b':') { self.integer::<u32>()? as usize } else { 1 };
        if count == 0 {
            Err(self.error_at(at, "a name stands for at least one result"))
        } else {
            Ok(ResultName { key, at, count })
        }
    }

    #[inline]
    fn start_op(&mut self, kind: OpKind, loc: Loc) -> Box<Draft> {
        let info = &self.ctx[kind];
        let mut draft = self.take_draft(info.layout, Some(kind), info.defaults);
        draft.loc = loc;
        draft
    }

    #[inline]
    fn heading(&mut self) -> Result<Heading<'a>> {
        let loc = self.loc();
        if self.peek() != b'"' {
            let Some(name) = self.keyword() else { return Err(self.expected("an op")) };
            let kind = match self.ctx.known_kind(name) {
                Some(kind) if self.ctx[kind].schema.is_some() => kind,
                _ => self.kind_of_short_name(name)?,
            };
            return Ok(Heading { kind, loc, keyword: Some(name) });
        }
        let name = self.string()?;
        let kind = match self.ctx.known_kind(&name) {
            Some(kind) if !self.ctx[kind].traits.contains(Traits::SPELLING) => kind,
            _ if name.is_empty() || name.contains(&0) => {
                refuse!("an op's name cannot be empty or hold a zero byte")
            }
            _ => self.ctx.kind(&name)?,
        };
        Ok(Heading { kind, loc, keyword: None })
    }

    #[inline]
    pub(super) fn rest_of_op(&mut self, Heading { kind, loc, keyword }: Heading) -> Result<Op> {
        match keyword {
            Some(name) => self.custom_op(kind, loc, name),
            None => self.generic_op(kind, loc),
        }
    }

    #[inline(never)]
    fn generic_op(&mut self, kind: OpKind, loc: Loc) -> Result<Op> {
        self.ctx.check_allowed(kind)?;
        let mut draft = self.start_op(kind, loc);
        let spare = draft.layout.operand_fields;
        self.within(b"()", |parser| parser.operands(&mut draft.operands[spare]))?;
        if self.peek() == b'[' {
            self.within(b"[]", |parser| {
                parser.separated(|parser| parser.successor().map(|block| draft.successors.push((0, block))))
            })?;
        }
        if self.peek() == b'<' {
            let props = self.repeated(Reading::Properties(kind.index()), |parser| {
                parser.within(b"<>", |parser| parser.properties(kind))
            })?;
            self.take_properties(&mut draft, props)?;
        }
        if self.peek() == b'(' && !self.ctx[kind].traits.contains(Traits::SPELLING) {
            self.within(b"()", |parser| {
                parser.separated(|parser| parser.region(&[]).map(|region| draft.regions.push((0, region))))
            })?;
        }
        self.attr_dict(&mut draft)?;
        self.expect(b':')?;
        let at = self.at;
        self.signature(&mut draft.operand_types, &mut draft.result_types)?;
        if draft.operands[spare].len() != draft.operand_types.len() {
            return Err(self.error_at(at, mismatch(draft.operands[spare].len(), draft.operand_types.len())));
        }
        self.create(kind, draft)
    }

    pub(super) fn properties(&mut self, kind: OpKind) -> Result<Slots> {
        let (layout, defaults) = (self.ctx[kind].layout, self.ctx[kind].defaults);
        if self.ctx[kind].schema.is_none() {
            return self.attribute().map(|attr| self.ctx.slots(&[Some(attr)]));
        }
        let mut slots = SmallVec::<[_; 16]>::from_elem(None, layout.attributes.len());
        let mut moved = Vec::new();
        let mut entry = |parser: &mut Self, name: &[u8], value| {
            if parser.later_property(layout, name, value, &mut moved)? {
                return Ok(());
            }
            let slot = FieldKey::find(&*String::from_utf8_lossy(name), &layout.attributes)
                .or_else(|| layout.respelled(name));
            let Some(slot) = slot else { return parser.unknown_property(kind, name) };
            let field = &layout.attributes[slot];
            // A raw property is only a number, whatever type it is written with.
            let value = match parser.ctx.as_i64(value).filter(|_| field.raw) {
                Some(0) if field.is_switch() => return Ok(()),
                Some(_) if field.is_switch() => crate::intern::Attr::UNIT,
                Some(number) => {
                    field.build(parser.ctx, &crate::schema::Literal::Int(number))?.unwrap_or(value)
                }
                None => field.constraint.unwrapped(parser.ctx, value)?,
            };
            slots[slot].replace(value).map_or(Ok(()), |_| Err(repeated_name(name)))
        };
        if self.peek() == b'{' {
            self.dictionary_entries(entry)?;
        } else {
            let given = self.attribute()?;
            let Some(entries) = self.ctx.as_dict(given) else {
                refuse!("the properties of an op are a dictionary, not {}", self.ctx.show(given))
            };
            for position in 0..self.ctx[entries].len() {
                let (name, value) = self.ctx[entries][position];
                let name = self.ctx[name].to_vec();
                entry(self, &name, value)?;
            }
        }
        slots.iter_mut().zip(&self.ctx[defaults]).for_each(|(slot, &default)| *slot = slot.or(default));
        if !moved.is_empty() {
            slots.push(Some(self.carrier(&mut moved)?));
        }
        Ok(self.ctx.slots(&slots))
    }

    /// To drop a property, as MLIR does, would silently change what the op means.
    #[cold]
    fn unknown_property(&self, kind: OpKind, name: &[u8]) -> Result {
        let (op, name) = (self.ctx.text(self.ctx[kind].name), String::from_utf8_lossy(name));
        refuse!(
            "{op} has no property `{name}` in MLIR 22.1, so this may be of a later release; if it may be dropped, \
             move it from `<{{...}}>` to `{{...}}`"
        )
    }

    #[inline(never)]
    fn custom_op(&mut self, kind: OpKind, loc: Loc, name: &[u8]) -> Result<Op> {
        let Some(schema) = self.ctx[kind].schema else { return Err(self.no_custom_syntax(kind, name)) };
        let mut draft = self.start_op(kind, loc);
        let outer_dialect = std::mem::replace(&mut self.default_dialect, &schema.default_dialect);
        match &schema.syntax {
            OpSyntax::Declared(syntax) => self.elements(&mut draft, &syntax.elements)?,
            OpSyntax::Native(form) => (form.code::<crate::text::Form>().0)(self, &mut draft)?,
            OpSyntax::Generic => {
                refuse!("{} has only the generic form: `\"{0}\"(...) : (...) -> (...)`", schema.name)
            }
        }
        self.default_dialect = outer_dialect;
        self.complete(kind, schema, &mut draft).map_err(|error| error.about(&schema.name))?;
        self.create(kind, draft)
    }

    /// A name with no dot belongs to the default dialect of the op around it.
    fn kind_of_short_name(&mut self, name: &[u8]) -> Result<OpKind> {
        if name.contains(&b'.') {
            return self.ctx.kind(name);
        }
        let mut full = SmallVec::<[u8; 64]>::from_slice(self.default_dialect.as_bytes());
        full.push(b'.');
        full.extend_from_slice(name);
        self.ctx.kind(&full)
    }

    #[cold]
    fn no_custom_syntax(&self, kind: OpKind, name: &[u8]) -> crate::Error {
        let (info, name) = (&self.ctx[kind], String::from_utf8_lossy(name));
        crate::Diagnostic::unplaced(match (info.dialect, name.split_once('.')) {
            (None, Some((dialect, _))) => format!(
                "`{name}` is in the custom syntax of the dialect `{dialect}`, which is not loaded; load its \
                 definitions (--load), or have the producer print the generic form (--mlir-print-op-generic) and \
                 read that with --allow-unregistered-dialect"
            ),
            _ => format!("there is no op `{name}`{}", self.ctx.registry.suggestion(&name)),
        })
    }

    /// Works out the types and sizes that custom syntax leaves unsaid, and lines operands and types up.
    #[inline]
    fn complete(&mut self, kind: OpKind, schema: &'static OpSchema, draft: &mut Draft) -> Result {
        let (layout, fields) = (&schema.layout, schema.layout.operand_fields);
        if !draft.operand_types.is_empty() {
            let operands = draft.operands[..=fields].iter().map(Vec::len).sum();
            require!(
                operands == draft.operand_types.len(),
                "{}",
                mismatch(operands, draft.operand_types.len())
            );
            let mut all = draft.operand_types.drain(..);
            (0..fields)
                .for_each(|field| draft.types[field].extend(all.by_ref().take(draft.operands[field].len())));
        }
        if !draft.result_types.is_empty() {
            deal(&draft.result_types, layout.results(), &mut draft.types[fields..]);
            draft.result_types.clear();
        }
        if let OpSyntax::Declared(syntax) = &schema.syntax {
            draft.infer(self.ctx, kind, &syntax.inference)?;
        }

        for field in 0..fields {
            let (operands, types) = (draft.operands[field].len(), draft.types[field].len());
            require!(operands == types, "`{}`: {}", layout.values[field].name, mismatch(operands, types));
        }
        require!(draft.operands[fields].is_empty(), "it takes no operands");
        for (slot, range) in
            [(layout.operand_sizes, 0..fields), (layout.result_sizes, fields..layout.values.len())]
        {
            if let Some(slot) = slot {
                let sizes = self
                    .ctx
                    .dense_array_attr(Type::I32, draft.types[range].iter().map(|list| list.len() as i64));
                draft.set(self.ctx, slot, sizes);
            }
        }
        if !draft.regions.is_empty() {
            draft.regions.sort_by_key(|region| region.0);
            self.complete_regions(schema, draft)?;
        }
        if draft.successors.len() > 1 {
            draft.successors.sort_by_key(|successor| successor.0);
        }
        Ok(())
    }

    /// Adds the blocks and terminators that custom syntax may leave out.
    fn complete_regions(&mut self, schema: &OpSchema, draft: &Draft) -> Result {
        for &(field, region) in &draft.regions {
            let single = schema
                .layout
                .regions
                .get(field)
                .is_some_and(|field| field.min_blocks == 1 && field.max_blocks == Some(1));
            if single {
                self.ctx.ir.ensure_block(region);
            }
            if let (Some(name), Some(block)) = (&schema.implicit_terminator, self.ctx.ir[region].last) {
                self.ctx.ensure_terminator(block, name, draft.loc)?;
            }
        }
        Ok(())
    }

    /// Makes the op. Its operands and types are in the draft's lists for fields, or in those for all at once.
    #[inline]
    fn create(&mut self, kind: OpKind, mut draft: Box<Draft>) -> Result<Op> {
        let (fields, values) = (draft.layout.operand_fields, draft.layout.values.len());
        let mut operands = SmallVec::<[Value; 8]>::new();
        self.shapes.found.clear();
        for field in 0..=fields {
            let types = if field < fields { &draft.types[field] } else { &draft.operand_types };
            for (&operand, &ty) in draft.operands[field].iter().zip(types) {
                operands.push(self.resolve(operand, ty)?);
                self.shapes.found.push(operand.at);
            }
        }
        for types in &draft.types[fields..=values] {
            types.iter().for_each(|&ty| draft.result_types.push(ty));
        }
        let successors: SmallVec<[Block; 2]> = draft.successors.iter().map(|successor| successor.1).collect();
        let new = NewOp {
            kind,
            loc: draft.loc,
            props: draft.props(self.ctx),
            attrs: draft.attrs,
            operands: &operands,
            successors: &successors,
            results: &draft.result_types,
            regions: draft.regions.len(),
        };
        let op = self.ctx.ir.create_op(new);
        if !draft.regions.is_empty() {
            for (&(_, parsed), own) in draft.regions.iter().zip(self.ctx.ir[op].regions.iter()) {
                self.ctx.ir.move_blocks(parsed, own, None);
                self.ctx.ir.erase_region(parsed);
            }
            if let Some(record) = &mut self.record {
                record.number_regions(draft.regions.iter().map(|region| region.1));
            }
            self.loose_regions.truncate(self.loose_regions.len() - draft.regions.len());
        }
        self.drafts.push(draft);
        Ok(op)
    }
}

fn mismatch(operands: usize, types: usize) -> String {
    format!(
        "there {} {}, but {}",
        if operands == 1 { "is" } else { "are" },
        count(operands, "operand"),
        count(types, "type")
    )
}
