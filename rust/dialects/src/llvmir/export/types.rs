//! Types, as they are written and as they are spelled in the names of intrinsics.

use hashbrown::HashSet;
use nvvmcore::intern::{Type, TypeData};
use nvvmcore::ir::Region;
use nvvmcore::limits::with_stack;
use nvvmcore::num::FloatFormat;
use nvvmcore::{Context, Result};

use super::Writer;
use super::pieces::{List, Name, Piece, Quoted, put};
use crate::llvm::types::{LlvmType, StructType, is_compatible_outer};

#[derive(Default)]
pub struct Spellings {
    by_type: Vec<Option<Box<[u8]>>>,
    /// The named structs whose bodies are being written.
    open: HashSet<Type>,
}

impl Piece for Type {
    #[inline]
    fn put(self, writer: &mut Writer) {
        match writer.types.by_type.get(self.index()) {
            Some(Some(spelling)) => writer.out.extend_from_slice(spelling),
            _ => writer.new_type(self),
        }
    }
}

pub fn float_name(format: FloatFormat) -> Option<&'static str> {
    use FloatFormat::*;
    Some(match format {
        F16 => "half",
        BF16 => "bfloat",
        F32 => "float",
        F64 => "double",
        F80 => "x86_fp80",
        F128 => "fp128",
        _ => return None,
    })
}

/// The lanes of a vector type, whether that is only a factor of their number, and their type.
pub fn lanes(ctx: &Context, ty: Type) -> Option<(u64, bool, Type)> {
    let TypeData::Vector { shape, scalable, element } = ctx[ty] else { return None };
    Some((*ctx[shape].first()? as u64, !ctx[scalable].is_empty(), element))
}

pub fn is_void(ctx: &Context, ty: Type) -> bool {
    matches!(LlvmType::of(ctx, ty), LlvmType::Void)
}

/// Whether a call or a select of this type can have fast-math flags.
pub fn holds_floats(ctx: &Context, mut ty: Type) -> bool {
    if let LlvmType::Struct(StructType { name: None, members: Some([first, rest @ ..]), .. }) =
        LlvmType::of(ctx, ty)
        && rest.iter().all(|member| member == first)
    {
        ty = *first;
    } else {
        while let LlvmType::Array { element, .. } = LlvmType::of(ctx, ty) {
            ty = element;
        }
    }
    let element = ctx.element_or_self(ty);
    matches!(ctx[element], TypeData::Float(_)) || matches!(LlvmType::of(ctx, element), LlvmType::PpcFp128)
}

/// ` addrspace(N)`, unless that is the default.
pub fn address_space(space: u32) -> impl Piece {
    (space != 0).then_some((" addrspace(", space, ")"))
}

pub fn space_of(ctx: &Context, pointer: Type) -> u32 {
    if let LlvmType::Pointer { address_space } = LlvmType::of(ctx, pointer) { address_space } else { 0 }
}

impl Writer<'_, '_> {
    /// Defines the named structs that a function's body mentions.
    pub(super) fn define_types(&mut self, body: Region) -> Result {
        let ctx = self.ctx;
        for block in ctx.ir.blocks(body) {
            for op in ctx.ir.ops(block).map(|op| ctx.op(op)) {
                let annotations = ["arg_attrs", "res_attrs"].into_iter().flat_map(|field| op.array(field));
                let annotations =
                    annotations.filter_map(|&all| ctx.as_dict(all)).flat_map(|entries| &ctx[entries]);
                let attrs = op.slots().iter().flatten().chain(annotations.map(|entry| &entry.1));
                let arguments = ctx.ir.argument_types(block).take_while(|_| op.data().prev.is_none());
                for ty in attrs.filter_map(|&attr| ctx.as_type(attr)).chain(op.all_types()).chain(arguments) {
                    if self.types.by_type.get(ty.index()).is_none_or(Option::is_none) {
                        self.capture(|writer| writer.new_type(ty));
                    }
                }
                self.fault.take().map_or(Ok(()), |fault| Err(op.blame(fault)))?;
            }
        }
        Ok(())
    }

    #[cold]
    fn new_type(&mut self, ty: Type) {
        let spelling = self.capture(|writer| writer.spell(ty));
        put!(self, &spelling[..]);
        let known = &mut self.types.by_type;
        known.resize(known.len().max(ty.index() + 1), None);
        known[ty.index()] = Some(spelling.into());
    }

    fn spell(&mut self, ty: Type) {
        /// LLVM's widest integer.
        const WIDEST: u32 = 1 << 23;
        let ctx = self.ctx;
        match LlvmType::of(ctx, ty) {
            LlvmType::Pointer { address_space: space } => put!(self, "ptr", address_space(space)),
            LlvmType::Array { length, element } => put!(self, "[", length, " x ", element, "]"),
            LlvmType::Struct(parts @ StructType { name: Some(name), .. }) => {
                if !self.types.open.insert(ty) {
                    return self.fail(format!("the struct `{}` contains itself", ctx.text(name)));
                }
                let definition = self.capture(|writer| {
                    put!(writer, Name("%", &ctx[name]), " = type ");
                    writer.members(parts);
                    put!(writer, "\n");
                });
                self.types.open.remove(&ty);
                self.ahead.extend(definition);
                put!(self, Name("%", &ctx[name]));
            }
            LlvmType::Struct(parts) => self.members(parts),
            LlvmType::Function(function) => {
                put!(self, *function.result, " (", List(function.inputs.iter().copied()));
                self.close_parameters(function.inputs.len(), function.variadic);
            }
            LlvmType::TargetExtension { name, types } => {
                put!(self, "target(", Quoted(name));
                self.target_parameters(ty, types, ", ", |writer, ty| put!(writer, ty));
                put!(self, ")");
            }
            LlvmType::Void => put!(self, "void"),
            LlvmType::Token => put!(self, "token"),
            LlvmType::Label => put!(self, "label"),
            LlvmType::Metadata => put!(self, "metadata"),
            LlvmType::PpcFp128 => put!(self, "ppc_fp128"),
            LlvmType::X86Amx => put!(self, "x86_amx"),
            LlvmType::Other => match (ctx[ty], lanes(ctx, ty)) {
                (TypeData::Integer { width: width @ 1..=WIDEST, .. }, _) => put!(self, "i", width),
                (TypeData::Float(format), _) if float_name(format).is_some() => {
                    put!(self, float_name(format))
                }
                (_, Some((count, scalable, element)))
                    if is_compatible_outer(ctx, ty) && count <= u32::MAX.into() =>
                {
                    put!(self, "<", scalable.then_some("vscale x "), count, " x ", element, ">");
                }
                _ => self.fail(format!("LLVM has no type {}", ctx.show(ty))),
            },
        }
    }

    pub(super) fn close_parameters(&mut self, count: usize, variadic: bool) {
        put!(self, variadic.then_some(((count > 0).then_some(", "), "...")), ")");
    }

    fn members(&mut self, parts: StructType) {
        let Some(members) = parts.members else { return put!(self, "opaque") };
        let (open, close) = if parts.packed { ("<{ ", " }>") } else { ("{ ", " }") };
        put!(self, open, List(members.iter().copied()), close);
    }

    fn target_parameters(&mut self, ty: Type, types: &[Type], mark: &str, write: fn(&mut Self, Type)) {
        for &parameter in types {
            put!(self, mark);
            write(self, parameter);
        }
        let ctx = self.ctx;
        let integers = ctx.type_params(ty, "llvm.target").and_then(|parameters| ctx.as_array(parameters[2]?));
        for &integer in integers.unwrap_or_default() {
            put!(self, mark, ctx.as_i64(integer));
        }
    }

    /// Writes the suffix that stands for a type in the name of an overloaded intrinsic.
    pub(super) fn mangle(&mut self, ty: Type) {
        let ctx = self.ctx;
        with_stack(|| match (LlvmType::of(ctx, ty), lanes(ctx, ty)) {
            (LlvmType::Pointer { address_space }, _) => put!(self, "p", address_space),
            (LlvmType::Array { length, element }, _) => {
                put!(self, "a", length);
                self.mangle(element);
            }
            (LlvmType::Struct(StructType { name: Some(name), .. }), _) => put!(self, "s_", &ctx[name], "s"),
            (LlvmType::Struct(parts), _) => {
                put!(self, "sl_");
                parts.members.unwrap_or_default().iter().for_each(|&member| self.mangle(member));
                put!(self, "s");
            }
            (LlvmType::TargetExtension { name, types }, _) => {
                put!(self, "t", name);
                self.target_parameters(ty, types, "_", Self::mangle);
                put!(self, "t");
            }
            (LlvmType::PpcFp128, _) => put!(self, "ppcf128"),
            (LlvmType::X86Amx, _) => put!(self, "x86amx"),
            (_, Some((count, scalable, element))) => {
                put!(self, scalable.then_some("nx"), "v", count);
                self.mangle(element);
            }
            _ => match ctx[ty] {
                TypeData::Float(format) => put!(self, format.name()),
                _ => put!(self, ty),
            },
        });
    }
}
