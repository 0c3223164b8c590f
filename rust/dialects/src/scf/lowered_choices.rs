//! The scf ops that run one of their regions, as branches.

use nvvmcore::Result;
use nvvmcore::intern::dense::Packed;
use nvvmcore::intern::{Dims, Type, TypeData};
use nvvmcore::ir::{Block, Op, Region, Value};
use nvvmcore::natives;
use nvvmcore::rewrite::Values;
use smallvec::SmallVec;

use crate::lowering::{Lower, Lowering, Outcome, exactly, present};

natives! {
    "scf.if" ["in: _; regions: thenRegion elseRegion"] => Lower::splits(choose);
    "scf.index_switch" ["cases; in: _; regions: defaultRegion caseRegions*"] => Lower::splits(switch);
    "scf.execute_region" ["regions: _"] => Lower::splits(execute);
}

impl Lowering<'_> {
    pub(crate) fn operands_of(&self, op: Op) -> Values {
        self.ctx.ir.used(self.ctx.ir[op].operands()).collect()
    }

    /// Gives a block an argument for each result of an op.
    pub(crate) fn receive_results(&mut self, op: Op, block: Block) -> Values {
        let (loc, ir) = (self.loc, &mut self.rewriter.ctx.ir);
        ir[op].results.iter().map(|result| ir.add_argument(block, ir.type_of(result), loc)).collect()
    }

    /// Moves a region's blocks to before `join`, to which each `scf.yield` then branches, and gives the first.
    fn inline_branch(&mut self, from: Region, to: Region, join: Block) -> Result<Block> {
        let entry = present(self.ctx.ir[from].first)?;
        let ends = self.ctx.ir.blocks(from).filter_map(|block| self.ctx.ir[block].last);
        let ends: SmallVec<[Op; 2]> = ends.filter(|&end| self.ctx.op(end).is("scf.yield")).collect();
        for end in ends {
            let values = self.operands_of(end);
            self.go_before(end);
            self.branch("cf.br", join, &values)?;
            self.erase(end);
        }
        self.ctx.ir.move_blocks(from, to, Some(join));
        Ok(entry)
    }

    /// Splits after an op, and gives a block before the rest that takes the op's results, if it has any.
    fn split_with_join(&mut self, op: Op) -> Result<(Region, Block, Values)> {
        let (region, rest) = self.split_after(op)?;
        if self.ctx.ir[op].results.is_empty() {
            return Ok((region, rest, Values::new()));
        }
        let join = self.new_block(region, Some(rest), []);
        self.go_to(join, None);
        self.branch("cf.br", rest, &[])?;
        Ok((region, join, self.receive_results(op, join)))
    }
}

fn choose(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([condition], source) = (exactly(operands)?, lowering.ctx.op(op));
    let (yes, no) = (present(source.region("thenRegion"))?, present(source.region("elseRegion"))?);
    let (region, join, results) = lowering.split_with_join(op)?;
    let yes = lowering.inline_branch(yes, region, join)?;
    let no =
        if lowering.ctx.ir[no].first.is_some() { lowering.inline_branch(no, region, join)? } else { join };
    lowering.go_before(op);
    lowering.fork("cf.cond_br", condition, [(yes, &[]), (no, &[])])?;
    Ok(Some(results))
}

fn execute(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    let body = present(lowering.ctx.op(op).region(0))?;
    let (region, rest) = lowering.split_after(op)?;
    let entry = lowering.inline_branch(body, region, rest)?;
    lowering.go_before(op);
    lowering.branch("cf.br", entry, &[])?;
    Ok(Some(lowering.receive_results(op, rest)))
}

/// The switch is on 64 bits, so that no two indices fall together.
fn switch(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([index], source) = (exactly(operands)?, lowering.ctx.op(op));
    let (default, cases) = (present(source.region("defaultRegion"))?, source.regions("caseRegions"));
    let values = Packed::from_i64s(64, source.ints("cases"));
    present((values.len() == cases.len()).then_some(()))?;

    let (region, rest) = lowering.split_after(op)?;
    let mut branch = lowering.blueprint("cf.switch")?;
    for body in cases.iter().chain([default]) {
        branch.successors.push(lowering.inline_branch(body, region, rest)?);
    }
    branch.successors.rotate_right(1);
    lowering.go_before(op);
    branch.push_field([lowering.value("arith.index_cast", &[index], &[], Some(Type::I64))?]);
    branch.push_field([]);
    branch.push_field([]);
    let ctx = &mut *lowering.ctx;
    let no_operands = ctx.dense_array_attr(Type::I32, cases.iter().map(|_| 0));
    branch.set(ctx, "case_operand_segments", no_operands);
    if !cases.is_empty() {
        let shape = ctx.dims(&[cases.len() as i64]);
        let ty = ctx.ty(TypeData::Vector { shape, scalable: Dims::EMPTY, element: Type::I64 })?;
        let values = ctx.dense_from_scalars(ty, values)?;
        branch.set(ctx, "case_values", values);
    }
    lowering.insert(&mut branch)?;
    Ok(Some(lowering.receive_results(op, rest)))
}
