//! The functions of a maths library. They are evaluated in Rust alone, so every machine folds them alike.

use nvvmcore::natives;
use nvvmcore::num::{Float, FloatFormat, Int};

use super::lanes::boolean;
use super::{BINARY, UNARY, each};

macro_rules! of_one {
    ($function:expr) => {
        each!(Float, |_, [a]| through_f64([a], |[a]| $function(a)))
    };
}

natives! {
    "float.acos" [UNARY] => of_one!(libm::acos);
    "float.acosh" [UNARY] => of_one!(acosh);
    "float.asin" [UNARY] => of_one!(libm::asin);
    "float.asinh" [UNARY] => of_one!(libm::asinh);
    "float.atan" [UNARY] => of_one!(libm::atan);
    "float.atanh" [UNARY] => of_one!(libm::atanh);
    "float.cbrt" [UNARY] => of_one!(libm::cbrt);
    "float.ceil" [UNARY] => of_one!(libm::ceil);
    "float.cos" [UNARY] => of_one!(libm::cos);
    "float.cosh" [UNARY] => of_one!(libm::cosh);
    "float.erf" [UNARY] => of_one!(libm::erf);
    "float.erfc" [UNARY] => of_one!(libm::erfc);
    "float.exp" [UNARY] => of_one!(libm::exp);
    "float.exp2" [UNARY] => of_one!(libm::exp2);
    "float.expm1" [UNARY] => of_one!(libm::expm1);
    "float.floor" [UNARY] => of_one!(libm::floor);
    "float.log" [UNARY] => of_one!(libm::log);
    "float.log10" [UNARY] => of_one!(libm::log10);
    "float.log1p" [UNARY] => of_one!(libm::log1p);
    "float.log2" [UNARY] => of_one!(libm::log2);
    "float.round" [UNARY] => of_one!(libm::round);
    "float.roundeven" [UNARY] => of_one!(libm::roundeven);
    "float.sin" [UNARY] => of_one!(libm::sin);
    "float.sinh" [UNARY] => of_one!(libm::sinh);
    "float.sqrt" [UNARY] => of_one!(libm::sqrt);
    "float.tan" [UNARY] => of_one!(libm::tan);
    "float.tanh" [UNARY] => of_one!(libm::tanh);
    "float.trunc" [UNARY] => of_one!(libm::trunc);
    "float.rsqrt" [UNARY] => each!(Float, |_, [a]| through_f64([a], |[a]| 1.0 / libm::sqrt(a)));
    "float.atan2" [BINARY] => each!(Float, |_, pair| through_f64(pair, |[y, x]| libm::atan2(y, x)));
    "float.pow" [BINARY] => each!(Float, |_, pair| through_f64(pair, |[base, power]| libm::pow(base, power)));
    "float.abs" [UNARY] => each!(Float, |_, [a]| Some(with_sign(a, false)));
    "float.copysign" [BINARY] => each!(Float, |_, [a, b]| Some(with_sign(a, b.is_negative())));
    "float.is_nan" [UNARY] => each!(Float, |_, [a]| Some(boolean(a.is_nan())));
    "float.is_infinite" [UNARY] => each!(Float, |_, [a]| Some(boolean(a.is_infinite())));
    "float.is_finite" [UNARY] => each!(Float, |_, [a]| Some(boolean(!a.is_nan() && !a.is_infinite())));
    "float.is_normal" [UNARY] => each!(Float, |_, [a]| is_normal(a).map(boolean));
    "int.abs" [UNARY] => each!(Int, |_, [a]| Some(if a.is_negative() { a.neg() } else { a }));
    "int.leading_zeros" [UNARY] => each!(Int, |_, [a]| count(&a, Int::leading_zeros));
    "int.trailing_zeros" [UNARY] => each!(Int, |_, [a]| count(&a, Int::trailing_zeros));
    "int.count_ones" [UNARY] => each!(Int, |_, [a]| count(&a, Int::count_ones));
    "int.pow" [BINARY] => each!(Int, |_, [base, power]| integer_power(base, &power));
}

/// The library's own gives numbers for some negative operands.
fn acosh(value: f64) -> f64 {
    if value < 1.0 { f64::NAN } else { libm::acosh(value) }
}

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
