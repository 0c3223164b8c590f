//! The order of each value's uses. Unless a file says otherwise, the last in the file comes first.

use super::{Cursor, Reader};
use crate::Result;
use crate::diagnostic::require;
use crate::ir::{Use, Value};

pub struct UseOrder {
    /// For each use in the usual order, the place that it moves to.
    places: Vec<usize>,
    /// Whether only those that move are listed, each as its new place and then its usual one.
    in_pairs: bool,
}

/// Orders for some of an op's results or a block's arguments, by position.
pub fn read(cursor: &mut Cursor, values: usize) -> Result<Vec<(usize, UseOrder)>> {
    let count = if values > 1 { cursor.count()? } else { 1 };
    let order = |_| {
        let position = if values > 1 { cursor.number()? } else { 0 };
        let (position, (length, in_pairs)) = (cursor.within(position, values, "value")?, cursor.flagged()?);
        let places = (0..cursor.bounded(length)?).map(|_| cursor.number_u32().map(|place| place as usize));
        Ok((position, UseOrder { places: places.collect::<Result<_>>()?, in_pairs }))
    };
    (0..count).map(order).collect()
}

impl UseOrder {
    /// `uses` in their new order, unless this is no order of that many.
    fn arrange(self, uses: &[Use]) -> Option<Vec<Use>> {
        let mut places = self.places;
        if self.in_pairs {
            let pairs = std::mem::replace(&mut places, (0..uses.len()).collect());
            for pair in pairs.chunks(2) {
                *places.get_mut(*pair.get(1)?)? = pair[0];
            }
        }
        let mut arranged = vec![None; uses.len()];
        for (usual, place) in places.into_iter().enumerate() {
            *arranged.get_mut(place)? = Some(*uses.get(usual)?);
        }
        arranged.into_iter().collect()
    }
}

impl Reader<'_> {
    pub(super) fn apply_use_orders(&mut self) -> Result {
        let mut orders = std::mem::take(&mut self.use_orders);
        orders.sort_by_key(|order| order.0);
        orders.dedup_by_key(|order| order.0);
        for (value, order) in orders {
            let uses: Vec<Use> = self.ctx.ir.uses(value).collect();
            let arranged = if uses.len() < 2 { Some(Vec::new()) } else { order.arrange(&uses) };
            require!(
                arranged.is_some(),
                "the bytecode is damaged: an order does not fit {} uses",
                uses.len()
            );
            self.relink(arranged.unwrap_or_default(), value);
        }
        Ok(())
    }

    /// Makes `uses` the first uses of `value`, in this order.
    pub(super) fn relink(&mut self, uses: Vec<Use>, value: Value) {
        uses.into_iter().rev().for_each(|operand| self.ctx.ir.set_operand(operand, value));
    }
}
