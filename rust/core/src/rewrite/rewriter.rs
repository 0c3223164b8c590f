//! The edits that patterns and passes are made of.

use crate::diagnostic::refuse;
use crate::intern::{Attr, Loc, Type};
use crate::ir::{Block, Blueprint, Folded, Op, Region, Value, Values};
use crate::schema::natives::{CONSTANT_MAKER, kinds};
use crate::schema::{DialectSchema, FieldKey, Types};
use crate::{Context, Result};

kinds! {
    /// A rewrite pattern: see [`super::Pattern`].
    Rewrite(fn(&mut Rewriter, Op) -> Result<bool>) is "pattern";
    /// Makes a dialect's op for a constant of a type, if it has one.
    ConstantMaker(fn(&mut Rewriter, Attr, Type) -> Result<Option<Op>>) is CONSTANT_MAKER;
}

/// A place at which ops are made, and the location that they get.
pub struct Rewriter<'c> {
    pub ctx: &'c mut Context,
    pub loc: Loc,
    block: Block,
    next: Option<Op>,
}

impl<'c> Rewriter<'c> {
    /// Before an op, with its location. The op must be in a block.
    #[inline]
    pub fn before(ctx: &'c mut Context, op: Op) -> Result<Self> {
        let Some(block) = ctx.ir[op].parent else {
            return Err(ctx.op(op).error("it is in no block, so it cannot be rewritten"));
        };
        Ok(Self { loc: ctx.ir[op].loc, ctx, block, next: Some(op) })
    }

    /// Goes to before `next`, or to the end of the block.
    pub fn go_to(&mut self, block: Block, next: Option<Op>) {
        (self.block, self.next) = (block, next);
    }

    pub fn go_before(&mut self, op: Op) {
        self.go_to(self.ctx.ir[op].parent.unwrap_or(self.block), Some(op));
    }

    pub fn go_after(&mut self, op: Op) {
        self.go_to(self.ctx.ir[op].parent.unwrap_or(self.block), self.ctx.ir[op].next);
    }

    pub fn go_to_start(&mut self, block: Block) {
        self.go_to(block, self.ctx.ir[block].first);
    }

    #[inline]
    pub fn blueprint(&mut self, name: &str) -> Result<Blueprint> {
        let kind = self.ctx.kind(name.as_bytes())?;
        Ok(Blueprint::new(self.ctx, kind, self.loc))
    }

    #[inline]
    pub fn insert(&mut self, blueprint: &mut Blueprint) -> Result<Op> {
        let op = blueprint.create(self.ctx)?;
        self.place(op);
        Ok(op)
    }

    /// Moves an op here, from wherever it is.
    #[inline]
    pub fn place(&mut self, op: Op) {
        let block = self.next.and_then(|next| self.ctx.ir[next].parent).unwrap_or(self.block);
        self.ctx.ir.move_op(op, block, self.next);
    }

    /// Makes an op from its operands and declared attributes. With no `results`, their types are inferred.
    pub fn op(
        &mut self,
        name: &str,
        operands: &[Value],
        attrs: &[(&str, Attr)],
        results: Option<&[Type]>,
    ) -> Result<Op> {
        let mut blueprint = self.blueprint(name)?;
        blueprint.operands.extend_from_slice(operands);
        for &(field, value) in attrs {
            let Some(slot) = FieldKey::find(field, &self.ctx[blueprint.kind].layout.attributes) else {
                refuse!("{name} has no attribute `{field}`")
            };
            blueprint.set(self.ctx, slot, value);
        }
        blueprint.results = results.map(Types::from_slice);
        self.insert(&mut blueprint)
    }

    /// The same for an op with one result, which it gives.
    pub fn value(
        &mut self,
        name: &str,
        operands: &[Value],
        attrs: &[(&str, Attr)],
        ty: Option<Type>,
    ) -> Result<Value> {
        let op = self.op(name, operands, attrs, ty.as_ref().map(std::slice::from_ref))?;
        self.ctx.ir[op].results.first().map_or_else(|| refuse!("{name} has no result"), Ok)
    }

    /// The unconditional branch `name`.
    pub fn branch(&mut self, name: &str, target: Block, values: &[Value]) -> Result<Op> {
        let mut branch = self.blueprint(name)?;
        branch.operands.extend_from_slice(values);
        branch.successors.push(target);
        self.insert(&mut branch)
    }

    /// The value of a new constant op of a dialect, or `None` if that cannot make this constant.
    pub fn constant(&mut self, dialect: &DialectSchema, value: Attr, ty: Type) -> Result<Option<Value>> {
        if let Some(name) = &dialect.constant_op {
            let layout = self.ctx.kind(name.as_bytes()).map(|kind| self.ctx[kind].layout)?;
            let (Some(slot), [result]) = (FieldKey::find("value", &layout.attributes), layout.results())
            else {
                refuse!("{name} makes its dialect's constants, so it needs a `value` and one result")
            };
            if layout.attributes[slot].constraint.allows(self.ctx, value)
                && result.constraint.allows(self.ctx, ty)
            {
                return self.value(name, &[], &[("value", value)], Some(ty)).map(Some);
            }
        }
        let Some(maker) = dialect.constant_maker else { return Ok(None) };
        Ok(maker.code::<ConstantMaker>()(self, value, ty)?.and_then(|op| self.ctx.ir[op].results.first()))
    }

    /// Makes an op and gives its results, or what they fold to.
    pub fn insert_or_fold(&mut self, blueprint: &mut Blueprint) -> Result<Values> {
        let op = self.insert(blueprint)?;
        let Some(folded) = self.ctx.fold(op)?.filter(|folded| !folded.is_empty()) else {
            return Ok(self.ctx.ir[op].results.iter().collect());
        };
        let Some(values) = self.materialize(op, &folded, Self::constant)? else {
            return Ok(self.ctx.ir[op].results.iter().collect());
        };
        self.erase(op);
        Ok(values)
    }

    /// What an op folded to, as values, with `constant` making those that are attributes.
    pub(super) fn materialize(
        &mut self,
        op: Op,
        folded: &[Folded],
        mut constant: impl FnMut(&mut Self, &DialectSchema, Attr, Type) -> Result<Option<Value>>,
    ) -> Result<Option<Values>> {
        let (dialect, results) = (self.ctx.op(op).info().dialect, self.ctx.ir[op].results);
        let each = folded.iter().zip(results.iter()).map(|(folded, result)| match (*folded, dialect) {
            (Folded::Value(value), _) => Ok(Some(value)),
            (Folded::Attr(attr), Some(dialect)) => constant(self, dialect, attr, self.ctx.ir.type_of(result)),
            (Folded::Attr(_), None) => Ok(None),
        });
        each.collect()
    }

    /// Gives the uses of an op's results to other values, and erases it.
    pub fn replace(&mut self, op: Op, values: &[Value]) {
        debug_assert_eq!(self.ctx.ir[op].results.len(), values.len());
        self.ctx.ir[op].results.iter().zip(values).for_each(|(old, &new)| self.ctx.ir.replace_uses(old, new));
        self.erase(op);
    }

    pub fn replace_with_op(&mut self, op: Op, new: Op) {
        self.replace(op, &self.ctx.ir[new].results.iter().collect::<Values>());
    }

    pub fn erase(&mut self, op: Op) {
        if self.next == Some(op) {
            self.go_after(op);
        }
        self.ctx.ir.erase_op(op);
    }

    /// A new block in a region, before `next` or at its end.
    pub fn new_block(
        &mut self,
        region: Region,
        next: Option<Block>,
        arguments: impl IntoIterator<Item = Type>,
    ) -> Block {
        let (block, ir) = (self.ctx.ir.create_block(), &mut self.ctx.ir);
        arguments.into_iter().for_each(|ty| _ = ir.add_argument(block, ty, self.loc));
        ir.insert_block(block, region, next);
        block
    }

    /// Moves `first` and the ops after it to a new block after theirs. It takes as long as those are many,
    /// so a pass that splits one block often does so from its end.
    pub fn split_block(&mut self, block: Block, first: Option<Op>) -> Block {
        let (tail, ir) = (self.ctx.ir.create_block(), &mut self.ctx.ir);
        if let Some(region) = ir[block].parent {
            ir.insert_block(tail, region, ir[block].next);
        }
        let mut cursor = first;
        while let Some(op) = cursor {
            cursor = ir[op].next;
            ir.move_op(op, tail, None);
        }
        tail
    }

    /// Moves the ops of a block here, with `arguments` for its arguments, and erases the block.
    pub fn inline_block(&mut self, block: Block, arguments: &[Value]) {
        for (position, &new) in arguments.iter().enumerate().take(self.ctx.ir[block].arguments.len()) {
            self.ctx.ir.replace_uses(self.ctx.ir[block].arguments[position].value, new);
        }
        while let Some(op) = self.ctx.ir[block].first {
            self.place(op);
        }
        self.ctx.ir.erase_block(block);
    }
}
