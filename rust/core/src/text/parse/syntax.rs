//! The parsing half of the interpreter of declarative syntax.

use super::attributes::repeated_name;
use super::draft::deal;
use super::{Draft, Parser};
use crate::Result;
use crate::intern::Attr;
use crate::ir::FieldKey;
use crate::schema::syntax::{Element, Group, Kind, Part};
use crate::schema::{Arity, Layout};

impl Parser<'_> {
    pub(super) fn elements(&mut self, draft: &mut Draft, elements: &[Element]) -> Result {
        for element in elements {
            match &element.kind {
                Kind::Mark(mark) => self.expect(*mark)?,
                Kind::Symbol(symbol) => self.expect_symbol(symbol)?,
                Kind::Keyword(word) => self.expect_keyword(word)?,
                Kind::Gap | Kind::Newline => {}
                Kind::Part { part, .. } => self.part(draft, *part)?,
                Kind::Flag(slot) => draft.set(self.ctx, *slot, Attr::UNIT),
                Kind::AttrDict { keyword: false } => self.attr_dict(draft)?,
                Kind::AttrDict { keyword: true } => self.keyword_attr_dict(draft)?,
                Kind::FunctionalType { inputs, results } => self.functional_type(draft, *inputs, *results)?,
                Kind::Parameters { slots, keyed: true } => {
                    self.keyed_parameters(draft, slots)?;
                    self.assume_defaults(draft)?
                }
                Kind::Parameters { slots, keyed: false } => self.ordered_parameters(draft, slots)?,
                Kind::Custom { directive, parts, .. } => {
                    self.placing(|parser| parser.directive(*directive, draft, parts))?
                }
                Kind::Optional(group) => self.group(draft, group)?,
                Kind::AnyOrder(clauses) => self.clauses(draft, clauses)?,
                Kind::PropDict(slots) => self.prop_dict(draft, slots)?,
            }
        }
        Ok(())
    }

    fn clauses(&mut self, draft: &mut Draft, clauses: &[Element]) -> Result {
        let mut given = smallvec::SmallVec::<[usize; 8]>::new();
        while let Some(next) = clauses.iter().position(|clause| self.at_element(draft.layout, &clause.kind)) {
            if given.contains(&next) {
                return Err(self.error("this clause is given twice"));
            }
            given.push(next);
            self.elements(draft, &clauses[next..=next])?;
        }
        Ok(())
    }

    fn prop_dict(&mut self, draft: &mut Draft, slots: &[usize]) -> Result {
        self.loose_properties(draft)?;
        let Some(kind) = draft.kind.filter(|_| self.peek() == b'<') else { return Ok(()) };
        let (at, given) = (self.at, self.within(b"<>", |parser| parser.properties(kind))?);
        for (slot, field) in draft.layout.attributes.iter().enumerate() {
            let default = self.ctx[self.ctx[kind].defaults][slot];
            match self.ctx[given][slot].filter(|&value| Some(value) != default) {
                Some(value) if slots.contains(&slot) => draft.set(self.ctx, slot, value),
                Some(_) => {
                    return Err(
                        self.error_at(at, format!("`{}` has its own place in the op's syntax", field.name))
                    );
                }
                None => {}
            }
        }
        Ok(())
    }

    #[inline]
    fn group(&mut self, draft: &mut Draft, group: &Group) -> Result {
        let first = group.then.iter().position(|element| !matches!(element.kind, Kind::Gap | Kind::Newline));
        let branch = match &group.then[first.unwrap_or(0)..] {
            // Only a directive knows how it starts. It is present if it takes anything.
            [first @ Element { kind: Kind::Custom { .. }, .. }, rest @ ..] => {
                let start = self.at;
                self.elements(draft, std::slice::from_ref(first))?;
                if self.at > start { rest } else { &group.otherwise }
            }
            [first, ..] if self.at_element(draft.layout, &first.kind) => &group.then,
            _ => &group.otherwise,
        };
        branch.iter().try_for_each(|element| {
            // In the branch that is taken, the anchor must be given.
            if let Kind::Part { part: Part::Attribute(slot), .. } = element.kind
                && group.anchor == [Part::Attribute(slot)]
                && !self.at_element(draft.layout, &element.kind)
            {
                return Err(self.expected(&draft.layout.attributes[slot].summary));
            }
            self.elements(draft, std::slice::from_ref(element))
        })
    }

    /// Whether the text ahead starts as an element does.
    #[inline]
    pub(super) fn at_element(&self, layout: &Layout, element: &Kind) -> bool {
        match element {
            Kind::Mark(mark) => self.peek() == *mark,
            Kind::Symbol(symbol) => self.at_symbol(symbol),
            Kind::Keyword(word) => self.at_keyword(word),
            Kind::Part { part: Part::Attribute(slot), .. } => {
                self.at_field_value(&layout.attributes[*slot].constraint)
            }
            Kind::Part { part: Part::Operand(_) | Part::AllOperands, .. } => self.at_optional_operand(),
            Kind::Part { part: Part::Region(_), .. } => self.peek() == b'{',
            Kind::Part { part: Part::Successor(_), .. } => self.peek() == b'^',
            Kind::Part { .. } | Kind::FunctionalType { .. } => self.at_type(),
            Kind::Parameters { keyed: true, .. } => !self.peek_keyword().is_empty(),
            Kind::Parameters { slots, .. } => {
                slots.first().is_some_and(|&slot| self.at_field_value(&layout.attributes[slot].constraint))
            }
            Kind::Optional(group) => {
                group.then.first().is_some_and(|first| self.at_element(layout, &first.kind))
            }
            Kind::AnyOrder(clauses) => clauses.iter().any(|clause| self.at_element(layout, &clause.kind)),
            Kind::PropDict(_) => self.peek() == b'<',
            Kind::Gap | Kind::Newline | Kind::Flag(_) | Kind::AttrDict { .. } | Kind::Custom { .. } => false,
        }
    }

    #[inline]
    fn part(&mut self, draft: &mut Draft, part: Part) -> Result {
        let layout = draft.layout;
        match part {
            Part::Operand(field) => match layout.values[field].arity {
                Arity::One => self.operand().map(|operand| draft.operands[field].push(operand)),
                Arity::Optional if self.at_optional_operand() => {
                    self.operand().map(|operand| draft.operands[field].push(operand))
                }
                Arity::Optional => Ok(()),
                Arity::Variadic if layout.values[field].group_sizes.is_some() => {
                    self.operand_groups(draft, field)
                }
                Arity::Variadic => self.operands(&mut draft.operands[field]),
            },
            Part::Type(field) => match &layout.values[field] {
                value if value.arity == Arity::One => {
                    self.field_type(&value.constraint).map(|ty| draft.types[field].push(ty))
                }
                value if value.group_sizes.is_some() && self.peek() == b'(' => {
                    self.separated(|parser| parser.parenthesized_types(&mut draft.types[field]))
                }
                _ if !self.at_type() => Ok(()),
                value if value.arity == Arity::Optional => self.ty().map(|ty| draft.types[field].push(ty)),
                _ => self.types(&mut draft.types[field]),
            },
            Part::Attribute(slot) => {
                let field = &layout.attributes[slot];
                if !(field.optional || field.default.is_some()) || self.at_field_value(&field.constraint) {
                    let value = self.field_value(&field.constraint)?;
                    let before = draft.slots(self.ctx)[slot].replace(value);
                    if before.is_some_and(|before| before != value && !field.is_default(self.ctx, before)) {
                        return Err(repeated_name(field.name.as_bytes()));
                    }
                }
                Ok(())
            }
            Part::Region(field) => self.repeat(layout.regions[field].arity, b'{', |parser| {
                parser.region(&[]).map(|region| draft.regions.push((field, region)))
            }),
            Part::Successor(field) => self.repeat(layout.successors[field].arity, b'^', |parser| {
                parser.successor().map(|block| draft.successors.push((field, block)))
            }),
            Part::AllOperands => {
                let mut all = std::mem::take(&mut draft.operands[layout.operand_fields]);
                self.operands(&mut all)?;
                deal(&all, layout.operands(), &mut draft.operands);
                if layout.operand_fields > 0 {
                    all.clear();
                    draft.operands[layout.operand_fields] = all;
                }
                Ok(())
            }
            Part::AllOperandTypes if self.at_type() => self.types(&mut draft.operand_types),
            Part::AllResultTypes if self.at_type() => self.types(&mut draft.result_types),
            Part::AllOperandTypes | Part::AllResultTypes => Ok(()),
        }
    }

    /// One item, or for a variadic field any number that each start with `opener`.
    fn repeat(&mut self, arity: Arity, opener: u8, mut item: impl FnMut(&mut Self) -> Result) -> Result {
        match arity {
            Arity::One => item(self),
            _ if self.peek() == opener => self.separated(item),
            _ => Ok(()),
        }
    }

    fn operand_groups(&mut self, draft: &mut Draft, field: usize) -> Result {
        let mut sizes = Vec::new();
        self.repeat(Arity::Variadic, b'(', |parser| {
            let before = draft.operands[field].len();
            parser.within(b"()", |parser| parser.operands(&mut draft.operands[field]))?;
            sizes.push(draft.operands[field].len() - before);
            Ok(())
        })?;
        draft.set_group_sizes(self.ctx, field, &sizes);
        Ok(())
    }

    fn functional_type(&mut self, draft: &mut Draft, inputs: Part, results: Part) -> Result {
        let mut given = std::mem::take(draft.type_list(inputs));
        self.signature(&mut given, draft.type_list(results))?;
        *draft.type_list(inputs) = given;
        Ok(())
    }

    fn ordered_parameters(&mut self, draft: &mut Draft, slots: &[usize]) -> Result {
        for (index, &slot) in slots.iter().enumerate() {
            let field = &draft.layout.attributes[slot];
            if index > 0 && !self.eat(b',') {
                return if field.optional || field.default.is_some() { Ok(()) } else { self.expect(b',') };
            }
            self.part(draft, Part::Attribute(slot))?;
        }
        Ok(())
    }

    /// `name = value, ...`. Whatever is missing is found when the whole is checked.
    fn keyed_parameters(&mut self, draft: &mut Draft, slots: &[usize]) -> Result {
        let (fields, later) = (&draft.layout.attributes, draft.layout.later.as_deref());
        let mut given = smallvec::SmallVec::<[usize; 16]>::new();
        if self.peek_keyword().is_empty() {
            return Ok(());
        }
        self.separated(|parser| {
            let name = String::from_utf8_lossy(parser.peek_keyword());
            let Some(slot) = FieldKey::find(&*name, fields).filter(|slot| slots.contains(slot)) else {
                if let Some(added) = later.and_then(|later| later.added_field(name.as_bytes())) {
                    parser.placing(|_| added.check_possible())?;
                }
                let names: Vec<&str> = slots.iter().map(|&slot| fields[slot].name.as_str()).collect();
                return Err(parser.unexpected(format_args!("the name of a parameter ({})", names.join(", "))));
            };
            if given.contains(&slot) {
                return Err(parser.error(format!("the parameter `{name}` is given twice")));
            }
            given.push(slot);
            parser.keyword();
            parser.expect(b'=')?;
            let start = parser.at;
            parser.attr_field(draft, slot)?;
            if parser.at > start { Ok(()) } else { Err(parser.expected(&fields[slot].summary)) }
        })
    }
}

impl Draft {
    fn type_list(&mut self, part: Part) -> &mut Vec<crate::intern::Type> {
        match part {
            Part::AllOperandTypes => &mut self.operand_types,
            Part::AllResultTypes => &mut self.result_types,
            _ => self.types(part.field()),
        }
    }
}
