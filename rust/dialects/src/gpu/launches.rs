//! Launching kernels, and the tokens that order work on a device.

use nvvmcore::Result;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{OpRef, Span, SymbolTables, Use, Value};
use nvvmcore::natives;
use nvvmcore::schema::syntax::Part;
use nvvmcore::schema::{FieldKey, Traits};
use nvvmcore::text::{BlockArgument, Draft, Fields, Parser, Printer};

use super::functions::{SHARED_COUNT, check_body, is_kernel, parse_buffers, print_attrs, print_buffers};
use crate::functions::{print_body, signature};

natives! {
    "gpu.async" ["TO"] => Directive(parse_async_part, print_async_part);
    "gpu.size_type" ["T"] => Directive(parse_size_type, print_size_type);
    "gpu.kernel_operands" ["OT"] => Directive(parse_kernel_operands, print_kernel_operands);
    "gpu.launch" ["module function; in: asyncDependencies* gridSizeX gridSizeY gridSizeZ blockSizeX \
         blockSizeY blockSizeZ clusterSizeX? clusterSizeY? clusterSizeZ? dynamicSharedMemorySize?; out: \
         asyncToken?; regions: _"]
        => ByName, Form(parse_launch, print_launch), OpCheck(Phase::Op, check_launch);
    "gpu.launch_func.host" => OpCheck(Phase::Op, check_host);
    "gpu.launch_func.kernel" ["kernel; in: .. kernelOperands"] => OpCheck(Phase::Symbols, check_kernel);
    "gpu.launch_func" ["kernel; in: asyncDependencies* gridSizeX gridSizeY gridSizeZ blockSizeX \
         blockSizeY blockSizeZ clusterSizeX? clusterSizeY? clusterSizeZ? dynamicSharedMemorySize? \
         kernelOperands* _?"] => ByName;
    "gpu.printf" ["format"] => ByName;
}

const TOKEN: &str = "asyncToken";
const DEPENDENCIES: &str = "asyncDependencies";
const SHARED_SIZE: &str = "dynamicSharedMemorySize";
/// The attributes that say what to call an outlined kernel, each of which is its own keyword.
const NAMES: [&str; 2] = ["module", "function"];

/// One level of a launch: its operands, and where its three indices and sizes start among the body's arguments.
struct Level {
    keyword: &'static str,
    operands: [&'static str; 3],
    indices: usize,
    sizes: usize,
}

const LEVELS: [Level; 3] = [
    Level {
        keyword: "clusters",
        operands: ["clusterSizeX", "clusterSizeY", "clusterSizeZ"],
        indices: 12,
        sizes: 15,
    },
    Level { keyword: "blocks", operands: ["gridSizeX", "gridSizeY", "gridSizeZ"], indices: 0, sizes: 6 },
    Level { keyword: "threads", operands: ["blockSizeX", "blockSizeY", "blockSizeZ"], indices: 3, sizes: 9 },
];

fn levels(has_clusters: bool) -> &'static [Level] {
    &LEVELS[usize::from(!has_clusters)..]
}

fn levels_of(op: OpRef) -> &'static [Level] {
    levels(op.operand(LEVELS[0].operands[0]).is_some())
}

fn token_type(parser: &mut Parser) -> Result<Type> {
    parser.ctx.defined_type("gpu.async.token", &[])
}

/// `async [%token, ...]`. Either may be left out.
fn parse_async<K: FieldKey>(parser: &mut Parser, draft: &mut Draft, token: K, awaited: K) -> Result {
    if parser.at_keyword(b"async") && !parser.names_results {
        return Err(parser.error("an `async` op gives a token, which needs a name, as in `%token = ...`"));
    } else if parser.eat_keyword(b"async") {
        draft.types(token).push(token_type(parser)?);
    }
    match parser.peek() {
        b'[' => parser.within(b"[]", |parser| parser.operands(draft.operands(awaited))),
        _ => Ok(()),
    }
}

fn print_async(printer: &mut Printer, is_async: bool, awaited: Span<Use>) {
    printer.put(if is_async { "async" } else { "" });
    if !awaited.is_empty() {
        printer.put(if is_async { " " } else { "" });
        printer.list(b"[]", printer.ctx.ir.used(awaited), Printer::value);
    }
}

fn parse_async_part(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    parse_async(parser, draft, parts[0].field(), parts[1].field())
}

fn print_async_part(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    print_async(printer, fields.types(parts[0]).len() > 0, fields.operands(parts[1]));
}

/// `: type`, unless that is `index`.
fn parse_size_type(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let ty = if parser.eat(b':') { parser.ty()? } else { Type::INDEX };
    draft.types(parts[0].field()).push(ty);
    Ok(())
}

fn print_size_type(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    if let Some(ty) = fields.types(parts[0]).find(|&ty| ty != Type::INDEX) {
        printer.put(": ");
        printer.ty(ty);
    }
}

/// `args(%value : type, ...)`, unless there are none.
fn parse_kernel_operands(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    if !parser.eat_keyword(b"args") {
        return Ok(());
    }
    parser.list(b"()", |parser| {
        draft.push_operand(parts[0].field(), parser.operand()?, parser.colon_type()?);
        Ok(())
    })
}

fn print_kernel_operands(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    let (ir, operands) = (&fields.ctx.ir, fields.operands(parts[0]));
    if !operands.is_empty() {
        printer.put("args");
        printer.list(b"()", ir.used(operands), |printer, value| {
            printer.value(value);
            printer.put(" : ");
            printer.ty(ir.type_of(value));
        });
    }
}

/// `(x, y, z)`
fn parse_axes(parser: &mut Parser, mut axis: impl FnMut(&mut Parser, usize) -> Result) -> Result {
    b"(,,"
        .iter()
        .enumerate()
        .try_for_each(|(at, &mark)| parser.expect(mark).and_then(|()| axis(parser, at)))?;
    parser.expect(b')')
}

fn parse_launch(parser: &mut Parser, draft: &mut Draft) -> Result {
    parse_async(parser, draft, TOKEN, DEPENDENCIES)?;
    for _ in 0..draft.operands(DEPENDENCIES).len() {
        draft.types(DEPENDENCIES).push(token_type(parser)?);
    }
    let levels = levels(parser.at_keyword(LEVELS[0].keyword.as_bytes()));
    let mut placed = vec![None; 6 * levels.len()];
    for level in levels {
        parser.expect_keyword(level.keyword.as_bytes())?;
        parse_axes(parser, |parser, axis| {
            parser.untyped_argument().map(|index| placed[level.indices + axis] = Some(index))
        })?;
        parser.expect_keyword(b"in")?;
        parse_axes(parser, |parser, axis| {
            placed[level.sizes + axis] = Some(parser.untyped_argument()?);
            parser.expect(b'=')?;
            parser.operand().map(|size| draft.push_operand(level.operands[axis], size, Type::INDEX))
        })?;
    }
    let mut arguments: Vec<BlockArgument> = placed.into_iter().flatten().collect();
    arguments.iter_mut().for_each(|argument| argument.ty = Type::INDEX);
    if parser.eat_keyword(b"dynamic_shared_memory_size") {
        draft.push_operand(SHARED_SIZE, parser.operand()?, Type::I32);
    }
    for name in NAMES {
        if parser.eat_keyword(name.as_bytes()) {
            parser.within(b"()", |parser| parser.attr_field(draft, name))?;
        }
    }
    parse_buffers(parser, draft, &mut arguments)?;
    draft.push_region(0, parser.region(&arguments)?);
    parser.attr_dict(draft)
}

fn print_launch(printer: &mut Printer, op: OpRef) {
    if op.result_type(TOKEN).is_some() || !op.operands(DEPENDENCIES).is_empty() {
        printer.put(" ");
        print_async(printer, op.result_type(TOKEN).is_some(), op.operands(DEPENDENCIES));
    }
    let arguments: Vec<Value> =
        op.entry(0).into_iter().flat_map(|entry| op.ctx.ir.arguments(entry)).collect();
    let axes = |first: usize| arguments.iter().copied().skip(first).take(3);
    for level in levels_of(op) {
        printer.put(" ");
        printer.put(level.keyword);
        printer.list(b"()", axes(level.indices), Printer::value);
        printer.put(" in ");
        printer.list(b"()", axes(level.sizes).zip(level.operands), |printer, (size, operand)| {
            printer.value(size);
            printer.put(" = ");
            printer.operands(op.operands(operand));
        });
    }
    if let Some(size) = op.operand(SHARED_SIZE) {
        printer.put(" dynamic_shared_memory_size ");
        printer.value(size);
    }
    for (name, symbol) in NAMES.into_iter().filter_map(|name| Some((name, op.attr(name)?))) {
        printer.put(" ");
        printer.put(name);
        printer.list(b"()", [symbol], Printer::attr);
    }
    print_buffers(printer, op, 6 * levels_of(op).len());
    print_body(printer, op);
    print_attrs(printer, " ", op, |name| {
        NAMES.contains(&name) || ["operandSegmentSizes", SHARED_COUNT].contains(&name)
    });
}

fn check_launch(op: OpRef, _: &mut SymbolTables) -> Result {
    let ctx = op.ctx;
    check_body(op, &[Type::INDEX; 18][..6 * levels_of(op).len()])?;
    let blocks = op.region(0).into_iter().flat_map(|body| ctx.ir.blocks(body));
    let mut ends = blocks.filter_map(|block| ctx.ir[block].last).map(|end| ctx.op(end));
    match ends.find(|end| end.data().successors().is_empty() && !end.is("gpu.terminator")) {
        Some(end) => Err(end.error("a block of gpu.launch must end in gpu.terminator or in a branch")),
        None => Ok(()),
    }
}

fn check_host(op: OpRef, _: &mut SymbolTables) -> Result {
    require!(
        op.enclosing("builtin.module").and_then(|host| host.any_attr(b"gpu.container_module"))
            == Some(Attr::UNIT),
        "the closest module around it needs the attribute `gpu.container_module`"
    );
    Ok(())
}

fn check_kernel(op: OpRef, symbols: &mut SymbolTables) -> Result {
    let ctx = op.ctx;
    let Some((host, name)) = op.enclosing("builtin.module").zip(op.attr("kernel")) else { return Ok(()) };
    let Some(path @ [root, ..]) = ctx.as_symbol_ref(name) else { return Ok(()) };
    match symbols.find_in(host, &[*root]) {
        Some(container) if container.is("gpu.binary") => return Ok(()),
        Some(container) if container.is("gpu.module") => {}
        // A launch that is not directly in a function may name a module that is linked in later.
        None if op.parent().and_then(OpRef::parent).is_none_or(|outer| outer.id != host.id) => return Ok(()),
        _ => refuse!("there is no gpu.module or gpu.binary called `{}`", ctx.text(*root)),
    }
    let Some(kernel) = symbols.find_in(host, path) else { refuse!("there is no kernel {}", ctx.show(name)) };
    require!(kernel.has(Traits::FUNCTION_LIKE), "{} is not a function", ctx.show(name));
    require!(is_kernel(kernel), "{} is not a kernel: it lacks the attribute `gpu.kernel`", ctx.show(name));
    // The signature of a kernel that has been lowered no longer matches its launches.
    let Some((inputs, _)) = signature(kernel).filter(|_| kernel.is("gpu.func")) else { return Ok(()) };
    require!(
        op.operand_types("kernelOperands").eq(inputs.iter().copied()),
        "it passes {}, but the kernel takes {}",
        ctx.show_types(op.operand_types("kernelOperands")),
        ctx.show_types(inputs.iter().copied())
    );
    Ok(())
}
