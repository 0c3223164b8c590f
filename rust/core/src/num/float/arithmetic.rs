//! The arithmetic of constant folding, rounded to nearest. The operands have one format, the result's.
//!
//! `f128` holds every value of the other formats with bits to spare. So an operation is done there, toward
//! zero with the last bit set if anything was lost, and rounding that again gives the exact answer.

use std::cmp::Ordering;

use num_bigint::{BigInt, BigUint, Sign};
use num_traits::ToPrimitive;
use rustc_apfloat::ieee::Quad;
use rustc_apfloat::{Float as _, Round, Status, StatusAnd};

use super::format::Specials;
use super::{Dropped, Float, FloatFormat, Magnitude, Rounding};
use crate::num::{Int, Signedness};

// The operator traits would hide that the operands' formats must agree.
#[expect(clippy::should_implement_trait)]
impl Float {
    pub fn add(self, other: Self) -> Self {
        self.compute(|round| self.quad().add_r(other.quad(), round))
    }

    pub fn sub(self, other: Self) -> Self {
        self.compute(|round| self.quad().sub_r(other.quad(), round))
    }

    pub fn mul(self, other: Self) -> Self {
        self.compute(|round| self.quad().mul_r(other.quad(), round))
    }

    pub fn div(self, other: Self) -> Self {
        self.compute(|round| self.quad().div_r(other.quad(), round))
    }

    /// The remainder with the sign of `self`, as C's `fmod` gives it.
    pub fn rem(self, other: Self) -> Self {
        self.compute(|_| self.quad().c_fmod(other.quad()))
    }

    /// `self * factor + addend`, rounded once.
    pub fn fma(self, factor: Self, addend: Self) -> Self {
        self.compute(|round| self.quad().mul_add_r(factor.quad(), addend.quad(), round))
    }

    /// Flips the sign bit, unless that would swap a zero with a NaN.
    pub fn neg(self) -> Self {
        let sign = self.format.sign_bit();
        if self.format.layout().specials == Specials::NanNegativeZero && self.bits() & !sign == 0 {
            return self;
        }
        Self::from_bits(self.format, self.bits() ^ sign)
    }

    /// The numeric order, in which the zeros are equal. `None` if either is a NaN.
    pub fn compare(self, other: Self) -> Option<Ordering> {
        self.quad().partial_cmp(&other.quad())
    }

    /// The integer's value in `format`, and whether that is inexact.
    pub fn from_int(format: FloatFormat, int: &Int, signed: bool, rounding: Rounding) -> (Self, bool) {
        let value = int.to_bigint(signed);
        let magnitude = Magnitude::of(value.magnitude(), 0);
        let (result, dropped) = Self::encode(format, value.sign() == Sign::Minus, magnitude, rounding);
        (result, dropped != Dropped::Nothing)
    }

    /// The value rounded toward zero, and whether that is inexact. `None` if `width` cannot hold it.
    pub fn to_int(self, width: u32, signed: bool) -> Option<(Int, bool)> {
        let (magnitude, inexact) = match self.magnitude() {
            Magnitude::Zero => (BigInt::ZERO, false),
            Magnitude::Finite { significand, exponent: exponent @ 0.. } => {
                (BigInt::from(significand) << exponent, false)
            }
            Magnitude::Finite { significand, exponent } => (
                BigInt::from(significand) >> -exponent,
                significand.trailing_zeros() < exponent.unsigned_abs(),
            ),
            Magnitude::Infinite | Magnitude::Nan { .. } => return None,
        };
        let range = if signed { Signedness::Signed } else { Signedness::Unsigned };
        let value = if self.is_negative() { -magnitude } else { magnitude };
        Some((Int::fitting(width, &value, range)?, inexact))
    }

    fn quad(self) -> Quad {
        Quad::from_bits(self.convert(FloatFormat::F128, Rounding::NearestEven).0.bits())
    }

    fn compute(self, operation: impl FnOnce(Round) -> StatusAnd<Quad>) -> Self {
        if self.format == FloatFormat::F128 {
            return Self::from_bits(self.format, operation(Round::NearestTiesToEven).value.to_bits());
        }
        let StatusAnd { status, value } = operation(Round::TowardZero);
        let bits = value.to_bits() | u128::from(status.contains(Status::INEXACT));
        Self::from_bits(FloatFormat::F128, bits).convert(self.format, Rounding::NearestEven).0
    }
}

impl Magnitude {
    /// `value * 2^exponent`, cut to 128 bits in a way that no format's rounding can tell.
    pub(super) fn of(value: &BigUint, exponent: i32) -> Self {
        let Some(zeros) = value.trailing_zeros() else { return Self::Zero };
        let excess = value.bits().saturating_sub(128);
        let kept = (value >> excess).to_u128().unwrap_or(u128::MAX);
        Self::Finite { significand: kept | u128::from(zeros < excess), exponent: exponent + excess as i32 }
    }
}
