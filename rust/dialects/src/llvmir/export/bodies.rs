//! The blocks of a function, and the names of their values.
//!
//! A block's arguments become phis. A phi has one value for each block before it, so where a branch names a
//! block with arguments more than once, each further edge goes through a block of its own.

use hashbrown::HashMap;
use nvvmcore::intern::Loc;
use nvvmcore::ir::{Block, Op, OpRef, Region, Span, Use, Value};
use nvvmcore::{Context, Result};

use super::Writer;
use super::instructions::Role;
use super::pieces::{Piece, put};
use super::types::is_void;

const UNNAMED: u32 = u32::MAX;

#[derive(Clone, Copy)]
enum Label {
    Block(u32),
    Detour(usize),
}

#[derive(Clone, Copy)]
struct Edge {
    from: Label,
    passed: Span<Use>,
}

#[derive(Clone, Copy)]
struct Detour {
    branch: Op,
    edge: Edge,
    to: Block,
    /// The number of its first phi.
    first: u32,
}

#[derive(Clone, Copy)]
enum Inlined {
    /// A cast to the type that its operand has already.
    Same(Value),
    /// A constant address that is cast or offset, this many ops deep.
    Expression(u8),
}

/// An expression is written out at each use, so only short ones take the place of instructions.
const MAX_EXPRESSION_DEPTH: u8 = 4;

pub struct Names {
    pub stage: Stage,
    values: Vec<u32>,
    blocks: Vec<u32>,
    /// The edges into each block that has arguments.
    edges: HashMap<Block, Vec<Edge>>,
    detours: Vec<Detour>,
    detoured: HashMap<Use, usize>,
    /// The results that have no instruction, besides plain constants.
    inlined: HashMap<Value, Inlined>,
}

/// Whether a function's body is being written, and whether the sink has had any of it.
#[derive(Clone, Copy)]
pub enum Stage {
    Outside,
    Held(Region),
    Streamed,
}

impl Names {
    pub fn new(ctx: &Context) -> Self {
        Self {
            stage: Stage::Outside,
            values: vec![UNNAMED; ctx.ir.value_bound()],
            blocks: vec![UNNAMED; ctx.ir.block_bound()],
            edges: HashMap::new(),
            detours: Vec::new(),
            detoured: HashMap::new(),
            inlined: HashMap::new(),
        }
    }
}

impl Piece for Label {
    fn put(self, writer: &mut Writer) {
        match self {
            Self::Block(position) => put!(writer, "bb", position),
            Self::Detour(position) => put!(writer, "edge", position),
        }
    }
}

/// A value with no type before it.
pub struct Bare(pub Value);

impl Piece for Bare {
    #[inline]
    fn put(self, writer: &mut Writer) {
        let (ctx, number) = (writer.ctx, writer.body.values[self.0.index()]);
        if number != UNNAMED {
            return put!(writer, "%", number);
        }
        let (definition, ty) = (ctx.definer(self.0), ctx.ir.type_of(self.0));
        match definition.map(|op| (writer.role(op), op, writer.body.inlined.get(&self.0).copied())) {
            Some((Role::Known(known), op, _)) => writer.known(known, op, ty),
            Some((.., Some(Inlined::Same(value)))) => put!(writer, Bare(value)),
            Some((_, op, Some(_))) => writer.expression(op, ty, |writer, operand| put!(writer, operand)),
            _ => writer.fail("it uses a value of type void, or one from outside the function"),
        }
    }
}

impl Piece for Value {
    #[inline]
    fn put(self, writer: &mut Writer) {
        put!(writer, writer.ctx.ir.type_of(self), " ", Bare(self));
    }
}

/// Where one of a branch's successors leads.
pub struct Target(pub Use);

impl Piece for Target {
    fn put(self, writer: &mut Writer) {
        let direct = Label::Block(writer.body.blocks[writer.ctx.ir.target(self.0).index()]);
        put!(
            writer,
            "label %",
            writer.body.detoured.get(&self.0).map_or(direct, |&detour| Label::Detour(detour))
        );
    }
}

impl Writer<'_, '_> {
    /// Writes what stands between a function's braces.
    pub(super) fn blocks(&mut self, region: Region) -> Result {
        let ctx = self.ctx;
        self.name_all(region)?;
        self.body.stage = Stage::Held(region);
        for (position, block) in ctx.ir.blocks(region).enumerate() {
            put!(self, Label::Block(position as u32), ":\n");
            if position > 0 {
                self.phis(block);
            }
            for op in ctx.ir.ops(block).map(|op| ctx.op(op)) {
                let fence = self.fence_for(op);
                put!(self, fence);
                self.instruction(op);
                put!(self, fence);
                self.settle(op)?;
            }
        }
        for (position, detour) in std::mem::take(&mut self.body.detours).into_iter().enumerate() {
            put!(self, Label::Detour(position), ":\n");
            for (number, value) in (detour.first..).zip(ctx.ir.used(detour.edge.passed)) {
                put!(self, "  %", number, " = phi ", ctx.ir.type_of(value));
                put!(self, " [ ", Bare(value), ", %", detour.edge.from, " ]\n");
            }
            put!(self, "  br label %", Label::Block(self.body.blocks[detour.to.index()]));
            self.end_line(ctx.ir[detour.branch].loc);
        }
        self.body.detoured = HashMap::new();
        self.body.inlined = HashMap::new();
        self.body.stage = Stage::Outside;
        Ok(())
    }

    fn phis(&mut self, block: Block) {
        let ir = &self.ctx.ir;
        let edges = self.body.edges.remove(&block).unwrap_or_default();
        for (position, argument) in ir.arguments(block).enumerate() {
            put!(self, "  ", Bare(argument), " = phi ", ir.type_of(argument), " ");
            self.list(&edges, |writer, edge| {
                put!(writer, "[ ");
                match edge.from {
                    Label::Block(_) => {
                        put!(writer, edge.passed.get(position).map(|passed| Bare(ir[passed].value)))
                    }
                    Label::Detour(detour) => {
                        put!(writer, "%", writer.body.detours[detour].first + position as u32)
                    }
                }
                put!(writer, ", %", edge.from, " ]");
            });
            self.end_line(ir.value_loc(argument));
        }
    }

    /// Numbers the values in the order in which they are written, and finds the edges.
    fn name_all(&mut self, region: Region) -> Result {
        let (ctx, mut next) = (self.ctx, 0..);
        for (position, block) in (0..).zip(ctx.ir.blocks(region)) {
            self.body.blocks[block.index()] = position;
            for (argument, number) in ctx.ir.arguments(block).zip(&mut next) {
                self.body.values[argument.index()] = number;
            }
            for op in ctx.ir.ops(block).map(|op| ctx.op(op)) {
                let role = self.role(op);
                let inlined = op.data().results.first().zip(self.inlined(op, role));
                self.body.inlined.extend(inlined);
                let is_named = |&result: &Value| match role {
                    _ if inlined.is_some() => false,
                    Role::Known(_) => false,
                    Role::Call | Role::Invoke | Role::NamedIntrinsic | Role::Intrinsic | Role::Assembly => {
                        !is_void(ctx, ctx.ir.type_of(result))
                    }
                    _ => true,
                };
                for (result, number) in op.data().results.iter().filter(is_named).zip(&mut next) {
                    self.body.values[result.index()] = number;
                }
                if !op.data().successors().is_empty() {
                    self.find_edges(op, role, position)?;
                }
            }
        }
        for detour in &mut self.body.detours {
            detour.first = next.start;
            next.start += detour.edge.passed.len() as u32;
        }
        Ok(())
    }

    /// Only operands that stand earlier in the function are looked through, so no chain is a cycle.
    fn inlined(&mut self, op: OpRef, role: Role) -> Option<Inlined> {
        if !matches!(role, Role::Cast | Role::Address) {
            return None;
        }
        let (ctx, ty) = (self.ctx, op.all_result_types().next()?);
        let first = op.operand(0)?;
        let first =
            if let Some(&Inlined::Same(value)) = self.body.inlined.get(&first) { value } else { first };
        let is_named = self.body.values[first.index()] != UNNAMED;
        let depth = if is_named { None } else { self.depth(first) };
        if matches!(role, Role::Cast) && ctx.ir.type_of(first) == ty {
            return (is_named || depth.is_some()).then_some(Inlined::Same(first));
        }
        let depth = depth.filter(|&depth| depth < MAX_EXPRESSION_DEPTH)?;
        let is_constant = match op.name() {
            b"llvm.getelementptr" => self
                .offset(op)
                .and_then(|offset| ctx.definer(offset.base))
                .is_some_and(|base| base.is("llvm.mlir.addressof") || base.is("llvm.addrspacecast")),
            b"llvm.addrspacecast" | b"llvm.ptrtoint" => true,
            b"llvm.inttoptr" => depth == 0 && op.attr("dereferenceable").is_none(),
            _ => false,
        };
        (is_constant && ctx.shaped(ty).is_none()).then_some(Inlined::Expression(depth + 1))
    }

    /// How many ops deep a constant is; `None` for any other value.
    fn depth(&mut self, value: Value) -> Option<u8> {
        match self.body.inlined.get(&value) {
            Some(&Inlined::Expression(depth)) => Some(depth),
            _ => matches!(self.role(self.ctx.definer(value)?), Role::Known(_)).then_some(0),
        }
    }

    /// Whether an op's result is written at its uses.
    pub(super) fn is_inlined(&self, op: OpRef) -> bool {
        op.data().results.first().is_some_and(|result| self.body.values[result.index()] == UNNAMED)
    }

    fn find_edges(&mut self, branch: OpRef, role: Role, from: u32) -> Result {
        let (ir, body) = (&self.ctx.ir, &mut self.body);
        let mut repeats = Vec::new();
        let exits = branch.exits().into_iter().filter_map(|exit| Some((exit.successor, exit.passed?)));
        for (successor, passed) in exits.filter(|exit| !exit.1.is_empty()) {
            let edges = body.edges.entry(ir.target(successor)).or_default();
            let edge = Edge { from: Label::Block(from), passed };
            match edges.last() {
                Some(first @ Edge { from: Label::Block(last), .. }) if *last == from => {
                    if !matches!(role, Role::IndirectBranch) {
                        repeats.push((successor, edge));
                    } else if ir.used(first.passed).eq(ir.used(passed)) {
                        edges.push(edge);
                    } else {
                        return Err(branch.error("an address cannot choose between two edges to one block"));
                    }
                }
                _ => edges.push(edge),
            }
        }
        for (successor, edge) in repeats {
            let (to, position) = (ir.target(successor), body.detours.len());
            body.detoured.insert(successor, position);
            body.detours.push(Detour { branch: branch.id, edge, to, first: 0 });
            body.edges.entry(to).or_default().push(Edge { from: Label::Detour(position), ..edge });
        }
        Ok(())
    }

    /// Starts the line of an instruction.
    pub(super) fn start_line(&mut self, op: OpRef) {
        let number = op.data().results.first().map_or(UNNAMED, |result| self.body.values[result.index()]);
        put!(self, "  ", (number != UNNAMED).then_some(("%", number, " = ")));
    }

    pub(super) fn end_line(&mut self, loc: Loc) {
        put!(self, self.location(loc).map(|node| (", !dbg ", node)), "\n");
    }
}
