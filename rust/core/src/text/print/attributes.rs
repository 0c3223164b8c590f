//! Attributes.

use super::{Piece, Printer};
use crate::intern::dense::Dense;
use crate::intern::{Attr, AttrData, Str, Type};

/// Whether an attribute's `: type` is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Suffix {
    Always,
    /// Unless it is the type that the parser would assume.
    UnlessDefault,
    Never,
}

const ELIDED: &str = "dense_resource<__elided__>";

impl<'c> Printer<'c> {
    #[inline]
    pub fn attr(&mut self, attr: Attr) {
        self.attr_with(attr, Suffix::Always);
    }

    /// An attribute whose type the syntax around it implies.
    pub fn attr_without_type(&mut self, attr: Attr) {
        self.attr_with(attr, Suffix::Never);
    }

    /// An attribute as an array has it: without `: i64` or `: f64`.
    pub fn attr_in_list(&mut self, attr: Attr) {
        self.attr_with(attr, Suffix::UnlessDefault);
    }

    #[inline]
    fn attr_with(&mut self, attr: Attr, suffix: Suffix) {
        let write = |printer: &mut Self| {
            if !printer.alias(printer.ctx.as_item(attr)) {
                printer.attr_body(attr, suffix);
            }
        };
        match self.ctx[attr] {
            AttrData::Defined(_) | AttrData::Dict(_) | AttrData::Array(_) => {
                self.piece(Piece::Attr(attr), write)
            }
            _ => write(self),
        }
    }

    /// An attribute, not as its alias.
    pub(super) fn attr_body(&mut self, attr: Attr, suffix: Suffix) {
        let (ctx, start) = (self.ctx, self.out.len());
        let assumed = match &ctx[attr] {
            AttrData::Integer { ty: Type::I1, value } => {
                return self.put(if value.is_zero() { "false" } else { "true" });
            }
            AttrData::Integer { ty, value } => {
                value.write_decimal(!ctx.is_unsigned(*ty), &mut self.out);
                Type::I64
            }
            AttrData::Float(value) => {
                if value.write(&mut self.out) {
                    Type::NONE
                } else {
                    Type::F64
                }
            }
            AttrData::String { value, .. } => {
                self.quoted(&ctx[*value]);
                self.excuse_data(attr, start);
                Type::NONE
            }
            AttrData::Type(ty) => return self.ty(*ty),
            data => {
                self.nested(|printer| {
                    printer.compound_attr(attr, data);
                    if let AttrData::Dense { .. } | AttrData::DenseArray { .. } | AttrData::Sparse { .. } =
                        data
                    {
                        printer.excuse_data(attr, start);
                    }
                });
                Type::NONE
            }
        };
        let ty = ctx.attr_type(attr).unwrap_or(Type::NONE);
        if ty != Type::NONE && (suffix == Suffix::Always || suffix == Suffix::UnlessDefault && ty != assumed)
        {
            self.put(" : ");
            self.ty(ty);
        }
    }

    fn compound_attr(&mut self, attr: Attr, data: &'c AttrData) {
        let ctx = self.ctx;
        match data {
            AttrData::Integer { .. } | AttrData::Float(_) | AttrData::String { .. } | AttrData::Type(_) => {}
            AttrData::Unit => self.put("unit"),
            AttrData::Array(items) => self.list(b"[]", ctx[*items].iter().copied(), Self::attr_in_list),
            AttrData::Types(types) => self.types(ctx[*types].iter().copied()),
            AttrData::Dict(entries) => self.dictionary(ctx[*entries].iter().copied()),
            AttrData::SymbolRef(path) => {
                for (index, &name) in ctx[*path].iter().enumerate() {
                    self.put(if index > 0 { "::" } else { "" });
                    self.symbol_name(name);
                }
            }
            AttrData::DenseArray { element, values } => {
                self.put("array<");
                self.ty(*element);
                self.put(if values.is_empty() { "" } else { ": " });
                self.packed_list(*element, values);
                self.put(">");
            }
            AttrData::Dense { .. } | AttrData::Sparse { .. } if self.is_collecting() => {}
            AttrData::Dense { ty, values } if self.elides(*ty, values) => self.put(ELIDED),
            AttrData::Dense { ty, values } => {
                self.angled("dense", |printer| printer.dense_body(*ty, values, true))
            }
            AttrData::Sparse { indices, values, .. } => self.sparse(*indices, *values),
            AttrData::Resource { resource, .. } => {
                self.resources.push(*resource);
                self.angled("dense_resource", |printer| {
                    printer.keyword_or_string(printer.resource_name(*resource))
                });
            }
            AttrData::AffineMap(map) => self.angled("affine_map", |printer| printer.affine_map(map)),
            AttrData::IntegerSet(set) => self.angled("affine_set", |printer| printer.integer_set(set)),
            AttrData::Strided { offset, strides } => self.angled("strided", |printer| {
                printer.list(b"[]", ctx[*strides].iter().copied(), Self::size);
                if *offset != 0 {
                    printer.put(", offset: ");
                    printer.size(*offset);
                }
            }),
            AttrData::Distinct { referenced, .. } => {
                self.distinct_name(attr);
                self.list(b"<>", Some(*referenced).filter(|&attr| attr != Attr::UNIT), Self::attr);
            }
            AttrData::Location(loc) => self.location(*loc, false),
            AttrData::Opaque { text, .. } => self.opaque(b'#', *text),
            AttrData::Defined(defined) => self.defined(*defined),
        }
    }

    /// `distinct[n]`
    pub(super) fn distinct_name(&mut self, attr: Attr) {
        let next = self.distinct.len();
        let order = *self.distinct.entry(attr).or_insert(next);
        let number = self.kept.map_or(order as u64, |kept| kept.distinct_number(attr, order));
        self.put("distinct");
        self.list(b"[]", [number], Self::int);
    }

    fn angled(&mut self, keyword: &str, body: impl FnOnce(&mut Self)) {
        self.put(keyword);
        self.put("<");
        body(self);
        self.put(">");
    }

    fn elides(&self, ty: Type, values: &Dense) -> bool {
        let count = self.ctx.shaped(ty).and_then(|shaped| shaped.element_count()).unwrap_or(0);
        !values.splat && self.options.elide_elements_over.is_some_and(|limit| count as u64 > limit)
    }

    fn sparse(&mut self, indices: Attr, values: Attr) {
        let ctx = self.ctx;
        let (AttrData::Dense { ty: index_type, values: indices }, AttrData::Dense { ty, values }) =
            (&ctx[indices], &ctx[values])
        else {
            return;
        };
        if self.elides(*index_type, indices) || self.elides(*ty, values) {
            return self.put(ELIDED);
        }
        self.angled("sparse", |printer| {
            if ctx.shaped(*index_type).and_then(|shaped| shaped.element_count()) != Some(0) {
                printer.dense_body(*index_type, indices, false);
                printer.put(", ");
                printer.dense_body(*ty, values, true);
            }
        });
    }

    /// `{name = value, flag}`
    pub fn dictionary(&mut self, entries: impl IntoIterator<Item = (Str, Attr)>) {
        self.list(b"{}", entries, |printer, (name, value)| {
            printer.keyword_or_string(&printer.ctx[name]);
            if value != Attr::UNIT {
                printer.put(" = ");
                printer.attr(value);
            }
        });
    }

    /// `opening` and a dictionary, or nothing if there are no entries.
    pub fn optional_dictionary(&mut self, opening: &str, entries: impl IntoIterator<Item = (Str, Attr)>) {
        let mut entries = entries.into_iter().peekable();
        if entries.peek().is_some() {
            self.put(opening);
            self.dictionary(entries);
        }
    }
}
