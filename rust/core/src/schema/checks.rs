//! A definition's checks and fold: named natives, and hooks that the host runs.

use serde::Deserialize;

use super::faults::{Fault, check_faults};
use super::natives::{DataCheck, Kind, Native};
use super::{Arity, Fact, FieldKey, Layout, Snapshot};
use crate::diagnostic::{refuse, require};
use crate::intern::{Attr, Defined};
use crate::ir::{Block, OpRef, Region};
use crate::{Context, Result};

/// When an op's check runs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Phase {
    /// Once for each distinct signature. The check may read only the op's types and attributes.
    Signature,
    /// For every op, before its regions.
    Op,
    /// For every op, after its regions.
    Regions,
    /// For every op, once the symbol table around it has been verified.
    Symbols,
}

/// What a hook is given as one argument.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// The type or types of an operand or result field.
    Types(usize),
    Attribute(usize),
    /// The value of an operand, if a constant op defines it.
    Constant(usize),
    /// What each block of a region takes, and how it ends.
    Region(usize),
}

/// A function of the host that takes plain values: its number, or the faults that a check compiles to.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Procedure {
    Id(usize),
    Faults(Vec<Fault>),
}

impl Procedure {
    /// Runs a check on its arguments, which it takes in one of two forms.
    pub fn run<'c>(
        &'c self,
        ctx: &'c Context,
        snapshots: impl FnOnce() -> Vec<Snapshot>,
        facts: impl FnOnce() -> Vec<Fact<'c>>,
    ) -> Result {
        match self {
            &Self::Id(id) => ctx.registry.run_hook(id, snapshots()),
            Self::Faults(faults) => check_faults(ctx, faults, &facts()),
        }
    }
}

/// A procedure that takes fields.
#[derive(Debug, Deserialize)]
pub struct Hook {
    pub run: Procedure,
    /// The names of its parameters, which are fields.
    reads: Vec<String>,
    #[serde(skip)]
    pub inputs: Vec<Input>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", bound = "T: Kind")]
pub enum Routine<T: Kind> {
    Native(Native<T>),
    Hook(Hook),
}

impl<T: Kind> Routine<T> {
    pub(super) fn bind(&mut self, layout: &Layout) -> Result {
        let hook = match self {
            Self::Native(native) => return native.bind(layout).map(drop),
            Self::Hook(hook) => hook,
        };
        for name in hook.reads.iter().map(String::as_str) {
            let input = FieldKey::find(name, &layout.values).map(Input::Types);
            let input = input.or_else(|| FieldKey::find(name, &layout.attributes).map(Input::Attribute));
            let input = input.or_else(|| FieldKey::find(name, &layout.regions).map(Input::Region));
            let constant =
                || FieldKey::find(name.strip_suffix("_value")?, layout.operands()).map(Input::Constant);
            match input.or_else(constant) {
                Some(input) => hook.inputs.push(input),
                None => refuse!("a check or fold takes `{name}`, but no field has that name"),
            }
        }
        Ok(())
    }
}

impl Hook {
    pub(super) fn phase(&self) -> Phase {
        let phases = self.inputs.iter().map(|input| match input {
            Input::Types(_) | Input::Attribute(_) => Phase::Signature,
            Input::Constant(_) => Phase::Op,
            Input::Region(_) => Phase::Regions,
        });
        phases.max().unwrap_or(Phase::Signature)
    }

    pub(crate) fn check(&self, op: OpRef) -> Result {
        let (ctx, layout) = (op.ctx, op.layout());
        let fact = |&input| match input {
            Input::Attribute(slot) => Fact::of_field(ctx, &layout.attributes[slot], op.attr(slot)),
            Input::Constant(field) => op
                .operand(field)
                .and_then(|value| ctx.stated_constant(value))
                .map_or(Fact::Absent, Fact::Attr),
            Input::Types(field) => match layout.values[field].arity {
                Arity::Variadic => Fact::List(op.field_types(field).count()),
                _ => op.field_types(field).next().map_or(Fact::Absent, Fact::Type),
            },
            Input::Region(field) => {
                Fact::List(op.regions(field).iter().flat_map(|region| ctx.ir.blocks(region)).count())
            }
        };
        let snapshots = || self.inputs.iter().map(|&input| hook_argument(op, input)).collect();
        self.run.run(ctx, snapshots, || self.inputs.iter().map(fact).collect())
    }
}

/// One field of an op, as the host is given it.
pub fn hook_argument(op: OpRef, input: Input) -> Snapshot {
    let (ctx, layout) = (op.ctx, op.layout());
    let by_arity = |arity, mut items: Vec<Snapshot>| match arity {
        Arity::Variadic => Snapshot::List(items),
        _ => items.pop().unwrap_or(Snapshot::None),
    };
    let of_type = |ty| Snapshot::of_type(ctx, ty);
    let of_block = |block: Block| {
        let end = ctx.ir[block].last.map(|end| ctx.op(end));
        let parts = [
            Snapshot::List(ctx.ir.argument_types(block).map(of_type).collect()),
            end.map_or(Snapshot::None, |end| Snapshot::text(end.name())),
            Snapshot::List(end.into_iter().flat_map(OpRef::all_operand_types).map(of_type).collect()),
        ];
        Snapshot::Node("block", parts.into())
    };
    let of_region = |region: Region| Snapshot::List(ctx.ir.blocks(region).map(of_block).collect());
    match input {
        Input::Attribute(slot) => Snapshot::of_field(ctx, op.attr(slot)),
        Input::Constant(field) => {
            Snapshot::of_field(ctx, op.operand(field).and_then(|value| ctx.stated_constant(value)))
        }
        Input::Types(field) => {
            by_arity(layout.values[field].arity, op.field_types(field).map(of_type).collect())
        }
        Input::Region(field) => {
            by_arity(layout.regions[field].arity, op.regions(field).iter().map(of_region).collect())
        }
    }
}

impl Context {
    /// Checks the parameters of a new type or attribute.
    pub(crate) fn check_defined(&self, defined: Defined) -> Result {
        let (schema, slots) = (defined.schema, &self[defined.slots]);
        let run = |check: &'static Routine<DataCheck>| match check {
            Routine::Native(native) => native(self, slots),
            Routine::Hook(hook) => {
                let read = hook.inputs.iter().filter_map(|input| match *input {
                    Input::Attribute(slot) => Some((&schema.layout.attributes[slot], slots[slot])),
                    _ => None,
                });
                hook.run.run(
                    self,
                    || read.clone().map(|(_, attr)| Snapshot::of_field(self, attr)).collect(),
                    || read.clone().map(|(field, attr)| Fact::of_field(self, field, attr)).collect(),
                )
            }
        };
        self.check_slots(&schema.layout, slots)
            .and_then(|()| schema.checks.iter().try_for_each(run))
            .map_err(|error| error.about(schema))
    }

    /// Checks that each field that must be present is, and that each meets its constraint.
    pub(crate) fn check_slots(&self, layout: &Layout, slots: &[Option<Attr>]) -> Result {
        for (field, value) in layout.attributes.iter().zip(slots) {
            let (name, summary) = (&field.name, &field.summary);
            match *value {
                Some(value) => require!(
                    field.constraint.allows(self, value),
                    "`{name}` must be {summary}, not {}",
                    self.show(value)
                ),
                None => require!(
                    field.optional || field.default.is_some(),
                    "`{name}` is missing; it is {summary}"
                ),
            }
        }
        Ok(())
    }
}
