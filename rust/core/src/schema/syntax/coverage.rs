//! Checks that syntax gives, or lets us infer, every part of what it describes, and each only once.

use super::{Element, Kind, Part, Subject, Syntax};
use crate::Result;
use crate::diagnostic::{refuse, require};
use crate::schema::{Field, Inference, Layout};

pub(super) fn complete(mut elements: Vec<Element>, layout: &Layout, subject: Subject) -> Result<Syntax> {
    let (mut given, mut dictionaries) = (Vec::new(), 0);
    collect(&elements, layout, &mut given, &mut dictionaries);
    if let Some(twice) = (1..given.len()).find(|&index| given[..index].contains(&given[index])) {
        refuse!("{} is written twice", describe(given[twice], layout));
    }
    let mut needed: Vec<Part> = (0..layout.operand_fields).map(Part::Operand).collect();
    needed.extend((0..layout.regions.len()).map(Part::Region));
    needed.extend((0..layout.successors.len()).map(Part::Successor));
    match subject {
        Subject::Op => require!(
            dictionaries == 1,
            "`attr-dict` must stand once, for the attributes that any op may have"
        ),
        Subject::Data => {
            require!(dictionaries == 0, "only an op has an `attr-dict`");
            needed.extend((0..layout.attributes.len()).map(Part::Attribute));
        }
    }
    if let Some(&absent) = needed.iter().find(|part| !given.contains(part)) {
        refuse!("{} is not written", describe(absent, layout));
    }

    let known = (0..layout.values.len()).map(|field| given.contains(&Part::Type(field))).collect();
    let inference = Inference::plan(layout, known);
    if let Some(&field) = inference.missing.first() {
        refuse!(
            "{} is not written and does not follow from another field",
            describe(Part::Type(field), layout)
        );
    }
    let mut covers: Vec<bool> =
        (0..layout.attributes.len()).map(|slot| given.contains(&Part::Attribute(slot))).collect();
    let sizes = layout
        .values
        .iter()
        .map(|field| field.group_sizes)
        .chain([layout.operand_sizes, layout.result_sizes]);
    sizes.flatten().for_each(|slot| covers[slot] = true);
    for element in &mut elements {
        if let Kind::PropDict(slots) = &mut element.kind {
            require!(subject == Subject::Op, "only an op has a `prop-dict`");
            slots.extend(layout.sorted_slots.iter().filter(|&&slot| !covers[slot]));
            covers.fill(true);
        }
    }
    if let Some(raw) = (0..covers.len()).find(|&slot| layout.attributes[slot].raw && !covers[slot]) {
        refuse!("{} is not written, and no dictionary can hold it", describe(Part::Attribute(raw), layout));
    }
    Ok(Syntax { elements, inference, covers })
}

fn collect(elements: &[Element], layout: &Layout, given: &mut Vec<Part>, dictionaries: &mut u32) {
    for element in elements {
        match &element.kind {
            Kind::AttrDict { .. } => *dictionaries += 1,
            Kind::AnyOrder(clauses) => collect(clauses, layout, given, dictionaries),
            Kind::Optional(group) => {
                collect(&group.then, layout, given, dictionaries);
                collect(&group.otherwise, layout, given, dictionaries);
            }
            kind => kind.parts().into_iter().for_each(|part| match part {
                Part::AllOperands => given.extend((0..layout.operand_fields).map(Part::Operand)),
                Part::AllOperandTypes => given.extend((0..layout.operand_fields).map(Part::Type)),
                Part::AllResultTypes => {
                    given.extend((layout.operand_fields..layout.values.len()).map(Part::Type))
                }
                part => given.push(part),
            }),
        }
    }
}

fn describe(part: Part, layout: &Layout) -> String {
    let field = part.field();
    match part {
        Part::Type(_) => format!("the type of `{}`", layout.values[field].name()),
        Part::Operand(_) => format!("`{}`", layout.values[field].name()),
        Part::Attribute(_) => format!("`{}`", layout.attributes[field].name()),
        Part::Region(_) => format!("`{}`", layout.regions[field].name()),
        _ => format!("`{}`", layout.successors[field].name()),
    }
}
