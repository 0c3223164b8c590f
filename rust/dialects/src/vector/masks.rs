//! `vector.mask`, which runs one op on some of its lanes.

use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::Type;
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::rewrite::Values;
use nvvmcore::schema::Traits;
use nvvmcore::text::{Draft, Parser, Printer};
use nvvmcore::{Context, Result};

use super::shapes::{Axes, Axis, axes, is_vector};
use super::transfers::{as_map, mask_of, tied_axes};
use crate::scf::bodies::{check_flow, parse_results, print_results};

natives! {
    "vector.mask" ["in: mask passthru?; out: results*; regions: _"]
        => Form(parse, print), OpCheck(Phase::Regions, check);
}

/// `%mask (, %passthru)? { op } attr-dict : mask (-> results)?`
fn parse(parser: &mut Parser, draft: &mut Draft) -> Result {
    let mask = parser.operand()?;
    let passthru = if parser.eat(b',') { Some(parser.operand()?) } else { None };
    let region = parser.region(&[])?;
    draft.push_region(0, region);
    let ctx = &mut *parser.ctx;
    if let Some(block) = ctx.ir[region].first
        && let Some(masked) = ctx.ir[block].last.filter(|&last| !ctx.op(last).has(Traits::TERMINATOR))
    {
        ctx.ensure_terminator(block, "vector.yield", draft.loc)?;
        let results: Values = ctx.ir[masked].results.iter().collect();
        ctx.ir.set_uses(ctx.ir[block].last.unwrap_or(masked), &results, &[]);
    }
    parser.attr_dict(draft)?;
    draft.push_operand("mask", mask, parser.colon_type()?);
    parse_results(parser, draft)?;
    if let Some(passthru) = passthru {
        let Some(&ty) = draft.types("results").first() else { refuse!("it has a `passthru`, but no result") };
        draft.push_operand("passthru", passthru, ty);
    }
    Ok(())
}

fn print(printer: &mut Printer, op: OpRef) {
    printer.put(" ");
    printer.operands(op.data().operands());
    printer.put(" ");
    op.region(0).into_iter().for_each(|region| printer.inline_region(region));
    printer.attr_dict(op, &[]);
    printer.put(" : ");
    printer.types(op.operand_types("mask"));
    print_results(printer, op);
}

pub fn check_fit(ctx: &Context, mask: Type, wanted: &[Axis]) -> Result {
    let show =
        |axis: &Axis| if axis.scalable { format!("[{}]x", axis.size) } else { format!("{}x", axis.size) };
    require!(
        *axes(ctx, mask)? == *wanted,
        "the mask must be vector<{}i1>, not {}",
        wanted.iter().map(show).collect::<String>(),
        ctx.show(mask)
    );
    Ok(())
}

/// The lanes of an op that can be masked.
fn lanes(op: OpRef) -> Result<Axes> {
    let of = |ty: Option<Type>| axes(op.ctx, ty.unwrap_or(Type::NONE));
    match op.name() {
        b"vector.transfer_read" | b"vector.transfer_write" => mask_of(op),
        b"vector.reduction" | b"vector.multi_reduction" => of(op.operand_type(0)),
        b"vector.outerproduct" | b"vector.gather" => of(op.result_type(0)),
        b"vector.contract" => {
            let mut loops = Vec::new();
            for (&map, factor) in op.array("indexing_maps").iter().zip(op.all_operand_types()).take(2) {
                if let Some(map) = as_map(op.ctx, Some(map)) {
                    loops.extend(tied_axes(op.ctx, map, factor)?);
                }
            }
            loops.reverse();
            loops.sort_by_key(|&(dim, _)| dim);
            loops.dedup_by_key(|&mut (dim, _)| dim);
            Ok(loops.into_iter().map(|(_, axis)| axis).collect())
        }
        _ => refuse!("{} cannot be masked", op.ctx.text(op.info().name)),
    }
}

fn check(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, mut inner) = (op.ctx, op.children());
    let (Some(first), Some(end), Some(mask)) = (inner.next(), op.terminator(0), op.operand_type("mask"))
    else {
        return Ok(());
    };
    require!(inner.count() <= 1, "it masks one op, and no more");
    check_flow(
        ctx,
        ("its body yields", end.all_operand_types()),
        ("its results are", op.all_result_types()),
    )?;
    if let Some(passthru) = op.operand_type("passthru") {
        require!(op.all_result_types().eq([passthru]), "`passthru` must have the type of its one result");
    }
    if first.id == end.id {
        return Ok(());
    }
    check_fit(ctx, mask, &lanes(first)?)?;
    require!(
        ctx.ir.used(end.data().operands()).eq(first.data().results.iter()),
        "its results must be those of the op that it masks"
    );
    require!(
        op.operand_type("passthru").is_none_or(|ty| is_vector(ctx, ty) && first.is("vector.transfer_read")),
        "only a masked vector.transfer_read takes a `passthru`"
    );
    Ok(())
}
