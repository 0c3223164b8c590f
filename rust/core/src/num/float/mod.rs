//! Floats as bit patterns: two are equal only if their formats and bits are.

mod arithmetic;
mod encoding;
mod format;
mod parse;
#[cfg(test)]
mod tests;
mod write;

use encoding::{Dropped, Magnitude};
pub use format::FloatFormat;

/// An IEEE 754 rounding direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rounding {
    NearestEven,
    Downward,
    Upward,
    TowardZero,
    NearestAway,
}

/// A bit pattern and its format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Float {
    // Two words, since a `u128` would give every attribute its alignment.
    low: u64,
    high: u64,
    format: FloatFormat,
}

impl Float {
    /// Bits beyond the format's width are ignored.
    #[inline]
    pub fn from_bits(format: FloatFormat, bits: u128) -> Self {
        let bits = bits & u128::MAX >> (128 - format.width());
        Self { low: bits as u64, high: (bits >> 64) as u64, format }
    }

    #[inline]
    pub fn bits(self) -> u128 {
        u128::from(self.high) << 64 | u128::from(self.low)
    }

    #[inline]
    pub fn format(self) -> FloatFormat {
        self.format
    }

    /// The value of `format` nearest to `value`.
    pub fn from_f64(format: FloatFormat, value: f64) -> Self {
        Self::from_bits(FloatFormat::F64, value.to_bits().into()).convert(format, Rounding::NearestEven).0
    }

    /// The nearest `f64`.
    pub fn to_f64(self) -> f64 {
        f64::from_bits(self.convert(FloatFormat::F64, Rounding::NearestEven).0.low)
    }

    /// The value in another format, and whether that is inexact.
    ///
    /// A format with no infinity overflows to NaN, and one with no NaN to its largest number. A NaN that
    /// changes format becomes quiet.
    pub fn convert(self, format: FloatFormat, rounding: Rounding) -> (Self, bool) {
        if format == self.format {
            return (self, false);
        }
        let (result, dropped) = Self::encode(format, self.is_negative(), self.magnitude(), rounding);
        (result, dropped != Dropped::Nothing)
    }

    /// True for both zeros.
    pub fn is_zero(self) -> bool {
        self.magnitude() == Magnitude::Zero
    }

    pub fn is_nan(self) -> bool {
        matches!(self.magnitude(), Magnitude::Nan { .. })
    }

    pub fn is_infinite(self) -> bool {
        self.magnitude() == Magnitude::Infinite
    }

    /// Whether the sign bit is set.
    #[inline]
    pub fn is_negative(self) -> bool {
        self.bits() & self.format.sign_bit() != 0
    }
}
