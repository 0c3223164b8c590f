//! Turning the body of each `gpu.launch` into a kernel in a `gpu.module`.

use hashbrown::HashMap;
use nvvmcore::diagnostic::require;
use nvvmcore::intern::{Attr, Str, Type};
use nvvmcore::ir::{Block, Blueprint, Mapping, Op, Value};
use nvvmcore::limits::with_stack;
use nvvmcore::natives;
use nvvmcore::passes::Run;
use nvvmcore::rewrite::Rewriter;
use nvvmcore::schema::Literal;
use nvvmcore::{Context, Result};

use super::captures::{captures, launches, remap};
use crate::lowering::emit::set_plain;
use crate::lowering::present;

natives! {
    "gpu-kernel-outlining" => Pass(outline_all);
}

/// The ops that give the leading arguments of a launch's body, three each. The last two need clusters.
const IDS: [&str; 6] = [
    "gpu.block_id",
    "gpu.thread_id",
    "gpu.grid_dim",
    "gpu.block_dim",
    "gpu.cluster_id",
    "gpu.cluster_dim_blocks",
];
const AXES: [&str; 3] = ["X", "Y", "Z"];

/// The symbols of one table.
#[derive(Default)]
struct Names {
    known: HashMap<Str, Op>,
    next_suffix: usize,
}

impl Names {
    fn of(ctx: &Context, table: Op) -> Self {
        let known = ctx.op(table).children().filter_map(|child| Some((child.symbol_name()?, child.id)));
        Self { known: known.collect(), next_suffix: 0 }
    }

    /// Gives an op the name `stem`, with a number after it if that is taken.
    fn claim(&mut self, ctx: &mut Context, op: Op, stem: Str) -> Str {
        let mut name = stem;
        while self.known.contains_key(&name) {
            let numbered = [&ctx[stem], format!("_{}", self.next_suffix).as_bytes()].concat();
            (name, self.next_suffix) = (ctx.str(&numbered), self.next_suffix + 1);
        }
        let text = ctx.string_attr(name);
        ctx.set_attr(op, b"sym_name", Some(text));
        self.known.insert(name, op);
        name
    }
}

struct Outliner {
    host: Names,
    modules: HashMap<Op, Names>,
    layout: Option<Attr>,
}

fn outline_all(ctx: &mut Context, root: Op, run: &mut Run) -> Result {
    let layout = Some(run.option("data-layout-str")).filter(|text| !text.is_empty());
    let layout = layout.map(|text| ctx.parse_attr(text.as_bytes())).transpose();
    let layout = layout.map_err(|error| error.about("the option `data-layout-str`"))?;
    require!(
        layout.is_none_or(|layout| ctx.attr_params(layout, "dlti.dl_spec").is_some()),
        "the option `data-layout-str` must be a #dlti.dl_spec"
    );
    outline_in(ctx, root, layout)
}

fn outline_in(ctx: &mut Context, table: Op, layout: Option<Attr>) -> Result {
    let mut outliner = Outliner { host: Names::of(ctx, table), modules: HashMap::new(), layout };
    let children: Vec<Op> = ctx.op(table).children().map(|child| child.id).collect();
    for child in children {
        if ctx.op(child).is("builtin.module") {
            with_stack(|| outline_in(ctx, child, layout))?;
        } else if let Some(name) = ctx.op(child).symbol_name().filter(|_| !ctx.op(child).is("gpu.module")) {
            let place = (present(ctx.ir[child].parent)?, ctx.ir[child].next);
            for launch in launches(ctx, child) {
                outliner.outline(ctx, launch, name, place).map_err(|error| ctx.op(launch).blame(error))?;
                ctx.ir.erase_op(launch);
                ctx.set_attr(table, b"gpu.container_module", Some(Attr::UNIT));
            }
        }
    }
    Ok(())
}

impl Outliner {
    /// Makes the kernel and the op that launches it. A new module goes to `place`.
    fn outline(&mut self, ctx: &mut Context, launch: Op, host: Str, place: (Block, Option<Op>)) -> Result {
        let stated = |field| ctx.as_symbol_ref(ctx.op(launch).attr(field)?)?.first().copied();
        let (function, module) = (stated("function"), stated("module"));
        let stem = function.unwrap_or_else(|| ctx.str(&[&ctx[host], b"_kernel"].concat()));
        let existing = module.and_then(|name| self.host.known.get(&name).copied());
        let mut rewriter = Rewriter::before(ctx, launch)?;
        let module = match existing.filter(|&known| rewriter.ctx.op(known).is("gpu.module")) {
            Some(known) => known,
            None => {
                rewriter.go_to(place.0, place.1);
                let new = rewriter.op("gpu.module", &[], &[], None)?;
                rewriter.new_block(present(rewriter.ctx.op(new).region(0))?, None, []);
                rewriter.ctx.set_attr(new, b"dlti.dl_spec", self.layout);
                self.host.claim(rewriter.ctx, new, module.unwrap_or(stem));
                new
            }
        };
        let (body, arguments) = (present(rewriter.ctx.op(module).entry(0))?, captures(rewriter.ctx, launch));
        rewriter.go_to(body, None);
        let kernel = make_kernel(&mut rewriter, launch, &arguments)?;

        let names = self.modules.entry(module).or_insert_with(|| Names::of(rewriter.ctx, module));
        rewriter.go_to(body, None);
        copy_symbols(&mut rewriter, kernel, &self.host, names);
        let name = names.claim(rewriter.ctx, kernel, stem);
        let path = [present(rewriter.ctx.op(module).symbol_name())?, name];
        rewriter.go_before(launch);
        let mut call = launch_blueprint(&mut rewriter, launch, &arguments)?;
        let path = rewriter.ctx.symbol_ref_attr(&path);
        call.set(rewriter.ctx, "kernel", path);
        let call = rewriter.insert(&mut call)?;
        let ir = &mut ctx.ir;
        ir[launch]
            .results
            .iter()
            .zip(ir[call].results.iter())
            .for_each(|(old, new)| ir.replace_uses(old, new));
        Ok(())
    }
}

/// Three sizes of a launch, if they are constants that an i32 holds.
fn known_sizes(ctx: &mut Context, launch: Op, stem: &str) -> Option<Attr> {
    let sizes = AXES.iter().map(|axis| {
        let size = ctx.op(launch).operand(format!("{stem}{axis}").as_str())?;
        ctx.as_i64(ctx.stated_constant(size)?).filter(|size| (1..=i32::MAX.into()).contains(size))
    });
    let sizes: Vec<i64> = sizes.collect::<Option<_>>()?;
    Some(ctx.dense_array_attr(Type::I32, sizes))
}

/// Moves the body of a launch to a new kernel, which has no name yet.
fn make_kernel(rewriter: &mut Rewriter, launch: Op, arguments: &[Value]) -> Result<Op> {
    let (mut kernel, ctx) = (rewriter.blueprint("gpu.func")?, &mut *rewriter.ctx);
    let inputs: Vec<Type> = arguments.iter().map(|&value| ctx.ir.type_of(value)).collect();
    let ty = ctx.function_type(&inputs, &[])?;
    set_plain(ctx, &mut kernel, "function_type", &Literal::Type(ty))?;
    for (field, stem) in [("known_block_size", "blockSize"), ("known_grid_size", "gridSize")] {
        let sizes = known_sizes(ctx, launch, stem);
        kernel.set(ctx, field, sizes);
    }
    let shared =
        ctx.op(launch).any_attr(b"workgroup_attributions").unwrap_or_else(|| ctx.int_attr(Type::I64, 0));
    kernel.set_named(ctx, b"workgroup_attributions", shared)?;
    kernel.set_named(ctx, b"gpu.kernel", Attr::UNIT)?;
    let kernel = rewriter.insert(&mut kernel)?;

    let source = rewriter.ctx.op(launch);
    let ids = &IDS[..if source.operand("clusterSizeX").is_some() { 6 } else { 4 }];
    let (from, old, to) =
        (present(source.region(0))?, present(source.entry(0))?, rewriter.ctx.op(kernel).region(0));
    let attributions: Vec<Type> = rewriter.ctx.ir.argument_types(old).skip(3 * ids.len()).collect();
    let entry = rewriter.new_block(present(to)?, None, inputs.into_iter().chain(attributions));
    let (mut mapping, mut given) = (Mapping::default(), Vec::new());
    mapping.values.extend(arguments.iter().copied().zip(rewriter.ctx.ir.arguments(entry)));
    remap(rewriter.ctx, launch, &mapping);

    rewriter.go_to(entry, None);
    for (name, axis) in ids.iter().flat_map(|name| ["x", "y", "z"].map(|axis| (name, axis))) {
        let mut id = rewriter.blueprint(name)?;
        set_plain(rewriter.ctx, &mut id, "dimension", &Literal::Text(axis.into()))?;
        let id = rewriter.insert(&mut id)?;
        given.extend(rewriter.ctx.ir[id].results.first());
    }
    given.extend(rewriter.ctx.ir.arguments(entry).skip(arguments.len()));
    rewriter.inline_block(old, &given);
    rewriter.ctx.ir.move_blocks(from, present(to)?, None);
    let ends = rewriter.ctx.op(kernel).children().filter(|op| op.is("gpu.terminator"));
    for end in ends.map(|end| end.id).collect::<Vec<_>>() {
        let mut rewriter = Rewriter::before(rewriter.ctx, end)?;
        rewriter.op("gpu.return", &[], &[], None)?;
        rewriter.erase(end);
    }
    Ok(kernel)
}

/// Copies the host's symbols that a kernel refers to, and those that they do, to where the rewriter stands.
fn copy_symbols(rewriter: &mut Rewriter, kernel: Op, host: &Names, module: &mut Names) {
    let mut users = vec![kernel];
    while let Some(user) = users.pop() {
        let (ctx, mut wanted) = (&*rewriter.ctx, Vec::new());
        for op in ctx.ir.preorder(user) {
            ctx.op(op)
                .symbol_references(|path| wanted.extend(ctx.as_symbol_ref(path).and_then(<[_]>::first)));
        }
        for name in wanted {
            if let Some(&symbol) = host.known.get(&name).filter(|_| !module.known.contains_key(&name)) {
                let copy = rewriter.ctx.ir.clone_op(symbol, &mut Mapping::default());
                rewriter.place(copy);
                module.known.insert(name, copy);
                users.push(copy);
            }
        }
    }
}

/// A `gpu.launch_func` with the operands of a launch, and with no kernel yet.
fn launch_blueprint(rewriter: &mut Rewriter, launch: Op, arguments: &[Value]) -> Result<Blueprint> {
    let (mut call, source) = (rewriter.blueprint("gpu.launch_func")?, rewriter.ctx.op(launch));
    for field in 0..source.layout().operand_fields {
        call.push_field(source.ctx.ir.used(source.operands(field)));
    }
    call.push_field(arguments.iter().copied());
    call.push_field([]);
    call.results = Some(source.all_result_types().collect());
    let attrs = source.data().attrs;
    call.attrs = rewriter.ctx.with_entry(attrs, b"workgroup_attributions", None);
    Ok(call)
}
