//! One instruction: those that touch memory and those that end a block are read here.

use nvvmcore::Result;
use nvvmcore::diagnostic::require;
use nvvmcore::intern::{Type, TypeData};
use nvvmcore::ir::{Block, Blueprint, Value};
use nvvmcore::schema::Literal;
use smallvec::SmallVec;

use super::body::Successors;
use super::cursor::Name;
use super::making::text;
use super::{Importer, unrepresentable};

impl<'a> Importer<'a> {
    /// Reads an instruction into `block`, and says whether it ends the block.
    pub(super) fn instruction(&mut self, block: Block) -> Result<bool> {
        let name = match self.peek() {
            b'#' => return self.debug_record(block).map(|()| false),
            b'%' => Some(self.name(b'%').and_then(|name| self.expect(b'=').map(|()| name))?),
            _ => None,
        };
        let (start, opcode) = (self.at, self.word("an instruction")?);
        if let Some(op) = self.expression(opcode, false)? {
            return self.finish_instruction(op, name, block).map(|()| false);
        }
        let op = match opcode {
            b"load" => self.load()?,
            b"store" => self.store()?,
            b"alloca" => self.alloca()?,
            b"atomicrmw" | b"cmpxchg" | b"fence" => self.atomic(opcode)?,
            b"call" | b"tail" | b"notail" | b"musttail" => match self.call(opcode, block)? {
                Some(op) => op,
                None => return Ok(false),
            },
            b"phi" => return self.phi(name, block).map(|()| false),
            b"va_arg" => {
                let list = self.typed_value()?;
                self.expect(b',')?;
                self.ty().and_then(|ty| self.op_giving(opcode, &[list], ty))?
            }
            b"landingpad" => self.landingpad()?,
            b"ret" | b"br" | b"switch" | b"indirectbr" | b"invoke" | b"resume" | b"unreachable" => {
                let (op, successors) = self.terminator(opcode)?;
                return self.finish_terminator(op, successors, name, block).map(|()| true);
            }
            b"callbr" | b"catchswitch" | b"catchret" | b"cleanupret" | b"catchpad" | b"cleanuppad"
            | b"ptrtoaddr" => {
                return unrepresentable(format_args!("the instruction `{}`", opcode.escape_ascii()));
            }
            _ => {
                self.at = start;
                return Err(self.expected("an instruction"));
            }
        };
        self.finish_instruction(op, name, block).map(|()| false)
    }

    #[inline]
    fn finish_instruction(&mut self, mut op: Blueprint, name: Option<Name<'a>>, block: Block) -> Result {
        let debug_loc = self.instruction_metadata(&mut op)?;
        let op = self.append(&mut op, block)?;
        self.locate(op, debug_loc);
        self.define(name, self.result(op))
    }

    /// `, align 4`, if it comes next.
    fn alignment(&mut self, op: &mut Blueprint) -> Result {
        if self.eat_comma() {
            self.expect_word("align")?;
            self.alignment_value(op)?;
        }
        Ok(())
    }

    pub(super) fn alignment_value(&mut self, op: &mut Blueprint) -> Result {
        let bytes = self.integer::<u64>()?;
        require!(bytes.is_power_of_two(), "an alignment must be a power of two, not {bytes}");
        let bytes = self.ctx.int_attr(Type::I64, bytes as i64);
        op.set(self.ctx, "alignment", bytes);
        Ok(())
    }

    /// A scope, if one is named, and an ordering for each of these fields.
    fn orderings(&mut self, op: &mut Blueprint, fields: &[&str]) -> Result {
        if self.eat_word("syncscope") {
            let scope = self.within(b"()", Self::string)?;
            if !scope.is_empty() {
                self.set(op, "syncscope", text(scope))?;
            }
        }
        fields
            .iter()
            .try_for_each(|field| self.word("an ordering").and_then(|word| self.set(op, field, text(word))))
    }

    fn load(&mut self) -> Result<Blueprint> {
        let (mut op, is_atomic) = (self.op("load")?, self.eat_word("atomic"));
        self.keyword_flag(&mut op, "volatile", "volatile_");
        op.results = Some(smallvec::smallvec![self.ty()?]);
        self.expect(b',')?;
        self.finish_access(op, 1, is_atomic)
    }

    fn store(&mut self) -> Result<Blueprint> {
        let (mut op, is_atomic) = (self.op("store")?, self.eat_word("atomic"));
        self.keyword_flag(&mut op, "volatile", "volatile_");
        self.finish_access(op, 2, is_atomic)
    }

    fn finish_access(&mut self, mut op: Blueprint, operands: usize, is_atomic: bool) -> Result<Blueprint> {
        self.typed_values(&mut op, operands)?;
        if is_atomic {
            self.orderings(&mut op, &["ordering"])?;
        }
        self.alignment(&mut op).map(|()| op)
    }

    fn atomic(&mut self, opcode: &[u8]) -> Result<Blueprint> {
        let mut op = self.op(opcode)?;
        match opcode {
            b"fence" => return self.orderings(&mut op, &["ordering"]).map(|()| op),
            b"cmpxchg" => {
                self.keyword_flag(&mut op, "weak", "weak");
                self.keyword_flag(&mut op, "volatile", "volatile_");
                self.typed_values(&mut op, 3)?;
                self.orderings(&mut op, &["success_ordering", "failure_ordering"])?;
            }
            _ => {
                self.keyword_flag(&mut op, "volatile", "volatile_");
                let word = self.word("an atomic operation")?;
                let prefix: &[u8] = if matches!(word, b"and" | b"or" | b"xor") { b"_" } else { b"" };
                self.set(&mut op, "bin_op", text([prefix, word].concat()))?;
                self.typed_values(&mut op, 2)?;
                self.orderings(&mut op, &["ordering"])?;
            }
        }
        self.alignment(&mut op).map(|()| op)
    }

    fn alloca(&mut self) -> Result<Blueprint> {
        let mut op = self.op("alloca")?;
        self.keyword_flag(&mut op, "inalloca", "inalloca");
        if self.eat_word("swifterror") {
            return unrepresentable("`swifterror`");
        }
        let element = self.ty()?;
        self.set(&mut op, "elem_type", Literal::Type(element))?;
        let (mut count, mut space) = (None, self.types.stack_space);
        while self.eat_comma() {
            match self.address_space()? {
                Some(named) => space = named,
                None if self.eat_word("align") => self.alignment_value(&mut op)?,
                None => count = Some(self.typed_value()?),
            }
        }
        op.operands.push(count.map_or_else(|| self.i32_value(1), Ok)?);
        op.results = Some(smallvec::smallvec![self.pointer(space)?]);
        Ok(op)
    }

    fn landingpad(&mut self) -> Result<Blueprint> {
        let mut op = self.ty().and_then(|ty| self.op_giving("landingpad", &[], ty))?;
        self.keyword_flag(&mut op, "cleanup", "cleanup");
        while self.eat_one_of(&["catch", "filter"]).is_some() {
            op.operands.push(self.typed_value()?);
        }
        Ok(op)
    }

    /// `label %name`
    pub(super) fn successor(&mut self) -> Result<Block> {
        self.expect_word("label")?;
        self.name(b'%').map(|name| self.block(name))
    }

    fn terminator(&mut self, opcode: &[u8]) -> Result<(Blueprint, Successors)> {
        let mut op = match opcode {
            b"invoke" => return self.invoke(),
            b"ret" => self.op("return")?,
            b"br" if self.peek_word() != b"label" => self.op("cond_br")?,
            _ => self.op(opcode)?,
        };
        let next = |this: &mut Self, op: &mut Blueprint| {
            this.expect(b',')?;
            this.successor().map(|block| op.successors.push(block))
        };
        let successors = match opcode {
            b"unreachable" => Successors::Fields,
            b"ret" | b"resume" => {
                let ty = self.ty()?;
                if ty != self.types.void {
                    op.operands.push(self.value(ty)?);
                }
                Successors::Fields
            }
            b"br" if self.peek_word() == b"label" => {
                op.successors.push(self.successor()?);
                Successors::Fields
            }
            _ => {
                let chooser = self.typed_value()?;
                op.push_field([chooser]);
                if opcode == b"indirectbr" {
                    self.expect(b',')?;
                    self.list(b"[]", |this| this.successor().map(|block| op.successors.push(block)))?;
                    return Ok((op, Successors::Grouped { from: 0, sizes: "indbr_operand_segments" }));
                }
                next(self, &mut op)?;
                if opcode == b"switch" {
                    self.cases(&mut op, chooser)?;
                    return Ok((op, Successors::Grouped { from: 1, sizes: "case_operand_segments" }));
                }
                next(self, &mut op).map(|()| Successors::Fields)?
            }
        };
        Ok((op, successors))
    }

    fn cases(&mut self, op: &mut Blueprint, chooser: Value) -> Result {
        let mut values = SmallVec::<[_; 8]>::new();
        self.expect(b'[')?;
        while !self.eat(b']') {
            values.push(self.ty().and_then(|ty| self.number(ty))?);
            self.expect(b',')?;
            op.successors.push(self.successor()?);
        }
        if !values.is_empty() {
            let (shape, scalable) = (self.ctx.dims(&[values.len() as i64]), self.ctx.dims(&[]));
            let ty =
                self.ctx.ty(TypeData::Vector { shape, scalable, element: self.ctx.ir.type_of(chooser) })?;
            let values = self.ctx.dense_from_attrs(ty, &values)?;
            op.set(self.ctx, "case_values", values);
        }
        Ok(())
    }
}
