//! The op in which a recipe is built, and reading the recipe off it.
//!
//! A stage has four regions: the symbols that are asked for, what goes to the start of the function, the body,
//! whose arguments stand for the operands, and notes. The notes are a stand-in for the op, a `recipe.symbol` for
//! each symbol, and last `recipe.results`. The body may hold `recipe.converted` and `recipe.inline`.

use hashbrown::HashMap;

use super::recipe::{Head, Numbers, Recipe, Sharing, Step, Steps, Symbol};
use crate::diagnostic::{refuse, require};
use crate::intern::{Attr, Entries, Loc, Transfer, Transferred, Type};
use crate::ir::{Block, NewOp, Op, OpRef, Region, Value};
use crate::limits::MAX_RECIPE_NESTING;
use crate::schema::{Traits, Types};
use crate::{Context, Result};

const CONVERTED: &str = "recipe.converted";

impl Context {
    /// A stage, in no block, for an op with these parts, and its blocks.
    pub(super) fn stage(
        &mut self,
        head: Head,
        operands: &[Type],
        results: &[Type],
        regions: usize,
    ) -> Result<(Op, [Block; 4])> {
        let (kind, loc) = (self.kind(b"recipe.stage")?, Loc::UNKNOWN);
        let (props, attrs) = (self[kind].defaults, Entries::EMPTY);
        let blank =
            NewOp { kind, loc, props, attrs, operands: &[], successors: &[], results: &[], regions: 4 };
        let (stage, ir) = (self.ir.create_op(blank), &mut self.ir);
        let blocks = [(); 4].map(|()| ir.create_block());
        ir[stage].regions.iter().zip(blocks).for_each(|(region, block)| ir.insert_block(block, region, None));
        let operands: Vec<Value> = operands.iter().map(|&ty| ir.add_argument(blocks[2], ty, loc)).collect();
        let (kind, props, attrs) = head;
        let stand_in = ir.create_op(NewOp {
            kind,
            loc,
            props,
            attrs,
            operands: &operands,
            successors: &[],
            results,
            regions,
        });
        ir.insert_op(stand_in, blocks[3], None);
        Ok((stage, blocks))
    }
}

/// What ties a context to the scratch context in which its recipes are built.
pub struct Bridge {
    forth: Transferred,
    back: Transferred,
}

impl Bridge {
    pub fn new(ctx: &Context) -> Self {
        let blank = Context::new(ctx.registry.clone());
        Self { forth: Transferred::after(&blank), back: Transferred::after(&blank) }
    }

    /// Whether a scratch context can serve another context: it is small, and has no name that might mean
    /// something else there.
    pub fn is_reusable(scratch: &Context) -> bool {
        !scratch.has_named_values() && scratch.uniqued_bytes() < 1 << 24 && scratch.ir.epoch() < 1 << 21
    }

    pub fn send_type(&mut self, ctx: &Context, scratch: &mut Context, ty: Type) -> Type {
        Transfer::new(ctx, scratch, &mut self.forth).ty(ty)
    }

    pub fn fetch_type(&mut self, scratch: &Context, ctx: &mut Context, ty: Type) -> Type {
        Transfer::new(scratch, ctx, &mut self.back).ty(ty)
    }

    /// Sets the stage for an op, as if it had another head, and puts some facts in the scratch context's terms.
    /// Gives the stage, and a key that is equal wherever all of that is.
    pub fn send(
        &mut self,
        op: OpRef,
        scratch: &mut Context,
        (kind, props, attrs): Head,
        facts: &mut [Option<Attr>],
    ) -> Result<(Op, Vec<u8>)> {
        let mut transfer = Transfer::new(op.ctx, scratch, &mut self.forth);
        let head = (transfer.kind(kind)?, transfer.slots(props), transfer.entries(attrs));
        let types: Types = op.all_types().map(|ty| transfer.ty(ty)).collect();
        facts.iter_mut().flatten().for_each(|fact| *fact = transfer.attr(*fact));
        let ((operands, results), regions) =
            (types.split_at(op.data().operands().len()), op.data().regions.len());
        let key = [head.0.index(), head.1.index(), head.2.index(), operands.len(), results.len(), regions]
            .into_iter()
            .chain(types.iter().map(|ty| ty.index()))
            .chain(facts.iter().map(|fact| fact.map_or(usize::MAX, Attr::index)));
        Ok((scratch.stage(head, operands, results, regions)?.0, key.flat_map(usize::to_le_bytes).collect()))
    }

    pub fn fetch(&mut self, scratch: &Context, ctx: &mut Context, recipe: &Recipe) -> Result<Recipe> {
        // A resource would come back under a new name, and with no data.
        if scratch.has_named_values() {
            self.back.undo(&self.forth);
        }
        recipe.transferred(&mut Transfer::new(scratch, ctx, &mut self.back))
    }
}

struct Recorder<'c> {
    ctx: &'c Context,
    cast: Head,
    count: usize,
    values: HashMap<Value, usize>,
    /// How many of the steps that have not been read yet inline each region.
    inlined: HashMap<i64, usize>,
}

impl Recipe {
    /// Reads what has been built on a stage.
    pub fn record(ctx: &mut Context, stage: Op) -> Result<Self> {
        let cast = ctx.kind(b"builtin.unrealized_conversion_cast")?;
        let (ctx, ir, cast) = (&*ctx, &ctx.ir, (cast, ctx[cast].defaults, Entries::EMPTY));
        let regions: Vec<Region> = ir[stage].regions.iter().collect();
        let &[symbols, entry, body, notes] = &regions[..] else { refuse!("this is no stage") };
        let notes: Vec<OpRef> = ir.region_ops(notes).map(|note| ctx.op(note)).collect();
        let [stand_in, requests @ .., results] = &notes[..] else { refuse!("the stage has no results") };

        let mut recorder = Recorder { ctx, cast, count: 0, values: HashMap::new(), inlined: HashMap::new() };
        let operands: Vec<Value> = ir.used(stand_in.data().operands()).collect();
        recorder.number(operands.iter().copied().chain(stand_in.data().results.iter()));
        let mut converted = Vec::new();
        for (position, &operand) in operands.iter().enumerate() {
            let twins = ir.users(operand).filter(|&user| ctx.op(user).is(CONVERTED));
            let twins: Vec<Value> = twins.flat_map(|twin| ir[twin].results.iter()).collect();
            recorder.values.extend(twins.iter().map(|&twin| (twin, recorder.count)));
            recorder.count += usize::from(!twins.is_empty());
            converted.extend(twins.first().map(|_| position));
        }
        for region in ir.preorder(stage).filter_map(|op| inlined_region(ctx.op(op))) {
            *recorder.inlined.entry(region).or_default() += 1;
        }

        // A symbol stands outside the function, and so sees none of its values.
        let symbols = ir.region_ops(symbols).zip(requests).map(|(symbol, request)| {
            let text = |name| ctx.lookup(request.data().attrs, name).and_then(|text| ctx.as_str(text));
            let Some((stem, sharing)) = text("stem").zip(text("sharing")) else {
                refuse!("a symbol has no name")
            };
            let sharing = match &ctx[sharing] {
                b"by_name" => Sharing::ByName,
                b"by_content" => Sharing::ByContent,
                _ => Sharing::None,
            };
            let mut apart = Recorder { ctx, cast, count: 0, values: HashMap::new(), inlined: HashMap::new() };
            Ok(Symbol { stem, sharing, step: apart.step(ctx.op(symbol), &[], 0)? })
        });
        let symbols = symbols.collect::<Result<_>>()?;
        let entry = recorder.region(entry, 0)?.pop().unwrap_or_default();
        let is_open = |block: Block| ir[block].last.is_none_or(|op| !ctx.op(op).has(Traits::TERMINATOR));
        let open: Vec<_> = ir.blocks(body).enumerate().filter(|&(_, block)| is_open(block)).collect();
        let body = recorder.region(body, 0)?;
        let last = match open[..] {
            _ if body.len() == 1 => 0,
            [(last @ 1.., _)] => last,
            _ => refuse!(
                "its lowering must end each block with a terminator, but for one of those that it adds"
            ),
        };
        Ok(Self { converted, symbols, entry, body, last, results: recorder.operands(*results)? })
    }
}

fn inlined_region(op: OpRef) -> Option<i64> {
    op.ctx.as_i64(op.is("recipe.inline").then(|| op.any_attr(b"region"))??)
}

impl Recorder<'_> {
    fn number(&mut self, values: impl Iterator<Item = Value>) {
        for value in values {
            self.values.entry(value).or_insert_with(|| {
                self.count += 1;
                self.count - 1
            });
        }
    }

    fn operands(&self, op: OpRef) -> Result<Numbers> {
        let numbers = self.ctx.ir.used(op.data().operands()).map(|value| self.values.get(&value).copied());
        numbers.collect::<Option<_>>().map_or_else(
            || {
                refuse!(
                    "its lowering gives {} a value that is not made before it",
                    self.ctx.text(op.info().name)
                )
            },
            Ok,
        )
    }

    fn region(&mut self, region: Region, depth: u32) -> Result<Vec<Steps>> {
        require!(depth <= MAX_RECIPE_NESTING, "its lowering nests more than {MAX_RECIPE_NESTING} regions");
        let (ctx, blocks) = (self.ctx, self.ctx.ir.blocks(region).collect::<Vec<_>>());
        self.number(blocks.iter().flat_map(|&block| ctx.ir.arguments(block)));
        let mut all = Vec::new();
        for &block in &blocks {
            let mut steps = Vec::new();
            for op in ctx.ir.ops(block).map(|op| ctx.op(op)) {
                if op.data().results.first().is_none_or(|twin| !self.values.contains_key(&twin)) {
                    steps.push(self.step(op, &blocks, depth)?);
                }
            }
            all.push(Steps { arguments: ctx.ir.argument_types(block).collect(), steps });
        }
        Ok(all)
    }

    fn step(&mut self, op: OpRef, blocks: &[Block], depth: u32) -> Result<Step> {
        let (ctx, data, operands) = (self.ctx, op.data(), self.operands(op)?);
        let successors = ctx.ir.successors(op.id).map(|to| blocks.iter().position(|&block| block == to));
        let Some(successors) = successors.collect() else { refuse!("its lowering branches out of a region") };
        let names = op.slots().iter().enumerate().filter_map(|(slot, &attr)| {
            let number = ctx[*ctx.as_symbol_ref(attr?)?.first()?].strip_prefix(b"\0")?;
            Some((slot, str::from_utf8(number).ok()?.parse().ok()?))
        });
        let inlines = inlined_region(op).map(|region| {
            let left = self.inlined.entry(region).and_modify(|left| *left -= 1).or_default();
            (region as usize, *left > 0)
        });
        self.number(data.results.iter());
        Ok(Step {
            head: if op.is(CONVERTED) { self.cast } else { (data.kind, data.props, data.attrs) },
            operands,
            successors,
            results: op.all_result_types().collect(),
            names: names.collect(),
            inlines,
            regions: data
                .regions
                .iter()
                .map(|region| self.region(region, depth + 1))
                .collect::<Result<_>>()?,
        })
    }
}
