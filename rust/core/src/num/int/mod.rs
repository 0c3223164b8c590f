//! Two's-complement bit patterns of any width.
//!
//! A pattern is stored as the number it spells when read as signed, inline exactly when that number fits
//! an `i64`. So each pattern has one form, and a small value costs the same at every width.

mod arithmetic;
#[cfg(test)]
mod tests;
mod text;

use num_bigint::{BigInt, Sign};
use num_traits::ToPrimitive;
use serde::Deserialize;

pub use arithmetic::Overflow;
pub(super) use text::parse_digits;

/// How an integer type says that its bits are to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Signedness {
    Signless,
    Signed,
    Unsigned,
}

/// A bit pattern and its width.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Int(Repr);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Repr {
    Word { width: u32, value: i64 },
    Big { width: u32, value: Box<BigInt> },
}

impl Int {
    /// Sign-extends or truncates `value` to `width` bits.
    #[inline]
    pub fn from_i64(width: u32, value: i64) -> Self {
        let value = match width {
            0 => 0,
            1..64 => value << (64 - width) >> (64 - width),
            _ => value,
        };
        Self(Repr::Word { width, value })
    }

    /// Zero-extends or truncates `value` to `width` bits.
    #[inline]
    pub fn from_u64(width: u32, value: u64) -> Self {
        if width > 64 && i64::try_from(value).is_err() {
            return Self::from_bigint(width, &value.into());
        }
        Self::from_i64(width, value as i64)
    }

    /// The low `width` bits of `value`.
    pub fn from_bigint(width: u32, value: &BigInt) -> Self {
        if let Some(word) = value.to_i64() {
            return Self::from_i64(width, word);
        }
        if width <= 64 {
            let low = value.iter_u64_digits().next().unwrap_or(0);
            return Self::from_u64(width, if value.sign() == Sign::Minus { low.wrapping_neg() } else { low });
        }
        let value = if value.bits() < u64::from(width) {
            value.clone()
        } else {
            let modulus = BigInt::ONE << width;
            let low = value & (&modulus - 1u8);
            if low.bit(u64::from(width - 1)) { low - modulus } else { low }
        };
        Self(match value.to_i64() {
            Some(value) => Repr::Word { width, value },
            None => Repr::Big { width, value: Box::new(value) },
        })
    }

    /// `value`, if the type can hold it. A signless type holds both the signed and the unsigned range.
    pub fn fitting(width: u32, value: &BigInt, signedness: Signedness) -> Option<Self> {
        fits(width, value, signedness).then(|| Self::from_bigint(width, value))
    }

    /// The same for a value of one word.
    #[inline]
    pub fn fitting_i64(width: u32, value: i64, signedness: Signedness) -> Option<Self> {
        word_in_range(width, signedness, value < 0, value.unsigned_abs())
            .then(|| Self::from_i64(width, value))
    }

    /// Zero-extends or truncates little-endian `bytes` to `width` bits.
    #[inline]
    pub fn from_le_bytes(width: u32, bytes: &[u8]) -> Self {
        if bytes.len() > 8 {
            return Self::from_bigint(width, &BigInt::from_bytes_le(Sign::Plus, bytes));
        }
        Self::from_u64(width, bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)))
    }

    /// Appends the fewest whole bytes that hold the width, with the unused high bits clear.
    #[inline(always)]
    pub fn write_le_bytes(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.width().div_ceil(8) as usize;
        match &self.0 {
            Repr::Word { value, .. } => out.extend_from_slice(&value.to_le_bytes()),
            Repr::Big { value, .. } => out.extend(value.to_signed_bytes_le()),
        }
        out.resize(end, if self.is_negative() { 0xFF } else { 0 });
        if let used @ 1.. = self.width() % 8 {
            out[end - 1] &= (1 << used) - 1;
        }
    }

    #[inline]
    pub fn width(&self) -> u32 {
        let (Repr::Word { width, .. } | Repr::Big { width, .. }) = self.0;
        width
    }

    /// The bits read as signed, if that fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        match self.0 {
            Repr::Word { value, .. } => Some(value),
            Repr::Big { .. } => None,
        }
    }

    /// The bits read as unsigned, if that fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        match &self.0 {
            &Repr::Word { width: width @ 1..=64, value } => Some(value as u64 & u64::MAX >> (64 - width)),
            &Repr::Word { value, .. } => value.try_into().ok(),
            Repr::Big { value, .. } => value.to_u64(),
        }
    }

    pub fn to_bigint(&self, signed: bool) -> BigInt {
        if !signed && let Some(word) = self.to_u64() {
            return word.into();
        }
        let value = match &self.0 {
            &Repr::Word { value, .. } => BigInt::from(value),
            Repr::Big { value, .. } => BigInt::clone(value),
        };
        if signed || !self.is_negative() { value } else { value + (BigInt::ONE << self.width()) }
    }

    #[inline]
    pub fn is_zero(&self) -> bool {
        self.to_i64() == Some(0)
    }

    /// Whether only the lowest bit is set.
    #[inline]
    pub fn is_one(&self) -> bool {
        self.to_u64() == Some(1)
    }

    #[inline]
    pub fn is_all_ones(&self) -> bool {
        self.to_i64() == Some(-1) || self.width() == 0
    }

    /// Whether the highest bit is set.
    #[inline]
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Repr::Word { value, .. } => *value < 0,
            Repr::Big { value, .. } => value.sign() == Sign::Minus,
        }
    }
}

fn fits(width: u32, value: &BigInt, signedness: Signedness) -> bool {
    let power_of_two = value.trailing_zeros().is_some_and(|zeros| zeros + 1 == value.bits());
    in_range(width, signedness, value.sign() == Sign::Minus, value.bits(), power_of_two)
}

#[inline]
fn word_in_range(width: u32, signedness: Signedness, negative: bool, magnitude: u64) -> bool {
    let bits = u64::BITS - magnitude.leading_zeros();
    in_range(width, signedness, negative, bits.into(), magnitude.is_power_of_two())
}

/// Whether a type holds a number whose magnitude has `bits` significant bits.
#[inline]
fn in_range(width: u32, signedness: Signedness, negative: bool, bits: u64, power_of_two: bool) -> bool {
    let width = u64::from(width);
    match (negative, signedness) {
        (true, Signedness::Unsigned) => false,
        (true, _) => bits < width || (bits == width && power_of_two),
        (false, Signedness::Signed) => bits < width || bits == 0,
        (false, _) => bits <= width,
    }
}
