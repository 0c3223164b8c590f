//! The ops that stand for the address of a symbol or of a block, and what they may name.

use hashbrown::HashMap;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{Op, OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::{Context, Result};

use super::globals::returned;
use super::types::LlvmType;
use crate::functions::signature;

natives! {
    "llvm.address_of" ["global_name; out: _"] => OpCheck(Phase::Symbols, check_address);
    "llvm.local_equivalent" ["function_name"] => OpCheck(Phase::Symbols, check_local_equivalent);
    "llvm.resolver" ["resolver resolver_type address_space"] => OpCheck(Phase::Symbols, check_resolver);
    "llvm.block_tag" ["tag"] => OpCheck(Phase::Op, check_block_tag);
    "llvm.block_address" ["block_addr"] => OpCheck(Phase::Symbols, check_block_address);
}

const FUNCTION: &str = "llvm.func";
const GLOBAL: &str = "llvm.mlir.global";
const ALIAS: &str = "llvm.mlir.alias";
const ADDRESS_OF: &str = "llvm.mlir.addressof";

/// The symbol that `user` names, which must be one of the ops `kinds`.
pub fn resolve<'c>(
    user: OpRef<'c>,
    name: Attr,
    symbols: &mut SymbolTables,
    kinds: &[&str],
) -> Result<OpRef<'c>> {
    let Some(found) = symbols.resolve(user, name) else {
        refuse!("there is no symbol {}", user.ctx.show(name))
    };
    require!(
        kinds.iter().any(|kind| found.is(kind)),
        "{} must be defined by {}, not by {}",
        user.ctx.show(name),
        kinds.join(" or "),
        user.ctx.text(found.info().name)
    );
    Ok(found)
}

fn address_space(ctx: &Context, ty: Option<Type>) -> Option<i64> {
    match LlvmType::of(ctx, ty?) {
        LlvmType::Pointer { address_space } => Some(address_space.into()),
        _ => None,
    }
}

fn check_address(op: OpRef, symbols: &mut SymbolTables) -> Result {
    let (ctx, Some(name)) = (op.ctx, op.attr("global_name")) else { return Ok(()) };
    let target = resolve(op, name, symbols, &[GLOBAL, FUNCTION, ALIAS, "llvm.mlir.ifunc"])?;
    let home = if target.is(ALIAS) {
        address_space(ctx, returned(target))
    } else {
        target.is(GLOBAL).then(|| target.int("addr_space").unwrap_or(0))
    };
    if let (Some(home), Some(given)) = (home, address_space(ctx, op.result_type(0))) {
        require!(home == given, "{} is in address space {home}, not in {given}", ctx.show(name));
    }
    Ok(())
}

fn check_local_equivalent(op: OpRef, symbols: &mut SymbolTables) -> Result {
    struct NamesVariable(bool);

    let (ctx, Some(name)) = (op.ctx, op.attr("function_name")) else { return Ok(()) };
    let target = resolve(op, name, symbols, &[FUNCTION, ALIAS])?;
    let scan = |symbols: &mut SymbolTables| {
        let addresses = ctx.ir.preorder(target.id).map(|op| ctx.op(op)).filter(|op| op.is(ADDRESS_OF));
        let mut named =
            addresses.filter_map(|address| symbols.resolve(address, address.attr("global_name")?));
        NamesVariable(named.any(|symbol| symbol.is(GLOBAL)))
    };
    require!(
        !(target.is(ALIAS) && symbols.once(target.id, scan).0),
        "{} is an alias of a variable, not of a function",
        ctx.show(name)
    );
    require!(
        target.case("linkage") != Some("extern_weak"),
        "{} is extern_weak, so it may be absent",
        ctx.show(name)
    );
    Ok(())
}

fn check_resolver(op: OpRef, symbols: &mut SymbolTables) -> Result {
    /// The first ifunc whose resolver was found through an alias. The rest of the way has been checked for it.
    struct FollowedBy(Op);

    let (ctx, Some(name)) = (op.ctx, op.attr("resolver")) else { return Ok(()) };
    let space = op.int("address_space").unwrap_or(0);
    require!(
        address_space(ctx, op.type_attr("resolver_type")) == Some(space),
        "the type of its resolver must be a pointer into address space {space}"
    );
    let mut target = resolve(op, name, symbols, &[FUNCTION, ALIAS])?;
    while target.is(ALIAS) {
        let mut is_new = false;
        let FollowedBy(first) = *symbols.once(target.id, |_| {
            is_new = true;
            FollowedBy(op.id)
        });
        require!(is_new || first != op.id, "its resolver leads to an alias of itself");
        let source = target.terminator(0).and_then(|end| ctx.definer(end.operand(0)?));
        match source
            .filter(|source| is_new && source.is(ADDRESS_OF))
            .and_then(|source| source.attr("global_name"))
        {
            Some(next) => target = resolve(target, next, symbols, &[FUNCTION, ALIAS])?,
            None => return Ok(()),
        }
    }
    require!(
        target.entry(0).is_some() && target.case("linkage") != Some("available_externally"),
        "its resolver must be defined in this module"
    );
    let result = signature(target).and_then(|(_, results)| results.first().copied());
    require!(address_space(ctx, result).is_some(), "its resolver must return a pointer");
    Ok(())
}

/// The first op of a function that has a tag.
fn tagged(function: OpRef, tag: Attr, symbols: &mut SymbolTables) -> Option<Op> {
    struct Tags(HashMap<Attr, Op>);

    let ctx = function.ctx;
    let scan = |_: &mut SymbolTables| {
        let mut tags = HashMap::new();
        for op in ctx.ir.preorder(function.id).map(|op| ctx.op(op)).filter(|op| op.is("llvm.blocktag")) {
            if let Some(tag) = op.attr("tag") {
                tags.entry(tag).or_insert(op.id);
            }
        }
        Tags(tags)
    };
    symbols.once(function.id, scan).0.get(&tag).copied()
}

fn check_block_tag(op: OpRef, symbols: &mut SymbolTables) -> Result {
    let (Some(function), Some(tag)) = (op.enclosing(FUNCTION), op.attr("tag")) else { return Ok(()) };
    require!(
        tagged(function, tag, symbols).is_none_or(|first| first == op.id),
        "its function already has the tag {}",
        op.ctx.show(tag)
    );
    Ok(())
}

fn check_block_address(op: OpRef, symbols: &mut SymbolTables) -> Result {
    let address = op.attr("block_addr").and_then(|address| op.ctx.attr_params(address, "llvm.blockaddress"));
    let Some(&[Some(name), Some(tag)]) = address else { return Ok(()) };
    let function = resolve(op, name, symbols, &[FUNCTION])?;
    require!(
        tagged(function, tag, symbols).is_some(),
        "no block of {} has the tag {}",
        op.ctx.show(name),
        op.ctx.show(tag)
    );
    Ok(())
}
