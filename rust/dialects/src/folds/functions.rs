//! The functions of a maths library. They are evaluated in Rust alone, so every machine folds them alike.

use nvvmcore::natives::Table;
use nvvmcore::num::{Float, FloatFormat, Int};

use super::each;
use super::lanes::boolean;

macro_rules! of_one {
    ($name:literal, $function:expr) => {
        ($name, each!(Float, |_, [a]| through_f64([a], |[a]| $function(a))))
    };
}

pub const NATIVES: Table = &[
    of_one!("float.acos", libm::acos),
    of_one!("float.acosh", libm::acosh),
    of_one!("float.asin", libm::asin),
    of_one!("float.asinh", libm::asinh),
    of_one!("float.atan", libm::atan),
    of_one!("float.atanh", libm::atanh),
    of_one!("float.cbrt", libm::cbrt),
    of_one!("float.ceil", libm::ceil),
    of_one!("float.cos", libm::cos),
    of_one!("float.cosh", libm::cosh),
    of_one!("float.erf", libm::erf),
    of_one!("float.erfc", libm::erfc),
    of_one!("float.exp", libm::exp),
    of_one!("float.exp2", libm::exp2),
    of_one!("float.expm1", libm::expm1),
    of_one!("float.floor", libm::floor),
    of_one!("float.log", libm::log),
    of_one!("float.log10", libm::log10),
    of_one!("float.log1p", libm::log1p),
    of_one!("float.log2", libm::log2),
    of_one!("float.round", libm::round),
    of_one!("float.roundeven", libm::roundeven),
    of_one!("float.sin", libm::sin),
    of_one!("float.sinh", libm::sinh),
    of_one!("float.sqrt", libm::sqrt),
    of_one!("float.tan", libm::tan),
    of_one!("float.tanh", libm::tanh),
    of_one!("float.trunc", libm::trunc),
    ("float.rsqrt", each!(Float, |_, [a]| through_f64([a], |[a]| 1.0 / libm::sqrt(a)))),
    ("float.atan2", each!(Float, |_, pair| through_f64(pair, |[y, x]| libm::atan2(y, x)))),
    ("float.pow", each!(Float, |_, pair| through_f64(pair, |[base, power]| libm::pow(base, power)))),
    ("float.abs", each!(Float, |_, [a]| Some(with_sign(a, false)))),
    ("float.copysign", each!(Float, |_, [a, b]| Some(with_sign(a, b.is_negative())))),
    ("float.is_nan", each!(Float, |_, [a]| Some(boolean(a.is_nan())))),
    ("float.is_infinite", each!(Float, |_, [a]| Some(boolean(a.is_infinite())))),
    ("float.is_finite", each!(Float, |_, [a]| Some(boolean(!a.is_nan() && !a.is_infinite())))),
    ("float.is_normal", each!(Float, |_, [a]| is_normal(a).map(boolean))),
    ("int.abs", each!(Int, |_, [a]| Some(if a.is_negative() { a.neg() } else { a }))),
    ("int.leading_zeros", each!(Int, |_, [a]| count(&a, Int::leading_zeros))),
    ("int.trailing_zeros", each!(Int, |_, [a]| count(&a, Int::trailing_zeros))),
    ("int.count_ones", each!(Int, |_, [a]| count(&a, Int::count_ones))),
    ("int.pow", each!(Int, |_, [base, power]| integer_power(base, &power))),
];

/// Whether f64 holds every value of a format, which has infinities and NaNs for the results that need them.
fn is_common(format: FloatFormat) -> bool {
    matches!(format, FloatFormat::F16 | FloatFormat::BF16 | FloatFormat::F32 | FloatFormat::F64)
}

fn through_f64<const N: usize>(operands: [Float; N], function: fn([f64; N]) -> f64) -> Option<Float> {
    let format = Some(operands[0].format()).filter(|&format| is_common(format))?;
    let result = function(operands.map(Float::to_f64));
    // Processors differ in the sign of the NaN that they make.
    Some(Float::from_f64(format, if result.is_nan() { f64::NAN } else { result }))
}

fn with_sign(value: Float, negative: bool) -> Float {
    if value.is_negative() == negative { value } else { value.neg() }
}

fn is_normal(value: Float) -> Option<bool> {
    let exponent = with_sign(value, false).bits() >> (value.format().precision() - 1);
    is_common(value.format()).then(|| exponent != 0 && !value.is_nan() && !value.is_infinite())
}

fn count(value: &Int, bits: fn(&Int) -> u32) -> Option<Int> {
    Some(Int::from_u64(value.width(), bits(value).into()))
}

/// Zero has no negative power, and that of any base but 1 and -1 rounds to zero.
fn integer_power(mut square: Int, power: &Int) -> Option<Int> {
    let (width, mut bits) = (square.width(), power.to_i64()? as u64);
    if power.is_negative() && !square.is_one() && !square.is_all_ones() {
        return (!square.is_zero()).then(|| Int::from_u64(width, 0));
    }
    let mut result = Int::from_u64(width, 1);
    while bits != 0 {
        if bits & 1 == 1 {
            result = result.mul(&square).0;
        }
        (square, bits) = (square.mul(&square).0, bits >> 1);
    }
    Some(result)
}
