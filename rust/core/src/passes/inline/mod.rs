//! Inlining. Callees come before their callers, so a body is simplified once and copied as it then is.
//!
//! In a long chain of calls that would copy the last body into every link, though only the first link stays. So
//! a link *waits*: it is copied with its calls, and those are inlined in the copy.

mod order;
mod splice;

use hashbrown::{HashMap, HashSet};

use super::calls::{Call, body_of};
use super::symbols::{erase_unused, is_hidden, require_table};
use crate::ir::{Mapping, Op, Step, SymbolTables, Walk};
use crate::limits::{MAX_INLINED_OPS, MAX_NESTING};
use crate::schema::{Pulse, Traits};
use crate::{Context, Result};
use splice::{Body, splice};

/// A private function with one caller waits if calls nest deeper than this below it.
const DEEPEST_EAGER: usize = 16;
/// One in so many links does not. Each adds to the locations of the calls below it, even if no op is left of them.
const LONGEST_WAIT: usize = MAX_NESTING as usize / 4;

/// A run of the pass. It stops whenever there are functions to simplify, which the host does with no lock held.
pub struct Inliner {
    root: Op,
    rounds_left: u64,
    /// The largest callee, in percent of its caller.
    threshold: Option<u64>,
    is_started: bool,
    /// Whether this round has inlined anything, which may have made an indirect call a direct one.
    changed: bool,
    /// The functions that this round has yet to visit, the next last, and whether each is recursive.
    pending: Vec<(Op, u32, bool)>,
    /// The functions that it has visited and that are not recursive, with their bodies once those are known.
    visited: HashMap<Op, (u32, Option<Option<Body>>)>,
    waiting: HashSet<Op>,
    /// The same functions, in the order of `pending`.
    postponed: Vec<(Op, u32, bool)>,
    tables: SymbolTables,
    copied_ops: usize,
    pub inlined: usize,
    pub erased: usize,
}

fn functions(ctx: &Context, root: Op) -> Vec<Op> {
    ctx.ir.preorder(root).filter(|&op| body_of(ctx.op(op)).is_some()).collect()
}

/// The calls that a function itself makes, and the number of its ops.
fn calls_in(ctx: &Context, function: Op) -> (Vec<Op>, usize) {
    let (mut walk, mut calls, mut size) = (Walk::new(function), Vec::new(), 0);
    while let Some(step) = walk.next(&ctx.ir) {
        let Step::Enter(op) = step else { continue };
        if op != function && ctx.op(op).has(Traits::FUNCTION_LIKE) {
            walk.skip_regions(op);
        } else if ctx.op(op).schema().is_some_and(|schema| schema.call.is_some()) {
            calls.push(op);
        }
        size += usize::from(op != function);
    }
    (calls, size)
}

impl Inliner {
    pub fn new(ctx: &Context, root: Op, rounds: u64, threshold: Option<u64>) -> Result<Self> {
        require_table(ctx.op(root))?;
        Ok(Self {
            root,
            rounds_left: rounds,
            threshold,
            is_started: false,
            changed: true,
            pending: Vec::new(),
            visited: HashMap::new(),
            waiting: HashSet::new(),
            postponed: Vec::new(),
            tables: SymbolTables::default(),
            copied_ops: 0,
            inlined: 0,
            erased: 0,
        })
    }

    /// Goes on until it has functions to simplify, or to the end. The root must still be there.
    pub fn resume(&mut self, ctx: &mut Context) -> Result<Option<Vec<Op>>> {
        if !std::mem::replace(&mut self.is_started, true) {
            return Ok(Some(functions(ctx, self.root)));
        }
        loop {
            while let Some((function, generation, is_recursive)) = self.pending.pop() {
                let changed = ctx.ir.op_generation(function) == generation
                    && !self.waiting.contains(&function)
                    && self.inline_into(ctx, function)?;
                if !is_recursive {
                    self.visited.insert(function, (generation, None));
                }
                if changed {
                    self.changed = true;
                    return Ok(Some(vec![function]));
                }
            }
            if !self.waiting.is_empty() {
                // Those that something still refers to have their turn after all.
                self.erase_unused(ctx);
                (self.waiting, self.pending) = (HashSet::new(), std::mem::take(&mut self.postponed));
                continue;
            }
            if !std::mem::take(&mut self.changed) || self.rounds_left == 0 {
                self.erase_unused(ctx);
                return Ok(None);
            }
            self.start_round(ctx);
        }
    }

    fn erase_unused(&mut self, ctx: &mut Context) {
        self.erased += erase_unused(ctx, self.root, |op| body_of(op).is_some());
        self.tables = SymbolTables::default();
    }

    fn start_round(&mut self, ctx: &Context) {
        (self.rounds_left, self.tables) = (self.rounds_left - 1, SymbolTables::default());
        self.visited.clear();
        let all = functions(ctx, self.root);
        let numbers: HashMap<Op, usize> = all.iter().copied().zip(0..).collect();
        let mut is_kept = vec![false; all.len()];
        let mut callee = |call| {
            let call = Call::of(ctx.op(call), &mut self.tables)?;
            numbers.get(&call.callee.id).copied().inspect(|&number| is_kept[number] |= !call.is_inlinable)
        };
        let edges: Vec<Vec<usize>> = all
            .iter()
            .map(|&one| calls_in(ctx, one).0.into_iter().filter_map(&mut callee).collect())
            .collect();
        let (mut callers, mut depths) = (vec![0_usize; all.len()], vec![0; all.len()]);
        edges.iter().flatten().for_each(|&callee| callers[callee] += 1);
        for (number, is_recursive) in order::callees_first(&edges) {
            let function = all[number];
            depths[number] = edges[number].iter().map(|&callee| depths[callee] + 1).max().unwrap_or(0);
            self.pending.push((function, ctx.ir.op_generation(function), is_recursive));
            // A threshold goes by the sizes that functions have once their calls are inlined.
            let is_link =
                callers[number] == 1 && !is_recursive && !is_kept[number] && self.threshold.is_none();
            let is_deep = depths[number] > DEEPEST_EAGER && !depths[number].is_multiple_of(LONGEST_WAIT);
            if is_link && is_deep && is_hidden(ctx.op(function), self.root) {
                self.waiting.insert(function);
            }
        }
        self.pending.reverse();
        self.postponed = self.pending.iter().copied().filter(|one| self.waiting.contains(&one.0)).collect();
    }

    /// The callee of a call that is to be inlined.
    fn choose(&mut self, ctx: &Context, op: Op, caller_size: usize) -> Option<(Op, Body)> {
        let call = Call::of(ctx.op(op), &mut self.tables).filter(|call| call.is_inlinable)?;
        let (_, body) = self
            .visited
            .get_mut(&call.callee.id)
            .filter(|known| known.0 == ctx.ir.op_generation(call.callee.id))?;
        let body = (*body.get_or_insert_with(|| Body::of(call.callee)))?;
        let is_small =
            self.threshold.is_none_or(|most| most > 0 && (body.size * 100 / caller_size) as u64 <= most);
        (is_small && body.fits(ctx.op(op), &call)).then_some((call.callee.id, body))
    }

    fn inline_into(&mut self, ctx: &mut Context, function: Op) -> Result<bool> {
        let ((mut calls, size), before) = (calls_in(ctx, function), self.inlined);
        let (mut mapping, mut pulse) = (Mapping::default(), Pulse::default());
        // From the end, so that splitting a block at a call moves only the ops up to the next.
        while let Some(call) = calls.pop() {
            pulse.beat(&ctx.registry)?;
            let Some((callee, body)) = self.choose(ctx, call, size) else { continue };
            self.copied_ops += body.size;
            if self.copied_ops > MAX_INLINED_OPS {
                return Err(ctx.op(call).error(format!(
                    "inlining would copy more than {MAX_INLINED_OPS} ops; mark large functions `no_inline`, or set \
                     `inlining-threshold`"
                )));
            }
            mapping.values.clear();
            mapping.blocks.clear();
            let copy = ctx.ir.clone_op(callee, &mut mapping);
            if self.waiting.contains(&callee) {
                calls.extend(calls_in(ctx, copy).0);
            }
            splice(ctx, call, copy, body)?;
            self.inlined += 1;
        }
        Ok(self.inlined > before)
    }
}
