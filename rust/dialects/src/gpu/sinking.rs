//! Repeating cheap ops inside each `gpu.launch`, so that its kernel takes fewer arguments.

use hashbrown::{HashMap, HashSet};
use nvvmcore::ir::{Mapping, Op, Value};
use nvvmcore::limits::with_stack;
use nvvmcore::natives;
use nvvmcore::passes::Run;
use nvvmcore::schema::Traits;
use nvvmcore::{Context, Result};

use super::captures::{captures, launches, remap};
use crate::lowering::present;

natives! {
    "gpu-launch-sink-index-computations" => Pass(sink_all);
}

/// Finds the cheap ops that a launch can repeat with no further argument.
struct Sinking {
    captured: HashSet<Value>,
    judged: HashMap<Op, bool>,
    /// Each after those that it uses.
    sunk: Vec<Op>,
}

impl Sinking {
    fn can_repeat(&mut self, ctx: &Context, value: Value) -> bool {
        let is_cheap =
            |&op: &Op| ctx.op(op).info().traits.intersects(Traits::CONSTANT_LIKE | Traits::CHEAP_TO_REPEAT);
        let Some(op) = ctx.ir.defining_op(value).filter(is_cheap) else { return false };
        if let Some(&known) = self.judged.get(&op) {
            return known;
        }
        self.judged.insert(op, false);
        let mut operands = ctx.ir.used(ctx.ir[op].operands());
        let can =
            with_stack(|| operands.all(|used| self.can_repeat(ctx, used) || self.captured.contains(&used)));
        if can {
            self.judged.insert(op, true);
            self.sunk.push(op);
        }
        can
    }
}

fn sink_all(ctx: &mut Context, root: Op, _: &mut Run) -> Result {
    for launch in launches(ctx, root) {
        let captured = captures(ctx, launch);
        let mut sinking = Sinking {
            captured: captured.iter().copied().collect(),
            judged: HashMap::new(),
            sunk: Vec::new(),
        };
        captured.into_iter().for_each(|value| _ = sinking.can_repeat(ctx, value));
        let (body, mut mapping) = (present(ctx.op(launch).entry(0))?, Mapping::default());
        let first = ctx.ir[body].first;
        let copies: Vec<Op> = sinking.sunk.iter().map(|&op| ctx.ir.clone_op(op, &mut mapping)).collect();
        copies.iter().for_each(|&copy| ctx.ir.insert_op(copy, body, first));
        remap(ctx, launch, &mapping);
        // Some were met only on the way to an op that turned out to need more.
        for copy in copies.into_iter().rev() {
            if ctx.ir[copy].results.iter().all(|result| !ctx.ir.has_uses(result)) {
                ctx.ir.erase_op(copy);
            }
        }
    }
    Ok(())
}
