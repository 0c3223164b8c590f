//! Folding: working an op's results out from constant operands, with no new op but constants.

use smallvec::SmallVec;

use crate::intern::Attr;
use crate::ir::{Op, Value};
use crate::schema::Traits;
use crate::{Context, Result};

/// What one result turned out to be.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Folded {
    Value(Value),
    Attr(Attr),
}

/// One for each result.
pub type Folds = SmallVec<[Folded; 2]>;

impl Context {
    /// The attribute that a constant op gives.
    #[inline]
    pub fn constant_of(&mut self, value: Value) -> Result<Option<Attr>> {
        let Some(op) = self.ir.defining_op(value).filter(|&op| self.op(op).has(Traits::CONSTANT_LIKE)) else {
            return Ok(None);
        };
        if self.op(op).schema().is_some_and(|schema| schema.fold.is_none()) {
            return Ok(self.op(op).attr("value"));
        }
        let folds = self.fold_with(op, &[])?;
        Ok(if let Some(&[Folded::Attr(attr)]) = folds.as_deref() { Some(attr) } else { None })
    }

    /// What an op's results would be if its operands had these values. It edits nothing.
    #[inline]
    pub fn fold_with(&mut self, op: Op, operands: &[Option<Attr>]) -> Result<Option<Folds>> {
        let Some(fold) = self.op(op).schema().and_then(|schema| schema.fold) else { return Ok(None) };
        let results = self.ir[op].results;
        let fits = |ctx: &Self, (folded, result): (&Folded, Value)| match *folded {
            Folded::Value(value) => {
                results.position(value).is_none() && ctx.ir.type_of(value) == ctx.ir.type_of(result)
            }
            Folded::Attr(_) => true,
        };
        let folds = fold(self, op, operands)?;
        Ok(folds.filter(|folds| {
            folds.len() == results.len() && folds.iter().zip(results.iter()).all(|pair| fits(self, pair))
        }))
    }

    /// Folds an op as it stands. It gives no results if all it did was to put a commutative op's constant last.
    #[inline]
    pub fn fold(&mut self, op: Op) -> Result<Option<Folds>> {
        let view = self.op(op);
        if view.has(Traits::CONSTANT_LIKE)
            || !view.has(Traits::COMMUTATIVE) && view.schema().is_none_or(|schema| schema.fold.is_none())
        {
            return Ok(None);
        }
        let (uses, is_commutative) = (self.ir[op].operands(), view.has(Traits::COMMUTATIVE));
        let mut constants = SmallVec::<[Option<Attr>; 4]>::new();
        for operand in uses.iter() {
            constants.push(self.constant_of(self.ir[operand].value)?);
        }
        if let (true, [Some(_), None], Some(left), Some(right)) =
            (is_commutative, &constants[..], uses.get(0), uses.get(1))
        {
            let (constant, other) = (self.ir[left].value, self.ir[right].value);
            self.ir.set_operand(left, other);
            self.ir.set_operand(right, constant);
            return Ok(Some(Folds::new()));
        }
        self.fold_with(op, &constants)
    }
}
