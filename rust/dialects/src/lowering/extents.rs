//! Sizes, strides, offsets and positions, each of which is a constant or a value.

use nvvmcore::diagnostic::refuse;
use nvvmcore::intern::{DYNAMIC, Type};
use nvvmcore::ir::{Op, Value};
use nvvmcore::{Context, Result};

use super::{Lowering, present};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Known(i64),
    /// An `index`, which arith computes with, or the integer that one became, which llvm does.
    Computed(Value),
}

use Extent::{Computed, Known};

impl Extent {
    /// What a type says of it, or this where the type has [`DYNAMIC`].
    pub fn unless_stated(self, stated: i64) -> Self {
        if stated == DYNAMIC { self } else { Known(stated) }
    }
}

/// A list of constants, with the next of `values` for each [`DYNAMIC`].
pub fn mixed(constants: impl IntoIterator<Item = i64>, values: &mut &[Value]) -> Result<Vec<Extent>> {
    let each = constants.into_iter().map(|constant| match constant {
        DYNAMIC => present(values.split_off_first()).map(|&value| Computed(value)),
        _ => Ok(Known(constant)),
    });
    each.collect()
}

/// The shape of a ranked memref or a vector.
pub fn shape_of(ctx: &Context, ty: Type) -> Result<Vec<i64>> {
    present(ctx.shaped(ty).and_then(|shaped| shaped.shape)).map(<[i64]>::to_vec)
}

impl Lowering<'_> {
    /// The type that an operand has before it is lowered.
    pub fn source_operand_type(&self, op: Op, position: usize) -> Result<Type> {
        present(self.ctx.op(op).all_operand_types().nth(position))
    }

    /// An extent as a value of llvm.
    pub fn index_value(&mut self, extent: Extent) -> Result<Value> {
        match extent {
            Known(number) => self.index_constant(number),
            Computed(value) => Ok(value),
        }
    }

    /// An extent as a value of the type of `like`.
    pub fn value_like(&mut self, extent: Extent, like: Value) -> Result<Value> {
        match extent {
            Known(number) if self.type_of(like) == Type::INDEX => {
                self.int_constant("arith.constant", Type::INDEX, number)
            }
            _ => self.index_value(extent),
        }
    }

    pub fn sum(&mut self, left: Extent, right: Extent) -> Result<Extent> {
        self.combine([left, right], 0, i64::checked_add, ["arith.addi", "llvm.add"])
    }

    pub fn product(&mut self, left: Extent, right: Extent) -> Result<Extent> {
        self.combine([left, right], 1, i64::checked_mul, ["arith.muli", "llvm.mul"])
    }

    fn combine(
        &mut self,
        pair: [Extent; 2],
        identity: i64,
        fold: fn(i64, i64) -> Option<i64>,
        [arith, llvm]: [&str; 2],
    ) -> Result<Extent> {
        match pair {
            [Known(left), Known(right)] => match fold(left, right).filter(|&number| number != DYNAMIC) {
                Some(number) => Ok(Known(number)),
                None => refuse!("its sizes, strides or offset do not fit in 64 bits"),
            },
            [Known(number), other] | [other, Known(number)] if number == identity => Ok(other),
            [Computed(value), other] | [other, Computed(value)] => {
                let (other, is_index) = (self.value_like(other, value)?, self.type_of(value) == Type::INDEX);
                self.compute(if is_index { arith } else { llvm }, &[value, other]).map(Computed)
            }
        }
    }
}
