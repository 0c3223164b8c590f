//! Which LLVM type stands for each type. The host is asked once for each.

use nvvmcore::diagnostic::require;
use nvvmcore::intern::Type;
use nvvmcore::ir::Op;
use nvvmcore::num::Signedness;
use nvvmcore::schema::Literal;
use nvvmcore::{Context, Result};

use super::Tracer;
use crate::dlti;
use crate::llvm::types as llvm;

pub(crate) struct TypeConverter {
    pub index: Type,
    /// By the index of each type that has been met.
    known: Vec<Option<Option<Type>>>,
}

pub fn pointer(ctx: &mut Context, address_space: u32) -> Result<Type> {
    ctx.defined_type("llvm.ptr", &[Literal::Int(address_space.into())])
}

pub fn array(ctx: &mut Context, element: Type, length: i64) -> Result<Type> {
    ctx.defined_type("llvm.array", &[Literal::Type(element), Literal::Int(length)])
}

impl TypeConverter {
    pub fn new(
        ctx: &mut Context,
        tracer: &mut dyn Tracer,
        root: Op,
        index_width: Option<u32>,
    ) -> Result<Self> {
        let width = index_width.or_else(|| dlti::index_width(ctx.op(root))).unwrap_or(64);
        require!(width > 0, "an index cannot have 0 bits");
        let index = ctx
            .integer_type(width, Signedness::Signless)
            .map_err(|error| error.about("the width of an index"))?;
        tracer.start(width).map(|()| Self { index, known: Vec::new() })
    }

    #[inline]
    pub fn convert(&mut self, ctx: &mut Context, tracer: &mut dyn Tracer, ty: Type) -> Result<Option<Type>> {
        if let Some(&Some(known)) = self.known.get(ty.index()) {
            return Ok(known);
        }
        let converted = if llvm::is_compatible(ctx, ty) { Some(ty) } else { tracer.llvm_type(ctx, ty)? };
        self.known.resize(self.known.len().max(ty.index() + 1), None);
        Ok(*self.known[ty.index()].insert(converted))
    }
}
