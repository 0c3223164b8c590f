//! Values that move between the lanes of a warp, 32 bits at a time.

use nvvmcore::Result;
use nvvmcore::diagnostic::require;
use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{Op, Value};
use nvvmcore::limits::MAX_UNROLLED_ROWS;
use nvvmcore::num::Signedness;
use nvvmcore::rewrite::Values;
use nvvmcore::schema::Literal;

use super::WARP_SIZE;
use crate::llvm::types::literal_struct;
use crate::lowering::emit::set_plain;
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, exactly, present};

pub const NATIVES: Lowerings = &[("gpu.shuffle", Lower::converts(shuffle))];

/// One exchange among the first lanes of a warp.
#[derive(Clone, Copy)]
pub(super) struct Exchange {
    /// A mode of `nvvm.shfl.sync`.
    pub kind: &'static str,
    pub offset: Value,
    pub mask: Value,
    /// The furthest lane that may be read.
    pub clamp: Value,
}

impl Lowering<'_> {
    /// How many bits a number or a vector of numbers has, if that is fixed.
    pub(super) fn bits_in(&self, ty: Type) -> Option<i64> {
        let shaped = self.ctx.shaped(ty);
        let lanes =
            shaped.map_or(Some(1), |shaped| shaped.element_count().filter(|_| shaped.scalable.is_empty()))?;
        lanes.checked_mul(self.ctx.bit_width(self.ctx.element_or_self(ty))?.into()).filter(|&bits| bits > 0)
    }

    /// The exchange among the first `width` lanes.
    pub(super) fn exchange(&mut self, kind: &'static str, offset: Value, width: Value) -> Result<Exchange> {
        let mut number = |number| self.int_constant("llvm.mlir.constant", Type::I32, number);
        let (all, lanes) = (number(-1)?, number(WARP_SIZE)?);
        let idle = self.compute("llvm.sub", &[lanes, width])?;
        let mask = self.compute("llvm.lshr", &[all, idle])?;
        let clamp = match kind {
            "up" => self.int_constant("llvm.mlir.constant", Type::I32, 0)?,
            _ => self.with_number("llvm.sub", width, 1)?,
        };
        Ok(Exchange { kind, offset, mask, clamp })
    }

    /// Another lane's i32 or f32 and, if that is asked, whether the lane was in range.
    fn exchange_word(&mut self, how: Exchange, word: Value, ask: bool) -> Result<(Value, Option<Value>)> {
        let (mut new, ty) = (self.blueprint("nvvm.shfl.sync")?, self.type_of(word));
        new.operands.extend([how.mask, word, how.offset, how.clamp]);
        set_plain(self.ctx, &mut new, "kind", &Literal::Text(how.kind.into()))?;
        new.set(self.ctx, "return_value_and_is_valid", ask.then_some(Attr::UNIT));
        new.results = Some([if ask { literal_struct(self.ctx, &[ty, Type::I1])? } else { ty }][..].into());
        let new = self.insert(&mut new)?;
        let got = present(self.ctx.ir[new].results.first())?;
        Ok(if ask { (self.extract(got, &[0])?, Some(self.extract(got, &[1])?)) } else { (got, None) })
    }

    fn recast(&mut self, name: &str, value: Value, ty: Type) -> Result<Value> {
        if self.type_of(value) == ty { Ok(value) } else { self.value(name, &[value], &[], Some(ty)) }
    }

    /// The same for a value of any size.
    pub(super) fn exchange_value(
        &mut self,
        how: Exchange,
        value: Value,
        ask: bool,
    ) -> Result<(Value, Option<Value>)> {
        let ty = self.type_of(value);
        if matches!(ty, Type::I32 | Type::F32) {
            return self.exchange_word(how, value, ask);
        }
        let bits = present(self.bits_in(ty))?;
        require!(
            bits / 32 <= MAX_UNROLLED_ROWS,
            "{} has more than {MAX_UNROLLED_ROWS} words",
            self.ctx.show(ty)
        );
        let exact = self.ctx.integer_type(bits as u32, Signedness::Signless)?;
        let padded = self.ctx.integer_type((bits as u32).next_multiple_of(32), Signedness::Signless)?;
        let whole = self.recast("llvm.bitcast", value, exact)?;
        let whole = self.recast("llvm.zext", whole, padded)?;
        let low = self.recast("llvm.trunc", whole, Type::I32)?;
        let (low, is_valid) = self.exchange_word(how, low, ask)?;
        let mut got = self.recast("llvm.zext", low, padded)?;
        for shift in (32..bits).step_by(32) {
            let word = self.with_number("llvm.lshr", whole, shift)?;
            let word = self.recast("llvm.trunc", word, Type::I32)?;
            let word = self.exchange_word(how, word, false)?.0;
            let word = self.recast("llvm.zext", word, padded)?;
            let word = self.with_number("llvm.shl", word, shift)?;
            got = self.compute("llvm.or", &[got, word])?;
        }
        let got = self.recast("llvm.trunc", got, exact)?;
        Ok((self.recast("llvm.bitcast", got, ty)?, is_valid))
    }
}

fn shuffle(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([value, offset, width], source) = (exactly(operands)?, lowering.ctx.op(op));
    if lowering.bits_in(lowering.type_of(value)).is_none() {
        return Ok(None);
    }
    let kind = present(source.case("mode")).map(|mode| if mode == "xor" { "bfly" } else { mode })?;
    let ask = lowering.ctx.ir.has_uses(present(source.data().results.get(1))?);
    let how = lowering.exchange(kind, offset, width)?;
    let (got, is_valid) = lowering.exchange_value(how, value, ask)?;
    // A result that has no uses may be given any value.
    Ok(Some(Values::from_slice(&[got, is_valid.unwrap_or(got)])))
}
