//! Patterns that see through the making of aggregates, through casts, and through constant indices.

use hashbrown::{HashMap, HashSet};
use nvvmcore::intern::Type;
use nvvmcore::ir::{Op, OpRef, Value};
use nvvmcore::natives;
use nvvmcore::rewrite::{Rewriter, Values};
use nvvmcore::schema::Traits;
use nvvmcore::{Context, Result};
use smallvec::SmallVec;

use super::aggregates::DYNAMIC_INDEX;
use crate::conditions::known_integer;

natives! {
    "llvm.extractvalue.source" ["llvm.extractvalue"] => Rewrite(extract_from_source);
    "llvm.cast.chain" ["llvm.bitcast llvm.addrspacecast"] => Rewrite(skip_inner_cast);
    "llvm.gep.constant_indices" ["llvm.getelementptr"] => Rewrite(inline_indices);
}

const INSERT: &str = "llvm.insertvalue";

type Position = SmallVec<[i64; 4]>;

fn position(op: OpRef) -> Position {
    op.ints("position").collect()
}

/// The op that makes the aggregate that `op` starts from.
fn source(op: OpRef<'_>) -> Option<OpRef<'_>> {
    op.ctx.definer(op.operand(0)?).filter(|source| source.id != op.id)
}

fn extract_from_source(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let view = rewriter.ctx.op(op);
    let Some(source) =
        source(view).filter(|source| source.is(INSERT) || source.data().kind == view.data().kind)
    else {
        return Ok(false);
    };
    let (ours, theirs) = (position(view), position(source));
    let (whole, rest) = if !source.is(INSERT) {
        (source.operand(0), [theirs, ours].concat())
    } else if let Some(rest) = ours.strip_prefix(&theirs[..]) {
        // Reading from the inserted aggregate gains something only if its members are known too.
        let is_known = |maker: OpRef| maker.is(INSERT) || maker.has(Traits::CONSTANT_LIKE);
        (
            source
                .operand(1)
                .filter(|&member| rest.is_empty() || view.ctx.definer(member).is_some_and(is_known)),
            rest.to_vec(),
        )
    } else {
        return Ok(!theirs.starts_with(&ours) && skip_other_members(rewriter.ctx, op));
    };
    let (Some(whole), 1) = (whole, view.data().results.len()) else { return Ok(false) };
    if rest.is_empty() {
        rewriter.replace(op, &[whole]);
    } else {
        let rest = rewriter.ctx.dense_array_attr(Type::I64, rest);
        rewriter.ctx.set_attr(op, b"position", Some(rest));
        rewriter.ctx.ir.set_uses(op, &[whole], &[]);
    }
    Ok(true)
}

/// An aggregate, and how many insertions led to it.
type Version = (usize, Value);

/// A tree of the members of an aggregate, with the last insertions that changed each.
#[derive(Default)]
struct Changes {
    children: HashMap<(usize, i64), usize>,
    /// For each member: the last insertion of all of it, and the last anywhere in it.
    last: Vec<[Option<Version>; 2]>,
    undo: Vec<(usize, [Option<Version>; 2])>,
}

impl Changes {
    /// The whole, and then each member on the way to a position.
    fn way(&mut self, position: &[i64]) -> SmallVec<[usize; 4]> {
        let mut way = SmallVec::from_slice(&[0]);
        for &index in position {
            let fresh = self.children.len() + 1;
            way.push(*self.children.entry((way[way.len() - 1], index)).or_insert(fresh));
        }
        self.last.resize(self.children.len() + 1, [None; 2]);
        way
    }

    fn record(&mut self, position: &[i64], version: Version) {
        for (depth, member) in self.way(position).into_iter().enumerate() {
            let [whole, _] = self.last[member];
            self.undo.push((member, self.last[member]));
            self.last[member] = [if depth == position.len() { Some(version) } else { whole }, Some(version)];
        }
    }

    fn roll_back(&mut self, length: usize) {
        self.undo.drain(length..).rev().for_each(|(member, before)| self.last[member] = before);
    }

    /// The last insertion that overlaps a position.
    fn last_at(&mut self, position: &[i64]) -> Option<Value> {
        let way = self.way(position).into_iter().enumerate();
        way.filter_map(|(depth, member)| self.last[member][usize::from(depth == position.len())])
            .max()
            .map(|last| last.1)
    }
}

/// Points `op` at the last insertion that matters to it, or at what the insertions started from. It does so for
/// every such op that reads from the same chain, which is then walked only once.
fn skip_other_members(ctx: &mut Context, op: Op) -> bool {
    let (ir, mut seen) = (&ctx.ir, HashSet::new());
    let inserted_into = |op: &OpRef| source(ctx.op(op.id)).filter(|source| source.is(INSERT));
    let chain = std::iter::successors(inserted_into(&ctx.op(op)), inserted_into);
    let Some(first) = chain.take_while(|link| seen.insert(link.id)).last() else { return false };
    let Some(start) = first.operand(0).filter(|_| inserted_into(&first).is_none()) else { return false };

    let (mut changes, mut pending, mut moves) = (Changes::default(), vec![(first.id, 0)], Vec::new());
    while let Some((insertion, history)) = pending.pop() {
        let Some(made) = ir[insertion].results.first() else { continue };
        changes.roll_back(history);
        changes.record(&position(ctx.op(insertion)), (history, made));
        for operand in
            ir.uses(made).filter(|&operand| ir[ir[operand].user].operands().first() == Some(operand))
        {
            let user = ctx.op(ir[operand].user);
            if user.data().kind == first.data().kind {
                pending.push((user.id, changes.undo.len()));
            } else if user.data().kind == ir[op].kind {
                let whole = changes.last_at(&position(user)).unwrap_or(start);
                moves.extend((whole != made).then_some((operand, whole)));
            }
        }
    }
    moves.iter().for_each(|&(operand, whole)| ctx.ir.set_operand(operand, whole));
    !moves.is_empty()
}

/// A cast of a cast of the same kind, where neither loses anything, starts from the first value.
fn skip_inner_cast(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let view = rewriter.ctx.op(op);
    let first =
        source(view).filter(|inner| inner.data().kind == view.data().kind).and_then(|inner| inner.operand(0));
    Ok(first.map(|first| rewriter.ctx.ir.set_uses(op, &[first], &[])).is_some())
}

/// MLIR's builders hold a constant index in this many bits.
const INDEX_BITS: u32 = 29;

fn inline_indices(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ctx = &mut *rewriter.ctx;
    let mut operands: Values = ctx.ir.used(ctx.ir[op].operands()).collect();
    let mut indices: Position = ctx.op(op).ints("rawConstantIndices").collect();
    let (given, mut kept) = (operands.clone(), 1);
    for (index, &value) in
        indices.iter_mut().filter(|index| **index == DYNAMIC_INDEX).zip(given.iter().skip(1))
    {
        let is_scalar = ctx.is_signless_integer(ctx.ir.type_of(value));
        let number = known_integer(ctx, is_scalar.then_some(value))?.and_then(|number| number.to_i64());
        match number.filter(|number| matches!(number >> (INDEX_BITS - 1), 0 | -1)) {
            Some(number) => *index = number,
            None => (operands[kept], kept) = (value, kept + 1),
        }
    }
    if kept >= given.len() {
        return Ok(false);
    }
    let indices = ctx.dense_array_attr(Type::I32, indices);
    ctx.set_attr(op, b"rawConstantIndices", Some(indices));
    ctx.ir.set_uses(op, &operands[..kept], &[]);
    Ok(true)
}
