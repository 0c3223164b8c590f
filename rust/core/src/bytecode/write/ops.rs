//! Regions, blocks and ops.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::{Writer, recalled, remember};
use crate::Result;
use crate::bytecode::format::{has, section, since};
use crate::diagnostic::require;
use crate::intern::Loc;
use crate::ir::{Block, Op, OpRef, Region, Use, Value};
use crate::limits::{check_region_depth, with_stack};
use crate::schema::Traits;

/// An open region.
#[derive(Clone, Copy)]
struct Scope {
    /// `None` at the top level.
    region: Option<Region>,
    depth: u32,
    /// Where in the writer's values the numbering starts.
    origin: usize,
}

impl<'c> Writer<'c> {
    pub(super) fn top_level(&mut self, root: Op) -> Result {
        let ir = &self.ctx.ir;
        (1..).zip(ir.preorder(root)).for_each(|(place, op)| self.op_places[op.index()] = place);
        ir[root].results.iter().for_each(|result| self.define(result));
        let start = self.out.open_section(section::OPS);
        self.out.flagged(1, false);
        self.op(root, Scope { region: None, depth: 0, origin: 0 })?;
        self.out.close_section(start);
        Ok(())
    }

    #[inline]
    fn define(&mut self, value: Value) {
        self.value_places[value.index()] = self.values.len() as u32;
        self.values.push(value);
    }

    fn regions(&mut self, op: OpRef, around: Scope) -> Result {
        check_region_depth(around.depth as usize + 1)?;
        let (regions, is_isolated) = (op.data().regions, op.has(Traits::ISOLATED_FROM_ABOVE));
        self.out.flagged(regions.len() as u64, is_isolated);
        let start = (is_isolated && self.version >= since::NESTED_SECTIONS)
            .then(|| self.out.open_section(section::OPS));
        let origin = if is_isolated { self.values.len() } else { around.origin };
        for region in regions.iter() {
            with_stack(|| {
                self.region(region, Scope { region: Some(region), depth: around.depth + 1, origin })
            })?;
        }
        start.into_iter().for_each(|start| self.out.close_section(start));
        Ok(())
    }

    fn region(&mut self, region: Region, scope: Scope) -> Result {
        let (ir, first_value, mut op_counts) = (&self.ctx.ir, self.values.len(), SmallVec::<[u64; 8]>::new());
        for block in ir.blocks(region) {
            self.block_places[block.index()] = op_counts.len() as u32;
            ir.arguments(block).for_each(|argument| self.define(argument));
            let ops =
                ir.ops(block).inspect(|&op| ir[op].results.iter().for_each(|result| self.define(result)));
            op_counts.push(ops.fold(0, |count, _| count + 1));
        }
        self.out.count(op_counts.len());
        if !op_counts.is_empty() {
            self.out.count(self.values.len() - first_value);
        }
        for (block, ops) in ir.blocks(region).zip(op_counts) {
            let has_arguments = !ir[block].arguments.is_empty();
            self.out.flagged(ops, has_arguments);
            if has_arguments {
                self.arguments(block)?;
            }
            ir.ops(block).try_for_each(|op| self.op(op, scope))?;
        }
        self.values.truncate(first_value);
        Ok(())
    }

    fn arguments(&mut self, block: Block) -> Result {
        let ir = &self.ctx.ir;
        self.out.count(ir[block].arguments.len());
        for argument in &ir[block].arguments {
            let may_omit = self.version >= since::OPTIONAL_ARGUMENT_LOCATIONS;
            let (ty, has_loc) = (self.type_number(ir.type_of(argument.value))?, argument.loc != Loc::UNKNOWN);
            if may_omit {
                self.out.flagged(ty, has_loc)
            } else {
                self.out.number(ty)
            }
            if has_loc || !may_omit {
                self.loc_number(argument.loc).map(|loc| self.out.number(loc))?;
            }
        }
        if self.version >= since::USE_ORDERS {
            let parts = self.out.len();
            self.out.byte(0);
            self.use_orders(ir.arguments(block), parts);
        }
        Ok(())
    }

    #[inline]
    fn op(&mut self, op: Op, scope: Scope) -> Result {
        self.pulse.beat(self.ctx.registry())?;
        let op = self.ctx.op(op);
        self.op_itself(op, scope).map_err(|error| op.blame(error))?;
        if op.data().regions.is_empty() { Ok(()) } else { self.regions(op, scope) }
    }

    #[inline]
    fn op_itself(&mut self, op: OpRef<'c>, scope: Scope) -> Result {
        let (ir, data) = (&self.ctx.ir, op.data());
        let (results, operands, successors) = (data.results, data.operands(), data.successors());
        let name = recalled(&self.kind_numbers, data.kind.index()).unwrap_or_else(|| self.add_name(op));
        let (loc, (dictionary, properties)) = (self.loc_number(data.loc)?, self.op_attributes(op)?);
        let parts = [
            (has::ATTRIBUTES, dictionary.is_some()),
            (has::PROPERTIES, properties.is_some()),
            (has::RESULTS, !results.is_empty()),
            (has::OPERANDS, !operands.is_empty()),
            (has::SUCCESSORS, !successors.is_empty()),
            (has::REGIONS, !data.regions.is_empty()),
        ];
        self.out.number(name);
        let parts_at = self.out.len();
        self.out.byte(parts.into_iter().map(|(part, is_there)| part * u8::from(is_there)).sum());
        [Some(loc), dictionary, properties].into_iter().flatten().for_each(|number| self.out.number(number));

        self.count_if_any(results.len());
        for ty in ir.types(results) {
            self.type_number(ty).map(|ty| self.out.number(ty))?;
        }
        self.count_if_any(operands.len());
        for value in ir.used(operands) {
            let place = self.value_places[value.index()] as usize;
            require!(
                place >= scope.origin && self.values.get(place) == Some(&value),
                "it uses a value from outside what is being written, or from outside an isolated op"
            );
            self.out.count(place - scope.origin);
        }
        self.count_if_any(successors.len());
        for block in successors.iter().map(|successor| ir.target(successor)) {
            require!(
                scope.region.is_some() && ir[block].parent == scope.region,
                "it branches out of what is being written, or out of its region"
            );
            self.out.number(self.block_places[block.index()].into());
        }
        if self.version >= since::USE_ORDERS {
            self.use_orders(results.iter(), parts_at);
        }
        Ok(())
    }

    #[inline]
    fn count_if_any(&mut self, count: usize) {
        if count > 0 {
            self.out.count(count);
        }
    }

    #[cold]
    fn add_name(&mut self, op: OpRef<'c>) -> u64 {
        let whole = op.name();
        let dot = memchr::memchr(b'.', whole).filter(|dot| dot + 1 < whole.len());
        let (dialect, name) = dot.map_or((whole, &[][..]), |dot| (&whole[..dot], &whole[dot + 1..]));
        let mut name = self.strings.number(name);
        if self.version >= since::PROPERTIES {
            name = name << 1 | u64::from(op.schema().is_some());
        }
        let number = self.op_names.push(self.dialects.number(dialect), name);
        remember(&mut self.kind_numbers, op.data().kind.index(), number)
    }

    /// The uses of a value that are being written, each as a key that grows along the file.
    #[inline]
    fn use_keys(&self, value: Value) -> impl Iterator<Item = (u32, Use)> {
        let ir = &self.ctx.ir;
        ir.uses(value)
            .map(|operand| (self.op_places[ir[operand].user.index()], operand))
            .filter(|key| key.0 != 0)
    }

    /// Writes the order of the uses of those `values` whose last use does not come first, and so on back.
    /// If there are any, it says so in the byte at `parts`.
    #[inline]
    fn use_orders(&mut self, values: impl ExactSizeIterator<Item = Value>, parts: usize) {
        let are_several = values.len() > 1;
        let is_unusual = |&(_, value): &(usize, Value)| !self.use_keys(value).is_sorted_by(|a, b| a > b);
        let unusual: Vec<_> = values.enumerate().filter(is_unusual).collect();
        if unusual.is_empty() {
            return;
        }
        self.out.0[parts] |= has::USE_ORDERS;
        if are_several {
            self.out.count(unusual.len());
        }
        for (position, value) in unusual {
            if are_several {
                self.out.count(position);
            }
            let mut uses: Vec<_> = self.use_keys(value).enumerate().collect();
            uses.sort_by_key(|&(_, key)| Reverse(key));
            self.out.flagged(uses.len() as u64, false);
            uses.into_iter().for_each(|(place, _)| self.out.count(place));
        }
    }
}
