//! Between bit patterns and the numbers they spell. All rounding happens here, for every format.
//!
//! A *code* is the exponent field followed by the fraction, with no sign and no explicit leading bit.
//! Codes are ordered as their numbers are, so a carry out of the fraction lands in the right place.

use super::format::{Layout, Specials};
use super::{Float, FloatFormat, Rounding};

/// A value without its sign.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Magnitude {
    Zero,
    /// `significand * 2^exponent`; the significand is not zero.
    Finite {
        significand: u128,
        exponent: i32,
    },
    Infinite,
    /// The payload is the fraction, shifted so that the quiet bit is the highest.
    Nan {
        payload: u128,
    },
}

/// What rounding dropped, against one unit in the last place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Dropped {
    Nothing,
    UnderHalf,
    Half,
    OverHalf,
}

const F80_LEADING_BIT: u128 = 1 << 63;

#[inline]
fn ones(count: u32) -> u128 {
    (1 << count) - 1
}

impl Layout {
    #[inline]
    fn fraction_bits(&self) -> u32 {
        self.precision - 1
    }

    #[inline]
    fn all_ones_code(&self) -> u128 {
        ones(self.exponent_bits + self.fraction_bits())
    }

    #[inline]
    fn largest_finite_code(&self) -> u128 {
        match self.specials {
            Specials::Ieee => self.all_ones_code() - (1 << self.fraction_bits()),
            Specials::NanAllOnes => self.all_ones_code() - 1,
            Specials::NanNegativeZero | Specials::None => self.all_ones_code(),
        }
    }
}

impl Float {
    #[inline(always)]
    pub(super) fn magnitude(self) -> Magnitude {
        let layout = self.format.layout();
        let fraction_bits = layout.fraction_bits();
        let mut code = self.bits() & !self.format.sign_bit();
        if self.format == FloatFormat::F80 {
            // The x87 refuses a pattern whose explicit leading bit contradicts its exponent.
            if (code >> 64 != 0) != (code & F80_LEADING_BIT != 0) {
                return Magnitude::Nan { payload: code << 65 };
            }
            code = code >> 64 << 63 | code & ones(63);
        }
        let fraction = code & ones(fraction_bits);
        if code > layout.largest_finite_code() {
            return match (layout.specials, fraction) {
                (Specials::Ieee, 0) => Magnitude::Infinite,
                (Specials::Ieee, _) => Magnitude::Nan { payload: fraction << (128 - fraction_bits) },
                _ => Magnitude::Nan { payload: 0 },
            };
        }
        let field = (code >> fraction_bits) as i32;
        let exponent = field - layout.bias - fraction_bits as i32;
        if field != 0 || !self.format.is_signed() {
            Magnitude::Finite { significand: fraction | 1 << fraction_bits, exponent }
        } else if fraction != 0 {
            Magnitude::Finite { significand: fraction, exponent: exponent + 1 }
        } else if layout.specials == Specials::NanNegativeZero && self.is_negative() {
            Magnitude::Nan { payload: 0 }
        } else {
            Magnitude::Zero
        }
    }

    /// The value of `format` that `rounding` picks, and what that dropped.
    ///
    /// A format with no infinity gives NaN for one, and a format with no NaN gives its largest number
    /// for both. NaNs come out quiet.
    #[inline(always)]
    pub(super) fn encode(
        format: FloatFormat,
        negative: bool,
        magnitude: Magnitude,
        rounding: Rounding,
    ) -> (Self, Dropped) {
        let layout = format.layout();
        let largest = layout.largest_finite_code();
        let exact_if = |exact| if exact { Dropped::Nothing } else { Dropped::OverHalf };
        let (code, dropped) = match magnitude {
            Magnitude::Zero => {
                let has_sign = !negative || layout.specials != Specials::NanNegativeZero;
                (0, exact_if(format.is_signed() && has_sign))
            }
            Magnitude::Finite { .. } if negative && !format.is_signed() => (largest + 1, Dropped::OverHalf),
            Magnitude::Finite { significand, exponent } => {
                match round(format, negative, significand, exponent, rounding) {
                    (code, dropped) if code <= largest => (code, dropped),
                    (_, dropped) => {
                        let stays_finite = !rounding.moves_outward(negative, Dropped::OverHalf, false);
                        let dropped = if dropped == Dropped::Half { dropped } else { Dropped::OverHalf };
                        (largest + u128::from(!stays_finite), dropped)
                    }
                }
            }
            Magnitude::Infinite => (largest + 1, exact_if(layout.specials == Specials::Ieee)),
            Magnitude::Nan { payload } if layout.specials == Specials::Ieee => {
                let fraction = (payload | 1 << 127) >> (128 - layout.fraction_bits());
                (largest + 1 + fraction, exact_if(payload << layout.fraction_bits() == 0))
            }
            Magnitude::Nan { payload } => {
                (largest + 1, exact_if(layout.specials != Specials::None && payload << 1 == 0))
            }
        };
        (Self::from_code(format, negative, code), dropped)
    }

    /// A code just past the largest number stands for whatever the format overflows to.
    #[inline]
    fn from_code(format: FloatFormat, negative: bool, code: u128) -> Self {
        let layout = format.layout();
        let sign = if negative { format.sign_bit() } else { 0 };
        let bits = match layout.specials {
            Specials::NanNegativeZero if code == 0 => 0,
            Specials::NanNegativeZero if code > layout.all_ones_code() => format.sign_bit(),
            Specials::None => sign | code.min(layout.all_ones_code()),
            _ if format == FloatFormat::F80 && code >> 63 != 0 => {
                sign | code >> 63 << 64 | F80_LEADING_BIT | code & ones(63)
            }
            _ => sign | code,
        };
        Self::from_bits(format, bits)
    }
}

/// The code of a rounded number, which is past the largest if it overflows.
#[inline(always)]
fn round(
    format: FloatFormat,
    negative: bool,
    significand: u128,
    exponent: i32,
    rounding: Rounding,
) -> (u128, Dropped) {
    let layout = format.layout();
    let fraction_bits = layout.fraction_bits();
    let leading_field = exponent + significand.ilog2() as i32 + layout.bias;
    let lowest_normal_field = i32::from(format.is_signed());
    if leading_field >= 1 << layout.exponent_bits {
        return (layout.all_ones_code() + 1, Dropped::OverHalf);
    }
    if leading_field < 0 && !format.is_signed() {
        return (0, Dropped::OverHalf);
    }
    let field = leading_field.max(lowest_normal_field);
    let excess = field - layout.bias - fraction_bits as i32 - exponent;
    let (kept, dropped) = shift_right(significand, excess);
    let kept = kept + u128::from(rounding.moves_outward(negative, dropped, kept & 1 == 1));
    // A normal significand's leading bit adds one to the field, and a subnormal's adds nothing.
    (((field as u128) << fraction_bits) + kept - (1 << fraction_bits), dropped)
}

/// Shifts right, or left if `amount` is negative, and weighs the bits that fell off.
#[inline]
fn shift_right(value: u128, amount: i32) -> (u128, Dropped) {
    const HALF: u128 = 1 << 127;
    let (kept, lost) = match amount {
        ..=0 => (value << -amount, 0),
        1..128 => (value >> amount, value << (128 - amount)),
        128 => (0, value),
        _ => (0, value.min(1)),
    };
    let dropped = match lost {
        0 => Dropped::Nothing,
        1..HALF => Dropped::UnderHalf,
        HALF => Dropped::Half,
        _ => Dropped::OverHalf,
    };
    (kept, dropped)
}

impl Rounding {
    /// Whether a truncated magnitude, whose last bit is `odd`, has to grow by one unit.
    #[inline]
    fn moves_outward(self, negative: bool, dropped: Dropped, odd: bool) -> bool {
        match self {
            Self::NearestEven => dropped == Dropped::OverHalf || (dropped == Dropped::Half && odd),
            Self::NearestAway => dropped >= Dropped::Half,
            Self::TowardZero => false,
            Self::Upward => dropped != Dropped::Nothing && !negative,
            Self::Downward => dropped != Dropped::Nothing && negative,
        }
    }
}
