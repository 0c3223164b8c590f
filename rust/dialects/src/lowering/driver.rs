//! The walk that applies a table.

use std::iter::successors;
use std::ops::{Deref, DerefMut};

use nvvmcore::intern::{Entries, Type};
use nvvmcore::ir::{Op, Value};
use nvvmcore::limits::MAX_RECIPE_NESTING;
use nvvmcore::rewrite::{Rewriter, Values};
use nvvmcore::schema::{Pulse, Traits, Types};
use nvvmcore::{Context, Error, Result};

use super::casts::Casts;
use super::direct::Plans;
use super::symbols::Symbols;
use super::table::Rule;
use super::traced::{Tracer, Traces};
use super::types::TypeConverter;
use super::{LoweringTable, Outcome, Style, present};

#[derive(Clone, Copy, Default)]
pub struct Options {
    /// What `index` becomes. With none, the data layout says, or else it is 64 bits.
    pub index_width: Option<u32>,
    /// Whether functions take and give each memref as one pointer.
    pub bare_pointers: bool,
}

/// One run of a table. While an op is lowered, this is a [`Rewriter`] before it, with its location.
pub struct Lowering<'c> {
    pub(crate) rewriter: Rewriter<'c>,
    pub(crate) types: TypeConverter,
    pub(crate) casts: Casts,
    pub(crate) symbols: Symbols,
    pub(crate) plans: Plans,
    pub(crate) traces: Traces,
    pub(crate) tracer: &'c mut dyn Tracer,
    pub options: Options,
    table: &'c LoweringTable,
    /// By the index of each kind of op that has been met.
    rules: Vec<Option<&'c [Rule]>>,
    /// The ops to lower, the next one last. Each has its generation, and how many ops in turn it came from.
    pending: Vec<(Op, u32, u32)>,
    /// Whether an op has been made that splits its block.
    has_more: bool,
    /// The first error. The walk goes on after it, so that a lowered function still gets its returns.
    failure: Option<Error>,
}

impl<'c> Deref for Lowering<'c> {
    type Target = Rewriter<'c>;

    #[inline]
    fn deref(&self) -> &Rewriter<'c> {
        &self.rewriter
    }
}

impl DerefMut for Lowering<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.rewriter
    }
}

impl LoweringTable {
    /// Lowers the ops inside `root`. One that no rule takes stays as it is.
    pub fn apply(&self, ctx: &mut Context, tracer: &mut dyn Tracer, root: Op, options: Options) -> Result {
        let Some(first) = ctx.op(root).children().next().map(|op| op.id) else { return Ok(()) };
        let mut lowering = Lowering {
            types: TypeConverter::new(ctx, tracer, root, options.index_width)?,
            rewriter: Rewriter::before(ctx, first)?,
            casts: Casts::default(),
            symbols: Symbols::default(),
            plans: Plans::default(),
            traces: Traces::default(),
            tracer,
            has_more: true,
            options,
            table: self,
            rules: Vec::new(),
            pending: Vec::new(),
            failure: None,
        };
        let outcome = lowering.run(root);
        outcome.and(lowering.settle_casts())
    }
}

impl<'c> Lowering<'c> {
    fn run(&mut self, root: Op) -> Result {
        for depth in 0.. {
            if !std::mem::take(&mut self.has_more) || self.failure.is_some() {
                break;
            } else if self.table.splits_blocks {
                let ops: Vec<Op> = self.ctx.ir.postorder(root).filter(|&op| op != root).collect();
                // A region must still be one block when a recipe puts it in place, so those go first.
                self.has_more = depth == 0 && ops.iter().any(|&op| self.may_inline(op));
                if !self.has_more {
                    ops.into_iter().for_each(|op| self.queue(op, true, depth));
                    self.drain(true)?;
                }
            }
            let ops: Vec<Op> = self.ctx.ir.preorder(root).skip(1).collect();
            ops.into_iter().rev().for_each(|op| self.queue(op, false, depth));
            self.drain(false)?;
        }
        self.failure.take().map_or(Ok(()), Err)
    }

    #[inline]
    fn may_inline(&mut self, op: Op) -> bool {
        self.ctx.ir[op].regions.iter().any(|region| self.ctx.ir[region].first.is_some())
            && self.rules_of(op).iter().any(|rule| rule.style() == Style::Expands)
    }

    #[inline]
    fn rules_of(&mut self, op: Op) -> &'c [Rule] {
        let (ctx, table) = (&*self.rewriter.ctx, self.table);
        let kind = ctx.ir[op].kind.index();
        if kind >= self.rules.len() {
            self.rules.resize(kind + 1, None);
        }
        self.rules[kind].get_or_insert_with(|| {
            let (op, rules) = (ctx.op(op), table.rules(ctx.op(op).name()));
            match rules.iter().try_for_each(|rule| rule.bind(op.layout())) {
                Ok(()) => return rules,
                Err(error) => self.failure = Some(op.blame(error)),
            }
            &[]
        })
    }

    #[inline]
    fn queue(&mut self, op: Op, splitting: bool, depth: u32) {
        if self.rules_of(op).iter().any(|rule| (rule.style() == Style::Splits) == splitting)
            && !self.ctx.op(op).parent().is_some_and(|owner| owner.has(Traits::MASKING))
        {
            self.pending.push((op, self.rewriter.ctx.ir.op_generation(op), depth));
        }
    }

    fn drain(&mut self, splitting: bool) -> Result {
        let mut pulse = Pulse::default();
        while let Some((op, generation, depth)) = self.pending.pop() {
            pulse.beat(self.ctx.registry())?;
            if self.ctx.ir.op_generation(op) != generation {
                continue;
            } else if depth > MAX_RECIPE_NESTING {
                return Err(self.ctx.op(op).error("its lowerings go round in a circle"));
            }
            match self.lower(op, splitting, depth) {
                // Such as a Ctrl-C, or a mistake in a function that would be met again and again.
                Err(error) if error.cause.is_some() => return Err(error),
                Err(error) if self.failure.is_none() => self.failure = Some(self.ctx.op(op).blame(error)),
                _ => {}
            }
        }
        Ok(())
    }

    fn lower(&mut self, op: Op, splitting: bool, depth: u32) -> Result {
        for rule in self.rules_of(op).iter().filter(|rule| (rule.style() == Style::Splits) == splitting) {
            self.rewriter.loc = self.ctx.ir[op].loc;
            self.go_before(op);
            self.traces.replay.made.clear();
            let before = self.ctx.ir[op].prev;
            let Some(values) = self.try_rule(rule, op)? else { continue };
            present((values.len() == self.ctx.ir[op].results.len()).then_some(()))?;
            while let Some((placed, is_new)) = self.traces.replay.made.pop() {
                self.follow(placed, splitting, depth + u32::from(is_new))?;
            }
            if self.ctx.op(op).has(Traits::SYMBOL) {
                self.made(before, op).into_iter().for_each(|new| self.note_symbol(new));
            }
            self.go_before(op);
            for (old, new) in self.ctx.ir[op].results.iter().zip(values).filter(|(old, new)| old != new) {
                self.substitute(old, new)?;
            }
            self.erase(op);
            break;
        }
        Ok(())
    }

    /// Has an op that a recipe made lowered in its turn.
    #[inline]
    fn follow(&mut self, new: Op, splitting: bool, depth: u32) -> Result {
        if self.cast_kind()? == self.ctx.ir[new].kind {
            self.doubt(new);
        }
        self.has_more |= self.rules_of(new).iter().any(|rule| rule.style() == Style::Splits);
        if !splitting {
            self.queue(new, false, depth);
        }
        Ok(())
    }

    /// The ops between `before` and `op`, from the last to the first.
    fn made(&self, before: Option<Op>, op: Op) -> Vec<Op> {
        let ir = &self.ctx.ir;
        successors(ir[op].prev, |&new| ir[new].prev).take_while(|&new| Some(new) != before).collect()
    }

    fn try_rule(&mut self, rule: &'c Rule, op: Op) -> Outcome {
        let data = &self.ctx.ir[op];
        if let Rule::Traced { function, splits } = *rule {
            if self.ctx.op(op).has(Traits::MASKING) {
                return self.traced_with_masked(function, op, splits);
            }
            return self.traced(Some(function), op, (data.kind, data.props, Entries::EMPTY), splits);
        }
        let mut operands: Values = self.ctx.ir.used(data.operands()).collect();
        let mut results = Types::new();
        if rule.style() == Style::Converts {
            let Some(converted) = self.result_types(op)? else { return Ok(None) };
            results = converted;
            for operand in &mut operands {
                let Some(converted) = self.converted(*operand)? else { return Ok(None) };
                *operand = converted;
            }
        } else if rule.style() == Style::Splits {
            self.check_splittable(op)?;
        }
        match rule {
            Rule::Direct(direct) => direct.apply(self, op, &operands, &results),
            Rule::Native(native) => (native.run)(self, op, &operands),
            Rule::Traced { .. } => Ok(None),
        }
    }

    /// The LLVM type that stands for a type, if there is one.
    #[inline]
    pub fn convert_type(&mut self, ty: Type) -> Result<Option<Type>> {
        self.types.convert(self.rewriter.ctx, self.tracer, ty)
    }

    /// The LLVM types of an op's results, if each has one.
    #[inline]
    pub fn result_types(&mut self, op: Op) -> Result<Option<Types>> {
        let mut types = Types::new();
        for result in self.ctx.ir[op].results.iter() {
            let Some(ty) = self.convert_type(self.type_of(result))? else { return Ok(None) };
            types.push(ty);
        }
        Ok(Some(types))
    }

    /// What `index` becomes.
    pub fn index_type(&self) -> Type {
        self.types.index
    }

    #[inline]
    pub fn type_of(&self, value: Value) -> Type {
        self.ctx.ir.type_of(value)
    }

    /// The type that the one result of an op has before it is lowered.
    pub fn source_type(&self, op: Op) -> Result<Type> {
        present(self.ctx.op(op).all_result_types().next())
    }
}
