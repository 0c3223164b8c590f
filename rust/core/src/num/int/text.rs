//! Integer literals.

use num_bigint::{BigInt, BigUint};

use super::{Int, Signedness, word_in_range};

impl Int {
    /// Reads decimal or `0x` digits, which followed a minus sign if `negative`.
    ///
    /// Gives `None` if they are malformed or outside the type's range. As in MLIR, `-0` is in no range.
    #[inline]
    pub fn parse_literal(digits: &[u8], negative: bool, width: u32, signedness: Signedness) -> Option<Self> {
        let (digits, radix) = match digits {
            [b'0', b'x', rest @ ..] => (rest, 16),
            _ => (digits, 10),
        };
        if digits.is_empty() {
            return None;
        }
        let Some(magnitude) = parse_word(digits, radix) else {
            return Self::parse_long(digits, radix, negative, width, signedness);
        };
        if !word_in_range(width, signedness, negative, magnitude) {
            return None;
        }
        match (negative, 0i64.checked_sub_unsigned(magnitude)) {
            (false, _) => Some(Self::from_u64(width, magnitude)),
            (true, Some(0)) => None,
            (true, Some(value)) => Some(Self::from_i64(width, value)),
            (true, None) => Self::parse_long(digits, radix, negative, width, signedness),
        }
    }

    #[cold]
    fn parse_long(digits: &[u8], radix: u32, negative: bool, width: u32, range: Signedness) -> Option<Self> {
        let digits = &digits[digits.iter().take_while(|&&digit| digit == b'0').count()..];
        // Each digit after the first adds at least three bits, so most overflows show in the length.
        if digits.len() > width as usize / 3 + 1 {
            return None;
        }
        let magnitude = BigInt::from(parse_digits(digits, radix)?);
        Self::fitting(width, &if negative { -magnitude } else { magnitude }, range)
    }

    #[inline]
    pub fn write_decimal(&self, signed: bool, out: &mut Vec<u8>) {
        let mut buffer = itoa::Buffer::new();
        if signed && let Some(value) = self.to_i64() {
            out.extend_from_slice(buffer.format(value).as_bytes());
        } else if !signed && let Some(value) = self.to_u64() {
            out.extend_from_slice(buffer.format(value).as_bytes());
        } else {
            out.extend_from_slice(self.to_bigint(signed).to_string().as_bytes());
        }
    }
}

#[inline(always)]
fn parse_word(digits: &[u8], radix: u32) -> Option<u64> {
    digits.iter().try_fold(0u64, |word, &digit| {
        word.checked_mul(radix.into())?.checked_add(char::from(digit).to_digit(radix)?.into())
    })
}

/// Reads ASCII digits. `num-bigint` is quadratic in decimal digits, so a long run is read by halves.
pub(in crate::num) fn parse_digits(digits: &[u8], radix: u32) -> Option<BigUint> {
    if digits.len() <= 4096 || radix.is_power_of_two() {
        let well_formed = digits.iter().all(u8::is_ascii_alphanumeric);
        return BigUint::parse_bytes(digits, radix).filter(|_| well_formed);
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    let weight = BigUint::from(radix).pow(low.len().try_into().ok()?);
    Some(parse_digits(high, radix)? * weight + parse_digits(low, radix)?)
}
