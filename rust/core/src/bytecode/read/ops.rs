//! Regions, blocks and ops, which are made straight in the store.
//!
//! A region's values are numbered in order, after those of the regions around it, up to the closest op that
//! the file marks as isolated.

use smallvec::SmallVec;

use super::{Cursor, Reader, use_orders};
use crate::Result;
use crate::bytecode::format::{has, section, since};
use crate::diagnostic::require;
use crate::intern::{Entries, Loc, Type};
use crate::ir::{Block, NewOp, Op, Region, Value};
use crate::limits::{check_region_depth, with_stack};

/// An open region.
struct Scope {
    /// How many regions are open, counting this one.
    depth: u32,
    /// Where in the reader's values the numbering starts, and where the next one that is defined goes.
    origin: usize,
    next: usize,
    /// Where in the reader's blocks its own start.
    first_block: usize,
}

impl<'a> Reader<'a> {
    /// The top level is one block, with no count of its values.
    pub(super) fn top_level(&mut self, mut cursor: Cursor<'a>, body: Block) -> Result {
        self.block(&mut cursor, body, &mut Scope { depth: 0, origin: 0, next: 0, first_block: 0 })?;
        require!(self.ctx.ir[body].arguments.is_empty(), "the top level of bytecode cannot have arguments");
        cursor.finish("the ops")
    }

    fn announce(&mut self, cursor: &Cursor, count: u64) -> Result<usize> {
        let count = cursor.bounded(count)?;
        let left = self.announcements_left.checked_sub(count);
        self.announcements_left = left.ok_or_else(|| cursor.damaged("it announces more than it can hold"))?;
        Ok(count)
    }

    fn regions(&mut self, cursor: &mut Cursor<'a>, op: Op, is_isolated: bool, around: &Scope) -> Result {
        check_region_depth(around.depth as usize + 1)?;
        let origin = if is_isolated { self.values.len() } else { around.origin };
        let has_section = is_isolated && self.version >= since::NESTED_SECTIONS;
        let mut each = |cursor: &mut Cursor<'a>| {
            let regions = self.ctx.ir[op].regions;
            with_stack(|| {
                regions.iter().try_for_each(|region| self.region(cursor, region, origin, around.depth + 1))
            })
        };
        if !has_section {
            return each(cursor);
        }
        match cursor.section()? {
            (section::OPS, mut part) => each(&mut part).and_then(|()| part.finish("the regions of an op")),
            (_, part) => Err(part.damaged("the regions of an op are in the wrong kind of section")),
        }
    }

    fn region(&mut self, cursor: &mut Cursor<'a>, region: Region, origin: usize, depth: u32) -> Result {
        let blocks = cursor.number()?;
        if blocks == 0 {
            return Ok(());
        }
        let values = cursor.number()?;
        let (first_value, first_block) = (self.values.len(), self.blocks.len());
        let (blocks, values) = (self.announce(cursor, blocks)?, self.announce(cursor, values)?);
        self.values.resize(first_value + values, None);
        for _ in 0..blocks {
            let block = self.ctx.ir.create_block();
            self.ctx.ir.insert_block(block, region, None);
            self.blocks.push(block);
        }
        let mut scope = Scope { depth, origin, next: first_value, first_block };
        (first_block..first_block + blocks)
            .try_for_each(|index| self.block(cursor, self.blocks[index], &mut scope))?;
        if scope.next != self.values.len() {
            return Err(cursor.damaged("a region defines fewer values than it announces"));
        }
        self.values.truncate(first_value);
        self.blocks.truncate(first_block);
        Ok(())
    }

    fn block(&mut self, cursor: &mut Cursor<'a>, block: Block, scope: &mut Scope) -> Result {
        let (ops, has_arguments) = cursor.flagged()?;
        if has_arguments {
            let count = cursor.count()?;
            for _ in 0..count {
                let may_omit = self.version >= since::OPTIONAL_ARGUMENT_LOCATIONS;
                let (ty, has_loc) = if may_omit { cursor.flagged()? } else { (cursor.number()?, true) };
                let ty = self.type_at(cursor, ty)?;
                let loc = if has_loc { self.loc(cursor)? } else { Loc::UNKNOWN };
                let argument = self.ctx.ir.add_argument(block, ty, loc);
                self.define(cursor, argument, scope)?;
            }
            if self.version >= since::USE_ORDERS && cursor.byte()? != 0 {
                for (position, order) in use_orders::read(cursor, count)? {
                    self.use_orders.push((self.ctx.ir[block].arguments[position].value, order));
                }
            }
        }
        (0..ops).try_for_each(|_| self.op(cursor, block, scope))
    }

    #[inline]
    fn op(&mut self, cursor: &mut Cursor<'a>, block: Block, scope: &mut Scope) -> Result {
        self.pulse.beat(&self.ctx.registry)?;
        let name = cursor.index(self.op_names.len(), "op name")?;
        let (kind, parts, loc) = (self.kind(name)?, cursor.byte()?, self.loc(cursor)?);
        let has = |part: u8| parts & part != 0;
        let dictionary = has(has::ATTRIBUTES).then(|| self.attr_index(cursor)).transpose()?;
        let properties =
            has(has::PROPERTIES).then(|| cursor.index(self.properties.len(), "properties")).transpose()?;
        let (props, attrs) = match (dictionary, properties) {
            (None, None) => (self.ctx[kind].defaults, Entries::EMPTY),
            _ => self.op_attributes(name, dictionary, properties)?,
        };

        let count = |cursor: &mut Cursor, part: u8| if has(part) { cursor.count() } else { Ok(0) };
        let mut results = SmallVec::<[Type; 4]>::new();
        for _ in 0..count(cursor, has::RESULTS)? {
            results.push(self.ty(cursor)?);
        }
        let mut operands = SmallVec::<[Value; 8]>::new();
        for _ in 0..count(cursor, has::OPERANDS)? {
            let index = scope.origin + cursor.index(self.values.len() - scope.origin, "value")?;
            operands.push(*self.values[index].get_or_insert_with(|| self.ctx.ir.create_orphan(Type::NONE)));
        }
        let mut successors = SmallVec::<[Block; 2]>::new();
        for _ in 0..count(cursor, has::SUCCESSORS)? {
            let own = &self.blocks[scope.first_block..];
            successors.push(own[cursor.index(own.len(), "block")?]);
        }
        let is_ordered = has(has::USE_ORDERS) && self.version >= since::USE_ORDERS;
        let orders = is_ordered.then(|| use_orders::read(cursor, results.len())).transpose()?;
        let (regions, is_isolated) = if has(has::REGIONS) { cursor.flagged()? } else { (0, false) };
        let regions = self.announce(cursor, regions)?;

        let (operands, successors, results) = (&operands[..], &successors[..], &results[..]);
        let op =
            self.ctx.ir.create_op(NewOp { kind, loc, props, attrs, operands, successors, results, regions });
        self.ctx.ir.insert_op(op, block, None);
        let results = self.ctx.ir[op].results;
        results.iter().try_for_each(|result| self.define(cursor, result, scope))?;
        if let Some(orders) = orders {
            self.use_orders
                .extend(orders.into_iter().filter_map(|(at, order)| Some((results.get(at)?, order))));
        }
        if regions == 0 { Ok(()) } else { self.regions(cursor, op, is_isolated, scope) }
    }

    #[inline]
    fn define(&mut self, cursor: &Cursor, value: Value, scope: &mut Scope) -> Result {
        match self.values.get_mut(scope.next).map(|place| place.replace(value)) {
            Some(None) => {}
            Some(Some(orphan)) => {
                self.relink(self.ctx.ir.uses(orphan).collect(), value);
                self.ctx.ir.erase_orphan(orphan);
            }
            None if scope.depth == 0 => self.values.push(Some(value)),
            None => return Err(cursor.damaged("a region defines more values than it announces")),
        }
        scope.next += 1;
        Ok(())
    }
}
