//! Types and attributes as plain trees that belong to no context.
//!
//! Hooks are given these in place of handles. So a hook cannot touch the context that is being verified, and
//! its answer holds for every context.

use num_bigint::BigInt;

use crate::Context;
use crate::intern::affine::{AffineExprData, write_affine_expr};
use crate::intern::dense::{DenseValues, Packed, Scalar};
use crate::intern::{Attr, AttrData, Container, Defined, Entries, Slots, Type, TypeData};
use crate::num::Signedness;

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum Snapshot {
    None,
    Bool(bool),
    Int(BigInt),
    /// The bits of an `f64`.
    Float(u64),
    Bytes(Vec<u8>),
    List(Vec<Self>),
    /// A kind of type or attribute, with its parts. `nvvmcore.define.snapshots` lists them.
    Node(&'static str, Vec<Self>),
}

/// Parts nested deeper than this keep only their kind and text.
const DEPTH: u32 = 6;
/// Constants with more elements than this keep only their type and length.
const ELEMENTS: usize = 1024;
/// The text of a type is cut short after this many bytes.
const TEXT: usize = 1 << 16;

impl Snapshot {
    pub fn of_field(ctx: &Context, attr: Option<Attr>) -> Self {
        Camera(ctx, DEPTH).optional(attr)
    }

    pub fn of_type(ctx: &Context, ty: Type) -> Self {
        Camera(ctx, DEPTH).ty(ty)
    }

    /// A dictionary of those entries whose names start with `prefix`.
    pub fn of_entries(ctx: &Context, entries: Entries, prefix: &[u8]) -> Self {
        Camera(ctx, DEPTH).entries(entries, prefix)
    }

    pub fn text(text: impl AsRef<[u8]>) -> Self {
        Self::Bytes(text.as_ref().to_vec())
    }

    fn int(value: impl Into<BigInt>) -> Self {
        Self::Int(value.into())
    }

    fn ints(values: &[i64]) -> Self {
        Self::List(values.iter().map(|&value| Self::int(value)).collect())
    }
}

#[derive(Clone, Copy)]
struct Camera<'c>(&'c Context, u32);

impl Camera<'_> {
    fn inner(self) -> Option<Self> {
        Some(Self(self.0, self.1.checked_sub(1)?))
    }

    fn optional(self, attr: Option<Attr>) -> Snapshot {
        attr.map_or(Snapshot::None, |attr| self.attr(attr))
    }

    fn types(self, types: &[Type]) -> Snapshot {
        Snapshot::List(types.iter().map(|&ty| self.ty(ty)).collect())
    }

    fn ty(self, ty: Type) -> Snapshot {
        let ctx = self.0;
        let text = Snapshot::Bytes(ctx.abridged(ty, TEXT));
        let Some(inner) = self.inner() else {
            return Snapshot::Node("type", vec![text, Snapshot::text("deep")]);
        };
        let ints = Snapshot::ints;
        let (kind, parts) = match ctx[ty] {
            TypeData::Integer { width, .. } => ("integer", vec![Snapshot::int(width)]),
            TypeData::Float(format) => {
                ("float", vec![Snapshot::int(format.width()), Snapshot::int(format.precision())])
            }
            TypeData::Index => ("index", vec![]),
            TypeData::None => ("none", vec![]),
            TypeData::Opaque(_) => ("opaque", vec![]),
            TypeData::Complex(element) => ("complex", vec![inner.ty(element)]),
            TypeData::Tuple(members) => ("tuple", vec![inner.types(&ctx[members])]),
            TypeData::Function { inputs, results } => {
                ("function", vec![inner.types(&ctx[inputs]), inner.types(&ctx[results])])
            }
            TypeData::Defined(Defined { schema, slots }) => {
                (schema.name.as_str(), inner.slots(ctx.body(ty).unwrap_or(slots)))
            }
            TypeData::Vector { .. } | TypeData::Tensor { .. } | TypeData::MemRef { .. } => {
                let Some(shaped) = ctx.shaped(ty) else { return Snapshot::None };
                let shape = shaped.shape.map_or(Snapshot::None, ints);
                let (kind, extra) = match (shaped.container, ctx[ty]) {
                    (_, TypeData::MemRef { space, layout, .. }) => {
                        let symbols = Snapshot::int(ctx.layout_symbols(ty));
                        let mut parts = vec![inner.optional(space), inner.optional(layout), symbols];
                        if let Ok(Some((strides, offset))) = ctx.strides_and_offset(ty) {
                            parts.extend([ints(&strides), Snapshot::int(offset)]);
                        }
                        ("memref", parts)
                    }
                    (Container::Vector, _) => ("vector", vec![ints(shaped.scalable)]),
                    _ => ("tensor", vec![]),
                };
                (kind, [inner.ty(shaped.element), shape].into_iter().chain(extra).collect())
            }
        };
        Snapshot::Node("type", [text, Snapshot::text(kind)].into_iter().chain(parts).collect())
    }

    fn slots(self, slots: Slots) -> Vec<Snapshot> {
        self.0[slots].iter().map(|&slot| self.optional(slot)).collect()
    }

    fn entries(self, entries: Entries, prefix: &[u8]) -> Snapshot {
        let chosen = self.0[entries].iter().filter(|(name, _)| self.0[*name].starts_with(prefix));
        Snapshot::Node(
            "dict",
            chosen.flat_map(|&(name, value)| [Snapshot::text(&self.0[name]), self.attr(value)]).collect(),
        )
    }

    fn numbers(self, element: Type, values: &Packed) -> Snapshot {
        let signed = !self.0.is_unsigned(element);
        let number = |index| match values.scalar() {
            Scalar::Int(_) => Snapshot::Int(values.int(index).to_bigint(signed)),
            Scalar::Float(_) => Snapshot::Float(values.float(index).to_f64().to_bits()),
        };
        Snapshot::List((0..values.len()).map(number).collect())
    }

    fn attr(self, attr: Attr) -> Snapshot {
        let ctx = self.0;
        let other = |kind: &str| Snapshot::Node("other", vec![Snapshot::text(kind)]);
        match (&ctx[attr], self.inner()) {
            (AttrData::Unit, _) => Snapshot::Node("unit", vec![]),
            (AttrData::Integer { ty: Type::I1, value }, _) => Snapshot::Bool(!value.is_zero()),
            (AttrData::Integer { ty, value }, _) => {
                let signed = !matches!(ctx.int_layout(*ty), Some((_, Signedness::Unsigned)));
                Snapshot::Node("integer", vec![Snapshot::Int(value.to_bigint(signed)), self.ty(*ty)])
            }
            (AttrData::Float(value), _) => Snapshot::Float(value.to_f64().to_bits()),
            (AttrData::String { value, .. }, _) => Snapshot::text(&ctx[*value]),
            (AttrData::Type(ty), _) => self.ty(*ty),
            (AttrData::Types(list), _) => self.types(&ctx[*list]),
            (AttrData::SymbolRef(path), _) => {
                Snapshot::Node("symbol", ctx[*path].iter().map(|&name| Snapshot::text(&ctx[name])).collect())
            }
            (AttrData::DenseArray { element, values }, _) => {
                Snapshot::Node("dense_array", vec![self.ty(*element), self.numbers(*element, values)])
            }
            (AttrData::Dense { ty, values }, _) => {
                let numbers = match &values.values {
                    DenseValues::Scalars(packed) if packed.len() <= ELEMENTS => {
                        self.numbers(ctx.element_or_self(*ty), packed)
                    }
                    _ => Snapshot::None,
                };
                Snapshot::Node("dense", vec![self.ty(*ty), numbers])
            }
            (AttrData::Array(items), Some(inner)) => {
                Snapshot::List(ctx[*items].iter().map(|&item| inner.attr(item)).collect())
            }
            (AttrData::Dict(entries), Some(inner)) => inner.entries(*entries, b""),
            (AttrData::Defined(defined), Some(inner)) => {
                let name = Snapshot::text(&defined.schema.name);
                Snapshot::Node("defined", [name].into_iter().chain(inner.slots(defined.slots)).collect())
            }
            (AttrData::Array(_) | AttrData::Dict(_) | AttrData::Defined(_), None) => other("deep"),
            (AttrData::Sparse { .. }, _) => other("sparse"),
            (AttrData::Resource { .. }, _) => other("resource"),
            (AttrData::AffineMap(map), _) => {
                let results = map.results.iter().map(|&result| match ctx.affine.get(result) {
                    AffineExprData::Dim(dim) => Snapshot::int(dim),
                    _ => {
                        let mut text = Vec::new();
                        write_affine_expr(&ctx.affine, result, &mut text);
                        Snapshot::Bytes(text)
                    }
                });
                let parts =
                    [Snapshot::int(map.dims), Snapshot::int(map.symbols), Snapshot::List(results.collect())];
                Snapshot::Node("affine_map", parts.into())
            }
            (AttrData::IntegerSet(_), _) => other("integer_set"),
            (AttrData::Strided { .. }, _) => other("strided"),
            (AttrData::Distinct { .. }, _) => other("distinct"),
            (AttrData::Location(_), _) => other("location"),
            (AttrData::Opaque { .. }, _) => other("opaque"),
        }
    }
}
