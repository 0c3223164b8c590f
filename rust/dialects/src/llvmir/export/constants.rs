//! Constants that an attribute or one op gives. They have no instruction, and are written at each use.

use std::borrow::Cow;
use std::rc::Rc;

use hashbrown::HashMap;
use nvvmcore::Context;
use nvvmcore::intern::dense::{DenseValues, Packed, Scalar};
use nvvmcore::intern::{Attr, AttrData, Str, Type, TypeData};
use nvvmcore::ir::OpRef;
use nvvmcore::limits::{MAX_CONSTANT_BYTES, with_stack};
use nvvmcore::num::{Float, FloatFormat, Int, Rounding};

use super::Writer;
use super::pieces::{Quoted, Record, Symbol, put};
use super::types::{float_name, lanes};
use crate::llvm::types::LlvmType;

#[derive(Default)]
pub struct Tables {
    /// The position of each tagged block, under its function's name and its tag.
    pub tagged: HashMap<(Str, Attr), usize>,
    /// All the scalars of sparse constants and of resources.
    unpacked: HashMap<Attr, Rc<Packed>>,
}

/// The ops that are constants.
#[derive(Clone, Copy)]
pub enum Known {
    Attribute,
    Word(&'static str),
    Zero,
    Address,
    LocalEquivalent,
    BlockAddress,
}

/// What a vector, an array or a struct is made of.
#[derive(Clone, Copy)]
pub struct Shape<'c> {
    pub length: u64,
    /// The type of each part, or else `element` is that of all.
    members: &'c [Type],
    element: Type,
    brackets: [&'static str; 2],
}

impl<'c> Shape<'c> {
    pub fn of(ctx: &'c Context, ty: Type) -> Option<Self> {
        Some(match LlvmType::of(ctx, ty) {
            LlvmType::Array { length, element } => {
                Self { length, members: &[], element, brackets: ["[", "]"] }
            }
            LlvmType::Struct(parts) => Self {
                length: parts.members?.len() as u64,
                members: parts.members?,
                element: Type::NONE,
                brackets: if parts.packed { ["<{ ", " }>"] } else { ["{ ", " }"] },
            },
            _ => {
                let (length, _, element) = lanes(ctx, ty)?;
                Self { length, members: &[], element, brackets: ["<", ">"] }
            }
        })
    }

    pub fn part(self, position: usize) -> Type {
        self.members.get(position).copied().unwrap_or(self.element)
    }
}

/// How many numbers a value of this type holds.
pub fn scalar_count(ctx: &Context, ty: Type) -> u64 {
    with_stack(|| match Shape::of(ctx, ty) {
        None => 1,
        Some(Shape { element: Type::NONE, members, .. }) => {
            members.iter().fold(0, |sum, &member| scalar_count(ctx, member).saturating_add(sum))
        }
        Some(shape) => shape.length.saturating_mul(scalar_count(ctx, shape.element)),
    })
}

/// An integer at another width.
pub fn resized(value: &Int, signed: bool, width: u32) -> Cow<'_, Int> {
    match value.width() == width {
        true => Cow::Borrowed(value),
        false => Cow::Owned(Int::from_bigint(width, &value.to_bigint(signed))),
    }
}

/// The numbers of an attribute that has elements. A splat's are used again and again.
#[derive(Clone, Copy)]
struct Scalars<'p> {
    packed: &'p Packed,
    splat: bool,
    signed: bool,
}

impl Writer<'_, '_> {
    pub(super) fn known(&mut self, known: Known, op: OpRef, ty: Type) {
        let (ctx, attr) = (self.ctx, op.attr(0));
        match known {
            Known::Attribute => attr.into_iter().for_each(|value| self.attribute(value, ty)),
            Known::Word(word) => put!(self, word),
            Known::Zero => self.zero(ty),
            Known::Address => put!(self, Symbol::referred(ctx, attr)),
            Known::LocalEquivalent => put!(self, "dso_local_equivalent ", Symbol::referred(ctx, attr)),
            Known::BlockAddress => {
                let address = Record::of(ctx, attr);
                let function = Symbol::referred(ctx, address.get("function"));
                match function.0.zip(address.get("tag")).and_then(|key| self.constants.tagged.get(&key)) {
                    Some(&position) => put!(self, "blockaddress(", function, ", %bb", position, ")"),
                    None => self.fail("it takes the address of a block that is not in this module"),
                }
            }
        }
    }

    pub(super) fn zero(&mut self, ty: Type) {
        let word = match LlvmType::of(self.ctx, ty) {
            LlvmType::Pointer { .. } => "null",
            LlvmType::Token => "none",
            _ => "zeroinitializer",
        };
        put!(self, word);
    }

    /// Writes the value of type `ty` that an attribute gives.
    pub(super) fn attribute(&mut self, value: Attr, ty: Type) {
        let ctx = self.ctx;
        match &ctx[value] {
            AttrData::Integer { ty: given, value } => self.integer(value, !ctx.is_unsigned(*given), ty),
            AttrData::Float(number) => self.float(*number, ty),
            AttrData::String { value, .. }
                if Shape::of(ctx, ty).is_some_and(|shape| {
                    (shape.length, shape.element) == (ctx[*value].len() as u64, Type::I8)
                }) =>
            {
                put!(self, "c", Quoted(&ctx[*value]));
            }
            AttrData::SymbolRef(_) if matches!(LlvmType::of(ctx, ty), LlvmType::Pointer { .. }) => {
                put!(self, Symbol::referred(ctx, Some(value)));
            }
            AttrData::Array(items) => match Shape::of(ctx, ty) {
                Some(shape) if shape.length == ctx[*items].len() as u64 => {
                    self.aggregate(shape, |writer, position, ty| writer.attribute(ctx[*items][position], ty));
                }
                _ => self.misfit(value, ty),
            },
            AttrData::Dense { .. } | AttrData::Sparse { .. } | AttrData::Resource { .. } => {
                self.elements(value, None, ty);
            }
            _ => match Record::of(ctx, value).name {
                "llvm.zero" => self.zero(ty),
                "llvm.undef" => put!(self, "undef"),
                "llvm.poison" => put!(self, "poison"),
                _ => self.misfit(value, ty),
            },
        }
    }

    #[cold]
    fn misfit(&mut self, value: Attr, ty: Type) {
        self.fail(format!("{} cannot be a value of {}", self.ctx.show(value), self.ctx.show(ty)));
    }

    /// Whether there is room for this much more of a constant.
    pub(super) fn has_room(&mut self, bytes: u64) -> bool {
        if bytes.saturating_add(self.out.len() as u64) > MAX_CONSTANT_BYTES {
            self.fail(format!("written out, this constant would take more than {MAX_CONSTANT_BYTES} bytes"));
        }
        self.fault.is_none()
    }

    pub(super) fn aggregate(&mut self, shape: Shape, mut part: impl FnMut(&mut Self, usize, Type)) {
        if !self.has_room(shape.length) {
            return;
        }
        put!(self, shape.brackets[0]);
        with_stack(|| {
            self.list(0..shape.length as usize, |writer, position| {
                put!(writer, shape.part(position), " ");
                part(writer, position, shape.part(position));
            });
        });
        put!(self, shape.brackets[1]);
    }

    pub(super) fn integer(&mut self, value: &Int, signed: bool, ty: Type) {
        let TypeData::Integer { width, .. } = self.ctx[ty] else {
            return self.fail(format!("an integer cannot be a value of {}", self.ctx.show(ty)));
        };
        match resized(value, signed, width) {
            value if width == 1 => put!(self, if value.is_zero() { "false" } else { "true" }),
            value => value.write_decimal(true, &mut self.out),
        }
    }

    /// A float may also be held as an integer of its width.
    pub(super) fn float(&mut self, value: Float, ty: Type) {
        let value = match self.ctx[ty] {
            TypeData::Float(format) if format == value.format() && float_name(format).is_some() => value,
            TypeData::Float(format) => value.convert(format, Rounding::NearestEven).0,
            TypeData::Integer { width, .. } if width == value.format().width() => {
                return self.integer(&Int::from_bigint(width, &value.bits().into()), false, ty);
            }
            _ => return self.fail(format!("a float cannot be a value of {}", self.ctx.show(ty))),
        };
        let bits = value.bits();
        let double = match value.format() {
            FloatFormat::F16 => return self.hex("0xH", bits, 2),
            FloatFormat::BF16 => return self.hex("0xR", bits, 2),
            FloatFormat::F80 => return self.hex("0xK", bits, 10),
            FloatFormat::F128 => return self.hex("0xL", bits.rotate_left(64), 16),
            // A `float` is written as the `double` of the same value. Converting would quiet a NaN.
            FloatFormat::F32 if value.is_nan() => {
                f64::from_bits((bits >> 31 << 63 | 0x7FF << 52 | (bits & 0x7F_FFFF) << 29) as u64)
            }
            FloatFormat::F32 => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits as u64),
        };
        match i64::from(double as i32) {
            whole if (whole as f64).to_bits() == double.to_bits() => put!(self, whole, ".0"),
            _ => self.hex("0x", double.to_bits().into(), 8),
        }
    }

    fn hex(&mut self, prefix: &str, bits: u128, bytes: usize) {
        put!(self, prefix);
        nvvmcore::text::lexical::write_hex(&bits.to_be_bytes()[16 - bytes..], &mut self.out);
    }

    /// Writes all the elements of an attribute, or those from `first` on that make up a `ty`.
    pub(super) fn elements(&mut self, value: Attr, first: Option<usize>, ty: Type) {
        let (ctx, unpacked);
        ctx = self.ctx;
        let (packed, splat) = match &ctx[value] {
            AttrData::Dense { values, .. } => match &values.values {
                DenseValues::Scalars(packed) | DenseValues::Complex(packed) => (packed, values.splat),
                DenseValues::Strings(_) => return self.misfit(value, ty),
            },
            _ => {
                let Some(all) = self.unpack(value) else { return self.misfit(value, ty) };
                unpacked = all;
                (&*unpacked, false)
            }
        };
        let wanted = scalar_count(ctx, ty);
        let fits = match first {
            _ if splat => wanted.is_multiple_of(packed.len() as u64) || first.is_some(),
            Some(first) => wanted.saturating_add(first as u64) <= packed.len() as u64,
            None => wanted == packed.len() as u64,
        };
        if !fits {
            return self.misfit(value, ty);
        }
        if first.is_none() && packed.bytes().iter().all(|&byte| byte == 0) {
            return self.zero(ty);
        }
        let signed = !ctx.attr_type(value).is_some_and(|given| ctx.is_unsigned(ctx.element_or_self(given)));
        self.scalars(Scalars { packed, splat, signed }, &mut first.unwrap_or(0), ty);
    }

    fn scalars(&mut self, from: Scalars, next: &mut usize, ty: Type) {
        let (ctx, packed) = (self.ctx, from.packed);
        let Some(shape) = Shape::of(ctx, ty) else { return self.scalar(from, next, ty) };
        let is_vector = lanes(ctx, ty).is_some();
        if from.splat && is_vector {
            put!(self, "splat (", shape.element, " ");
            self.scalar(from, next, shape.element);
            put!(self, ")");
        } else if !is_vector && shape.element == Type::I8 && packed.scalar() == Scalar::Int(8) {
            let length = shape.length as usize;
            if !from.splat {
                put!(self, "c", Quoted(&packed.bytes()[*next..][..length]));
            } else if self.has_room(shape.length.saturating_mul(3)) {
                put!(self, "c", Quoted(&packed.bytes()[..1].repeat(length)));
            }
            *next += length;
        } else if from.splat && shape.members.is_empty() && shape.length > 0 && packed.len() == 1 {
            let one = self.capture(|writer| {
                put!(writer, ", ", shape.element, " ");
                writer.scalars(from, next, shape.element);
            });
            if self.has_room(shape.length.saturating_mul(one.len() as u64)) {
                put!(self, "[", &one[2..]);
                (1..shape.length).for_each(|_| put!(self, &one[..]));
                put!(self, "]");
            }
        } else if shape.members.is_empty() && Shape::of(ctx, shape.element).is_none() {
            self.aggregate(shape, |writer, _, ty| writer.scalar(from, next, ty));
        } else if self.has_room(scalar_count(ctx, ty).saturating_mul(4)) {
            self.aggregate(shape, |writer, _, ty| writer.scalars(from, next, ty));
        }
    }

    #[inline]
    fn scalar(&mut self, from: Scalars, next: &mut usize, ty: Type) {
        let index = if from.splat { *next % from.packed.len() } else { *next };
        *next += 1;
        match from.packed.scalar() {
            Scalar::Int(_) => self.integer(&from.packed.int(index), from.signed, ty),
            Scalar::Float(_) => self.float(from.packed.float(index), ty),
        }
    }

    /// Every scalar of a sparse attribute or a resource.
    fn unpack(&mut self, value: Attr) -> Option<Rc<Packed>> {
        if let Some(known) = self.constants.unpacked.get(&value) {
            return Some(known.clone());
        }
        let ctx = self.ctx;
        let shaped = ctx.shaped(ctx.attr_type(value)?)?;
        let (part, is_complex) = ctx.complex_parts(shaped.element);
        let scalar = ctx.scalar(part)?;
        let size = scalar.size() << usize::from(is_complex);
        let bytes = match ctx[value] {
            AttrData::Resource { resource, .. } => {
                let Some(blob) = &ctx.resources[resource] else {
                    let name = String::from_utf8_lossy(ctx.resources.name(resource));
                    self.fail(format!("the resource `{name}` has no data"));
                    return None;
                };
                blob.bytes.clone()
            }
            AttrData::Sparse { indices, values, .. } => {
                let total = (shaped.element_count()? as u64).saturating_mul(size as u64);
                let mut bytes = self.has_room(total).then(|| vec![0; total as usize])?;
                let (shape, count) = (shaped.shape?, ctx.shaped(ctx.attr_type(values)?)?.element_count()?);
                let (indices, values) = (packed_of(ctx, indices)?, packed_of(ctx, values)?.bytes());
                // Either may be a splat. The first value for an index is the one that counts.
                for entry in (0..count as usize).rev() {
                    let index = |axis| indices.int((entry * shape.len() + axis) % indices.len()).to_i64();
                    let flat =
                        (0..shape.len()).try_fold(0, |flat, axis| Some(flat * shape[axis] + index(axis)?))?;
                    let source = &values[entry * size % values.len()..][..size];
                    bytes.get_mut(flat as usize * size..)?.get_mut(..size)?.copy_from_slice(source);
                }
                bytes
            }
            _ => return None,
        };
        let packed = Rc::new(Packed::from_bytes(scalar, bytes)?);
        self.constants.unpacked.insert(value, packed.clone());
        Some(packed)
    }
}

/// The numbers that a dense attribute stores.
pub fn packed_of(ctx: &Context, dense: Attr) -> Option<&Packed> {
    let AttrData::Dense { values, .. } = &ctx[dense] else { return None };
    let (DenseValues::Scalars(packed) | DenseValues::Complex(packed)) = &values.values else { return None };
    Some(packed)
}
