//! MLIR's text for a float.
//!
//! Its digits are neither the shortest nor correctly rounded, so no library gives them. Take the number's
//! whole decimal expansion as an integer; cut off as many digits as its length in bits shows to be spare;
//! round what remains half up.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{Float, Magnitude};

/// The significant digits of the short form, which is padded to six after the point.
const SHORT_DIGITS: u32 = 6;
/// The long form turns to an exponent where it would need more padding zeros than this.
const MAX_PADDING: i32 = 3;

impl Float {
    /// Appends text that parses back to the same bits, and tells whether it is the bits in hex.
    ///
    /// The text is the short form if that is enough, or else the long form if it has a point.
    pub fn write(&self, out: &mut Vec<u8>) -> bool {
        let start = out.len();
        if self.write_decimal(out) {
            return false;
        }
        out.truncate(start);
        out.extend_from_slice(b"0x");
        let bits = self.bits();
        let nibbles = (0..=bits.max(1).ilog2() / 4).rev().map(|place| (bits >> (4 * place)) as usize & 0xF);
        out.extend(nibbles.map(|nibble| b"0123456789ABCDEF"[nibble]));
        true
    }

    fn write_decimal(self, out: &mut Vec<u8>) -> bool {
        if self.is_negative() {
            out.push(b'-');
        }
        let expansion = match self.magnitude() {
            Magnitude::Finite { significand, exponent } => Expansion::new(significand, exponent),
            Magnitude::Zero => {
                out.extend_from_slice(b"0.000000e+00");
                return true;
            }
            Magnitude::Infinite | Magnitude::Nan { .. } => return false,
        };
        let start = out.len();
        let (digits, tens) = expansion.leading_digits(SHORT_DIGITS);
        write_short(digits as u32, tens, out);
        // This many digits tell any two values of the format apart.
        let precision = 2 + decimal_digits_in(self.format.precision());
        if precision < SHORT_DIGITS
            || Self::parse_decimal(self.format, &out[start..], self.is_negative()) == Some(self)
        {
            return true;
        }
        out.truncate(start);
        let (digits, tens) = expansion.leading_digits(precision);
        write_long(digits, tens, precision, out)
    }
}

/// How many decimal digits `bits` bits are sure to hold, by the estimate of log 2 that MLIR uses.
fn decimal_digits_in(bits: u32) -> u32 {
    bits * 59 / 196
}

/// The number `odd * 2^twos`. Its digits, with the point left out, make an integer of `bits` bits.
struct Expansion {
    odd: u128,
    twos: i32,
    bits: u32,
}

impl Expansion {
    fn new(significand: u128, exponent: i32) -> Self {
        let zeros = significand.trailing_zeros();
        let (odd, twos) = (significand >> zeros, exponent + zeros as i32);
        let log =
            if twos >= 0 { odd.ilog2() + twos as u32 } else { ilog2_times_fives(odd, twos.unsigned_abs()) };
        Self { odd, twos, bits: log + 1 }
    }

    /// At most `count` digits, and the power of ten that they stand at.
    fn leading_digits(&self, count: u32) -> (u128, i32) {
        let spare = decimal_digits_in(self.bits.saturating_sub((count * 196).div_ceil(59)));
        let mut tens = self.twos.min(0) + spare as i32;
        let mut digits = scale(self.odd, self.twos - tens, -tens);
        let limit = FIVES[count as usize] << count;
        while digits >= limit {
            let decides_rounding = digits < limit * 10;
            digits = (digits + if decides_rounding { 5 } else { 0 }) / 10;
            tens += 1;
        }
        (digits, tens)
    }
}

/// The powers of five that fit 128 bits.
static FIVES: [u128; 56] = {
    let mut powers = [1; 56];
    let mut index = 1;
    while index < powers.len() {
        powers[index] = powers[index - 1] * 5;
        index += 1;
    }
    powers
};

/// The floor of the binary logarithm of `value * 5^fives`.
fn ilog2_times_fives(value: u128, fives: u32) -> u32 {
    if let Some(product) = FIVES.get(fives as usize).and_then(|power| power.checked_mul(value)) {
        return product.ilog2();
    }
    // The estimate is off by less than 1e-10, which matters only next to a whole number.
    let estimate = (value as f64).log2() + f64::from(fives) * (std::f64::consts::LOG2_10 - 1.0);
    if (estimate - 1e-9) as u32 == (estimate + 1e-9) as u32 {
        return estimate as u32;
    }
    (BigUint::from(5u8).pow(fives) * value).bits() as u32 - 1
}

/// The floor of `value * 2^twos * 5^fives`, which must fit the result.
fn scale(value: u128, twos: i32, fives: i32) -> u128 {
    let (left, right) = (twos.max(0).unsigned_abs(), twos.min(0).unsigned_abs());
    let (times, over) = (fives.max(0).unsigned_abs(), fives.min(0).unsigned_abs());
    if let (Some(factor), Some(&divisor)) = (FIVES.get(times as usize), FIVES.get(over as usize))
        && let Some(product) = factor.checked_mul(value)
        && left <= product.leading_zeros()
    {
        let shifted = product << left >> right;
        return if divisor == 1 { shifted } else { shifted / divisor };
    }
    let five = BigUint::from(5u8);
    (((five.pow(times) * value) << left >> right) / five.pow(over)).to_u128().unwrap_or(u128::MAX)
}

/// Writes `digits * 10^tens` as in `1.250000e+02`.
fn write_short(digits: u32, tens: i32, out: &mut Vec<u8>) {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(digits).as_bytes();
    let mut text = *b"0.000000e";
    text[0] = digits[0];
    text[2..=digits.len()].copy_from_slice(&digits[1..]);
    out.extend_from_slice(&text);
    write_exponent(tens + digits.len() as i32 - 1, true, out);
}

/// Writes `digits * 10^tens` as in `0.0125` or `1.25E-7`, unless it would look like an integer.
fn write_long(digits: u128, tens: i32, precision: u32, out: &mut Vec<u8>) -> bool {
    let mut buffer = itoa::Buffer::new();
    let padded = buffer.format(digits);
    let digits = padded.trim_end_matches('0').as_bytes();
    let before_point = tens + padded.len() as i32;
    let zeros_before_point = before_point - digits.len() as i32;
    if zeros_before_point > MAX_PADDING || before_point > precision as i32 || before_point <= -MAX_PADDING {
        out.extend_from_slice(&[digits[0], b'.']);
        out.extend_from_slice(if digits.len() > 1 { &digits[1..] } else { b"0" });
        out.push(b'E');
        write_exponent(before_point - 1, false, out);
    } else if zeros_before_point >= 0 {
        return false;
    } else if before_point > 0 {
        let (whole, fraction) = digits.split_at(before_point as usize);
        out.extend_from_slice(whole);
        out.push(b'.');
        out.extend_from_slice(fraction);
    } else {
        out.extend_from_slice(b"0.");
        out.resize(out.len() + before_point.unsigned_abs() as usize, b'0');
        out.extend_from_slice(digits);
    }
    true
}

fn write_exponent(exponent: i32, two_digits: bool, out: &mut Vec<u8>) {
    out.push(if exponent < 0 { b'-' } else { b'+' });
    if two_digits && exponent.abs() < 10 {
        out.push(b'0');
    }
    out.extend_from_slice(itoa::Buffer::new().format(exponent.unsigned_abs()).as_bytes());
}
