//! The checks of a definition beyond its constraints: named natives, and hooks that the host runs.

use serde::Deserialize;

use super::{Layout, Snapshot};
use crate::diagnostic::{refuse, require};
use crate::intern::{Attr, Defined};
use crate::ir::FieldKey;
use crate::natives::{DataCheck, Named, Native};
use crate::{Context, Result};

/// When an op's check runs.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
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
}

/// A function of the host that takes plain values and gives a complaint or nothing.
#[derive(Debug, Deserialize)]
pub struct Hook {
    pub id: usize,
    /// The names of its parameters, which are fields.
    reads: Vec<String>,
    #[serde(skip)]
    pub inputs: Vec<Input>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case", bound = "T: Named")]
pub enum Check<T: Named> {
    Native(Native<T>),
    Hook(Hook),
}

impl<T: Named> Check<T> {
    pub(super) fn bind(&mut self, layout: &Layout) -> Result {
        let Self::Hook(hook) = self else { return Ok(()) };
        for name in hook.reads.iter().map(String::as_str) {
            let input = FieldKey::find(name, &layout.values).map(Input::Types);
            let input = input.or_else(|| FieldKey::find(name, &layout.attributes).map(Input::Attribute));
            let constant =
                || FieldKey::find(name.strip_suffix("_value")?, layout.operands()).map(Input::Constant);
            match input.or_else(constant) {
                Some(input) => hook.inputs.push(input),
                None => refuse!("a check takes `{name}`, but no field has that name"),
            }
        }
        Ok(())
    }
}

impl Context {
    /// Checks the parameters of a new type or attribute.
    pub(crate) fn check_defined(&self, defined: Defined) -> Result {
        let (schema, slots) = (defined.schema, &self[defined.slots]);
        let run = |check: &Check<DataCheck>| match check {
            Check::Native(native) => native(self, slots),
            Check::Hook(hook) => self.registry.run_hook(
                hook.id,
                hook.inputs
                    .iter()
                    .map(|input| match *input {
                        Input::Attribute(slot) => Snapshot::of_field(self, slots[slot]),
                        Input::Types(_) | Input::Constant(_) => Snapshot::None,
                    })
                    .collect(),
            ),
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
