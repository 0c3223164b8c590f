//! `ub.poison` as a constant. Whatever is computed from it lane by lane is poison too.

use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::Op;
use nvvmcore::natives;
use nvvmcore::rewrite::Rewriter;
use nvvmcore::{Context, Result};

natives! {
    "ub.poison" => ConstantMaker(make);
}

#[inline]
pub fn is_poison(ctx: &Context, attr: Attr) -> bool {
    ctx.attr_params(attr, "ub.poison").is_some()
}

/// The op for a constant, if that is poison.
pub fn make(rewriter: &mut Rewriter, value: Attr, ty: Type) -> Result<Option<Op>> {
    is_poison(rewriter.ctx, value)
        .then(|| rewriter.op("ub.poison", &[], &[("value", value)], Some(&[ty])))
        .transpose()
}
