//! Records of where source variables and labels are: `#dbg_value(...)`, or the older calls of `llvm.dbg.value`.

use nvvmcore::Result;
use nvvmcore::diagnostic::refuse;
use nvvmcore::intern::Loc;
use nvvmcore::ir::{Block, Dominance, Op, Region};
use nvvmcore::schema::Traits;
use smallvec::SmallVec;

use super::Importer;
use super::calls::Passed;
use super::cursor::shown;
use super::metadata::Md;
use crate::llvm::types::LlvmType;

impl<'a> Importer<'a> {
    pub(super) fn debug_record(&mut self, block: Block) -> Result {
        let (start, word) = (self.at, self.run_at(self.at + 1));
        let Some(kind) = word.strip_prefix(b"dbg_") else { return Err(self.expected("an instruction")) };
        self.advance_to(start + 1 + word.len());
        let mut parts = SmallVec::<[Md; 8]>::new();
        self.list(b"()", |this| this.md().map(|part| parts.push(part)))?;
        let loc = self.debug_loc(parts.pop().unwrap_or(Md::Null))?;
        self.add_record(kind, &parts, loc, block)
    }

    pub(super) fn debug_intrinsic(&mut self, kind: &[u8], arguments: &[Passed<'a>], block: Block) -> Result {
        // The oldest `llvm.dbg.value` has an offset, which is the one argument that is not metadata.
        let parts = arguments
            .iter()
            .filter_map(|part| if let Passed::Metadata(md) = part { Some(*md) } else { None });
        let (parts, loc): (SmallVec<[Md; 8]>, _) = (parts.collect(), self.phi_metadata()?);
        self.add_record(kind, &parts, loc, block)
    }

    fn add_record(&mut self, kind: &[u8], parts: &[Md<'a>], loc: Option<Loc>, block: Block) -> Result {
        let (name, value, fields, nodes): (_, _, &[&str], _) = match (kind, parts) {
            (b"label", [_]) => ("intr.dbg.label", None, &["label"], parts),
            (b"declare", [value, nodes @ ..]) if nodes.len() == 2 => {
                ("intr.dbg.declare", Some(*value), &["varInfo", "locationExpr"], nodes)
            }
            // An assignment starts as a value does, and goes on to say which store made it.
            (b"value" | b"assign" | b"declare_value", [value, _, _, ..]) => {
                ("intr.dbg.value", Some(*value), &["varInfo", "locationExpr"], &parts[1..3])
            }
            _ => refuse!("this is not a debug record `{}` as LLVM writes it", shown(kind)),
        };
        if parts.len() > 3 {
            self.drop_hint("the stores that {} name", b"debug records of assignments");
        }
        let mut op = self.op(name)?;
        let mut is_whole = loc.is_some();
        match value {
            Some(Md::Value(operand)) => {
                let is_pointer =
                    matches!(LlvmType::of(self.ctx, self.type_of(operand)), LlvmType::Pointer { .. });
                is_whole &= is_pointer || kind != b"declare";
                op.operands.push(self.materialize(operand)?);
            }
            Some(_) => is_whole = false,
            None => {}
        }
        for (&field, &node) in fields.iter().zip(nodes) {
            let attr = self.debug_node(node)?;
            is_whole &= attr.is_some();
            op.set(self.ctx, field, attr);
        }
        if !is_whole {
            self.drop_hint("debug records that {}", b"name no value, or several");
            return Ok(());
        }
        let op = self.append(&mut op, block)?;
        self.locate(op, loc);
        self.body.debug_records.extend(value.map(|_| op));
        Ok(())
    }

    /// LLVM lets a record name a value that does not dominate it. Such a one moves to where the value is defined.
    pub(super) fn settle_debug_records(&mut self, region: Region, records: &[Op]) {
        if records.is_empty() {
            return;
        }
        let dominance = Dominance::new(&self.ctx.ir, region);
        let mut moves = Vec::new();
        for &record in records {
            let Some(value) = self.ctx.op(record).operand(0) else { continue };
            let ir = &mut self.ctx.ir;
            let (Some(home), Some(block), definer) =
                (ir.defining_block(value), ir[record].parent, ir.defining_op(value))
            else {
                continue;
            };
            ir.ensure_order(block);
            let is_dominated = match home == block {
                true => definer.is_none_or(|definer| ir.is_before(definer, record)),
                false => dominance.dominates(home, block),
            };
            if !is_dominated {
                moves.push((record, home, definer));
            }
        }
        for (record, home, definer) in moves.into_iter().rev() {
            // The result of an `invoke` is first there in the block that it returns to.
            let (block, after) = match definer.filter(|&definer| self.ctx.op(definer).has(Traits::TERMINATOR))
            {
                Some(invoke) => (self.ctx.ir.successors(invoke).next().unwrap_or(home), None),
                None => (home, definer),
            };
            let next = after.map_or(self.ctx.ir[block].first, |after| self.ctx.ir[after].next);
            if next != Some(record) {
                self.ctx.ir.move_op(record, block, next);
            }
        }
    }
}
