//! The casts that join values to uses of another type, and the types of block arguments.

use hashbrown::{HashMap, HashSet};
use nvvmcore::intern::{Entries, Type};
use nvvmcore::ir::{Block, Definition, NewOp, Op, OpKind, Use, Value};
use nvvmcore::{Context, Result};
use smallvec::SmallVec;

use super::{Lowering, present};

pub(crate) const CAST: &[u8] = b"builtin.unrealized_conversion_cast";

#[derive(Default)]
pub(crate) struct Casts {
    kind: Option<OpKind>,
    /// The LLVM form of each value, with its generation, whose definition has not been lowered.
    forward: HashMap<(Value, u32), Value>,
    /// The casts that may have no use in the end, with their generations.
    doubtful: Vec<(Op, u32)>,
    /// The blocks whose arguments changed type.
    converted: Vec<Block>,
    /// Whether every branch to a block says what it passes. No other can be made to pass other types.
    followed: HashMap<Block, bool>,
}

/// Erases each of these casts that nothing uses, and then those that only they used.
pub(crate) fn erase_unused(ctx: &mut Context, kind: OpKind, mut casts: Vec<(Op, u32)>) {
    let ir = &mut ctx.ir;
    while let Some((cast, generation)) = casts.pop() {
        if ir.op_generation(cast) == generation && ir[cast].results.iter().all(|result| !ir.has_uses(result))
        {
            let feeding = ir.used(ir[cast].operands()).filter_map(|value| ir.defining_op(value));
            casts.extend(feeding.filter(|&op| ir[op].kind == kind).map(|op| (op, ir.op_generation(op))));
            ir.erase_op(cast);
        }
    }
}

impl Lowering<'_> {
    #[inline]
    pub(crate) fn cast_kind(&mut self) -> Result<OpKind> {
        let kind = self.casts.kind.map_or_else(|| self.ctx.kind(CAST), Ok)?;
        Ok(*self.casts.kind.insert(kind))
    }

    /// The operand and the result of a cast of one value to one value.
    #[inline]
    pub(crate) fn as_cast(&self, op: Op) -> Option<(Value, Value)> {
        let data = &self.ctx.ir[op];
        let is_plain =
            Some(data.kind) == self.casts.kind && data.operands().len() == 1 && data.results.len() == 1;
        is_plain.then(|| self.ctx.ir.used(data.operands()).next().zip(data.results.first()))?
    }

    #[inline]
    pub(crate) fn doubt(&mut self, cast: Op) {
        self.casts.doubtful.push((cast, self.rewriter.ctx.ir.op_generation(cast)));
    }

    /// A cast in no block.
    fn create_cast(&mut self, value: Value, ty: Type, like: Value) -> Result<(Op, Value)> {
        let (kind, loc) = (self.cast_kind()?, self.ctx.ir.value_loc(like));
        let (props, attrs) = (self.ctx[kind].defaults, Entries::EMPTY);
        let new = NewOp {
            kind,
            loc,
            props,
            attrs,
            operands: &[value],
            successors: &[],
            results: &[ty],
            regions: 0,
        };
        let cast = self.ctx.ir.create_op(new);
        self.doubt(cast);
        Ok((cast, present(self.ctx.ir[cast].results.first())?))
    }

    /// A value in its LLVM type, if it has one.
    #[inline]
    pub fn converted(&mut self, value: Value) -> Result<Option<Value>> {
        match self.convert_type(self.type_of(value))? {
            Some(ty) if ty != self.type_of(value) => self.cast_forward(value, ty).map(Some),
            ty => Ok(ty.map(|_| value)),
        }
    }

    fn cast_forward(&mut self, value: Value, ty: Type) -> Result<Value> {
        self.cast_kind()?;
        let place = match self.ctx.ir.definition(value) {
            Definition::Result(op, _) => {
                if let Some((source, _)) = self.as_cast(op).filter(|&(source, _)| self.type_of(source) == ty)
                {
                    self.doubt(op);
                    return Ok(source);
                }
                self.ctx.ir[op].parent.map(|block| (block, self.ctx.ir[op].next))
            }
            Definition::Argument(block, _) => Some((block, self.ctx.ir[block].first)),
            Definition::Orphan => None,
        };
        let key = (value, self.ctx.ir.value_generation(value));
        if let Some(&known) = self.casts.forward.get(&key) {
            return Ok(known);
        }
        let (block, next) = present(place)?;
        let (cast, result) = self.create_cast(value, ty, value)?;
        self.ctx.ir.insert_op(cast, block, next);
        self.casts.forward.insert(key, result);
        Ok(result)
    }

    /// Gives the uses of `old` to `new`, through a cast at the current place if their types differ.
    #[inline]
    pub fn substitute(&mut self, old: Value, mut new: Value) -> Result {
        if self.type_of(old) != self.type_of(new) && self.ctx.ir.has_uses(old) {
            self.cast_kind()?;
            let casts = self.ctx.ir.users(old).filter_map(|user| Some((user, self.as_cast(user)?.1)));
            let needless: SmallVec<[_; 4]> =
                casts.filter(|cast| self.type_of(cast.1) == self.type_of(new)).collect();
            for (cast, result) in needless {
                self.ctx.ir.replace_uses(result, new);
                self.doubt(cast);
            }
            let (cast, result) = self.create_cast(new, self.type_of(old), old)?;
            self.place(cast);
            new = result;
        }
        self.ctx.ir.replace_uses(old, new);
        Ok(())
    }

    /// Whether the arguments of a block have their LLVM types, or can be given them.
    pub fn can_convert_block(&mut self, block: Block) -> Result<bool> {
        let (mut changes, mut possible) = (false, true);
        for position in 0..self.ctx.ir[block].arguments.len() {
            let ty = self.type_of(self.ctx.ir[block].arguments[position].value);
            let converted = self.convert_type(ty)?;
            (changes, possible) = (changes || converted != Some(ty), possible && converted.is_some());
        }
        if !(possible && changes) {
            return Ok(possible);
        }
        let ctx = &*self.rewriter.ctx;
        let is_known = |edge: Use| {
            let successors = &ctx.op(ctx.ir[edge].user).layout().successors;
            !successors.is_empty() && successors.iter().all(|field| field.passes.is_some())
        };
        Ok(*self.casts.followed.entry(block).or_insert_with(|| ctx.ir.edges_to(block).all(is_known)))
    }

    /// Gives the arguments of a block their LLVM types. It leaves the current place anywhere.
    pub fn convert_block(&mut self, block: Block) -> Result {
        for position in (0..self.ctx.ir[block].arguments.len()).rev() {
            let argument = self.ctx.ir[block].arguments[position].value;
            let old = self.type_of(argument);
            let Some(new) = self.convert_type(old)?.filter(|&new| new != old) else { continue };
            let stand_in = self.ctx.ir.create_orphan(old);
            self.ctx.ir.replace_uses(argument, stand_in);
            self.ctx.ir.set_type(argument, new);
            self.go_to_start(block);
            let first = self.ctx.ir[block].first;
            self.substitute(stand_in, argument)?;
            if let Some(cast) = self.ctx.ir[block].first.filter(|&cast| Some(cast) != first) {
                let loc = self.ctx.ir.value_loc(argument);
                self.ctx.ir.set_loc(cast, loc);
            }
            self.ctx.ir.erase_orphan(stand_in);
            if self.casts.converted.last() != Some(&block) {
                self.casts.converted.push(block);
            }
        }
        Ok(())
    }

    /// Makes the branches that were not lowered pass what their blocks now take, and erases unused casts.
    pub(crate) fn settle_casts(&mut self) -> Result {
        let ir = &self.rewriter.ctx.ir;
        let (mut seen, mut stale) = (HashSet::new(), Vec::new());
        let branches =
            self.casts.converted.iter().flat_map(|&block| ir.edges_to(block)).map(|edge| ir[edge].user);
        for branch in branches.filter(|&branch| ir[branch].successors().len() <= 2 || seen.insert(branch)) {
            for exit in self.ctx.op(branch).exits() {
                let passed = exit.passed.into_iter().flat_map(|passed| passed.iter());
                let pairs = passed.zip(ir.argument_types(ir.target(exit.successor)));
                stale.extend(
                    pairs.filter(|&(operand, ty)| ir.type_of(ir[operand].value) != ty).map(|pair| pair.0),
                );
            }
        }
        for operand in stale {
            if let Some(value) = self.converted(self.ctx.ir[operand].value)? {
                self.ctx.ir.set_operand(operand, value);
            }
        }
        if let Some(kind) = self.casts.kind {
            erase_unused(self.rewriter.ctx, kind, std::mem::take(&mut self.casts.doubtful));
        }
        Ok(())
    }
}
