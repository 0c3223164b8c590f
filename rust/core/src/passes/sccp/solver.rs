//! Finding the blocks that can run and the values that are constant, each with the help of the other.
//!
//! A value starts with no cell, and its cell changes at most twice. An op is visited when its block comes alive,
//! and again when a cell that it has read changes.

use std::collections::VecDeque;

use hashbrown::{HashMap, HashSet};
use smallvec::SmallVec;

use crate::intern::Attr;
use crate::ir::flow::{Place, Way, Ways, successor_ways};
use crate::ir::{Block, Op, OpRef, Span, Store, SymbolTables, Value};
use crate::passes::calls::{Call, body_of};
use crate::passes::symbols::{is_hidden, referenced};
use crate::rewrite::Folded;
use crate::schema::{DialectSchema, Pulse, Traits};
use crate::{Context, Result};

#[derive(Clone, Copy)]
pub enum Cell {
    /// With the dialect that can make it.
    Constant(Attr, &'static DialectSchema),
    Varies,
}

pub type Cells = HashMap<Value, Cell>;

impl Cell {
    fn constant(self) -> Option<Attr> {
        if let Self::Constant(attr, _) = self { Some(attr) } else { None }
    }

    /// Takes in another possibility, and says whether that changed it.
    fn join(&mut self, other: Self) -> bool {
        let differs = self.constant().is_some_and(|attr| Some(attr) != other.constant());
        if differs {
            *self = Self::Varies;
        }
        differs
    }
}

#[derive(Default)]
struct Function {
    /// Whether it can be entered other than by the calls that are followed.
    escapes: bool,
    /// What it returns, once it does. Nothing is known of results past the end.
    returned: Option<Vec<Cell>>,
    calls: Vec<Op>,
}

#[derive(Default)]
struct Solver {
    cells: Cells,
    live: HashSet<Block>,
    functions: HashMap<Op, Function>,
    /// The calls that are followed: the callee, and the way into it.
    calls: HashMap<Op, (Op, Way)>,
    /// The ops to visit when a cell next changes, apart from the users of a constant.
    watchers: HashMap<Value, SmallVec<[Op; 4]>>,
    new_blocks: VecDeque<Block>,
    revisits: Vec<Op>,
    queued: HashSet<Op>,
}

pub fn solve(ctx: &mut Context, root: Op) -> Result<Cells> {
    let (mut solver, mut pulse) = (Solver::default(), Pulse::default());
    solver.find_calls(ctx, root);
    solver.enter_blindly(ctx.op(root));
    loop {
        while let Some(block) = solver.new_blocks.pop_front() {
            let mut cursor = ctx.ir[block].first;
            while let Some(op) = cursor {
                pulse.beat(&ctx.registry)?;
                solver.visit(ctx, op)?;
                cursor = ctx.ir[op].next;
            }
        }
        if solver.revisits.is_empty() {
            return Ok(solver.cells);
        }
        for op in std::mem::take(&mut solver.revisits) {
            pulse.beat(&ctx.registry)?;
            solver.queued.remove(&op);
            solver.visit(ctx, op)?;
        }
    }
}

impl Solver {
    fn find_calls(&mut self, ctx: &Context, root: Op) {
        // The callees of a lone function lie outside it, and their table is not worth building.
        if !ctx.op(root).has(Traits::SYMBOL_TABLE) {
            return;
        }
        let mut tables = SymbolTables::default();
        for op in ctx.ir.preorder(root).map(|op| ctx.op(op)) {
            if body_of(op).is_some() {
                self.functions.entry(op.id).or_default().escapes |= !is_hidden(op, root);
            }
            let mut followed = Call::of(op, &mut tables).map(|call| {
                self.calls.insert(
                    op.id,
                    (call.callee.id, Way { to: Place::Block(call.entry), passes: call.arguments }),
                );
                self.functions.entry(call.callee.id).or_default().calls.push(op.id);
                call.reference
            });
            referenced(op, &mut tables, |reference, symbol| {
                if followed.take_if(|followed| *followed == reference).is_none() {
                    self.functions.entry(symbol).or_default().escapes = true;
                }
            });
        }
    }

    fn revisit(&mut self, ir: &Store, op: Op) {
        if ir[op].parent.is_some_and(|block| self.live.contains(&block)) && self.queued.insert(op) {
            self.revisits.push(op);
        }
    }

    fn join(&mut self, ir: &Store, value: Value, cell: Cell) {
        match self.cells.try_insert(value, cell).map_err(|mut known| known.entry.get_mut().join(cell)) {
            Ok(_) => {}
            Err(true) => ir.users(value).for_each(|user| self.revisit(ir, user)),
            Err(false) => return,
        }
        if !self.watchers.is_empty() {
            self.watchers.remove(&value).into_iter().flatten().for_each(|op| self.revisit(ir, op));
        }
    }

    fn give_up(&mut self, op: OpRef) {
        op.data().results.iter().for_each(|result| self.join(&op.ctx.ir, result, Cell::Varies));
    }

    /// Whether every operand has a cell. If not, the op is visited again when one more has.
    fn is_ready(&mut self, op: OpRef) -> bool {
        let missing = op.ctx.ir.used(op.data().operands()).rfind(|value| !self.cells.contains_key(value));
        missing.map(|value| self.watchers.entry(value).or_default().push(op.id)).is_none()
    }

    fn take(&mut self, ir: &Store, Way { to, passes }: Way) {
        let receivers: SmallVec<[Value; 8]> = match to {
            Place::After(op) => ir[op].results.iter().collect(),
            Place::Block(block) => {
                if self.live.insert(block) {
                    self.new_blocks.push_back(block);
                }
                ir.arguments(block).collect()
            }
        };
        let mut passed = ir.used(passes);
        for receiver in receivers.into_iter().rev() {
            let source = passed.next_back().filter(|&source| ir.type_of(source) == ir.type_of(receiver));
            self.join(
                ir,
                receiver,
                source.and_then(|source| self.cells.get(&source).copied()).unwrap_or(Cell::Varies),
            );
        }
    }

    /// Lets an op's regions run, on arguments of which nothing is known.
    fn enter_blindly(&mut self, op: OpRef) {
        let ir = &op.ctx.ir;
        for entry in op.data().regions.iter().filter_map(|region| ir[region].first) {
            self.take(ir, Way { to: Place::Block(entry), passes: Span::EMPTY });
        }
    }

    fn visit(&mut self, ctx: &mut Context, id: Op) -> Result {
        let op = ctx.op(id);
        if op.data().next.is_none() && op.might_have(Traits::TERMINATOR) && self.is_ready(op) {
            self.leave_block(op);
        }
        let Some(schema) = op.schema() else {
            self.enter_blindly(op);
            self.give_up(op);
            return Ok(());
        };
        if !op.data().regions.is_empty() {
            self.enter_regions(op);
        } else if let Some(&(callee, way)) = schema.call.as_ref().and_then(|_| self.calls.get(&id)) {
            self.call(op, callee, way);
        } else if schema.fold.is_none() && !op.has(Traits::CONSTANT_LIKE) {
            self.give_up(op);
        } else if self.is_ready(op) {
            self.evaluate(ctx, id)?;
        }
        Ok(())
    }

    fn ways(&self, op: OpRef, from: Option<OpRef>) -> Option<Ways> {
        Some(op.schema()?.flow?(op, from, &|value| self.cells.get(&value)?.constant()))
    }

    fn enter_regions(&mut self, op: OpRef) {
        if op.schema().is_none_or(|schema| schema.flow.is_none()) {
            if self.functions.get(&op.id).is_none_or(|function| function.escapes) {
                self.enter_blindly(op);
            }
            self.give_up(op);
        } else if self.is_ready(op) {
            self.ways(op, None).into_iter().flatten().for_each(|way| self.take(&op.ctx.ir, way));
        }
    }

    fn leave_block(&mut self, end: OpRef) {
        let (ir, Some(owner)) = (&end.ctx.ir, end.parent()) else { return };
        if !end.data().successors().is_empty() {
            let ways = self.ways(end, None).unwrap_or_else(|| successor_ways(end));
            ways.into_iter().for_each(|way| self.take(ir, way));
            // An op that nobody defined may leave the region as well.
            if end.schema().is_some() {
                return;
            }
        }
        if owner.has(Traits::FUNCTION_LIKE) {
            return self.leave_function(owner.id, end);
        }
        for way in self.ways(owner, Some(end)).into_iter().flatten() {
            self.take(ir, if end.schema().is_some() { way } else { Way { passes: Span::EMPTY, ..way } });
        }
    }

    fn leave_function(&mut self, function: Op, end: OpRef) {
        let (ir, Some(function)) = (&end.ctx.ir, self.functions.get_mut(&function)) else { return };
        let values = ir.used(end.data().operands()).filter(|_| end.has(Traits::RETURN_LIKE));
        let mut cells = values.map(|value| self.cells[&value]);
        let changed = match &mut function.returned {
            Some(returned) => returned
                .iter_mut()
                .fold(false, |changed, cell| changed | cell.join(cells.next().unwrap_or(Cell::Varies))),
            None => function.returned.replace(cells.collect()).is_none(),
        };
        if changed {
            function.calls.clone().into_iter().for_each(|call| self.revisit(ir, call));
        }
    }

    fn call(&mut self, op: OpRef, callee: Op, way: Way) {
        if self.is_ready(op) {
            self.take(&op.ctx.ir, way);
            for (position, result) in op.data().results.iter().enumerate() {
                let Some(returned) = &self.functions[&callee].returned else { return };
                self.join(&op.ctx.ir, result, returned.get(position).copied().unwrap_or(Cell::Varies));
            }
        }
    }

    fn evaluate(&mut self, ctx: &mut Context, op: Op) -> Result {
        let (dialect, results) = (ctx.op(op).info().dialect, ctx.ir[op].results);
        let operands = ctx.ir.used(ctx.ir[op].operands());
        let constants: SmallVec<[Option<Attr>; 4]> =
            operands.map(|value| self.cells[&value].constant()).collect();
        let folds = match results.first().filter(|_| ctx.op(op).has(Traits::CONSTANT_LIKE)) {
            Some(result) => ctx.constant_of(result)?.into_iter().map(Folded::Attr).collect(),
            None => ctx.fold_with(op, &constants)?.unwrap_or_default(),
        };
        for (position, result) in results.iter().enumerate() {
            let cell = match (folds.get(position), dialect) {
                (Some(&Folded::Attr(attr)), Some(dialect)) => Cell::Constant(attr, dialect),
                (Some(&Folded::Value(value)), _) => {
                    // It need not be an operand, so its change might not reach this op.
                    let cell = self.cells.get(&value).copied().unwrap_or(Cell::Varies);
                    if cell.constant().is_some() {
                        self.watchers.entry(value).or_default().push(op);
                    }
                    cell
                }
                _ => Cell::Varies,
            };
            self.join(&ctx.ir, result, cell);
        }
        Ok(())
    }
}
