//! `gpu.func`, and the buffers that it and `gpu.launch` declare as the last arguments of their bodies.

use nvvmcore::Result;
use nvvmcore::diagnostic::{count, refuse, require};
use nvvmcore::intern::{Attr, Type, TypeData};
use nvvmcore::ir::{OpRef, SymbolTables, Value};
use nvvmcore::natives;
use nvvmcore::text::{BlockArgument, Draft, Parser, Printer};

use crate::functions::{self, Annotated, Signature, attrs_at, print_body, print_signature, signature};

natives! {
    "gpu.func" ["function_type arg_attrs res_attrs workgroup_attrib_attrs private_attrib_attrs \
         known_block_size known_grid_size known_cluster_size; regions: _"]
        => ByName, Form(parse_function, print_function), OpCheck(Phase::Op, check_function);
}

/// How many of the buffers a workgroup shares. Each thread has its own of the rest.
pub(super) const SHARED_COUNT: &str = "workgroup_attributions";
const KERNEL: &str = "gpu.kernel";

/// The keyword of each list of buffers, which names their address space too, and the field of their attributes.
const LISTS: [(&str, &str); 2] =
    [("workgroup", "workgroup_attrib_attrs"), ("private", "private_attrib_attrs")];

pub(super) fn is_kernel(function: OpRef) -> bool {
    function.any_attr(KERNEL.as_bytes()) == Some(Attr::UNIT)
}

fn shared_count(op: OpRef) -> Option<usize> {
    op.any_attr(SHARED_COUNT.as_bytes()).map_or(Some(0), |stated| op.ctx.as_i64(stated)?.try_into().ok())
}

/// The two lists of buffers, which follow the first `skipped` arguments of the body.
fn buffers(op: OpRef, skipped: usize) -> [Vec<Value>; 2] {
    let mut rest = op.entry(0).into_iter().flat_map(|entry| op.ctx.ir.arguments(entry)).skip(skipped);
    [rest.by_ref().take(shared_count(op).unwrap_or(0)).collect(), rest.collect()]
}

/// `workgroup(%name : type, ...) private(...)`. Either may be left out.
pub(super) fn parse_buffers(
    parser: &mut Parser,
    draft: &mut Draft,
    arguments: &mut Vec<BlockArgument>,
) -> Result {
    let with_attrs = draft.layout.attributes.iter().any(|field| field.name == LISTS[0].1);
    for (keyword, field) in LISTS {
        let mut list = Annotated::default();
        if parser.eat_keyword(keyword.as_bytes()) {
            parser.list(b"()", |parser| {
                let buffer = parser.typed_argument(with_attrs)?;
                list.attrs.push(buffer.attrs);
                arguments.push(buffer);
                Ok(())
            })?;
            list.store_attrs(parser.ctx, draft, field)?;
        }
        if keyword == LISTS[0].0 {
            let shared = parser.ctx.int_attr(Type::I64, list.attrs.len() as i64);
            draft.set_named(parser.ctx, SHARED_COUNT, shared);
        }
    }
    Ok(())
}

pub(super) fn print_buffers(printer: &mut Printer, op: OpRef, skipped: usize) {
    let ctx = op.ctx;
    for ((keyword, field), list) in LISTS.into_iter().zip(buffers(op, skipped)) {
        if !list.is_empty() {
            printer.put(" ");
            printer.put(keyword);
            printer.list(b"()", list.into_iter().enumerate(), |printer, (position, buffer)| {
                printer.value(buffer);
                printer.put(" : ");
                printer.ty(ctx.ir.type_of(buffer));
                printer
                    .optional_dictionary(" ", ctx[attrs_at(ctx, op.array(field), position)].iter().copied());
            });
        }
    }
}

/// Checks that the body takes the types `leading`, and then buffers in the right memory.
pub(super) fn check_body(op: OpRef, leading: &[Type]) -> Result {
    let ctx = op.ctx;
    let Some(entry) = op.entry(0) else { refuse!("it must have a body") };
    let Some(shared) = shared_count(op) else { refuse!("`{SHARED_COUNT}` must be a count") };
    let (taken, least) = (ctx.ir.argument_types(entry), leading.len().saturating_add(shared));
    require!(
        taken.len() >= least,
        "its body must take at least {}, not {}",
        count(least, "argument"),
        taken.len()
    );
    require!(
        taken.clone().take(leading.len()).eq(leading.iter().copied()),
        "the arguments of its body must start with {}, but are {}",
        ctx.show_types(leading.iter().copied()),
        ctx.show_types(taken)
    );
    for ((keyword, _), list) in LISTS.into_iter().zip(buffers(op, leading.len())) {
        for ty in list.into_iter().map(|buffer| ctx.ir.type_of(buffer)) {
            let TypeData::MemRef { shape: Some(_), space, .. } = ctx[ty] else {
                refuse!("a {keyword} buffer must be a ranked memref, not {}", ctx.show(ty))
            };
            // A space that is given as a number belongs to a target, and may mean anything.
            let named = space.filter(|&space| ctx.attr_params(space, "gpu.address_space").is_some());
            require!(
                named.is_none_or(|space| ctx.show(space) == format!("#gpu.address_space<{keyword}>")),
                "a {keyword} buffer must be in {keyword} memory, and {} is not",
                ctx.show(ty)
            );
        }
    }
    Ok(())
}

/// The attributes, declared or not, other than those that the syntax gives.
pub(super) fn print_attrs(printer: &mut Printer, opening: &str, op: OpRef, is_given: impl Fn(&str) -> bool) {
    printer.optional_dictionary(opening, op.attrs().filter(|&(name, _)| !is_given(&op.ctx.text(name))));
}

fn parse_function(parser: &mut Parser, draft: &mut Draft) -> Result {
    let at = parser.position();
    let mut signature = Signature::parse(parser, draft, false)?;
    if signature.arguments.len() != signature.inputs.types.len() {
        return Err(parser.error_at(at, "the arguments of a gpu.func need names, as in `%x: f32`"));
    }
    signature.store_type(parser.ctx, draft)?;
    parse_buffers(parser, draft, &mut signature.arguments)?;
    if parser.eat_keyword(b"kernel") {
        draft.set_named(parser.ctx, KERNEL, Attr::UNIT);
    }
    parser.keyword_attr_dict(draft)?;
    draft.push_region(0, parser.region(&signature.arguments)?);
    Ok(())
}

fn print_function(printer: &mut Printer, op: OpRef) {
    printer.put(" ");
    print_signature(printer, op, false);
    print_buffers(printer, op, signature(op).map_or(0, |(inputs, _)| inputs.len()));
    let is_kernel = is_kernel(op);
    printer.put(if is_kernel { " kernel" } else { "" });
    let given = ["sym_name", "function_type", "arg_attrs", "res_attrs", SHARED_COUNT, LISTS[0].1, LISTS[1].1];
    print_attrs(printer, " attributes ", op, |name| given.contains(&name) || is_kernel && name == KERNEL);
    print_body(printer, op);
}

fn check_function(op: OpRef, _: &mut SymbolTables) -> Result {
    require!(op.symbol_name().is_some(), "it needs a name: a string in `sym_name`");
    let (inputs, results) = functions::check_annotations(op)?;
    require!(results.is_empty() || !is_kernel(op), "a kernel cannot have results");
    check_body(op, inputs)
}
