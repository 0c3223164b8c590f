use num_bigint::BigInt;
use proptest::prelude::*;

use super::Signedness::{Signed, Signless, Unsigned};
use super::*;
use crate::limits::MAX_INTEGER_WIDTH;
use crate::num::seeded_runner;

fn decimal(int: &Int, signed: bool) -> String {
    let mut out = Vec::new();
    int.write_decimal(signed, &mut out);
    String::from_utf8(out).unwrap()
}

fn literal(text: &str, width: u32, signedness: Signedness) -> Option<Int> {
    Int::parse_literal(text.trim_start_matches('-').as_bytes(), text.starts_with('-'), width, signedness)
}

#[test]
fn an_int_is_two_words() {
    assert_eq!(size_of::<Int>(), 16);
}

#[test]
fn literals_are_accepted_up_to_each_bound_and_no_further() {
    for width in [1, 2, 8, 63, 64, 65, 72, 128, 129] {
        let half: BigInt = BigInt::ONE << (width - 1);
        for (signedness, least, past) in [
            (Signless, -&half, &half * 2),
            (Signed, -&half, half.clone()),
            (Unsigned, BigInt::ZERO, &half * 2),
        ] {
            for (value, fits) in [(&least - 1, false), (least, true), (&past - 1, true), (past, false)] {
                let want = fits.then(|| Int::from_bigint(width, &value));
                assert_eq!(Int::fitting(width, &value, signedness), want);
                assert!(value.to_i64().is_none_or(|word| Int::fitting_i64(width, word, signedness) == want));
                assert_eq!(literal(&format!("{value}"), width, signedness), want, "{value} in {width}");
                assert_eq!(literal(&format!("{value:#x}"), width, signedness), want, "{value} in {width}");
            }
        }
    }
}

#[test]
fn malformed_literals_are_refused() {
    for text in ["", "0x", "-0", "1a", "0xG", "+1", "1_000_000_000_000_000_000_000"] {
        assert_eq!(literal(text, 128, Signless), None, "{text}");
    }
}

#[test]
fn width_zero_holds_only_zero() {
    assert_eq!(literal("0", 0, Signed), Some(Int::from_i64(0, 7)));
    assert_eq!(literal("1", 0, Signless), None);
    assert_eq!(literal("-1", 0, Signless), None);
}

#[test]
fn the_widest_type_keeps_small_values_inline() {
    let int = literal("-1", MAX_INTEGER_WIDTH, Signless).unwrap();
    assert_eq!((int.to_i64(), int.to_u64(), int.count_ones()), (Some(-1), None, MAX_INTEGER_WIDTH));
}

#[test]
fn long_decimal_literals_round_trip() {
    let text = "9081726354".repeat(1000);
    assert_eq!(decimal(&literal(&text, 40_000, Signless).unwrap(), true), text);
    assert_eq!(literal(&format!("{}7", "0".repeat(9000)), 3, Unsigned), Some(Int::from_u64(3, 7)));
}

#[test]
fn bytes_round_trip_with_high_bits_clear() {
    let check = |(width, value, shift): (u32, i128, u32)| {
        let int = Int::from_bigint(width, &(value >> shift).into());
        let mut bytes = Vec::new();
        int.write_le_bytes(&mut bytes);
        prop_assert_eq!(bytes.len(), width.div_ceil(8) as usize);
        prop_assert_eq!(BigInt::from_bytes_le(Sign::Plus, &bytes), int.to_bigint(false));
        prop_assert_eq!(Int::from_le_bytes(width, &bytes), int);
        Ok(())
    };
    seeded_runner(2000).run(&(0u32..200, any::<i128>(), 0u32..128), check).unwrap();
}

/// Compares every operation with those of a pair of native types.
macro_rules! agrees_with_native {
    ($name:ident, $signed:ty, $unsigned:ty) => {
        #[test]
        fn $name() {
            const WIDTH: u32 = <$signed>::BITS;
            let int = |value: $signed| Int::from_bigint(WIDTH, &value.into());
            let uint = |value: $unsigned| Int::from_bigint(WIDTH, &value.into());
            let flagged = |(value, signed), (_, unsigned)| (int(value), Overflow { signed, unsigned });
            let operand = || {
                let scaled = (any::<$signed>(), 0..WIDTH).prop_map(|(value, shift)| value >> shift);
                prop_oneof![6 => scaled, 1 => Just(<$signed>::MIN), 1 => Just(-1), 1 => Just(0)]
            };
            let check = |(a, b, shift): ($signed, $signed, u32)| {
                let (x, y, ua, ub) = (int(a), int(b), a as $unsigned, b as $unsigned);
                prop_assert_eq!(x.add(&y), flagged(a.overflowing_add(b), ua.overflowing_add(ub)));
                prop_assert_eq!(x.sub(&y), flagged(a.overflowing_sub(b), ua.overflowing_sub(ub)));
                prop_assert_eq!(x.mul(&y), flagged(a.overflowing_mul(b), ua.overflowing_mul(ub)));
                prop_assert_eq!(x.div(&y, true), a.checked_div(b).map(int));
                prop_assert_eq!(x.div(&y, false), ua.checked_div(ub).map(uint));
                prop_assert_eq!(x.rem(&y, true), (b != 0).then(|| int(a.wrapping_rem(b))));
                prop_assert_eq!(x.rem(&y, false), ua.checked_rem(ub).map(uint));
                prop_assert_eq!(x.ceil_div(&y, false), (b != 0).then(|| uint(ua.div_ceil(ub))));
                let euclid = if b > 0 { x.floor_div(&y, true) } else { x.ceil_div(&y, true) };
                prop_assert_eq!(euclid, a.checked_div_euclid(b).map(int));
                prop_assert_eq!([x.and(&y), x.or(&y), x.xor(&y), x.not()], [a & b, a | b, a ^ b, !a].map(int));
                prop_assert_eq!([x.compare(&y, true), x.compare(&y, false)], [a.cmp(&b), ua.cmp(&ub)]);
                let amount = Int::from_u64(WIDTH, shift.into());
                let shifted = a.checked_shl(shift).map(|v| flagged((v, v >> shift != a), (0, ua << shift >> shift != ua)));
                prop_assert_eq!(x.shl(&amount), shifted);
                prop_assert_eq!(x.shr(&amount, true), a.checked_shr(shift).map(int));
                prop_assert_eq!(x.shr(&amount, false), ua.checked_shr(shift).map(uint));
                prop_assert_eq!(
                    [x.count_ones(), x.leading_zeros(), x.trailing_zeros()],
                    [a.count_ones(), a.leading_zeros(), a.trailing_zeros()]
                );
                prop_assert_eq!(decimal(&x.sext(200), true), a.to_string());
                prop_assert_eq!(decimal(&x.zext(200), true), ua.to_string());
                prop_assert_eq!(x.trunc(8).to_i64(), Some((a as i8).into()));
                Ok(())
            };
            seeded_runner(1000).run(&(operand(), operand(), 0..=WIDTH), check).unwrap();
            assert_eq!(Int::min_value(WIDTH, true), int(<$signed>::MIN));
            assert_eq!(Int::max_value(WIDTH, true), int(<$signed>::MAX));
            assert_eq!(Int::max_value(WIDTH, false), uint(<$unsigned>::MAX));
        }
    };
}

agrees_with_native!(arithmetic_agrees_at_16_bits, i16, u16);
agrees_with_native!(arithmetic_agrees_at_64_bits, i64, u64);
agrees_with_native!(arithmetic_agrees_at_128_bits, i128, u128);
