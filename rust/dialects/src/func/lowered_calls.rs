//! Calls, and functions as values.

use nvvmcore::diagnostic::require;
use nvvmcore::intern::Attr;
use nvvmcore::ir::{Op, Value};
use nvvmcore::natives;
use nvvmcore::schema::Literal;

use crate::lowering::emit::{carry_attributes, set_plain};
use crate::lowering::types::pointer;
use crate::lowering::{Lower, Lowering, Outcome, one, present};

natives! {
    "call" ["arg_attrs res_attrs"] => Lower::converts(call);
    "function_address" ["value; out: _"] => Lower::converts(address);
}

impl Lowering<'_> {
    fn referenced(&mut self, user: Op, reference: Attr) -> Option<Op> {
        let name = *self.ctx.as_symbol_ref(reference)?.first()?;
        self.find_symbol(user, name)
    }
}

/// A call of the symbol `callee`, or with none of the first operand.
fn call(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let symbol = lowering.ctx.op(op).attr("callee");
    let (target, arguments) = present(operands.split_at_checked(usize::from(symbol.is_none())))?;
    let callee = symbol.and_then(|symbol| lowering.referenced(op, symbol));
    let (source, bare) = (lowering.ctx.op(op), lowering.takes_bare_pointers(callee));
    let (inputs, results) =
        (source.all_operand_types().skip(target.len()).collect(), source.all_result_types().collect());
    let Some(signature) = lowering.signature(inputs, results, bare)? else { return Ok(None) };

    let mut passed = lowering.pass_arguments(&signature, arguments)?;
    passed.insert_from_slice(0, target);
    let mut new = lowering.call_blueprint(symbol, &passed, signature.result)?;
    signature.carry_attributes(lowering, op, &mut new)?;
    carry_attributes(lowering.ctx, op, &mut new, &[])?;
    if let Some(callee) = callee {
        // A call and its callee must agree on the convention.
        let stated =
            ["CConv", "llvm.CConv"].iter().find_map(|name| lowering.ctx.op(callee).any_attr(name.as_bytes()));
        new.set(lowering.ctx, "CConv", stated);
        if let Some(ty) = lowering.variadic_type(callee, &signature)? {
            set_plain(lowering.ctx, &mut new, "var_callee_type", &Literal::Type(ty))?;
        }
    }
    let new = lowering.insert(&mut new)?;
    lowering.take_results(op, &signature, lowering.ctx.ir[new].results.first()).map(Some)
}

/// A call through a value cannot know that its callee alone takes bare pointers, so such an address is refused.
fn address(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    let (symbol, ty) = (present(lowering.ctx.op(op).attr("value"))?, lowering.source_type(op)?);
    let callee = lowering.referenced(op, symbol);
    let bare = lowering.takes_bare_pointers(callee);
    let (own, common) =
        (lowering.signature_of(ty, bare)?, lowering.signature_of(ty, lowering.options.bare_pointers)?);
    let (Some(own), Some(common)) = (own, common) else { return Ok(None) };
    require!(
        own.inputs == common.inputs && own.result == common.result,
        "{} is marked `llvm.bareptr`, but a call through its address would pass descriptors",
        lowering.ctx.show(symbol)
    );
    let generic = pointer(lowering.ctx, 0)?;
    one(lowering.value("llvm.mlir.addressof", &[], &[("global_name", symbol)], Some(generic))?)
}
