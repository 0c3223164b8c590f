//! Operands that an op changes in place: the uses that the op dominates get the new value, and no others.

use hashbrown::HashMap;

use crate::ir::{Dominance, Op, Region, Store, Use, Value};

/// The dominator trees that have been needed. Lowering forms changes no branch, so they stay true.
#[derive(Default)]
pub(super) struct Updates(HashMap<Region, Dominance>);

impl Updates {
    pub fn replace_after(&mut self, ir: &mut Store, op: Op, old: Value, new: Value) {
        for operand in ir.uses(old).collect::<Vec<Use>>() {
            let user = ir[operand].user;
            if self.dominates(ir, op, user) {
                ir.set_operand(operand, new);
            }
        }
    }

    fn dominates(&mut self, ir: &mut Store, op: Op, user: Op) -> bool {
        let (Some(block), Some(region)) = (ir[op].parent, ir.parent_region(op)) else { return false };
        let Some(user) = ir.ancestors(user).find(|&user| ir.parent_region(user) == Some(region)) else {
            return false;
        };
        match ir[user].parent {
            Some(other) if other != block => {
                let tree = self.0.entry(region).or_insert_with(|| Dominance::new(ir, region));
                tree.is_reachable(other) && tree.dominates(block, other)
            }
            _ => {
                ir.ensure_order(block);
                user != op && ir.is_before(op, user)
            }
        }
    }
}
