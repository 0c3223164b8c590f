//! All that an LLVM form may depend on: the op's kind, properties and types, and which operands are constants.

use hashbrown::HashMap;

use crate::Context;
use crate::intern::AttrData;
use crate::ir::{Op, OpRef, Value};
use crate::schema::hook_argument;
use crate::schema::{Field, Input, Snapshot, Traits};

pub(super) fn ops_with_forms(ctx: &Context, root: Op) -> impl Iterator<Item = Op> {
    ctx.ir.preorder(root).filter(|&op| ctx.op(op).has(Traits::LLVM_FORM))
}

fn is_integer_constant(ctx: &Context, value: Value) -> bool {
    let constant = ctx.stated_constant(value);
    constant.is_some_and(|constant| matches!(ctx[constant], AttrData::Integer { .. }))
}

/// The signature as numbers, which mean something only in the op's context.
pub(super) fn write_key(op: OpRef, key: &mut Vec<u32>) {
    let (ctx, data) = (op.ctx, op.data());
    key.clear();
    key.extend([data.kind.index(), data.props.index(), data.results.len()].map(|number| number as u32));
    key.extend(op.all_types().map(|ty| ty.index() as u32));
    key.extend(ctx.ir.used(data.operands()).map(|value| u32::from(is_integer_constant(ctx, value))));
}

/// The signature for the host: the op's name, the names of its fields, their values, and the constants.
pub(super) fn snapshot(op: OpRef) -> Snapshot {
    let (ctx, layout) = (op.ctx, op.layout());
    let names = layout.values.iter().map(Field::name).chain(layout.attributes.iter().map(Field::name));
    let inputs =
        (0..layout.values.len()).map(Input::Types).chain((0..layout.attributes.len()).map(Input::Attribute));
    let constants = ctx.ir.used(op.data().operands()).map(|value| is_integer_constant(ctx, value));
    Snapshot::List(vec![
        Snapshot::text(op.name()),
        Snapshot::List(names.map(Snapshot::text).collect()),
        Snapshot::List(inputs.map(|input| hook_argument(op, input)).collect()),
        Snapshot::List(constants.map(Snapshot::Bool).collect()),
    ])
}

/// The distinct signatures of ops that have LLVM forms.
#[derive(Default)]
pub struct Signatures {
    /// Each with the first op that has it.
    pub found: Vec<(Op, Snapshot)>,
    positions: HashMap<Vec<u32>, usize>,
}

impl Signatures {
    /// Adds those of `root` and the ops in it, and gives their positions.
    pub fn add(&mut self, ctx: &Context, root: Op) -> Vec<usize> {
        let mut key = Vec::new();
        let position = |op| {
            write_key(ctx.op(op), &mut key);
            *self.positions.entry_ref(&key[..]).or_insert_with(|| {
                self.found.push((op, snapshot(ctx.op(op))));
                self.found.len() - 1
            })
        };
        let mut positions: Vec<usize> = ops_with_forms(ctx, root).map(position).collect();
        positions.sort_unstable();
        positions.dedup();
        positions
    }
}

/// Those among `root` and the ops in it.
pub fn distinct_signatures(ctx: &Context, root: Op) -> Vec<(Op, Snapshot)> {
    let mut signatures = Signatures::default();
    signatures.add(ctx, root);
    signatures.found
}
