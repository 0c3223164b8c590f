//! Float literals. A decimal one is rounded once, to its own format.

use num_bigint::BigUint;
use num_traits::Zero;

use super::{Dropped, Float, FloatFormat, Magnitude, Rounding};
use crate::num::int::parse_digits;

/// No boundary between two roundings has more significant digits: the longest, in `f128`, has 11,564.
const DECIDING_DIGITS: usize = 11_600;
/// Every format overflows above ten to this power, and rounds to zero below its inverse.
const DECADES: i64 = 5_000;

impl Float {
    /// The pattern that `0x` and hex digits spell, if the format has that many bits.
    pub fn parse_bits(format: FloatFormat, text: &[u8]) -> Option<Self> {
        let digits = text.strip_prefix(b"0x").filter(|digits| !digits.starts_with(b"+"))?;
        let bits = u128::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()?;
        Some(Self::from_bits(format, bits)).filter(|float| float.bits() == bits)
    }

    /// The value nearest to `text`, which is digits with an optional point and exponent.
    ///
    /// Gives `None` if the text is malformed, or the number is negative and the format has no sign.
    #[inline]
    pub fn parse_decimal(format: FloatFormat, text: &[u8], negative: bool) -> Option<Self> {
        text.first().filter(|first| first.is_ascii_digit())?;
        let text = str::from_utf8(text).ok()?;
        let double: f64 = text.parse().ok()?;
        if negative && !format.is_signed() && double != 0.0 {
            return None;
        }
        let double =
            Self::from_bits(FloatFormat::F64, (if negative { -double } else { double }).to_bits().into());
        if format == FloatFormat::F64 {
            return Some(double);
        }
        // A narrower format's ties are all doubles, so the double misleads only if it lands on one.
        if format.width() < 64
            && let (result, dropped) =
                Self::encode(format, negative, double.magnitude(), Rounding::NearestEven)
            && dropped != Dropped::Half
        {
            return Some(result);
        }
        Some(Self::encode(format, negative, exact_magnitude(text)?, Rounding::NearestEven).0)
    }
}

/// The value of well-formed `text`, in time that is linear in its length.
#[cold]
fn exact_magnitude(text: &str) -> Option<Magnitude> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let exponent = exponent.parse().unwrap_or(if exponent.starts_with('-') { i64::MIN } else { i64::MAX });

    let mut digits: Vec<u8> =
        whole.bytes().chain(fraction.bytes()).skip_while(|&digit| digit == b'0').collect();
    let decade =
        exponent.saturating_add(digits.len() as i64 - fraction.len() as i64).clamp(-DECADES, DECADES);
    let Some(last) = digits.iter().rposition(|&digit| digit != b'0') else { return Some(Magnitude::Zero) };
    digits.truncate(last + 1);
    if digits.len() > DECIDING_DIGITS {
        digits.truncate(DECIDING_DIGITS);
        digits.push(b'1');
    }

    let value = parse_digits(&digits, 10)?;
    let tens = decade as i32 - digits.len() as i32;
    let fives = BigUint::from(5u8).pow(tens.unsigned_abs());
    if tens >= 0 {
        return Some(Magnitude::of(&(value * fives), tens));
    }
    // The quotient gets more bits than any format keeps, and its lowest records a remainder.
    let shift = (fives.bits() + 128).saturating_sub(value.bits());
    let dividend = value << shift;
    let mut quotient = &dividend / &fives;
    if !(dividend % fives).is_zero() {
        quotient.set_bit(0, true);
    }
    Some(Magnitude::of(&quotient, tens - shift as i32))
}
