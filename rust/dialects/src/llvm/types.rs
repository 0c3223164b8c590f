//! A view of the llvm dialect's types, and which types LLVM has.

use hashbrown::HashSet;
use nvvmcore::intern::{Attr, Str, Type, TypeData};
use nvvmcore::natives;
use nvvmcore::num::{FloatFormat, Signedness};
use nvvmcore::schema::Literal;
use nvvmcore::{Context, Result};
use smallvec::SmallVec;

natives! {
    "llvm.compatible" => TypePredicate(is_compatible);
    "llvm.compatible_outer" => TypePredicate(is_compatible_outer);
    "llvm.vector" => TypePredicate(is_vector);
    "llvm.loadable" => TypePredicate(is_loadable);
    "llvm.allocatable" => TypePredicate(|ctx, ty| Abilities::of(ctx, ty).memory);
    "llvm.zeroable" => TypePredicate(|ctx, ty| Abilities::of(ctx, ty).zero);
    "!llvm.ptr" ["attrs: address_space"] => ByName;
    "!llvm.array" ["attrs: element length"] => ByName;
    "!llvm.struct" ["attrs: name members packed"] => ByName;
    "!llvm.func" ["attrs: result inputs variadic"] => ByName;
    "!llvm.target" ["attrs: name types _"] => ByName;
}

#[derive(Clone, Copy, Debug)]
pub enum LlvmType<'c> {
    Pointer {
        address_space: u32,
    },
    Array {
        length: u64,
        element: Type,
    },
    Struct(StructType<'c>),
    Function(FunctionType<'c>),
    TargetExtension {
        name: &'c [u8],
        types: &'c [Type],
    },
    Void,
    Token,
    Label,
    Metadata,
    PpcFp128,
    X86Amx,
    /// A type of another dialect, builtin included.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct StructType<'c> {
    pub name: Option<Str>,
    /// `None` if it is opaque.
    pub members: Option<&'c [Type]>,
    pub packed: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct FunctionType<'c> {
    pub result: &'c Type,
    pub inputs: &'c [Type],
    pub variadic: bool,
}

impl<'c> FunctionType<'c> {
    /// The result, or nothing if that is `void`.
    pub fn results(self, ctx: &Context) -> &'c [Type] {
        if let LlvmType::Void = LlvmType::of(ctx, *self.result) {
            &[]
        } else {
            std::slice::from_ref(self.result)
        }
    }
}

impl<'c> LlvmType<'c> {
    #[inline]
    pub fn of(ctx: &'c Context, ty: Type) -> Self {
        let TypeData::Defined(defined) = ctx[ty] else { return Self::Other };
        let name = defined.schema.name.as_str();
        let is_named = name == "llvm.struct" && matches!(ctx[defined.slots], [Some(_), ..]);
        let slots = is_named.then(|| ctx.body(ty)).flatten().unwrap_or(defined.slots);
        Self::decode(ctx, name, &ctx[slots]).unwrap_or(Self::Other)
    }

    fn decode(ctx: &'c Context, name: &str, slots: &[Option<Attr>]) -> Option<Self> {
        Some(match (name, slots) {
            ("llvm.ptr", &[space]) => Self::Pointer { address_space: ctx.as_i64(space?)? as u32 },
            ("llvm.array", &[element, length]) => {
                Self::Array { length: ctx.as_i64(length?)? as u64, element: ctx.as_type(element?)? }
            }
            ("llvm.struct", &[name, members, packed]) => Self::Struct(StructType {
                name: name.and_then(|name| ctx.as_str(name)),
                members: members.and_then(|members| ctx.as_types(members)),
                packed: packed.is_some(),
            }),
            ("llvm.func", &[result, inputs, variadic]) => {
                let nvvmcore::intern::AttrData::Type(result) = &ctx[result?] else { return None };
                Self::Function(FunctionType {
                    result,
                    inputs: ctx.as_types(inputs?)?,
                    variadic: variadic == Some(Attr::TRUE),
                })
            }
            ("llvm.target", &[name, types, _]) => {
                Self::TargetExtension { name: &ctx[ctx.as_str(name?)?], types: ctx.as_types(types?)? }
            }
            ("llvm.void", _) => Self::Void,
            ("llvm.token", _) => Self::Token,
            ("llvm.label", _) => Self::Label,
            ("llvm.metadata", _) => Self::Metadata,
            ("llvm.ppc_fp128", _) => Self::PpcFp128,
            ("llvm.x86_amx", _) => Self::X86Amx,
            _ => return None,
        })
    }
}

/// What can be done with a type. Only a target's own types lack any of these.
pub struct Abilities {
    /// It can be allocated, loaded and stored.
    pub memory: bool,
    pub global: bool,
    pub zero: bool,
}

impl Abilities {
    pub fn of(ctx: &Context, ty: Type) -> Self {
        match LlvmType::of(ctx, ty) {
            LlvmType::TargetExtension { name, .. } if !name.starts_with(b"spirv.") => {
                Self { memory: name == b"aarch64.svcount", global: false, zero: false }
            }
            _ => Self { memory: true, global: true, zero: true },
        }
    }
}

fn list(types: &[Type]) -> Literal {
    Literal::List(types.iter().copied().map(Literal::Type).collect())
}

pub fn literal_struct(ctx: &mut Context, members: &[Type]) -> Result<Type> {
    ctx.defined_type("llvm.struct", &[Literal::None, list(members)])
}

/// The type of a string of `length` bytes.
pub fn string(ctx: &mut Context, length: usize) -> Result<Type> {
    ctx.defined_type("llvm.array", &[Literal::Type(Type::I8), Literal::Int(length as i64)])
}

/// A function type. With no result, it returns `void`.
pub fn function(ctx: &mut Context, result: Option<Type>, inputs: &[Type], variadic: bool) -> Result<Type> {
    let result = result.map_or_else(|| ctx.defined_type("llvm.void", &[]), Ok)?;
    ctx.defined_type("llvm.func", &[Literal::Type(result), list(inputs), Literal::Bool(variadic)])
}

/// Whether LLVM has this kind of type, whatever is inside it.
pub fn is_compatible_outer(ctx: &Context, ty: Type) -> bool {
    use FloatFormat::*;
    match ctx[ty] {
        TypeData::Integer { signedness, .. } => signedness == Signedness::Signless,
        TypeData::Float(format) => matches!(format, BF16 | F16 | F32 | F64 | F80 | F128),
        TypeData::Vector { shape, .. } => ctx[shape].len() == 1,
        _ => !matches!(LlvmType::of(ctx, ty), LlvmType::Other),
    }
}

/// Whether LLVM has this type, and it is a vector.
pub fn is_vector(ctx: &Context, ty: Type) -> bool {
    let TypeData::Vector { element, .. } = ctx[ty] else { return false };
    is_compatible_outer(ctx, ty)
        && match LlvmType::of(ctx, element) {
            LlvmType::Other => is_compatible_outer(ctx, element),
            other => matches!(other, LlvmType::Pointer { .. }),
        }
}

/// Whether a value of this type can be loaded and stored.
pub fn is_loadable(ctx: &Context, ty: Type) -> bool {
    match LlvmType::of(ctx, ty) {
        LlvmType::Void | LlvmType::Function(_) => false,
        LlvmType::Struct(parts) => parts.members.is_some(),
        LlvmType::TargetExtension { .. } => Abilities::of(ctx, ty).memory,
        _ => is_compatible_outer(ctx, ty),
    }
}

/// Whether LLVM has this type, and every type inside it.
pub fn is_compatible(ctx: &Context, ty: Type) -> bool {
    let (mut pending, mut seen) = (SmallVec::<[Type; 16]>::new(), HashSet::new());
    let mut next = Some(ty);
    while let Some(current) = next {
        let inner: &[Type] = match (&ctx[current], &LlvmType::of(ctx, current)) {
            (_, LlvmType::Other) if !is_compatible_outer(ctx, current) => return false,
            (TypeData::Vector { element, .. }, _) | (_, LlvmType::Array { element, .. }) => {
                pending.push(*element);
                &[]
            }
            (_, LlvmType::Other | LlvmType::Pointer { .. }) => &[],
            // The outermost type is kept out of `seen`, so that a flat one allocates nothing.
            _ if current != ty && !seen.insert(current) => &[],
            (_, LlvmType::Struct(parts)) => parts.members.unwrap_or_default(),
            (_, LlvmType::Function(function)) => {
                pending.push(*function.result);
                function.inputs
            }
            (_, LlvmType::TargetExtension { types, .. }) => types,
            _ => &[],
        };
        // Long structs are mostly runs of one type.
        pending.extend(inner.chunk_by(Type::eq).map(|run| run[0]));
        next = std::iter::from_fn(|| pending.pop()).find(|&inner| inner != ty);
    }
    true
}
