//! Conversions between integers and floats of any size.

use nvvmcore::intern::dense::Scalar;
use nvvmcore::natives;
use nvvmcore::num::{Float, FloatFormat, Int, Overflow, Rounding};

use super::floats::keeps_subnormals;
use super::integers::wrapped;
use super::lanes::Site;
use super::{UNARY, each};

natives! {
    "cast.signed" [UNARY] => each!(Int, |site, [a]| Some(a.sext(site.result.width())));
    "cast.unsigned" ["[nonNeg]; in: _; out: _"]
        => each!(Int, |site, [a]| Some(unsigned(site, a)?.zext(site.result.width())));
    "cast.truncate" ["[overflowFlags]; in: _; out: _"] => each!(Int, truncate);
    "cast.float" ["[roundingmode] [fastmath] [fastmathFlags]; in: _; out: _"] => each!(Float, convert);
    "cast.signed_to_float" [UNARY] => each!(Int, |site, [a]| to_float(site, &a, true));
    "cast.unsigned_to_float" ["[nonNeg]; in: _; out: _"]
        => each!(Int, |site, [a]| to_float(site, &unsigned(site, a)?, false));
    "cast.float_to_signed" [UNARY] => each!(Float, |site, [a]| Some(a.to_int(site.result.width(), true)?.0));
    "cast.float_to_unsigned" [UNARY]
        => each!(Float, |site, [a]| Some(a.to_int(site.result.width(), false)?.0));
}

/// The operand, unless it breaks the op's promise that it is not negative.
fn unsigned(site: Site, a: Int) -> Option<Int> {
    (!a.is_negative() || site.op.attr("nonNeg").is_none()).then_some(a)
}

fn truncate(site: Site, [a]: [Int; 1]) -> Option<Int> {
    let low = a.trunc(site.result.width());
    let overflow = Overflow { signed: low.sext(a.width()) != a, unsigned: low.zext(a.width()) != a };
    wrapped(site, (low, overflow))
}

/// Targets differ in how they round to the small formats, and in whether they saturate.
fn rounded((result, inexact): (Float, bool)) -> Option<Float> {
    use FloatFormat::*;
    (!inexact || matches!(result.format(), F16 | BF16 | F32 | F64 | F80 | F128)).then_some(result)
}

fn convert(site: Site, [a]: [Float; 1]) -> Option<Float> {
    use Rounding::*;
    let Scalar::Float(format) = site.result else { return None };
    let rounding = match site.op.case("roundingmode") {
        None | Some("to_nearest_even") => NearestEven,
        Some("downward") => Downward,
        Some("upward") => Upward,
        Some("toward_zero") => TowardZero,
        Some("to_nearest_away") => NearestAway,
        Some(_) => return None,
    };
    let result = rounded(a.convert(format, rounding))?;
    (result.is_nan() == a.is_nan() && keeps_subnormals(site)).then_some(result)
}

fn to_float(site: Site, a: &Int, signed: bool) -> Option<Float> {
    let Scalar::Float(format) = site.result else { return None };
    rounded(Float::from_int(format, a, signed, Rounding::NearestEven))
}
