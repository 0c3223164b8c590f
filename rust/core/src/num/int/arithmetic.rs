//! The arithmetic of constant folding. Each operation is done on exact numbers and then wrapped.
//!
//! The two operands have one width, which is also the result's.

use std::cmp::Ordering;

use num_bigint::{BigInt, Sign};
use num_traits::Zero;

use super::{Int, Signedness, fits};

/// Which readings of an operation's operands have a result that the width cannot hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overflow {
    pub signed: bool,
    pub unsigned: bool,
}

impl Int {
    /// The least value of a width.
    pub fn min_value(width: u32, signed: bool) -> Self {
        match width {
            1.. if signed => Self::from_bigint(width, &-(BigInt::ONE << (width - 1))),
            _ => Self::from_i64(width, 0),
        }
    }

    /// The greatest value of a width.
    pub fn max_value(width: u32, signed: bool) -> Self {
        Self::min_value(width, signed).not()
    }

    pub fn add(&self, other: &Self) -> (Self, Overflow) {
        self.overflowing(|signed| self.to_bigint(signed) + other.to_bigint(signed))
    }

    pub fn sub(&self, other: &Self) -> (Self, Overflow) {
        self.overflowing(|signed| self.to_bigint(signed) - other.to_bigint(signed))
    }

    pub fn mul(&self, other: &Self) -> (Self, Overflow) {
        self.overflowing(|signed| self.to_bigint(signed) * other.to_bigint(signed))
    }

    /// The high half of the product at twice the width.
    pub fn mul_high(&self, other: &Self, signed: bool) -> Self {
        self.wrap(&((self.to_bigint(signed) * other.to_bigint(signed)) >> self.width()))
    }

    pub fn neg(&self) -> Self {
        self.wrap(&-self.to_bigint(true))
    }

    /// The quotient rounded toward zero. Like its kin, `None` if it is undefined or overflows.
    pub fn div(&self, other: &Self, signed: bool) -> Option<Self> {
        self.quotient(other, signed, Sign::NoSign)
    }

    pub fn floor_div(&self, other: &Self, signed: bool) -> Option<Self> {
        self.quotient(other, signed, Sign::Minus)
    }

    pub fn ceil_div(&self, other: &Self, signed: bool) -> Option<Self> {
        self.quotient(other, signed, Sign::Plus)
    }

    /// The remainder of [`Int::div`], or `None` if the divisor is zero. A remainder never overflows.
    pub fn rem(&self, other: &Self, signed: bool) -> Option<Self> {
        (!other.is_zero()).then(|| self.wrap(&(self.to_bigint(signed) % other.to_bigint(signed))))
    }

    pub fn and(&self, other: &Self) -> Self {
        self.wrap(&(self.to_bigint(true) & other.to_bigint(true)))
    }

    pub fn or(&self, other: &Self) -> Self {
        self.wrap(&(self.to_bigint(true) | other.to_bigint(true)))
    }

    pub fn xor(&self, other: &Self) -> Self {
        self.wrap(&(self.to_bigint(true) ^ other.to_bigint(true)))
    }

    pub fn not(&self) -> Self {
        self.wrap(&!self.to_bigint(true))
    }

    /// Shifts left. `None` unless `amount` is less than the width.
    pub fn shl(&self, amount: &Self) -> Option<(Self, Overflow)> {
        let amount = self.shift_amount(amount)?;
        Some(self.overflowing(|signed| self.to_bigint(signed) << amount))
    }

    /// Shifts right, copying the sign bit if `signed`. `None` unless `amount` is less than the width.
    pub fn shr(&self, amount: &Self, signed: bool) -> Option<Self> {
        Some(self.wrap(&(self.to_bigint(signed) >> self.shift_amount(amount)?)))
    }

    pub fn compare(&self, other: &Self, signed: bool) -> Ordering {
        self.to_bigint(signed).cmp(&other.to_bigint(signed))
    }

    pub fn zext(&self, width: u32) -> Self {
        Self::from_bigint(width, &self.to_bigint(false))
    }

    pub fn sext(&self, width: u32) -> Self {
        Self::from_bigint(width, &self.to_bigint(true))
    }

    /// The low `width` bits.
    pub fn trunc(&self, width: u32) -> Self {
        self.sext(width)
    }

    pub fn count_ones(&self) -> u32 {
        self.to_bigint(false).magnitude().count_ones() as u32
    }

    pub fn leading_zeros(&self) -> u32 {
        if self.is_negative() { 0 } else { self.width() - self.to_bigint(true).bits() as u32 }
    }

    pub fn trailing_zeros(&self) -> u32 {
        self.to_bigint(true).trailing_zeros().map_or(self.width(), |zeros| zeros as u32)
    }

    fn wrap(&self, exact: &BigInt) -> Self {
        Self::from_bigint(self.width(), exact)
    }

    fn overflowing(&self, exact: impl Fn(bool) -> BigInt) -> (Self, Overflow) {
        let result = exact(true);
        let signed = !fits(self.width(), &result, Signedness::Signed);
        let unsigned = !fits(self.width(), &exact(false), Signedness::Unsigned);
        (self.wrap(&result), Overflow { signed, unsigned })
    }

    /// Divides, rounding toward the infinity of sign `toward`, or toward zero if there is none.
    fn quotient(&self, other: &Self, signed: bool, toward: Sign) -> Option<Self> {
        let (dividend, divisor) = (self.to_bigint(signed), other.to_bigint(signed));
        let mut quotient = dividend.checked_div(&divisor)?;
        if dividend.sign() * divisor.sign() == toward && !(dividend % divisor).is_zero() {
            quotient += if toward == Sign::Plus { 1 } else { -1 };
        }
        let range = if signed { Signedness::Signed } else { Signedness::Unsigned };
        Self::fitting(self.width(), &quotient, range)
    }

    fn shift_amount(&self, amount: &Self) -> Option<u64> {
        amount.to_u64().filter(|&amount| amount < u64::from(self.width()))
    }
}
