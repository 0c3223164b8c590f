//! Definitions of ops, types and attributes, compiled from plain data to tables.
//!
//! A schema belongs to no context. It is compiled once for the process, when its name is first met, and is
//! never freed, so that everything else can hold it by plain reference.

mod attr_constraint;
mod building;
mod checks;
mod definitions;
mod enums;
mod faults;
mod inference;
mod intrinsics;
mod later;
mod layout;
mod literal;
pub mod natives;
mod needs;
mod registry;
mod shared;
mod snapshot;
pub mod syntax;
pub mod terms;
mod type_constraint;

pub use attr_constraint::{AttrConstraint, Reference};
pub use checks::{Hook, Input, Phase, Procedure, Routine, hook_argument};
pub use definitions::{
    CallSchema, DataKind, DataSchema, DataSpec, DialectSchema, Effects, OpSchema, OpSpec, OpSyntax, Traits,
};
pub use enums::EnumSchema;
pub use faults::Fact;
pub use inference::{Inference, Known, TypeRule, Types};
pub use intrinsics::IntrinsicSchema;
pub use later::{AddedField, Keyed, Later};
pub use layout::{Arity, AttrField, Field, FieldKey, Layout, NO_FIELDS, ValueField, share};
pub use literal::Literal;
pub use registry::{Host, NoDialects, Pulse, Registry};
pub use snapshot::Snapshot;
pub use type_constraint::TypeConstraint;
