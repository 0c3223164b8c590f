//! Replacing ops by the llvm ops that their definitions give as their LLVM forms.
//!
//! The host is asked once for each distinct signature, and its answer is replayed for every op that has it.

mod replay;
mod signatures;
mod updates;

use hashbrown::HashMap;

pub use signatures::distinct_signatures;

use crate::ir::Op;
use crate::schema::Pulse;
use crate::{Context, Result};
use replay::Replay;
use updates::Updates;

/// Lowers each op in `root` that has an LLVM form, or only those whose form is inline PTX. The ops must be valid.
pub fn lower_forms(ctx: &mut Context, root: Op, only_inline_ptx: bool) -> Result {
    let ops: Vec<Op> = signatures::ops_with_forms(ctx, root).filter(|&op| op != root).collect();
    let mut known: HashMap<Vec<u32>, Option<Replay>> = HashMap::new();
    let (mut key, mut values) = (Vec::new(), Vec::new());
    let (mut updates, mut pulse) = (Updates::default(), Pulse::default());
    for op in ops {
        pulse.beat(&ctx.registry)?;
        signatures::write_key(ctx.op(op), &mut key);
        let replay = match known.get(&key) {
            Some(replay) => replay,
            None => {
                let replay = Replay::of(ctx, op, only_inline_ptx).map_err(|error| ctx.op(op).blame(error))?;
                &*known.entry(key.clone()).or_insert(replay)
            }
        };
        if let Some(replay) = replay {
            replay.run(&mut ctx.ir, op, &mut values, &mut updates);
        }
    }
    Ok(())
}
