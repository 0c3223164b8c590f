//! Rows that are functions of the host. It is asked once for each signature, and its recipe is replayed.

use std::rc::Rc;

use hashbrown::HashMap;
use nvvmcore::diagnostic::require;
use nvvmcore::intern::{Attr, AttrData, Entries, LocData, Type};
use nvvmcore::ir::{Block, Mapping, Op, Value};
use nvvmcore::recipes::{Forms, Head, Recipe, Replay};
use nvvmcore::schema::Traits;
use nvvmcore::{Context, Result};
use serde::Deserialize;

use super::{Lower, Lowering, Outcome, present};

/// Whatever holds a table's functions and its rules for types.
pub trait Tracer {
    /// Comes before all else.
    fn start(&mut self, index_width: u32) -> Result;

    fn llvm_type(&mut self, ctx: &mut Context, ty: Type) -> Result<Option<Type>>;

    /// Runs a function for `op`, as if that had `head`, with the answers to the questions that it has asked.
    /// No function stands for that which repeats the op for each row of its vectors.
    fn trace(
        &mut self,
        ctx: &mut Context,
        function: Option<usize>,
        op: Op,
        head: Head,
        facts: &[Option<Attr>],
    ) -> Result<Traced>;
}

pub enum Traced {
    PassedOver,
    Asks(Question),
    Made(Box<Recipe>),
}

/// What a function may want to know beyond the signature. `nvvmcore.transforms.lowering.facts` explains each.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Constant(usize),
    Users(usize),
    Around(String),
    Inside(String),
    Symbol(String, String),
    Position(()),
    OnlyComputes(usize),
    HasBlocks(usize),
}

#[derive(Default)]
pub(crate) struct Traces {
    /// By the function, the signature, and the answers so far.
    known: HashMap<Vec<u32>, Rc<Traced>>,
    key: Vec<u32>,
    pub replay: Replay,
    forms: Forms,
}

nvvmcore::natives! {
    "llvm_form" => Lower::converts(llvm_form);
}

/// An op's LLVM form is that of its like in LLVM's types.
fn llvm_form(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let (types, copy) = (lowering.result_types(op)?, lowering.ctx.ir.clone_op(op, &mut Mapping::default()));
    lowering.place(copy);
    let ctx = &mut *lowering.rewriter.ctx;
    ctx.ir.set_uses(copy, operands, &[]);
    ctx.ir[copy].results.iter().zip(present(types)?).for_each(|(result, ty)| ctx.ir.set_type(result, ty));
    let values = lowering.traces.forms.build(ctx, copy, false);
    lowering.erase(copy);
    values
}

impl Lowering<'_> {
    pub(super) fn traced(&mut self, function: Option<usize>, op: Op, head: Head, splits: bool) -> Outcome {
        let (source, mut facts) = (self.rewriter.ctx.op(op), Vec::new());
        let (data, key) = (source.data(), &mut self.traces.key);
        require!(data.successors().is_empty(), "it has successors, so a function cannot lower it");
        let counts = [data.operands().len(), data.results.len(), data.regions.len()];
        let ids = [function.unwrap_or(usize::MAX), head.0.index(), head.1.index(), head.2.index()];
        key.clear();
        key.extend(
            ids.into_iter().chain(counts).chain(source.all_types().map(Type::index)).map(|id| id as u32),
        );
        loop {
            let traced = match self.traces.known.get(&self.traces.key) {
                Some(known) => Rc::clone(known),
                None => {
                    let traced = self.tracer.trace(self.rewriter.ctx, function, op, head, &facts);
                    // A function need not expect an op that is not valid.
                    let traced =
                        traced.map_err(|error| self.ctx.verify_signature(op).err().unwrap_or(error))?;
                    Rc::clone(self.traces.known.entry(self.traces.key.clone()).or_insert(Rc::new(traced)))
                }
            };
            match &*traced {
                Traced::PassedOver => return Ok(None),
                Traced::Made(recipe) => return self.replay(recipe, op, splits),
                Traced::Asks(question) => {
                    let fact = self.answer(question, op)?;
                    self.traces.key.push(fact.map_or(u32::MAX, |fact| fact.index() as u32));
                    facts.push(fact);
                }
            }
        }
    }

    /// An op that masks another is one thing with it. So while it is traced it also has that op's operands, after
    /// its own, and in `masked` that op's name, its number of operands and its attributes.
    pub(super) fn traced_with_masked(&mut self, function: usize, op: Op, splits: bool) -> Outcome {
        let (ctx, outer) = (&*self.ctx, self.ctx.op(op));
        let inner = present(outer.children().next())?;
        let all: Vec<Value> =
            [outer, inner].iter().flat_map(|op| ctx.ir.used(op.data().operands())).collect();
        let (own, name, fields) =
            (outer.data().operands().len(), inner.info().name, inner.attrs().collect::<Vec<_>>());
        let (kind, props, ctx) = (outer.data().kind, outer.data().props, &mut *self.rewriter.ctx);
        let fields = present(ctx.entries(&mut { fields }).ok())?;
        let count = ctx.int_attr(Type::I64, (all.len() - own) as i64);
        let masked = [ctx.string_attr(name), count, ctx.attr(AttrData::Dict(fields))?];
        let masked = ctx.array_attr(&masked)?;
        let head = (kind, props, ctx.with_entry(Entries::EMPTY, b"masked", Some(masked)));
        ctx.ir.set_uses(op, &all, &[]);
        let outcome = self.traced(Some(function), op, head, splits);
        self.ctx.ir.set_uses(op, &all[..own], &[]);
        outcome
    }

    fn replay(&mut self, recipe: &Recipe, op: Op, splits: bool) -> Outcome {
        if recipe.splits() {
            require!(splits, "its lowering adds blocks, and so must say `splits=True`");
            self.check_splittable(op)?;
        }
        // Where no code runs, an op may use its own result, and then that cannot stand for itself.
        let ir = &self.ctx.ir;
        if recipe.is_empty() && ir.used(ir[op].operands()).any(|value| ir.defining_op(value) == Some(op)) {
            return Ok(None);
        }
        self.traces.replay.converted.clear();
        for &position in &recipe.converted {
            let operand = present(self.ctx.ir[op].operands().get(position))?;
            let value = present(self.converted(self.ctx.ir[operand].value)?)?;
            self.traces.replay.converted.push(value);
        }
        self.traces.replay.names.clear();
        for symbol in &recipe.symbols {
            let name = self.provide(op, symbol)?;
            self.traces.replay.names.push(name);
        }
        let entry = recipe.needs_entry().then(|| present(self.function_entry(op))).transpose()?;
        self.traces.replay.run(recipe, &mut self.rewriter, op, entry).map(Some)
    }

    fn function_entry(&self, user: Op) -> Option<Block> {
        let ctx = &*self.ctx;
        let is_scope =
            |op: Op| ctx.op(op).might_have(Traits::ISOLATED_FROM_ABOVE) || ctx.op(op).is("gpu.launch");
        let outermost = ctx.ir.ancestors(user).find(|&op| ctx.ir.parent_op(op).is_none_or(is_scope))?;
        ctx.ir[ctx.ir.parent_region(outermost)?].first
    }

    fn answer(&mut self, question: &Question, op: Op) -> Result<Option<Attr>> {
        let (ctx, data) = (&*self.ctx, &self.ctx.ir[op]);
        Ok(match question {
            Question::Constant(position) => {
                let value = ctx.ir[present(data.operands().get(*position))?].value;
                let cast = ctx.ir.defining_op(value).and_then(|maker| self.as_cast(maker));
                ctx.stated_constant(cast.map_or(value, |(source, _)| source))
            }
            Question::Users(position) => {
                let users = data.results.get(*position).into_iter().flat_map(|result| ctx.ir.users(result));
                let mut names: Vec<_> = users.map(|user| ctx.op(user).info().name).collect();
                names.sort_unstable_by_key(|&name| &ctx[name]);
                names.dedup();
                let names: Vec<Attr> = names.into_iter().map(|name| self.ctx.string_attr(name)).collect();
                (!names.is_empty()).then(|| self.ctx.array_attr(&names)).transpose()?
            }
            Question::Around(name) => {
                ctx.ir.ancestors(op).find_map(|op| ctx.op(op).any_attr(name.as_bytes()))
            }
            Question::Inside(name) => ctx.op(op).enclosing(name).map(|_| Attr::UNIT),
            Question::Symbol(symbol, name) => {
                let symbol = self.ctx.str(symbol.as_bytes());
                self.find_symbol(op, symbol).and_then(|symbol| self.ctx.op(symbol).any_attr(name.as_bytes()))
            }
            Question::Position(()) => {
                let Some(at) = ctx.first_position(data.loc) else { return Ok(None) };
                let callee = ctx.loc_parts(data.loc).find(|part| !matches!(part, LocData::CallSite { .. }));
                let name =
                    if let Some(LocData::Name { name, .. }) = callee { name } else { self.ctx.str(b"") };
                let line = self.ctx.int_attr(Type::I64, at.line.into());
                let parts = [self.ctx.string_attr(at.file), line, self.ctx.string_attr(name)];
                Some(self.ctx.array_attr(&parts)?)
            }
            Question::HasBlocks(position) => {
                ctx.ir[present(data.regions.get(*position))?].first.map(|_| Attr::UNIT)
            }
            Question::OnlyComputes(position) => {
                let region = present(data.regions.get(*position))?;
                let is_harmless = |inner: Op| {
                    let inner = ctx.op(inner);
                    inner.data().regions.is_empty()
                        && (inner.data().next.is_none() || inner.is_speculatable())
                };
                (ctx.ir.blocks(region).count() == 1 && ctx.ir.region_ops(region).all(is_harmless))
                    .then_some(Attr::UNIT)
            }
        })
    }
}
