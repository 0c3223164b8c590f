//! The ops whose regions several threads run together, and the names of threads' indices.

use nvvmcore::diagnostic::{count, refuse, require};
use nvvmcore::intern::{Container, Type};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives::{Entry, Table};
use nvvmcore::schema::Phase;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};
use nvvmcore::{Context, Result};

pub const NATIVES: Table = &[
    ("gpu.dimension", Entry::ResultNamer(name_by_dimension)),
    ("gpu.all_reduce", Entry::check(Phase::Regions, check_all_reduce)),
    ("gpu.warp_execute", Entry::check(Phase::Regions, check_warp_execute)),
    ("gpu.result_list", Entry::directive("T", parse_result_list, print_result_list)),
];

/// `%thread_id_x`
fn name_by_dimension(op: OpRef, name: &mut Vec<u8>) {
    if let Some((stem, axis)) = op.name().rsplit(|&byte| byte == b'.').next().zip(op.case("dimension")) {
        name.extend(stem);
        name.push(b'_');
        name.extend(axis.bytes());
    }
}

fn parse_result_list(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    parser.result_types(draft.types(parts[0].field()))
}

fn print_result_list(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    printer.list(b"()", fields.types(parts[0]), Printer::ty);
}

fn check_all_reduce(op: OpRef, _: &mut SymbolTables) -> Result {
    let ctx = op.ctx;
    require!(
        op.attr("op").is_some() != op.entry(0).is_some(),
        "it needs either an operation, such as `add`, or a body, and not both"
    );
    let (Some(entry), Some(ty)) = (op.entry(0), op.result_type(0)) else { return Ok(()) };
    require!(
        ctx.ir.argument_types(entry).eq([ty, ty]),
        "its body must take {}, not {}",
        ctx.show_types([ty, ty]),
        ctx.show_types(ctx.ir.argument_types(entry))
    );
    let mut yields = op.children().filter(|inner| inner.is("gpu.yield")).peekable();
    require!(yields.peek().is_some(), "its body must give the combined value with gpu.yield");
    match yields.find(|end| !end.all_operand_types().eq([ty])) {
        Some(end) => {
            refuse!(
                "its body must yield one {}, not {}",
                ctx.show(ty),
                ctx.show_types(end.all_operand_types())
            )
        }
        None => Ok(()),
    }
}

fn check_warp_execute(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, lanes) = (op.ctx, op.int("warp_size").unwrap_or(0));
    let Some((entry, end)) = op.entry(0).zip(op.terminator(0)) else { return Ok(()) };
    let (taken, passed) = (ctx.ir.argument_types(entry), op.operand_types("args"));
    let (yielded, results) = (end.all_operand_types(), op.all_result_types());
    require!(
        taken.len() == passed.len(),
        "it passes {}, but its body takes {}",
        count(passed.len(), "argument"),
        taken.len()
    );
    require!(
        yielded.len() == results.len(),
        "it has {}, but its body yields {}",
        count(results.len(), "result"),
        yielded.len()
    );
    taken.zip(passed).chain(yielded.zip(results)).try_for_each(|(whole, share)| {
        require!(
            whole == share || shares_in(ctx, whole, share) == Some(lanes),
            "{} is neither {} itself nor one of {lanes} equal parts of it",
            ctx.show(share),
            ctx.show(whole)
        );
        Ok(())
    })
}

/// How many vectors of the type `share` tile one of the type `whole`.
fn shares_in(ctx: &Context, whole: Type, share: Type) -> Option<i64> {
    let vector = |ty| ctx.shaped(ty).filter(|shaped| shaped.container == Container::Vector);
    let (whole, share) = (vector(whole)?, vector(share)?);
    let (outer, inner) = (whole.shape?, share.shape?);
    (whole.element == share.element && outer.len() == inner.len()).then_some(())?;
    outer.iter().zip(inner).try_fold(1_i64, |shares, (&outer, &inner)| {
        (outer.checked_rem(inner)? == 0).then(|| shares.checked_mul(outer / inner))?
    })
}
