//! The printing half of the interpreter of declarative syntax.

use super::{Fields, Piece, Printer, RegionStyle};
use crate::intern::{Entries, TypeData};
use crate::ir::OpRef;
use crate::schema::Arity;
use crate::schema::syntax::{Element, Kind, Part, Syntax};

impl Printer<'_> {
    pub(super) fn elements(&mut self, fields: Fields, syntax: &Syntax, elements: &[Element]) {
        for element in elements {
            let start = self.out.len();
            if element.space {
                self.out.push(b' ');
            }
            match &element.kind {
                Kind::Mark(mark) => self.out.push(*mark),
                Kind::Symbol(text) | Kind::Keyword(text) => self.put(text),
                Kind::Gap | Kind::Flag(_) => {}
                Kind::Newline => self.newline(),
                Kind::Part { part: Part::Attribute(slot), qualified } => match fields.attr(*slot) {
                    Some(value) if fields.op.is_some() || fields.is_set(*slot) => {
                        self.field_value(&fields.layout.attributes[*slot].constraint, value, *qualified);
                    }
                    _ => self.out.truncate(start),
                },
                Kind::Part { part, qualified } => self.part(fields, *part, *qualified),
                Kind::AttrDict { keyword } => {
                    if let Some(op) = fields.op {
                        self.declared_attr_dict(op, syntax, *keyword);
                    }
                }
                Kind::PropDict(slots) => self.prop_dict(fields, slots),
                Kind::AnyOrder(clauses) => self.elements(fields, syntax, clauses),
                Kind::FunctionalType { inputs, results } => {
                    self.signature(fields.types(*inputs), fields.types(*results))
                }
                Kind::Parameters { slots, keyed } => {
                    if !self.parameter_list(fields, slots, *keyed) {
                        self.out.truncate(start);
                    }
                }
                Kind::Custom { directive, parts, .. } => self.directive(*directive, fields, parts),
                Kind::Optional(group) => {
                    let present = group.anchor.iter().any(|&part| is_present(fields, part)) != group.inverted;
                    let branch = if present { &group.then } else { &group.otherwise };
                    if !branch.is_empty() {
                        self.elements(fields, syntax, branch);
                    }
                }
            }
        }
    }

    #[inline]
    fn part(&mut self, fields: Fields, part: Part, qualified: bool) {
        let (ctx, values) = (self.ctx, &fields.layout.values);
        match (part, fields.op) {
            (Part::Operand(field), Some(op)) if values[field].group_sizes.is_some() => {
                self.separated(op.operand_groups(field), |printer, group| {
                    printer.list(b"()", ctx.ir.used(group), Self::value)
                });
            }
            (Part::Type(field), Some(op)) if values[field].group_sizes.is_some() => {
                self.separated(op.operand_groups(field), |printer, group| {
                    printer.list(b"()", ctx.ir.used_types(group), Self::ty)
                });
            }
            (Part::Operand(_) | Part::AllOperands, _) => self.operands(fields.operands(part)),
            (Part::Type(field), _)
                if !qualified
                    && values[field].arity == Arity::One
                    && values[field].constraint.class().is_some() =>
            {
                self.separated(fields.types(part), |printer, ty| match ctx[ty] {
                    TypeData::Defined(defined) => printer.stripped(ty.into(), defined),
                    _ => printer.ty(ty),
                });
            }
            (Part::Region(_), Some(op)) => self.separated(fields.regions(part).iter(), |printer, region| {
                printer.region(
                    region,
                    RegionStyle {
                        terminators: !printer.may_omit_terminator(op, region),
                        ..RegionStyle::FULL
                    },
                );
            }),
            (Part::Successor(_), _) => self.separated(fields.successors(part).iter(), Self::successor),
            _ => self.types(fields.types(part)),
        }
    }

    fn prop_dict(&mut self, fields: Fields, slots: &[usize]) {
        let set = slots.iter().filter(|&&slot| fields.is_set(slot));
        let entries = set.filter_map(|&slot| Some((fields.op?.info().slot_names[slot], fields.attr(slot)?)));
        if entries.clone().next().is_some() {
            self.put(" ");
            self.list(b"<>", [entries], Self::dictionary);
        }
    }

    /// Writes the parameters that are not at their default, and says whether there were any.
    fn parameter_list(&mut self, fields: Fields, slots: &[usize], keyed: bool) -> bool {
        let given = slots.iter().copied().filter(|&slot| fields.is_set(slot));
        self.separated(given.clone(), |printer, slot| {
            if keyed {
                printer.put(&fields.layout.attributes[slot].name);
                printer.put(" = ");
            }
            printer.attr_field(fields, slot);
        });
        given.count() > 0
    }

    /// The attributes that the rest of the syntax does not give.
    #[inline]
    fn declared_attr_dict(&mut self, op: OpRef, syntax: &Syntax, keyword: bool) {
        let (data, fields) = (op.data(), &op.layout().attributes);
        if data.attrs == Entries::EMPTY
            && (data.props == op.info().defaults || syntax.covers.iter().all(|&covered| covered))
        {
            return;
        }
        self.piece(Piece::AttrDict(data.kind, data.props, data.attrs), |printer| {
            let shown =
                op.attrs_where(|slot, value| !syntax.covers[slot] && !fields[slot].is_default(op.ctx, value));
            printer.optional_dictionary(if keyword { " attributes " } else { " " }, shown);
        });
    }

    /// ` {...}` for a native syntax, with every attribute but the declared ones named in `elided`.
    pub fn attr_dict(&mut self, op: OpRef, elided: &[&str]) {
        self.attr_dict_after(" ", op, elided);
    }

    /// The same, as ` attributes {...}`.
    pub fn keyword_attr_dict(&mut self, op: OpRef, elided: &[&str]) {
        self.attr_dict_after(" attributes ", op, elided);
    }

    fn attr_dict_after(&mut self, opening: &str, op: OpRef, elided: &[&str]) {
        let fields = &op.layout().attributes;
        self.optional_dictionary(
            opening,
            op.attrs_where(|slot, _| !elided.contains(&fields[slot].name.as_str())),
        );
    }
}

#[inline]
fn is_present(fields: Fields, part: Part) -> bool {
    match part {
        Part::Attribute(slot) => fields.is_set(slot),
        Part::Operand(_) | Part::AllOperands => !fields.operands(part).is_empty(),
        Part::Type(_) | Part::AllOperandTypes | Part::AllResultTypes => fields.types(part).len() > 0,
        Part::Region(_) => fields.regions(part).iter().any(|region| fields.ctx.ir[region].first.is_some()),
        Part::Successor(_) => !fields.successors(part).is_empty(),
    }
}
