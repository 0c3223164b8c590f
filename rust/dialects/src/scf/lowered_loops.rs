//! The loops of scf, as branches.

use num_bigint::BigInt;
use nvvmcore::Result;
use nvvmcore::diagnostic::require;
use nvvmcore::intern::{DYNAMIC, Entries, Type};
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
    /// The block after the loop, if a step could wrap round and so each iteration must look before it takes one.
    exit: Option<Block>,
}

impl Lowering<'_> {
    /// Whether the step after the last iteration may wrap round. An index may yet become 32 bits wide.
    fn may_wrap(&mut self, range: Range) -> Result<bool> {
        let mut known = |value| -> Result<_> {
            Ok(known_integer(self.ctx, Some(value))?.map(|number| number.to_bigint(range.signed)))
        };
        let (lower, upper, step) = (known(range.lower)?, known(range.upper)?, known(range.step)?);
        let Some(step) = step else { return Ok(true) };
        let Some(upper) = upper.filter(|_| step > BigInt::from(1)) else { return Ok(step > BigInt::from(1)) };
        let last: BigInt = match lower {
            Some(lower) if lower >= upper => return Ok(false),
            Some(lower) => &upper - 1_u8 - (&upper - 1_u8 - lower) % &step,
            None => upper - 1_u8,
        };
        let width = match self.type_of(range.step) {
            Type::INDEX => present(self.ctx.bit_width(self.index_type()))?.min(32),
            ty => present(self.ctx.bit_width(ty))?,
        };
        Ok(last + step > Int::max_value(width, range.signed).to_bigint(range.signed))
    }

    /// Starts a loop at the current place. `body` and `exit` take no arguments, and the loop's header goes before
    /// `body`.
    fn open_loop(&mut self, range: Range, initial: &[Value], body: Block, exit: Block) -> Result<OpenLoop> {
        let region = present(self.ctx.ir[body].parent)?;
        let entering: Values = std::iter::once(range.lower).chain(initial.iter().copied()).collect();
        let types: Types = entering.iter().map(|&value| self.type_of(value)).collect();
        let again = self.new_block(region, Some(body), types.iter().copied());
        let (counter, inside): (Value, Values) =
            (self.ctx.ir[again].arguments[0].value, self.ctx.ir.arguments(again).skip(1).collect());
        let below = if range.signed { "slt" } else { "ult" };
        if !self.may_wrap(range)? {
            self.branch("cf.br", again, &entering)?;
            self.go_to(again, None);
            let within = self.cmpi(below, counter, range.upper)?;
            self.fork("cf.cond_br", within, [(body, &[]), (exit, &[])])?;
            return Ok(OpenLoop { range, counter, results: inside.clone(), inside, again, exit: None });
        }
        let enters = self.cmpi(below, range.lower, range.upper)?;
        self.fork("cf.cond_br", enters, [(again, &entering), (exit, initial)])?;
        self.go_to(again, None);
        self.branch("cf.br", body, &[])?;
        let (loc, ir) = (self.loc, &mut self.rewriter.ctx.ir);
        let results = types[1..].iter().map(|&ty| ir.add_argument(exit, ty, loc)).collect();
        Ok(OpenLoop { range, counter, inside, results, again, exit: Some(exit) })
    }

    /// Ends an iteration at the current place.
    fn close_loop(&mut self, open: &OpenLoop, carried: &[Value]) -> Result<Op> {
        let next = self.compute("arith.addi", &[open.counter, open.range.step])?;
        let next: Values = std::iter::once(next).chain(carried.iter().copied()).collect();
        let Some(exit) = open.exit else { return self.branch("cf.br", open.again, &next) };
        // The counter is below the bound, so this difference is exact as an unsigned number of any width.
        let left = self.compute("arith.subi", &[open.range.upper, open.counter])?;
        let more = self.cmpi("ugt", left, open.range.step)?;
        self.fork("cf.cond_br", more, [(open.again, &next), (exit, carried)])
    }

    /// Gives the branch that repeats a loop the loop's `llvm.` attributes, and its annotation by any name.
    fn annotate(&mut self, source: Op, branch: Op) {
        let ctx = &mut *self.ctx;
        if ctx.ir[source].attrs != Entries::EMPTY {
            let (mut kept, entries) = (Entries::EMPTY, ctx[ctx.ir[source].attrs].to_vec());
            for (name, value) in entries {
                let is_annotation = ctx.attr_params(value, "llvm.loop_annotation").is_some();
                let name = if is_annotation { b"llvm.loop_annotation".to_vec() } else { ctx[name].to_vec() };
                if name.starts_with(b"llvm.") {
                    kept = ctx.with_entry(kept, &name, Some(value));
                }
            }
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
