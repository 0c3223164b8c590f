//! The fields of a definition: operands, results, attributes, regions and successors.

use std::ops::Range;

use serde::Deserialize;

use super::inference::RuleSpec;
use super::{AttrConstraint, Literal, TypeConstraint, TypeRule};
use crate::Result;
use crate::diagnostic::{refuse, require};
use crate::num::Signedness;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arity {
    One,
    Optional,
    Variadic,
}

pub trait Field {
    fn name(&self) -> &str;

    fn arity(&self) -> Arity {
        Arity::One
    }
}

/// A field's name, or its number among the fields of its kind.
pub trait FieldKey: Copy {
    fn find(self, fields: &[impl Field]) -> Option<usize>;
}

impl FieldKey for usize {
    #[inline]
    fn find(self, fields: &[impl Field]) -> Option<usize> {
        (self < fields.len()).then_some(self)
    }
}

impl FieldKey for &str {
    #[inline]
    fn find(self, fields: &[impl Field]) -> Option<usize> {
        fields.iter().position(|field| field.name() == self)
    }
}

/// An operand or a result.
#[derive(Debug, Deserialize)]
pub struct ValueField {
    pub name: String,
    pub arity: Arity,
    pub constraint: TypeConstraint,
    /// The constraint in words.
    pub summary: String,
    /// What a result is called in custom syntax, in place of a number.
    pub label: Option<String>,
    #[serde(skip)]
    pub rule: Option<TypeRule>,
    /// For a list of lists, the slot that holds the length of each.
    #[serde(skip)]
    pub group_sizes: Option<usize>,
    derived: Option<RuleSpec>,
    grouped_by: Option<String>,
}

/// An op's attribute, or a parameter of a type or attribute.
#[derive(Debug, Deserialize)]
pub struct AttrField {
    pub name: String,
    pub constraint: AttrConstraint,
    pub summary: String,
    /// Whether it may be absent. If not, a default is filled in when the op is made.
    pub optional: bool,
    pub default: Option<Literal>,
    /// Whether it is a property but not an attribute: the generic form has it, and no dictionary does.
    pub raw: bool,
}

#[derive(Debug, Deserialize)]
pub struct RegionField {
    pub name: String,
    pub arity: Arity,
    pub min_blocks: usize,
    pub max_blocks: Option<usize>,
}

#[derive(Debug, Deserialize)]
pub struct SuccessorField {
    pub name: String,
    pub arity: Arity,
    /// The operand field that is passed to the block's arguments.
    #[serde(skip)]
    pub passes: Option<usize>,
    operands: Option<String>,
}

macro_rules! fields {
    ($($field:ident),*) => {$(
        impl Field for $field {
            #[inline]
            fn name(&self) -> &str {
                &self.name
            }

            #[inline]
            fn arity(&self) -> Arity {
                self.arity
            }
        }
    )*};
}
fields!(ValueField, RegionField, SuccessorField);

impl AttrField {
    /// Whether it is a raw unit property. The generic form has `false` for one that is not set, and bytecode a byte.
    pub fn is_switch(&self) -> bool {
        self.raw && matches!(self.constraint, AttrConstraint::Unit)
    }
}

impl Field for AttrField {
    #[inline]
    fn name(&self) -> &str {
        &self.name
    }
}

/// Which of `total` things a field gets, when all fields that vary have the same length.
#[inline]
pub fn share(fields: &[impl Field], field: usize, total: usize) -> Range<usize> {
    if total == fields.len() {
        return field..field + 1;
    }
    let varying = |fields: &[_]| fields.iter().filter(|field| Field::arity(*field) != Arity::One).count();
    let each =
        (total + varying(fields)).saturating_sub(fields.len()).checked_div(varying(fields)).unwrap_or(0);
    let before = varying(&fields[..field]);
    let start = field - before + before * each;
    start..start + if fields[field].arity() == Arity::One { 1 } else { each }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct FieldsSpec {
    operands: Vec<ValueField>,
    results: Vec<ValueField>,
    attributes: Vec<AttrField>,
    regions: Vec<RegionField>,
    successors: Vec<SuccessorField>,
    later: Option<Box<super::Later>>,
}

#[derive(Debug)]
pub struct Layout {
    /// The operand fields and then the result fields.
    pub values: Vec<ValueField>,
    pub operand_fields: usize,
    pub attributes: Vec<AttrField>,
    pub regions: Vec<RegionField>,
    pub successors: Vec<SuccessorField>,
    /// The slots that hold each field's length, where more than one field varies.
    pub operand_sizes: Option<usize>,
    pub result_sizes: Option<usize>,
    /// The slots in order of their names, as dictionaries have them.
    pub sorted_slots: Vec<usize>,
    pub later: Option<Box<super::Later>>,
}

/// The layout of an op that nobody defined.
pub static NO_FIELDS: Layout = Layout {
    values: Vec::new(),
    operand_fields: 0,
    attributes: Vec::new(),
    regions: Vec::new(),
    successors: Vec::new(),
    operand_sizes: None,
    result_sizes: None,
    sorted_slots: Vec::new(),
    later: None,
};

impl Layout {
    #[inline]
    pub fn operands(&self) -> &[ValueField] {
        &self.values[..self.operand_fields]
    }

    #[inline]
    pub fn results(&self) -> &[ValueField] {
        &self.values[self.operand_fields..]
    }

    /// How many regions every op with this layout has.
    pub fn fixed_regions(&self) -> usize {
        self.regions.len() - varying(&self.regions)
    }

    /// With `same_sizes`, the operand fields that vary, and likewise the result fields, are all as long as each
    /// other and need no slot.
    pub(super) fn compile(spec: FieldsSpec, same_sizes: bool) -> Result<Self> {
        let FieldsSpec { operands, results, mut attributes, regions, mut successors, later } = spec;
        let mut sizes_slot = |needed: bool, name: &str| {
            needed.then(|| attributes.push(sizes_field(name))).map(|()| attributes.len() - 1)
        };
        let operand_sizes = sizes_slot(!same_sizes && varying(&operands) > 1, "operandSegmentSizes");
        let result_sizes = sizes_slot(!same_sizes && varying(&results) > 1, "resultSegmentSizes");
        require!(
            varying(&regions) <= 1 && varying(&successors) <= 1,
            "only one region or successor may be variadic"
        );

        for successor in &mut successors {
            if let Some(name) = &successor.operands {
                successor.passes = Some(find(name, &operands, "operand", &successor.name)?);
            }
        }
        let mut sorted_slots: Vec<usize> = (0..attributes.len()).collect();
        sorted_slots.sort_by_key(|&slot| &attributes[slot].name);
        let operand_fields = operands.len();
        let values = operands.into_iter().chain(results).collect();
        let mut layout = Self {
            values,
            operand_fields,
            attributes,
            regions,
            successors,
            operand_sizes,
            result_sizes,
            sorted_slots,
            later,
        };

        for index in 0..layout.values.len() {
            let field = &layout.values[index];
            let group_sizes = field
                .grouped_by
                .as_ref()
                .map(|name| find(name, &layout.attributes, "attribute", &field.name));
            let rule = field.derived.as_ref().map(|spec| TypeRule::compile(spec, &layout, field));
            layout.values[index].group_sizes = group_sizes.transpose()?;
            layout.values[index].rule = rule.transpose()?;
        }
        Ok(layout)
    }
}

fn varying(fields: &[impl Field]) -> usize {
    fields.iter().filter(|field| field.arity() != Arity::One).count()
}

fn find(name: &str, fields: &[impl Field], kind: &str, user: &str) -> Result<usize> {
    match FieldKey::find(name, fields) {
        Some(index) => Ok(index),
        None => refuse!("the field `{user}` refers to `{name}`, but no {kind} has that name"),
    }
}

fn sizes_field(name: &str) -> AttrField {
    let i32 = TypeConstraint::Integer { width: Some(32), signedness: Some(Signedness::Signless) };
    AttrField {
        name: name.into(),
        constraint: AttrConstraint::DenseArray(i32),
        summary: "an array<i32> with the length of each field".into(),
        optional: false,
        default: None,
        raw: false,
    }
}
