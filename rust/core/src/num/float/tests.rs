use proptest::prelude::*;
use rustc_apfloat::Float as _;
use rustc_apfloat::ieee::{Quad, X87DoubleExtended};

use super::FloatFormat::*;
use super::*;
use crate::num::{Int, seeded_runner};

fn text(float: Float) -> String {
    let mut out = Vec::new();
    let hex = float.write(&mut out);
    assert_eq!(hex, out.starts_with(b"0x"));
    String::from_utf8(out).unwrap()
}

fn parse(format: FloatFormat, text: &str) -> Float {
    match text.strip_prefix("0x") {
        Some(_) => Float::parse_bits(format, text.as_bytes()).unwrap(),
        None => Float::parse_decimal(format, text.trim_start_matches('-').as_bytes(), text.starts_with('-'))
            .unwrap(),
    }
}

/// Equal bits, or both NaN: the hardware's choice of NaN is its own.
fn same(ours: Float, format: FloatFormat, bits: impl Into<u128>) -> bool {
    let theirs = Float::from_bits(format, bits.into());
    ours == theirs || (ours.is_nan() && theirs.is_nan())
}

#[test]
fn formats_are_found_by_name_and_discriminant() {
    for (index, format) in FloatFormat::ALL.into_iter().enumerate() {
        assert_eq!(
            (format as usize, FloatFormat::from_name(format.name().as_bytes())),
            (index, Some(format))
        );
    }
}

#[test]
fn text_is_spelled_as_in_mlir() {
    for (format, literal, want) in [
        (F32, "-0.0", "-0.000000e+00"),
        (F32, "0.1", "1.000000e-01"),
        (F32, "0.7", "0.699999988"),
        (F32, "3.14159265", "3.14159274"),
        (F32, "16777216.0", "0x4B800000"),
        (F32, "1.2345678e-4", "1.23456775E-4"),
        (F32, "3.4028235e38", "3.40282347E+38"),
        (F64, "0.0012345678", "0.0012345678000000001"),
        (F64, "1.0e300", "1.000000e+300"),
        (F64, "1.0e999", "0x7FF0000000000000"),
        (F16, "0.1", "9.997550e-02"),
        (TF32, "-1.0e39", "0x7FC00"),
        (F8E4M3FN, "-1.0e39", "0xFF"),
        (F8E5M2FNUZ, "-0.0", "0.000000e+00"),
        (F8E5M2FNUZ, "1.0e39", "0x80"),
        (F8E8M0FNU, "0.0", "5.877470e-39"),
        (F8E8M0FNU, "3.0", "4.000000e+00"),
        (F6E2M3FN, "-1.0e39", "-7.500000e+00"),
        (F4E2M1FN, "0.75", "1.000000e+00"),
        (F32, "0x7F800005", "0x7F800005"),
    ] {
        assert_eq!(text(parse(format, literal)), want, "{literal} in {format:?}");
    }
}

#[test]
fn every_narrow_pattern_reads_back() {
    for format in FloatFormat::ALL.into_iter().filter(|format| format.width() <= 16) {
        for float in (0..1 << format.width()).map(|bits| Float::from_bits(format, bits)) {
            assert_eq!(parse(format, &text(float)), float);
            assert!(float.is_nan() || Float::from_f64(format, float.to_f64()) == float);
        }
    }
}

#[test]
fn wide_patterns_read_back() {
    let check = |bits: u128| {
        for float in [TF32, F32, F64, F80, F128].map(|format| Float::from_bits(format, bits)) {
            prop_assert_eq!(parse(float.format(), &text(float)), float);
        }
        Ok(())
    };
    seeded_runner(300).run(&any::<u128>(), check).unwrap();
}

#[test]
fn a_literal_is_rounded_once() {
    // Both are within half a double's step of the tie between 1 and its successor.
    assert_eq!(parse(F32, "1.00000005960464477539062500001").bits(), 0x3F80_0001);
    assert_eq!(parse(F32, "1.000000059604644775390625").bits(), 0x3F80_0000);
    assert_eq!(parse(F16, "65519.99999999999999999").bits(), 0x7BFF);
    let check = |(digits, exponent): (u128, i32)| {
        let literal = format!("0.{digits}e{exponent}");
        prop_assert_eq!(parse(F128, &literal).bits(), literal.parse::<Quad>().unwrap().to_bits());
        prop_assert_eq!(parse(F80, &literal).bits(), literal.parse::<X87DoubleExtended>().unwrap().to_bits());
        Ok(())
    };
    seeded_runner(200).run(&(any::<u128>(), prop_oneof![-50..50, -5100..5100, -4970..-4925]), check).unwrap();
}

#[test]
fn extreme_literals_keep_their_value() {
    let zeros = "0".repeat(100_000);
    assert!(parse(F128, "1.0e99999999999999999999999").is_infinite());
    assert!(parse(F80, "1.0e-99999999999999999999999").is_zero());
    assert_eq!(parse(F128, &format!("0.{zeros}1e100001")).to_f64(), 1.0);
    assert_eq!(parse(F16, &format!("2049.{zeros}1")).to_f64(), 2050.0);
    assert_eq!(parse(F16, &format!("2049.{zeros}")).to_f64(), 2048.0);
}

#[test]
fn text_that_is_no_value_of_the_format_is_refused() {
    for literal in ["", "inf", "nan", "-1.0", "1.0e", "1.0x"] {
        assert_eq!(Float::parse_decimal(F32, literal.as_bytes(), false), None, "{literal}");
    }
    assert_eq!(Float::parse_decimal(F8E8M0FNU, b"1.0", true), None);
    assert_eq!(Float::parse_bits(TF32, b"0x80000"), None);
}

#[test]
fn arithmetic_agrees_with_the_hardware() {
    let check = |bits: [u64; 3]| {
        let [a, b, c] = bits.map(f64::from_bits);
        let [x, y, z] = [a, b, c].map(|value| Float::from_f64(F64, value));
        let ours = [x.add(y), x.sub(y), x.mul(y), x.div(y), x.rem(y), x.fma(y, z), x.neg()];
        for (ours, theirs) in ours.into_iter().zip([a + b, a - b, a * b, a / b, a % b, a.mul_add(b, c), -a]) {
            prop_assert!(same(ours, F64, theirs.to_bits()), "{ours:?} is not {theirs}");
        }
        prop_assert_eq!(x.compare(y), a.partial_cmp(&b));
        prop_assert!(same(Float::from_f64(F32, a), F32, (a as f32).to_bits()));
        let from_int = Float::from_int(F32, &Int::from_u64(64, bits[0]), true, Rounding::NearestEven).0;
        prop_assert!(same(from_int, F32, (bits[0] as i64 as f32).to_bits()));
        let to_int = (a.trunc().abs() < 1e18).then(|| (Int::from_i64(64, a as i64), a.fract() != 0.0));
        prop_assert!(to_int.is_none() || x.to_int(64, true) == to_int);
        Ok(())
    };
    let special = prop::sample::select(vec![0.0, -0.0, 1.0, f64::INFINITY, f64::NAN, f64::MAX, 5e-324]);
    let operand =
        prop_oneof![any::<u64>(), (-1e3..1e3).prop_map(f64::to_bits), special.prop_map(f64::to_bits)];
    seeded_runner(2000).run(&[operand.clone(), operand.clone(), operand], check).unwrap();
}

#[test]
fn conversion_follows_the_rounding_mode() {
    use Rounding::*;
    for (value, want) in [
        (2049.0, [2048.0, 2048.0, 2050.0, 2048.0, 2050.0]),
        (-2049.0, [-2048.0, -2050.0, -2048.0, -2048.0, -2050.0]),
        (1e9, [f64::INFINITY, 65504.0, f64::INFINITY, 65504.0, f64::INFINITY]),
        (1e-300, [0.0, 0.0, 1.0 / 16_777_216.0, 0.0, 0.0]),
    ] {
        for (rounding, want) in [NearestEven, Downward, Upward, TowardZero, NearestAway].into_iter().zip(want)
        {
            let (result, inexact) = Float::from_f64(F64, value).convert(F16, rounding);
            assert_eq!((result.to_f64(), inexact), (want, true), "{value} {rounding:?}");
        }
    }
    assert_eq!(parse(F32, "0x7FC02000").convert(F16, NearestEven), (parse(F16, "0x7E01"), false));
    assert_eq!(parse(F32, "0x7F800000").convert(F8E4M3FN, NearestEven), (parse(F8E4M3FN, "0x7F"), true));
}

#[test]
fn integers_out_of_range_are_not_converted() {
    assert_eq!(parse(F32, "128.0").to_int(8, true), None);
    assert_eq!(parse(F32, "-1.0").to_int(8, false), None);
    assert_eq!(parse(F32, "-0.5").to_int(8, false), Some((Int::from_u64(8, 0), true)));
    let huge = Int::max_value(100_000, false);
    assert!(Float::from_int(F128, &huge, false, Rounding::NearestEven).0.is_infinite());
}
