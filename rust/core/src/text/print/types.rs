//! Types, and what is common to the types and attributes of dialects.

use super::{Fields, Piece, Printer};
use crate::intern::{Attr, AttrData, DYNAMIC, Defined, Dims, Entries, Item, Opaque, Type, TypeData};
use crate::num::Signedness;
use crate::text::lexical::{file_names, goes_on_after_brackets, is_pretty_body};

impl Printer<'_> {
    #[inline]
    pub fn ty(&mut self, ty: Type) {
        match ty {
            Type::I32 => self.put("i32"),
            Type::F32 => self.put("f32"),
            Type::I64 => self.put("i64"),
            Type::I1 => self.put("i1"),
            _ => self.other_type(ty),
        }
    }

    fn other_type(&mut self, ty: Type) {
        self.piece(Piece::Type(ty), |printer| {
            if !printer.alias(Item::Type(ty)) {
                printer.type_body(ty);
            }
        });
    }

    #[inline]
    pub fn types(&mut self, types: impl IntoIterator<Item = Type>) {
        self.separated(types, Self::ty);
    }

    /// What follows `->`. Parentheses are left out around one type, unless that is a function type.
    #[inline]
    pub fn result_types(&mut self, types: impl ExactSizeIterator<Item = Type> + Clone) {
        match types.clone().next() {
            Some(only) if types.len() == 1 && !matches!(self.ctx[only], TypeData::Function { .. }) => {
                self.ty(only)
            }
            _ => self.list(b"()", types, Self::ty),
        }
    }

    /// `(inputs) -> results`
    #[inline]
    pub fn signature(
        &mut self,
        inputs: impl Iterator<Item = Type>,
        results: impl ExactSizeIterator<Item = Type> + Clone,
    ) {
        self.list(b"()", inputs, Self::ty);
        self.put(" -> ");
        self.result_types(results);
    }

    /// A type, not as its alias.
    pub(super) fn type_body(&mut self, ty: Type) {
        let ctx = self.ctx;
        self.nested(|printer| match ctx[ty] {
            TypeData::Integer { width, signedness } => {
                printer.put(match signedness {
                    Signedness::Signless => "i",
                    Signedness::Signed => "si",
                    Signedness::Unsigned => "ui",
                });
                printer.int(width);
            }
            TypeData::Index => printer.put("index"),
            TypeData::Float(format) => printer.put(format.name()),
            TypeData::None => printer.put("none"),
            TypeData::Complex(element) => {
                printer.put("complex");
                printer.list(b"<>", [element], Self::ty);
            }
            TypeData::Tuple(members) => {
                printer.put("tuple");
                printer.list(b"<>", ctx[members].iter().copied(), Self::ty);
            }
            TypeData::Function { inputs, results } => {
                printer.signature(ctx[inputs].iter().copied(), ctx[results].iter().copied());
            }
            TypeData::Vector { shape, scalable, element } => {
                printer.shaped("vector<", Some(shape), &ctx[scalable], element);
                printer.put(">");
            }
            TypeData::Tensor { shape, element, encoding } => {
                printer.shaped("tensor<", shape, &[], element);
                printer.trailing_attrs([encoding], Self::attr);
            }
            TypeData::MemRef { shape, element, layout, space } => {
                printer.shaped("memref<", shape, &[], element);
                printer.trailing_attrs([layout, space], Self::attr_in_list);
            }
            TypeData::Opaque(text) => printer.opaque(b'!', text),
            TypeData::Defined(defined) => printer.defined(defined),
        });
    }

    fn shaped(&mut self, opening: &str, shape: Option<Dims>, scalable: &[i64], element: Type) {
        self.put(opening);
        match shape {
            None => self.put("*x"),
            Some(shape) => {
                for (position, &size) in (0..).zip(&self.ctx[shape]) {
                    match scalable.binary_search(&position) {
                        Ok(_) => self.list(b"[]", [size], Self::size),
                        Err(_) => self.size(size),
                    }
                    self.put("x");
                }
            }
        }
        self.ty(element);
    }

    /// A size, stride or offset, which may be dynamic.
    pub fn size(&mut self, size: i64) {
        if size == DYNAMIC { self.put("?") } else { self.int(size) }
    }

    fn trailing_attrs<const N: usize>(&mut self, attrs: [Option<Attr>; N], write: fn(&mut Self, Attr)) {
        for attr in attrs.into_iter().flatten() {
            self.put(", ");
            write(self, attr);
        }
        self.put(">");
    }

    /// `!dialect.body` where the body allows it, and else `!dialect<body>`. Only its brackets show where
    /// an opaque body ends.
    fn dialect_symbol(&mut self, sigil: u8, dialect: &[u8], is_opaque: bool, body: impl FnOnce(&mut Self)) {
        self.out.push(sigil);
        self.put(dialect);
        self.put(".");
        let start = self.out.len();
        body(self);
        let body = &self.out[start..];
        if !is_pretty_body(body) || is_opaque && goes_on_after_brackets(body) {
            self.out[start - 1] = b'<';
            self.put(">");
        }
    }

    pub(super) fn defined(&mut self, defined: Defined) {
        let dialect = defined.schema.split_name().0;
        self.dialect_symbol(defined.schema.kind.sigil() as u8, dialect.as_bytes(), false, |printer| {
            printer.unprefixed(defined)
        });
    }

    /// A dialect's type or attribute without the dialect's name: `ptr<3>`.
    pub(super) fn unprefixed(&mut self, defined: Defined) {
        self.put(defined.schema.split_name().1);
        let end = self.out.len();
        self.parameters(defined);
        // Syntax that starts with no space, for use in lists, must not run into the name.
        if self.out.get(end).is_some_and(u8::is_ascii_alphanumeric) {
            self.out.insert(end, b' ');
        }
    }

    /// What follows the mnemonic.
    pub(super) fn parameters(&mut self, defined: Defined) {
        let fields = Fields::of_data(self.ctx, defined);
        self.elements(fields, &defined.schema.syntax, &defined.schema.syntax.elements);
    }

    pub(super) fn opaque(&mut self, sigil: u8, text: Opaque) {
        let ctx = self.ctx;
        self.dialect_symbol(sigil, &ctx[text.dialect], true, |printer| printer.opaque_body(text));
    }

    /// The kept text. Each alias and `distinct` in it is written as this print names it, if it does.
    pub(super) fn opaque_body(&mut self, text: Opaque) {
        let (ctx, mut written) = (self.ctx, 0);
        let body = &ctx[text.body];
        for name in file_names(body).take_while(|_| text.aliases != Entries::EMPTY) {
            let Some(value) = ctx.lookup(text.aliases, &body[name.clone()]) else { continue };
            self.put(&body[written..name.start]);
            written = name.end;
            let item = match ctx[value] {
                _ if body[name.start] == b'd' => {
                    self.distinct_name(value);
                    continue;
                }
                AttrData::Type(ty) if body[name.start] == b'!' => Item::Type(ty),
                AttrData::Location(loc) => Item::Loc(loc),
                _ => Item::Attr(value),
            };
            if !self.kept.is_some_and(|kept| self.same_alias(kept, item, &body[name.clone()]))
                && !self.kept_alias(item, &body[name.start + 1..name.end])
            {
                self.item(item);
            }
        }
        self.put(&body[written..]);
    }
}

impl crate::Context {
    /// The body of something of an unknown dialect, with its aliases written out.
    pub fn opaque_text(&self, text: Opaque) -> Vec<u8> {
        let mut printer = Printer::new(self, Default::default());
        printer.opaque_body(text);
        printer.out
    }
}
