//! The loops of scf, as branches.

use num_bigint::BigInt;
use nvvmcore::Result;
use nvvmcore::diagnostic::require;
use nvvmcore::intern::{AttrData, DYNAMIC, Entries, Type};
use nvvmcore::ir::{Block, Op, Value};
use nvvmcore::natives;
use nvvmcore::num::Int;
use nvvmcore::rewrite::Values;
use nvvmcore::schema::Types;

use crate::conditions::known_integer;
use crate::lowering::{Lower, Lowering, Outcome, present};

natives! {
    "scf.for" ["unsignedCmp; in: _ _ _ _*; regions: _"] => Lower::splits(count);
    "scf.while" ["in: _*; regions: before after"] => Lower::splits(repeat);
    "scf.parallel" ["in: lowerBound* upperBound* step* initVals*; regions: _"] => Lower::splits(parallel);
    "scf.forall" ["staticLowerBound staticUpperBound staticStep; regions: _; \
        in: dynamicLowerBound* dynamicUpperBound* dynamicStep* _*"] => Lower::splits(forall);
}

/// The counter of a loop.
#[derive(Clone, Copy)]
struct Range {
    lower: Value,
    upper: Value,
    step: Value,
    signed: bool,
}

/// A counted loop that lacks the branch at the end of its body.
struct OpenLoop {
    range: Range,
    counter: Value,
    /// The values that it carries, as its body and as what follows it see them.
    inside: Values,
    results: Values,
    /// Where the next iteration starts.
    again: Block,
    /// If a step could wrap round: the counter that has no successor, and the block after the loop.
    guard: Option<(Int, Block)>,
}

impl Lowering<'_> {
    /// If constants show that the last step may wrap round: the least counter that ends the loop, and whether the
    /// loop is known to be entered.
    fn wrapping_step(&mut self, range: Range) -> Result<Option<(Int, bool)>> {
        let (Some(upper), Some(step)) =
            (known_integer(self.ctx, Some(range.upper))?, known_integer(self.ctx, Some(range.step))?)
        else {
            return Ok(None);
        };
        let width = upper.width();
        if step.is_one() {
            return Ok(None);
        }
        let exact = |number: &Int| number.to_bigint(range.signed);
        let (upper, step, lower) =
            (exact(&upper), exact(&step), known_integer(self.ctx, Some(range.lower))?.as_ref().map(exact));
        let last: BigInt = match &lower {
            _ if step <= BigInt::ZERO => return Ok(None),
            Some(lower) if *lower >= upper => return Ok(None),
            Some(lower) => &upper - 1_u8 - (&upper - 1_u8 - lower) % &step,
            None => &upper - 1_u8,
        };
        let limit = (upper - &step).max(exact(&Int::min_value(width, range.signed)));
        Ok((last + step > exact(&Int::max_value(width, range.signed)))
            .then(|| (Int::from_bigint(width, &limit), lower.is_some())))
    }

    /// Starts a loop at the current place. `body` and `exit` take no arguments, and the loop's header goes before
    /// `body`.
    fn open_loop(&mut self, range: Range, initial: &[Value], body: Block, exit: Block) -> Result<OpenLoop> {
        let region = present(self.ctx.ir[body].parent)?;
        let entering: Values = std::iter::once(range.lower).chain(initial.iter().copied()).collect();
        let types: Types = entering.iter().map(|&value| self.type_of(value)).collect();
        let again = self.new_block(region, Some(body), types.iter().copied());
        self.branch("cf.br", again, &entering)?;
        let (counter, inside): (Value, Values) =
            (self.ctx.ir[again].arguments[0].value, self.ctx.ir.arguments(again).skip(1).collect());

        self.go_to(again, None);
        let wrapping = self.wrapping_step(range)?;
        let leaving = if wrapping.is_some() { &inside[..] } else { &[] };
        if let Some((_, true)) = wrapping {
            self.branch("cf.br", body, &[])?;
        } else {
            let within = self.cmpi(if range.signed { "slt" } else { "ult" }, counter, range.upper)?;
            self.fork("cf.cond_br", within, [(body, &[]), (exit, leaving)])?;
        }
        let (loc, ir) = (self.loc, &mut self.rewriter.ctx.ir);
        let results = match wrapping {
            Some(_) => types[1..].iter().map(|&ty| ir.add_argument(exit, ty, loc)).collect(),
            None => inside.clone(),
        };
        Ok(OpenLoop {
            range,
            counter,
            inside,
            results,
            again,
            guard: wrapping.map(|(limit, _)| (limit, exit)),
        })
    }

    /// Ends an iteration at the current place.
    fn close_loop(&mut self, open: &OpenLoop, carried: &[Value]) -> Result<Op> {
        let next = self.compute("arith.addi", &[open.counter, open.range.step])?;
        let next: Values = std::iter::once(next).chain(carried.iter().copied()).collect();
        let Some((limit, exit)) = open.guard.clone() else { return self.branch("cf.br", open.again, &next) };
        let ty = self.type_of(open.counter);
        let limit = self.ctx.leaf(AttrData::Integer { ty, value: limit });
        let limit = self.value("arith.constant", &[], &[("value", limit)], Some(ty))?;
        let more = self.cmpi(if open.range.signed { "slt" } else { "ult" }, open.counter, limit)?;
        self.fork("cf.cond_br", more, [(open.again, &next), (exit, carried)])
    }

    /// Gives the branch that repeats a loop the loop's `llvm.` attributes, such as its annotation.
    fn annotate(&mut self, source: Op, branch: Op) {
        let ctx = &mut *self.ctx;
        if ctx.ir[source].attrs != Entries::EMPTY {
            let kept: Vec<_> = ctx[ctx.ir[source].attrs]
                .iter()
                .copied()
                .filter(|entry| ctx[entry.0].starts_with(b"llvm."))
                .collect();
            let kept = ctx.sorted_entries(&kept);
            ctx.ir.set_attrs(branch, kept);
        }
    }

    /// Gives the uses of a block's arguments to other values, and leaves it with none.
    fn bind_arguments(&mut self, block: Block, values: &[Value]) {
        let ir = &mut self.ctx.ir;
        for (position, &value) in values.iter().enumerate().take(ir[block].arguments.len()).rev() {
            let argument = ir[block].arguments[position];
            ir.replace_uses(argument.value, value);
            ir.erase_argument(block, position);
            if ir.defining_op(value).is_none() {
                ir.set_value_loc(value, argument.loc);
            }
        }
    }

    /// Lowers an op whose one block runs for each point of a box, the last range fastest. `finish` is called before
    /// the block's terminator, with that and the carried values, and gives those of the next iteration.
    fn loop_nest(
        &mut self,
        op: Op,
        ranges: &[Range],
        initial: &[Value],
        finish: impl FnOnce(&mut Self, Op, &[Value]) -> Result<Values>,
    ) -> Outcome {
        let source = self.ctx.op(op);
        let (from, body, end) =
            (present(source.region(0))?, present(source.entry(0))?, present(source.terminator(0))?.id);
        let (region, rest) = self.split_after(op)?;
        self.ctx.ir.move_blocks(from, region, Some(rest));
        if ranges.is_empty() {
            self.branch("cf.br", body, &[])?;
        }

        let mut loops: Vec<(OpenLoop, Block)> = Vec::with_capacity(ranges.len());
        for (depth, &range) in ranges.iter().enumerate() {
            let inner = if depth + 1 == ranges.len() { body } else { self.new_block(region, Some(body), []) };
            let exit = loops.last().map_or(rest, |outer| self.new_block(region, Some(outer.1), []));
            let carried = loops.last().map_or(initial, |outer| &outer.0.inside);
            loops.push((self.open_loop(range, carried, inner, exit)?, exit));
            self.go_to(inner, None);
        }
        let inside = loops.last().map_or(initial, |innermost| &innermost.0.inside);
        let arguments: Values =
            loops.iter().map(|each| each.0.counter).chain(inside.iter().copied()).collect();
        self.bind_arguments(body, &arguments);

        self.go_before(end);
        let mut carried = finish(self, end, inside)?;
        if ranges.is_empty() {
            self.branch("cf.br", rest, &[])?;
        }
        for (open, exit) in loops.iter().rev() {
            let branch = self.close_loop(open, &carried)?;
            self.annotate(op, branch);
            carried = open.results.clone();
            self.go_to(*exit, None);
        }
        self.erase(end);
        Ok(Some(carried))
    }
}

fn count(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let (&[lower, upper, step], initial) = present(operands.split_first_chunk())?;
    let range = Range { lower, upper, step, signed: lowering.ctx.op(op).attr("unsignedCmp").is_none() };
    lowering.loop_nest(op, &[range], initial, |lowering, end, _| Ok(lowering.operands_of(end)))
}

fn ranges([lower, upper, step]: [Values; 3]) -> Result<Vec<Range>> {
    present((lower.len() == upper.len() && lower.len() == step.len()).then_some(()))?;
    Ok((0..lower.len())
        .map(|axis| Range { lower: lower[axis], upper: upper[axis], step: step[axis], signed: true })
        .collect())
}

fn parallel(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    let field = |name| -> Values { lowering.ctx.ir.used(lowering.ctx.op(op).operands(name)).collect() };
    let (ranges, initial) = (ranges(["lowerBound", "upperBound", "step"].map(field))?, field("initVals"));
    lowering.loop_nest(op, &ranges, &initial, |lowering, reduce, so_far| {
        let pairs = so_far.iter().zip(lowering.operands_of(reduce)).enumerate();
        let reduced = pairs.map(|(number, (&so_far, value))| {
            let region = present(lowering.ctx.ir[reduce].regions.iter().nth(number))?;
            let block = present(lowering.ctx.ir[region].first)?;
            let end = present(lowering.ctx.ir[block].last)?;
            lowering.inline_block(block, &[so_far, value]);
            let combined = lowering.operands_of(end);
            lowering.erase(end);
            present(combined.first().copied())
        });
        reduced.collect()
    })
}

fn forall(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    require!(
        lowering.ctx.ir[op].results.is_empty(),
        "it has shared outputs, which branches cannot express; put them in memory first"
    );
    let mut bounds = |dynamic: &str, fixed: &str| -> Result<Values> {
        let source = lowering.ctx.op(op);
        let (mut values, numbers) = (
            source.ctx.ir.used(source.operands(dynamic)).collect::<Values>().into_iter(),
            source.ints(fixed).collect::<Vec<_>>(),
        );
        let each = numbers.into_iter().map(|number| match number {
            DYNAMIC => present(values.next()),
            _ => lowering.int_constant("arith.constant", Type::INDEX, number),
        });
        each.collect()
    };
    let bounds = [
        bounds("dynamicLowerBound", "staticLowerBound")?,
        bounds("dynamicUpperBound", "staticUpperBound")?,
        bounds("dynamicStep", "staticStep")?,
    ];
    lowering.loop_nest(op, &ranges(bounds)?, &[], |_, _, _| Ok(Values::new()))
}

/// The values that the condition passes are the results, since its block is the only way out.
fn repeat(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let source = lowering.ctx.op(op);
    let part =
        |name| present((|| Some((source.region(name)?, source.entry(name)?, source.terminator(name)?.id)))());
    let ((before_region, before, test), (after_region, after, end)) = (part("before")?, part("after")?);
    let (tested, yielded) = (lowering.operands_of(test), lowering.operands_of(end));
    let (&condition, passed) = present(tested.split_first())?;
    let only_forwards = lowering.ctx.ir[after].first == Some(end)
        && lowering.ctx.ir.arguments(after).eq(yielded.iter().copied());

    let (region, rest) = lowering.split_after(op)?;
    lowering.branch("cf.br", before, operands)?;
    lowering.ctx.ir.move_blocks(before_region, region, Some(rest));
    let replace = |lowering: &mut Lowering, old: Op, make: &dyn Fn(&mut Lowering) -> Result<Op>| {
        lowering.go_before(old);
        lowering.loc = lowering.ctx.ir[old].loc;
        make(lowering).inspect(|_| lowering.erase(old))
    };
    let again = if only_forwards { before } else { after };
    let mut back = replace(lowering, test, &|lowering| {
        lowering.fork("cf.cond_br", condition, [(again, passed), (rest, &[])])
    })?;
    if !only_forwards {
        lowering.ctx.ir.move_blocks(after_region, region, Some(rest));
        back = replace(lowering, end, &|lowering| lowering.branch("cf.br", before, &yielded))?;
    }
    lowering.annotate(op, back);
    Ok(Some(passed.into()))
}
