//! The values and blocks of a function, in whatever order they are written.
//!
//! A phi becomes an argument of its block. What a branch passes is known only when every phi has been read, so
//! terminators are made last. Until then a value that is used before its definition is an orphan.

use hashbrown::HashMap;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Loc, Type};
use nvvmcore::ir::{Block, Blueprint, Op, Region, Value};
use nvvmcore::schema::Literal;
use nvvmcore::{Diagnostic, Result};
use smallvec::SmallVec;

use super::Importer;
use super::constants::Pool;
use super::cursor::Name;
use super::functions::Definition;

/// Where a terminator keeps the values that it passes to its successors.
#[derive(Clone, Copy)]
pub enum Successors {
    /// Each has an operand field, after those that the op has been given.
    Fields,
    /// Those from a position on share one field, and an attribute says how many values each takes.
    Grouped { from: usize, sizes: &'static str },
    /// They go between the arguments of the call and its bundles.
    Invoke,
}

pub struct Label {
    block: Block,
    /// Where it is first named, until it is defined.
    undefined: Option<Loc>,
}

pub type Labels<'a> = HashMap<Name<'a>, Label>;

struct Terminator {
    op: Blueprint,
    successors: Successors,
    block: Block,
    debug_loc: Option<Loc>,
    /// What stands for the result of an `invoke`.
    result: Option<Value>,
}

/// What the phis of a block take from one predecessor.
struct Edge {
    values: SmallVec<[Value; 4]>,
    loc: Loc,
    is_taken: bool,
}

#[derive(Default)]
pub struct Body<'a> {
    region: Option<Region>,
    /// Whether the function has a subprogram.
    pub has_debug_info: bool,
    values: HashMap<Name<'a>, Value>,
    /// The orphans of names that are not defined yet, each with where it is first used.
    awaited: HashMap<Name<'a>, (Value, usize)>,
    /// Orphans, and what they turned out to be.
    resolved: HashMap<Value, Value>,
    results_of_invokes: Vec<Value>,
    labels: Labels<'a>,
    next_number: u32,
    /// By predecessor and block.
    edges: HashMap<(Block, Block), Edge>,
    terminators: Vec<Terminator>,
    /// In the order of the text, so that the order of uses does not depend on hashing.
    forward: Vec<Value>,
    pub debug_records: Vec<Op>,
}

impl Body<'_> {
    pub fn orphans(&self) -> impl Iterator<Item = Value> {
        self.forward.iter().chain(&self.results_of_invokes).copied()
    }
}

impl<'a> Importer<'a> {
    pub(super) fn function_body(&mut self, definition: Definition<'a>) -> Result {
        let Definition { op, symbol, parameters, has_debug_info, .. } = definition;
        let region = self.ctx.op(op).region(0);
        self.body = Body { region, has_debug_info, ..Body::default() };
        self.body.next_number = parameters.iter().fold(0, |next, (name, _)| match name {
            Some(Name::Text(_)) => next,
            Some(Name::Number(number)) => number.saturating_add(1),
            None => next.saturating_add(1),
        });
        self.expect(b'{')?;
        let mut block = self.start_block()?;
        self.constants = Pool::new(block);
        let after_entry = std::mem::take(&mut self.body.next_number);
        for (name, ty) in parameters {
            let argument = self.ctx.ir.add_argument(block, ty, self.ctx.ir[op].loc);
            self.define(name, Some(argument))?;
        }
        self.body.next_number = after_entry;
        loop {
            while !self.placing(|this| this.instruction(block))? {}
            while self.peek_word() == b"uselistorder" {
                self.skip_use_order();
            }
            if self.eat(b'}') {
                break;
            }
            block = self.placing(Self::start_block)?;
        }
        self.check_names()?;
        self.link()?;
        let body = std::mem::take(&mut self.body);
        self.labels.as_mut().map(|all| all.insert(symbol, body.labels));
        region.inspect(|&region| self.settle_debug_records(region, &body.debug_records));
        Ok(())
    }

    /// The name that was written, or else the next number.
    #[inline]
    fn numbered(&mut self, name: Option<Name<'a>>) -> Name<'a> {
        let name = name.unwrap_or(Name::Number(self.body.next_number));
        if let Name::Number(number) = name {
            self.body.next_number = number.saturating_add(1);
        }
        name
    }

    fn start_block(&mut self) -> Result<Block> {
        let is_labelled = self.peek() == b'"' || self.byte(self.at + self.run_at(self.at).len()) == b':';
        let name = is_labelled.then(|| self.bare_name().and_then(|name| self.expect(b':').map(|()| name)));
        let name = self.numbered(name.transpose()?);
        let block = self.block(name.clone());
        let was_undefined = self.body.labels.get_mut(&name).and_then(|label| label.undefined.take());
        require!(was_undefined.is_some(), "the label `{name}` is defined twice");
        self.ctx.ir.detach_block(block);
        self.body.region.inspect(|&region| self.ctx.ir.insert_block(block, region, None));
        Ok(block)
    }

    /// The block with a name. It is in the region from its first mention, so that a failure erases it.
    pub(super) fn block(&mut self, name: Name<'a>) -> Block {
        let label = self.body.labels.entry(name).or_insert_with(|| {
            let block = self.ctx.ir.create_block();
            self.body.region.inspect(|&region| self.ctx.ir.insert_block(block, region, None));
            Label { block, undefined: Some(self.loc) }
        });
        label.block
    }

    /// `%name`, which must have the type `ty`.
    #[inline]
    pub(super) fn local(&mut self, ty: Type) -> Result<Value> {
        let (start, name) = (self.at, self.name(b'%')?);
        let value = match self.body.values.get(&name) {
            Some(&value) => value,
            None => {
                require!(self.body.region.is_some(), "`%{name}` cannot be used outside a function");
                let awaited = self.body.awaited.entry(name.clone()).or_insert_with(|| {
                    let orphan = self.ctx.ir.create_orphan(ty);
                    self.body.forward.push(orphan);
                    (orphan, start)
                });
                awaited.0
            }
        };
        self.check_use(&name, value, ty, start).map(|()| value)
    }

    #[inline]
    fn check_use(&mut self, name: &Name, value: Value, used_as: Type, at: usize) -> Result {
        let ty = self.ctx.ir.type_of(value);
        if ty == used_as {
            return Ok(());
        }
        let message =
            format!("`%{name}` is {}, but is used as {}", self.ctx.show(ty), self.ctx.show(used_as));
        Err(self.error_at(at, message))
    }

    /// Gives a name, or the next number, to an argument or to what an instruction gives.
    #[inline]
    pub(super) fn define(&mut self, name: Option<Name<'a>>, value: Option<Value>) -> Result {
        let Some(value) = value else {
            return name.map_or(Ok(()), |name| refuse!("this instruction gives no value for `%{name}`"));
        };
        let name = self.numbered(name);
        if !self.body.awaited.is_empty()
            && let Some((orphan, at)) = self.body.awaited.remove(&name)
        {
            self.check_use(&name, value, self.ctx.ir.type_of(orphan), at)?;
            self.body.resolved.insert(orphan, value);
        }
        match self.body.values.try_insert(name, value) {
            Ok(_) => Ok(()),
            Err(clash) => refuse!("`%{}` is defined twice", clash.entry.key()),
        }
    }

    /// Notes the location that an op is to end with. In a function that has debug info, a line of this text
    /// would be taken for one of the source, so an op with no `!dbg` gets none.
    #[inline]
    pub(super) fn locate(&mut self, op: Op, debug_loc: Option<Loc>) {
        if let Some(loc) = debug_loc.or(self.body.has_debug_info.then_some(Loc::UNKNOWN)) {
            self.debug_locs.push((op, loc));
        }
    }

    pub(super) fn phi(&mut self, name: Option<Name<'a>>, block: Block) -> Result {
        let is_entry = self.ctx.ir[block].prev.is_none();
        require!(!is_entry, "the first block has no predecessors, so it cannot have a phi");
        require!(
            self.ctx.ir[block].first.is_none(),
            "a phi must come before the other instructions of its block"
        );
        if self.fast_math()? != 0 {
            self.drop_hint("the fast-math flags of {}", b"a phi");
        }
        let (ty, position) = (self.ty()?, self.ctx.ir[block].arguments.len());
        let mut more = self.peek() == b'[';
        while more {
            let (value, from) = self.within(b"[]", |this| {
                let value = this.value(ty)?;
                this.expect(b',')?;
                Ok((value, this.name(b'%')?))
            })?;
            let key = (self.block(from.clone()), block);
            let empty = || Edge { values: SmallVec::new(), loc: self.loc, is_taken: false };
            let values = &mut self.body.edges.entry(key).or_insert_with(empty).values;
            require!(values.len() >= position, "this phi names `%{from}`, but one before it does not");
            match values.get(position) {
                None => values.push(value),
                Some(&known) => require!(known == value, "this phi has two values for `%{from}`"),
            }
            more = self.eat_comma();
        }
        let debug_loc = self.phi_metadata()?;
        let argument = self.ctx.ir.add_argument(block, ty, self.loc);
        if let Some(loc) = debug_loc {
            self.ctx.ir.set_value_loc(argument, loc);
        }
        self.define(name, Some(argument))
    }

    pub(super) fn finish_terminator(
        &mut self,
        mut op: Blueprint,
        successors: Successors,
        name: Option<Name<'a>>,
        block: Block,
    ) -> Result {
        let debug_loc = self.instruction_metadata(&mut op)?;
        let result = op.results.iter().flatten().next().map(|&ty| self.ctx.ir.create_orphan(ty));
        self.body.results_of_invokes.extend(result);
        self.body.terminators.push(Terminator { op, successors, block, debug_loc, result });
        self.define(name, result)
    }

    /// Refuses the first use of a value or label that was never defined.
    fn check_names(&mut self) -> Result {
        if let Some((name, &(_, at))) = self.body.awaited.iter().min_by_key(|(_, (_, at))| *at) {
            return Err(self.error_at(at, format!("`%{name}` is not defined")));
        }
        let undefined = self.body.labels.iter().filter_map(|(name, label)| Some((label.undefined?, name)));
        match undefined.min_by_key(|&(loc, name)| (self.line_of(loc), name.to_string())) {
            Some((loc, name)) => Err(Diagnostic::new(loc, format!("no block has the label `{name}`"))),
            None => Ok(()),
        }
    }

    pub(super) fn line_of(&self, loc: Loc) -> Option<u32> {
        self.ctx.first_position(loc).map(|span| span.line)
    }

    /// Makes the terminators, and puts the real values in the place of orphans.
    fn link(&mut self) -> Result {
        let mut results = Vec::new();
        for terminator in std::mem::take(&mut self.body.terminators) {
            let stand_in = terminator.result;
            let op = self.make_terminator(terminator)?;
            results.extend(stand_in.zip(self.result(op)));
        }
        let untaken = self.body.edges.values().filter(|edge| !edge.is_taken).map(|edge| edge.loc);
        if let Some(loc) = untaken.min_by_key(|&loc| self.line_of(loc)) {
            return Err(Diagnostic::new(loc, "this phi names a block that does not branch here"));
        }
        let forward = self.body.forward.iter().map(|orphan| (*orphan, self.body.resolved[orphan]));
        for (orphan, value) in forward.chain(results) {
            self.ctx.ir.replace_uses(orphan, value);
            self.ctx.ir.erase_orphan(orphan);
        }
        Ok(())
    }

    /// What `from` passes to `to`.
    fn passed(&mut self, from: Block, to: Block) -> Result<SmallVec<[Value; 4]>> {
        let phis = if self.ctx.ir[to].prev.is_none() { &[][..] } else { &self.ctx.ir[to].arguments };
        if phis.is_empty() {
            return Ok(SmallVec::new());
        }
        let values = self.body.edges.get_mut(&(from, to)).map_or_else(SmallVec::new, |edge| {
            edge.is_taken = true;
            edge.values.clone()
        });
        let Some(lacking) = phis.get(values.len()) else { return Ok(values) };
        let name =
            self.body.labels.iter().find(|(_, label)| label.block == from).map(|(name, _)| name.to_string());
        Err(Diagnostic::new(
            lacking.loc,
            format!("this phi has no value for `%{}`", name.unwrap_or_default()),
        ))
    }

    fn make_terminator(&mut self, terminator: Terminator) -> Result<Op> {
        let Terminator { mut op, successors, block, debug_loc, result } = terminator;
        self.loc = op.loc;
        let lists = op.successors.iter().map(|&to| self.passed(block, to));
        let mut lists: SmallVec<[_; 2]> = lists.collect::<Result<_>>()?;
        match successors {
            Successors::Fields => lists.into_iter().for_each(|list| op.push_field(list)),
            Successors::Grouped { from, sizes } => {
                lists.drain(..from).for_each(|list| op.push_field(list));
                let lengths =
                    self.ctx.dense_array_attr(Type::I32, lists.iter().map(|list| list.len() as i64));
                op.set(self.ctx, sizes, lengths);
                op.push_field(lists.into_iter().flatten());
            }
            Successors::Invoke => {
                // An op cannot use its own result, so a block in between passes that on.
                if lists[0]
                    .iter()
                    .any(|value| Some(*self.body.resolved.get(value).unwrap_or(value)) == result)
                {
                    let (between, mut branch) = (self.ctx.ir.create_block(), self.op("br")?);
                    self.body
                        .region
                        .inspect(|&region| self.ctx.ir.insert_block(between, region, Some(op.successors[0])));
                    branch.operands.extend(lists[0].drain(..));
                    branch.successors.push(std::mem::replace(&mut op.successors[0], between));
                    self.append(&mut branch, between).map(|branch| self.locate(branch, debug_loc))?;
                }
                let bundled: Vec<Value> = op.operands.drain(op.operand_sizes[0]..).collect();
                op.operand_sizes.truncate(1);
                lists.into_iter().for_each(|list| op.push_field(list));
                op.push_field(bundled);
            }
        }
        let op = self.append(&mut op, block)?;
        self.locate(op, debug_loc);
        Ok(op)
    }

    /// Tags each block whose address is taken.
    pub(super) fn tag_blocks(&mut self) -> Result {
        let mut tags: Vec<_> = self.block_tags.drain().collect();
        tags.sort_by_key(|(_, (tag, _))| *tag);
        for ((function, name), (tag, loc)) in tags {
            let Some(label) = self.labels.as_ref().and_then(|all| all.get(&function)?.get(&name)) else {
                return Err(Diagnostic::new(
                    loc,
                    format!("`@{}` has no block `{name}`", self.ctx.text(function)),
                ));
            };
            self.loc = loc;
            let (block, mut op) = (label.block, self.op("blocktag")?);
            self.set(&mut op, "tag", Literal::Int(tag as i64))?;
            let op = op.create(self.ctx)?;
            self.ctx.ir.insert_op(op, block, self.ctx.ir[block].last);
        }
        Ok(())
    }
}
