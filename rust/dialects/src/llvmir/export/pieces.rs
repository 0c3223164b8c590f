//! The small things that lines are made of, and how each is written.

use nvvmcore::Context;
use nvvmcore::intern::{Attr, AttrData, Str};
use nvvmcore::schema::AttrField;

use super::Writer;

pub trait Piece {
    fn put(self, writer: &mut Writer);
}

/// Writes pieces one after another. Each is worked out only once those before it are written.
macro_rules! put {
    ($writer:expr, $($piece:expr),+ $(,)?) => {{
        $({
            let piece = $piece;
            $crate::llvmir::export::pieces::Piece::put(piece, $writer);
        })+
    }};
}
pub(super) use put;

impl Piece for &[u8] {
    #[inline]
    fn put(self, writer: &mut Writer) {
        writer.out.extend_from_slice(self);
    }
}

impl Piece for &str {
    #[inline]
    fn put(self, writer: &mut Writer) {
        self.as_bytes().put(writer);
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Piece for $number {
            #[inline]
            fn put(self, writer: &mut Writer) {
                itoa::Buffer::new().format(self).put(writer);
            }
        }
    )*};
}
numbers!(u32, u64, usize, i64);

impl<P: Piece> Piece for Option<P> {
    #[inline]
    fn put(self, writer: &mut Writer) {
        if let Some(piece) = self {
            piece.put(writer);
        }
    }
}

impl<A: Piece, B: Piece> Piece for (A, B) {
    #[inline]
    fn put(self, writer: &mut Writer) {
        put!(writer, self.0, self.1);
    }
}

impl<A: Piece, B: Piece, C: Piece> Piece for (A, B, C) {
    #[inline]
    fn put(self, writer: &mut Writer) {
        put!(writer, self.0, self.1, self.2);
    }
}

/// Pieces with commas between them.
pub struct List<I>(pub I);

impl<I: IntoIterator<Item: Piece>> Piece for List<I> {
    fn put(self, writer: &mut Writer) {
        writer.list(self.0, |writer, piece| piece.put(writer));
    }
}

/// Any bytes, as a string.
pub struct Quoted<'t>(pub &'t [u8]);

impl Piece for Quoted<'_> {
    fn put(self, writer: &mut Writer) {
        const DIGITS: &[u8] = b"0123456789ABCDEF";
        let out = &mut writer.out;
        out.reserve(self.0.len() + 2);
        out.push(b'"');
        for &byte in self.0 {
            if matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\' {
                out.push(byte);
            } else {
                out.extend_from_slice(&[
                    b'\\',
                    DIGITS[usize::from(byte >> 4)],
                    DIGITS[usize::from(byte & 15)],
                ]);
            }
        }
        out.push(b'"');
    }
}

/// A sigil and a name, which is quoted unless it is a plain word.
pub struct Name<'t>(pub &'static str, pub &'t [u8]);

impl Piece for Name<'_> {
    fn put(self, writer: &mut Writer) {
        let Self(sigil, name) = self;
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_' | b'-');
        match name {
            // At most one thing of each kind has the empty name, and to LLVM that is having no name.
            [] if sigil != "$" => put!(writer, sigil, "0"),
            [first, ..] if !first.is_ascii_digit() && name.iter().all(is_plain) => put!(writer, sigil, name),
            _ if name.is_empty() || name.contains(&0) => {
                writer.fail(format!("LLVM does not allow the name {:?}", String::from_utf8_lossy(name)));
            }
            _ => put!(writer, sigil, Quoted(name)),
        }
    }
}

/// The symbol with this name, or the one that a reference ends in. With none, the null pointer.
pub struct Symbol(pub Option<Str>);

impl Symbol {
    pub fn referred(ctx: &Context, reference: Option<Attr>) -> Self {
        Self(reference.and_then(|reference| ctx.as_symbol_ref(reference)?.last().copied()))
    }
}

impl Piece for Symbol {
    fn put(self, writer: &mut Writer) {
        let ctx = writer.ctx;
        match self.0 {
            Some(name) => Name("@", &ctx[name]).put(writer),
            None => "null".put(writer),
        }
    }
}

impl Writer<'_, '_> {
    pub(super) fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        for (position, item) in items.into_iter().enumerate() {
            put!(self, (position > 0).then_some(", "));
            write(self, item);
        }
    }
}

/// The parameters of a dialect's attribute, by name. Any other attribute has no name and no parameters.
#[derive(Clone, Copy)]
pub struct Record<'c> {
    ctx: &'c Context,
    pub name: &'static str,
    fields: &'static [AttrField],
    slots: &'c [Option<Attr>],
}

impl<'c> Record<'c> {
    pub fn of(ctx: &'c Context, attr: impl Into<Option<Attr>>) -> Self {
        match attr.into().map(|attr| &ctx[attr]) {
            Some(AttrData::Defined(defined)) => Self {
                ctx,
                name: &defined.schema.name,
                fields: &defined.schema.layout.attributes,
                slots: &ctx[defined.slots],
            },
            _ => Self { ctx, name: "", fields: &[], slots: &[] },
        }
    }

    pub fn field(self, name: &str) -> Option<(&'static AttrField, Attr)> {
        let slot = self.fields.iter().position(|field| field.name == name)?;
        Some((&self.fields[slot], self.slots[slot]?))
    }

    pub fn get(self, name: &str) -> Option<Attr> {
        Some(self.field(name)?.1)
    }

    pub fn record(self, name: &str) -> Self {
        Self::of(self.ctx, self.get(name))
    }

    pub fn int(self, name: &str) -> Option<i64> {
        self.ctx.as_i64(self.get(name)?)
    }

    pub fn is_set(self, name: &str) -> bool {
        self.get(name) == Some(Attr::TRUE)
    }

    pub fn case(self, name: &str) -> Option<&'static str> {
        let (field, value) = self.field(name)?;
        self.ctx.case_of(&field.constraint, value)
    }

    pub fn string(self, name: &str) -> Option<&'c [u8]> {
        text(self.ctx, self.get(name)?)
    }

    pub fn array(self, name: &str) -> &'c [Attr] {
        self.get(name).and_then(|items| self.ctx.as_array(items)).unwrap_or_default()
    }
}

/// The bytes of a string attribute.
pub fn text(ctx: &Context, attr: Attr) -> Option<&[u8]> {
    Some(&ctx[ctx.as_str(attr)?])
}
