//! The contents of dense elements and dense arrays.

mod elements;
mod sparse;

use std::borrow::Cow;

use super::{Type, TypeData};
use crate::Context;
use crate::num::{Float, FloatFormat, Int};

/// What a number in a [`Packed`] is. `index` is a 64-bit integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Int(u32),
    Float(FloatFormat),
}

impl Scalar {
    #[inline]
    pub fn width(self) -> u32 {
        match self {
            Self::Int(width) => width,
            Self::Float(format) => format.width(),
        }
    }

    /// The bytes that one takes in a [`Packed`]: at least one.
    #[inline]
    pub fn size(self) -> usize {
        self.width().div_ceil(8).max(1) as usize
    }
}

impl Context {
    /// How values of `ty` are packed, if it is an integer, index or float type.
    #[inline]
    pub fn scalar(&self, ty: Type) -> Option<Scalar> {
        match self[ty] {
            TypeData::Float(format) => Some(Scalar::Float(format)),
            _ => self.int_layout(ty).map(|(width, _)| Scalar::Int(width)),
        }
    }

    /// The type of a complex type's parts, or any other type as it is, and whether it was complex.
    pub fn complex_parts(&self, ty: Type) -> (Type, bool) {
        if let TypeData::Complex(part) = self[ty] { (part, true) } else { (ty, false) }
    }
}

/// A run of scalars, each in whole little-endian bytes. Unused high bits are zero, so equal bytes mean
/// equal values.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Packed {
    scalar: Scalar,
    bytes: Vec<u8>,
}

impl Packed {
    pub fn new(scalar: Scalar) -> Self {
        Self::with_capacity(scalar, 0)
    }

    pub fn with_capacity(scalar: Scalar, count: usize) -> Self {
        // A scalar is appended as whole words and then cut to size.
        let slack = if count == 0 { 0 } else { size_of::<u128>() };
        Self { scalar, bytes: Vec::with_capacity(count * scalar.size() + slack) }
    }

    /// Takes `bytes` and clears their unused bits. `None` unless they are a whole number of scalars.
    pub fn from_bytes(scalar: Scalar, mut bytes: Vec<u8>) -> Option<Self> {
        let size = scalar.size();
        if !bytes.len().is_multiple_of(size) {
            return None;
        }
        if let used @ 0..8 = scalar.width() as usize - (size - 1) * 8 {
            bytes.chunks_exact_mut(size).for_each(|value| value[size - 1] &= (1 << used) - 1);
        }
        Some(Self { scalar, bytes })
    }

    /// Each value is sign-extended or truncated to `width` bits.
    pub fn from_i64s(width: u32, values: impl IntoIterator<Item = i64>) -> Self {
        let values = values.into_iter();
        let mut packed = Self::with_capacity(Scalar::Int(width), values.size_hint().0);
        values.for_each(|value| packed.push_int(&Int::from_i64(width, value)));
        packed
    }

    /// Appends an integer, sign-extended or truncated if it has another width.
    #[inline]
    pub fn push_int(&mut self, value: &Int) {
        match self.scalar.width() {
            0 => self.bytes.push(0),
            width if width == value.width() => value.write_le_bytes(&mut self.bytes),
            width => value.sext(width).write_le_bytes(&mut self.bytes),
        }
    }

    /// Appends a float, which must have this run's format.
    #[inline]
    pub fn push_float(&mut self, value: Float) {
        debug_assert_eq!(self.scalar, Scalar::Float(value.format()));
        let end = self.bytes.len() + self.scalar.size();
        self.bytes.extend_from_slice(&value.bits().to_le_bytes());
        self.bytes.truncate(end);
    }

    #[inline]
    pub fn scalar(&self) -> Scalar {
        self.scalar
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.bytes.len() / self.scalar.size()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The bits of the scalar at `index`.
    #[inline]
    pub fn int(&self, index: usize) -> Int {
        Int::from_le_bytes(self.scalar.width(), self.bytes_of(index))
    }

    /// The float at `index`.
    ///
    /// # Panics
    /// If the scalars are integers.
    #[inline]
    pub fn float(&self, index: usize) -> Float {
        let Scalar::Float(format) = self.scalar else { panic!("a float was read from a run of integers") };
        Float::from_bits(
            format,
            self.bytes_of(index).iter().rfold(0, |bits, &byte| bits << 8 | u128::from(byte)),
        )
    }

    /// Every scalar's bits, sign-extended or truncated to 64.
    pub fn i64s(&self) -> impl DoubleEndedIterator<Item = i64> + ExactSizeIterator + Clone + '_ {
        let width = self.scalar.width().min(64);
        self.bytes.chunks_exact(self.scalar.size()).map(move |bytes| {
            Int::from_le_bytes(width, &bytes[..bytes.len().min(8)]).to_i64().unwrap_or_default()
        })
    }

    #[inline]
    fn bytes_of(&self, index: usize) -> &[u8] {
        let size = self.scalar.size();
        &self.bytes[index * size..][..size]
    }

    /// Keeps only the first group of `count` scalars if all groups are equal, and tells whether they were.
    fn collapse(&mut self, count: usize) -> bool {
        let size = count * self.scalar.size();
        let repeats = self.bytes.get(size..).is_some_and(|rest| self.bytes.starts_with(rest));
        if repeats {
            self.bytes.truncate(size);
            self.bytes.shrink_to_fit();
        }
        repeats
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum DenseValues {
    Scalars(Packed),
    /// Real and imaginary parts, in turn.
    Complex(Packed),
    Strings(Box<[Box<[u8]>]>),
}

/// The elements of a shaped constant, in row-major order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dense {
    pub values: DenseValues,
    /// Whether `values` is one element that stands for all.
    pub splat: bool,
}

impl Dense {
    /// Collapses one or more equal elements into a splat.
    pub fn new(mut values: DenseValues) -> Self {
        let splat = match &mut values {
            DenseValues::Scalars(packed) => packed.collapse(1),
            DenseValues::Complex(packed) => packed.collapse(2),
            DenseValues::Strings(strings) => {
                let repeats = strings.get(1..).is_some_and(|rest| strings.starts_with(rest));
                if repeats {
                    *strings = strings[..1].into();
                }
                repeats
            }
        };
        Self { values, splat }
    }

    /// The number of elements that are stored: one for a splat.
    pub fn stored(&self) -> usize {
        match &self.values {
            DenseValues::Scalars(packed) => packed.len(),
            DenseValues::Complex(packed) => packed.len() / 2,
            DenseValues::Strings(strings) => strings.len(),
        }
    }

    /// Reads `count` elements as MLIR lays them out in hex text and bytecode: all of them, or one for a
    /// splat. `i1` takes one bit each, and its splat is `0x00` or `0xFF`. Releases after 22.1 give it a
    /// whole byte, which is read too. `None` if the size fits none of these.
    pub fn from_raw(scalar: Scalar, complex: bool, count: u64, mut raw: Vec<u8>) -> Option<Self> {
        let is_byte_each =
            || raw.len() as u64 == count && raw.iter().all(|byte| matches!(byte, 0 | 1 | 0xFF));
        if scalar == Scalar::Int(1) && !complex && !matches!(raw[..], [0 | 0xFF]) && !is_byte_each() {
            if raw.len() as u64 != count.div_ceil(8) {
                return None;
            }
            raw = match count {
                // MLIR reads a lone `i1` from its whole byte, which here is not zero.
                1 => vec![1],
                _ => (0..count as usize).map(|index| raw[index / 8] >> (index % 8)).collect(),
            };
        } else if scalar.width() == 0 && raw.is_empty() && count != 0 {
            raw = vec![0; 1 + usize::from(complex)];
        }
        let size = (scalar.size() as u64) << u32::from(complex);
        if raw.len() as u64 != size && count.checked_mul(size) != Some(raw.len() as u64) {
            return None;
        }
        let packed = Packed::from_bytes(scalar, raw)?;
        Some(Self::new(if complex { DenseValues::Complex(packed) } else { DenseValues::Scalars(packed) }))
    }

    /// The bytes that [`Dense::from_raw`] reads. `None` for strings.
    pub fn to_raw(&self) -> Option<Cow<'_, [u8]>> {
        Some(match &self.values {
            DenseValues::Strings(_) => return None,
            DenseValues::Scalars(packed) if packed.scalar == Scalar::Int(1) => match packed.bytes[..] {
                [bit] if self.splat => vec![bit * 0xFF].into(),
                _ => packed
                    .bytes
                    .chunks(8)
                    .map(|bits| bits.iter().rfold(0, |byte, bit| byte << 1 | bit))
                    .collect(),
            },
            DenseValues::Scalars(packed) | DenseValues::Complex(packed) => {
                if packed.scalar.width() == 0 { &[] } else { packed.bytes() }.into()
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scalars(width: u32, values: &[i64]) -> Dense {
        Dense::new(DenseValues::Scalars(Packed::from_i64s(width, values.iter().copied())))
    }

    #[test]
    fn odd_widths_are_equal_by_value() {
        let packed = Packed::from_i64s(3, [-4, 3]);
        assert_eq!(Packed::from_bytes(Scalar::Int(3), vec![0xFC, 0x83]), Some(packed.clone()));
        assert_eq!(packed.i64s().collect::<Vec<_>>(), [-4, 3]);
        assert_eq!(Packed::from_i64s(72, [-1]).bytes(), [0xFF; 9]);
        assert_eq!(Packed::from_bytes(Scalar::Int(72), vec![0; 8]), None);
    }

    #[test]
    fn only_equal_elements_collapse() {
        assert_eq!(scalars(16, &[7, 7, 7]), scalars(16, &[7]));
        assert!(scalars(16, &[7]).splat && !scalars(16, &[7, 7, 8]).splat && !scalars(16, &[]).splat);
        let complex = Dense::new(DenseValues::Complex(Packed::from_i64s(8, [1, 2, 1, 2])));
        assert_eq!((complex.splat, complex.stored()), (true, 1));
    }

    #[test]
    fn raw_booleans_take_one_bit_each() {
        let all_but_last = scalars(1, &[1, 1, 1, 1, 1, 1, 1, 1, 0]);
        for (dense, raw) in [(all_but_last, &[0xFF, 0][..]), (scalars(1, &[1; 9]), &[0xFF])] {
            assert_eq!(dense.to_raw().as_deref(), Some(raw));
            assert_eq!(Dense::from_raw(Scalar::Int(1), false, 9, raw.to_vec()), Some(dense));
        }
        assert_eq!(Dense::from_raw(Scalar::Int(1), false, 9, vec![1]), None);
        assert_eq!(Dense::from_raw(Scalar::Int(1), false, 1, vec![0x92]), Some(scalars(1, &[1])));
    }

    #[test]
    fn raw_data_is_one_element_or_all() {
        let read =
            |size| Dense::from_raw(Scalar::Int(16), false, 3, (0..size).collect()).map(|dense| dense.splat);
        assert_eq!([read(0), read(2), read(4), read(6)], [None, Some(true), None, Some(false)]);
    }
}
