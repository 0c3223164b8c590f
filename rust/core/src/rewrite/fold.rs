//! Folding: working an op's results out from constant operands, with no new op but constants.

use smallvec::SmallVec;

use crate::intern::{Attr, Type, TypeData};
use crate::ir::{Folded, Folds, Op, Value};
use crate::schema::{FieldKey, Hook, Input, Literal, Procedure, Routine, Snapshot, Traits, hook_argument};
use crate::{Context, Result};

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
        let Some(fold) = self.op(op).schema().and_then(|schema| schema.fold.as_ref()) else {
            return Ok(None);
        };
        let results = self.ir[op].results;
        let fits = |ctx: &Self, (folded, result): (&Folded, Value)| match *folded {
            Folded::Value(value) => {
                results.position(value).is_none() && ctx.ir.type_of(value) == ctx.ir.type_of(result)
            }
            Folded::Attr(_) => true,
        };
        let folds = match fold {
            Routine::Native(native) => native(self, op, operands)?,
            Routine::Hook(hook) => {
                self.fold_by_hook(op, hook, operands).map_err(|error| self.op(op).blame(error))?
            }
        };
        Ok(folds.filter(|folds| {
            folds.len() == results.len() && folds.iter().zip(results.iter()).all(|pair| fits(self, pair))
        }))
    }

    /// The host answers with an item for each result: the name of an operand, or the plain value of a constant.
    #[inline(never)]
    fn fold_by_hook(&mut self, op: Op, hook: &Hook, operands: &[Option<Attr>]) -> Result<Option<Folds>> {
        let Procedure::Id(id) = hook.run else { return Ok(None) };
        let view = self.op(op);
        let known =
            |field: usize| *operands.get(view.data().operands().position(view.operands(field).first()?)?)?;
        // A snapshot's floats have 64 bits.
        let is_exact = |field: usize| {
            let element = view.operand_type(field).map(|ty| self[self.element_or_self(ty)]);
            !matches!(element, Some(TypeData::Float(format)) if format.width() > 64)
        };
        let arguments = hook.inputs.iter().map(|&input| match input {
            Input::Constant(field) => Snapshot::of_field(self, known(field).filter(|_| is_exact(field))),
            _ => hook_argument(view, input),
        });
        let Literal::List(answers) = self.registry.answer(id, arguments.collect())? else {
            return Ok(None);
        };
        let results = self.ir[op].results;
        let folds = answers.iter().zip(results.iter()).map(|(answer, result)| match answer {
            Literal::Text(operand) => self.op(op).operand(operand.as_str()).map(Folded::Value),
            plain => self.constant_for(op, plain, self.ir.type_of(result)).map(Folded::Attr),
        });
        Ok(folds.collect())
    }

    /// A plain value as a constant of a builtin type, or else as the `value` of the dialect's own constant op.
    fn constant_for(&mut self, op: Op, plain: &Literal, ty: Type) -> Option<Attr> {
        plain.to_constant(self, ty).ok()?.or_else(|| {
            let kind = self.kind(self.op(op).info().dialect?.constant_op.as_ref()?.as_bytes()).ok()?;
            let fields = &self[kind].layout.attributes;
            fields[FieldKey::find("value", fields)?].build(self, plain).ok()?
        })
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
