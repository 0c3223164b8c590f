//! Integer and float literals, in the spellings of every release of LLVM.

use nvvmcore::Result;
use nvvmcore::intern::{Attr, AttrData, Type, TypeData};
use nvvmcore::num::{Float, FloatFormat, Int, Rounding, Signedness};

use super::Importer;
use super::cursor::decimal;

/// As in LLVM, a literal of up to 64 bits wraps to a narrower type.
fn integer(text: &[u8], width: u32) -> Option<Int> {
    match text {
        b"true" | b"false" => (width == 1).then(|| Int::from_u64(1, u64::from(text == b"true"))),
        [b'u', hex @ ..] if hex.starts_with(b"0x") => {
            Int::parse_literal(hex, false, width, Signedness::Signless)
        }
        [b's', b'0', b'x', ..] => {
            // Its highest set bit is its sign.
            let bits = u64::from_str_radix(str::from_utf8(&text[3..]).ok()?, 16).ok()?;
            let unused = bits.leading_zeros() % 64;
            Some(Int::from_i64(width, (bits << unused) as i64 >> unused))
        }
        _ => decimal(text).map(|value| Int::from_i64(width, value)).or_else(|| {
            let digits = text.strip_prefix(b"-").unwrap_or(text);
            digits.iter().all(u8::is_ascii_digit).then_some(())?;
            Int::parse_literal(digits, digits.len() < text.len(), width, Signedness::Signless)
        }),
    }
}

fn hex(digits: &[u8]) -> Option<u128> {
    digits.first().filter(|first| first.is_ascii_hexdigit())?;
    u128::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
}

fn from_bits(format: FloatFormat, bits: u128) -> Option<Float> {
    Some(Float::from_bits(format, bits)).filter(|float| float.bits() == bits)
}

/// A NaN with these bits after its binary point.
fn nan(format: FloatFormat, negative: bool, fraction: u128) -> Option<Float> {
    let infinity = Float::from_f64(format, if negative { f64::NEG_INFINITY } else { f64::INFINITY });
    let fits = fraction != 0 && fraction >> (format.precision() - 1) == 0;
    fits.then(|| Float::from_bits(format, infinity.bits() | fraction))
}

/// The bits of a double, whatever the type. A signalling NaN stays one.
fn from_double(format: FloatFormat, digits: &[u8]) -> Option<Float> {
    let double = from_bits(FloatFormat::F64, hex(digits)?)?;
    if double.is_nan() {
        let fraction = (double.bits() << 76) >> (129 - format.precision());
        return nan(format, double.is_negative(), fraction);
    }
    Some(double.convert(format, Rounding::NearestEven).0)
}

fn float(text: &[u8], payload: Option<&[u8]>, format: FloatFormat) -> Option<Float> {
    let negative = text.starts_with(b"-");
    let unsigned = text.strip_prefix(b"-").or_else(|| text.strip_prefix(b"+")).unwrap_or(text);
    let payload = payload.map_or(Some(0), |payload| hex(payload.strip_prefix(b"0x")?))?;
    match (text, format) {
        ([b'f', b'0', b'x', digits @ ..], _)
        | ([b'0', b'x', b'H', digits @ ..], FloatFormat::F16)
        | ([b'0', b'x', b'R', digits @ ..], FloatFormat::BF16)
        | ([b'0', b'x', b'K', digits @ ..], FloatFormat::F80) => from_bits(format, hex(digits)?),
        ([b'0', b'x', b'L', digits @ ..], FloatFormat::F128) => {
            // The low word is written first.
            let bits = hex(digits)?;
            from_bits(format, if digits.len() == 32 { bits.rotate_left(64) } else { bits << 64 })
        }
        ([b'0', b'x', digits @ ..], _) => from_double(format, digits),
        _ => match unsigned {
            b"inf" => Some(Float::from_f64(format, if negative { f64::NEG_INFINITY } else { f64::INFINITY })),
            b"nan" | b"qnan" => nan(format, negative, 1 << (format.precision() - 2) | payload),
            b"snan" => nan(format, negative, payload.max(1)),
            _ => Float::parse_decimal(format, unsigned, negative),
        },
    }
}

impl Importer<'_> {
    /// A literal of an integer or float type.
    pub(super) fn number(&mut self, ty: Type) -> Result<Attr> {
        let start = self.at;
        let mut end = start + self.run_at(start).len();
        if self.byte(end) == b'+' {
            end += 1 + self.run_at(end + 1).len();
        }
        let text = &self.src[start..end];
        self.advance_to(end);
        let data = match self.ctx[ty] {
            TypeData::Integer { width, .. } => {
                integer(text, width).map(|value| AttrData::Integer { ty, value })
            }
            TypeData::Float(format) => {
                let payload =
                    (text.ends_with(b"nan") && self.peek() == b'(').then(|| self.group()).transpose()?;
                float(text, payload, format).map(AttrData::Float)
            }
            _ if text.starts_with(b"0xM") => return super::unrepresentable("a constant of ppc_fp128"),
            _ => None,
        };
        data.map(|data| self.ctx.leaf(data)).ok_or_else(|| {
            self.at = start;
            self.expected(format!("a value of {}", self.ctx.show(ty)))
        })
    }
}
