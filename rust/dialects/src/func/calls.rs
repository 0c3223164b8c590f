//! Calls and returns agree with the function's type.

use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{Op, OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::rewrite::{Rewriter, Values};
use nvvmcore::schema::{Known, Types};
use nvvmcore::{Context, Result};

use crate::functions::signature;
use crate::traits::source_type;

natives! {
    "func.declaration" ["regions: _"] => OpCheck(Phase::Op, check_declaration);
    "func.return" => OpCheck(Phase::Op, check_return);
    "func.call" ["callee arg_attrs res_attrs no_inline"] => ByName, OpCheck(Phase::Symbols, check_call);
    "func.constant" ["value; out: _"] => ByName, OpCheck(Phase::Symbols, check_constant);
    "func.constant" => ConstantMaker(make_constant);
    "func.call_indirect.direct" ["func.call_indirect"] => Rewrite(call_directly);
    "func.inputs" ["T"] => Derivation::list(|ctx, known| Ok(Types::from_slice(parts(ctx, known)?.0)));
    "func.results" ["T"] => Derivation::list(|ctx, known| Ok(Types::from_slice(parts(ctx, known)?.1)));
    "func.func" ["sym_name sym_visibility function_type arg_attrs res_attrs no_inline; regions: _"] => ByName;
    "func.call_indirect" ["arg_attrs res_attrs; in: _ _*"] => ByName;
}

fn parts<'c>(ctx: &'c Context, known: &[Known]) -> Result<(&'c [Type], &'c [Type])> {
    let ty = source_type(known)?;
    match ctx.function_parts(ty) {
        Some(parts) => Ok(parts),
        None => refuse!("the callee must have a function type, not {}", ctx.show(ty)),
    }
}

fn check_declaration(op: OpRef, _: &mut SymbolTables) -> Result {
    require!(
        op.entry(0).is_some() || op.visibility() != b"public",
        "a function with no body cannot be public; write `private` before its name"
    );
    Ok(())
}

fn check_return(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, Some((_, results))) = (op.ctx, op.parent().and_then(signature)) else { return Ok(()) };
    require!(
        op.all_operand_types().eq(results.iter().copied()),
        "it returns {}, but the function's results are {}",
        ctx.show_types(op.all_operand_types()),
        ctx.show_types(results.iter().copied())
    );
    Ok(())
}

/// The type of the function that the attribute `field` names.
fn named_type(op: OpRef, field: &str, symbols: &mut SymbolTables) -> Result<Type> {
    let Some(name) = op.attr(field) else { refuse!("`{field}` is missing") };
    match symbols.resolve(op, name).map(|found| (found, found.type_attr("function_type"))) {
        Some((found, Some(ty))) if found.is("func.func") => Ok(ty),
        Some((found, _)) => {
            refuse!("{} is a {}, not a func.func", op.ctx.show(name), op.ctx.text(found.info().name))
        }
        None => refuse!("there is no function {}", op.ctx.show(name)),
    }
}

fn check_call(op: OpRef, symbols: &mut SymbolTables) -> Result {
    let ctx = op.ctx;
    let (inputs, results) = ctx.function_parts(named_type(op, "callee", symbols)?).unwrap_or_default();
    require!(
        op.all_operand_types().eq(inputs.iter().copied()),
        "it passes {}, but the callee takes {}",
        ctx.show_types(op.all_operand_types()),
        ctx.show_types(inputs.iter().copied())
    );
    require!(
        op.all_result_types().eq(results.iter().copied()),
        "its results are {}, but the callee returns {}",
        ctx.show_types(op.all_result_types()),
        ctx.show_types(results.iter().copied())
    );
    Ok(())
}

fn check_constant(op: OpRef, symbols: &mut SymbolTables) -> Result {
    let ty = named_type(op, "value", symbols)?;
    require!(op.result_type(0) == Some(ty), "its result must have the function's type, {}", op.ctx.show(ty));
    Ok(())
}

fn make_constant(rewriter: &mut Rewriter, value: Attr, ty: Type) -> Result<Option<Op>> {
    let ctx = &*rewriter.ctx;
    let fits = matches!(ctx.as_symbol_ref(value), Some([_])) && ctx.function_parts(ty).is_some();
    fits.then(|| rewriter.op("func.constant", &[], &[("value", value)], Some(&[ty]))).transpose()
}

/// A call through a constant becomes a call by name.
fn call_directly(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ctx = &*rewriter.ctx;
    let (call, mut operands) = (ctx.op(op), ctx.ir.used(ctx.ir[op].operands()));
    let callee = operands.next().and_then(|callee| ctx.stated_constant(callee));
    let Some(callee) = callee.filter(|&callee| ctx.as_symbol_ref(callee).is_some()) else { return Ok(false) };
    let kept = ["arg_attrs", "res_attrs"].into_iter().filter_map(|field| Some((field, call.attr(field)?)));
    let fields: Vec<_> = kept.chain([("callee", callee)]).collect();
    let (operands, results): (Values, Types) = (operands.collect(), call.all_result_types().collect());
    let direct = rewriter.op("func.call", &operands, &fields, Some(&results))?;
    rewriter.ctx.ir.set_attrs(direct, rewriter.ctx.ir[op].attrs);
    rewriter.replace_with_op(op, direct);
    Ok(true)
}
