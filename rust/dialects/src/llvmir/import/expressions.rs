//! The instructions that only compute. Inside parentheses, the same words make constant expressions.

use nvvmcore::Result;
use nvvmcore::diagnostic::refuse;
use nvvmcore::intern::{Attr, Type, TypeData};
use nvvmcore::ir::Blueprint;
use nvvmcore::schema::{AttrField, Literal};
use smallvec::SmallVec;

use super::Importer;
use super::constants::{Blank, Operand};
use super::making::text;
use crate::llvm::DYNAMIC_INDEX;
use crate::llvm::types::LlvmType;

/// How the operands of an expression are written.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Unary,
    Binary,
    Comparison,
    Cast,
    Address,
    /// So many values, each with its type.
    Values(usize),
    /// The same, and then a position in an aggregate.
    Member(usize),
    Shuffle,
}

#[inline]
fn shape_of(opcode: &[u8]) -> Option<Shape> {
    Some(match opcode {
        b"add" | b"sub" | b"mul" | b"sdiv" | b"udiv" | b"srem" | b"urem" | b"shl" | b"lshr" | b"ashr"
        | b"and" | b"or" | b"xor" | b"fadd" | b"fsub" | b"fmul" | b"fdiv" | b"frem" => Shape::Binary,
        b"trunc" | b"zext" | b"sext" | b"fptrunc" | b"fpext" | b"fptoui" | b"fptosi" | b"uitofp"
        | b"sitofp" | b"ptrtoint" | b"inttoptr" | b"bitcast" | b"addrspacecast" => Shape::Cast,
        b"fneg" | b"freeze" => Shape::Unary,
        b"icmp" | b"fcmp" => Shape::Comparison,
        b"getelementptr" => Shape::Address,
        b"extractelement" => Shape::Values(2),
        b"select" | b"insertelement" => Shape::Values(3),
        b"extractvalue" => Shape::Member(1),
        b"insertvalue" => Shape::Member(2),
        b"shufflevector" => Shape::Shuffle,
        _ => return None,
    })
}

impl Importer<'_> {
    /// The constant that an opcode, which has been read, starts. `None` if it is no opcode.
    pub(super) fn constant_expression(&mut self, opcode: &[u8]) -> Result<Option<Operand>> {
        if opcode == b"bitcast" {
            // Between typed pointers it does nothing, and a symbol under it must stay one.
            let (operand, ty) = self.within(b"()", Self::cast_operand)?;
            if self.type_of(operand) == ty {
                return Ok(Some(operand));
            }
            let op = self.materialize(operand).and_then(|value| self.op_giving(opcode, &[value], ty))?;
            return self.pooled(op).map(|value| Some(Operand::Value(value)));
        }
        self.expression(opcode, true)?.map(|op| self.pooled(op).map(Operand::Value)).transpose()
    }

    #[inline]
    pub(super) fn expression(&mut self, opcode: &[u8], is_constant: bool) -> Result<Option<Blueprint>> {
        let Some(shape) = shape_of(opcode) else { return Ok(None) };
        let mut op = self.op(opcode)?;
        self.flags(&mut op, shape)?;
        if shape == Shape::Comparison {
            let predicate = match self.word("a predicate")? {
                b"true" => b"_true",
                b"false" => &b"_false"[..],
                word => word,
            };
            self.set(&mut op, "predicate", text(predicate))?;
        }
        match is_constant {
            true => self.within(b"()", |this| this.operands(&mut op, shape, true))?,
            false => self.operands(&mut op, shape, false)?,
        }
        Ok(Some(op))
    }

    /// The fast-math flags that come next, as bits.
    #[inline]
    pub(super) fn fast_math(&mut self) -> Result<i64> {
        let mut flags = 0;
        while let word
        @ (b"nnan" | b"ninf" | b"nsz" | b"arcp" | b"contract" | b"afn" | b"reassoc" | b"fast") =
            self.peek_word()
        {
            flags |= self.flag(self.attr_schema("llvm.fastmath")?.layout.attributes.first(), word)?;
            self.skip(word);
        }
        Ok(flags)
    }

    /// The bits that a word has in a field of flags.
    fn flag(&self, field: Option<&'static AttrField>, word: &[u8]) -> Result<i64> {
        match field.and_then(|field| field.constraint.enum_schema(self.ctx)?.value(word)) {
            Some(bits) => Ok(bits as i64),
            None => refuse!("this instruction cannot be `{}`", String::from_utf8_lossy(word)),
        }
    }

    pub(super) fn set_fast_math(&mut self, op: &mut Blueprint, flags: i64) -> Result {
        if flags != 0 && !self.offer(op, "fastmathFlags", Literal::Int(flags))? {
            let name = self.ctx[self.ctx[op.kind].name].to_vec();
            self.drop_hint("the fast-math flags of {}", name);
        }
        Ok(())
    }

    #[inline]
    fn flags(&mut self, op: &mut Blueprint, shape: Shape) -> Result {
        let fast_math = self.fast_math()?;
        self.set_fast_math(op, fast_math)?;
        let (is_address, mut no_wrap) = (shape == Shape::Address, 0);
        let name = if is_address { "noWrapFlags" } else { "overflowFlags" };
        loop {
            let word = self.peek_word();
            match (word, is_address) {
                (b"nsw" | b"nuw", false) | (b"inbounds" | b"nusw" | b"nuw", true) => {
                    no_wrap |= self.flag(self.field(op, name).map(|(_, field)| field), word)?
                }
                (b"exact", _) => self.set(op, "isExact", Literal::Bool(true))?,
                (b"disjoint", _) => self.set(op, "isDisjoint", Literal::Bool(true))?,
                (b"nneg", _) => self.set(op, "nonNeg", Literal::Bool(true))?,
                (b"samesign", false) | (b"inrange", true) => self.drop_hint("the flag `{}`", word),
                _ if no_wrap == 0 => return Ok(()),
                _ => return self.set(op, name, Literal::Int(no_wrap)),
            }
            self.skip(word);
            if word == b"inrange" {
                self.group()?;
            }
        }
    }

    /// `count` operands with their types, and commas between.
    pub(super) fn typed_values(&mut self, op: &mut Blueprint, count: usize) -> Result {
        (0..count).try_for_each(|position| {
            if position > 0 {
                self.expect(b',')?;
            }
            self.typed_value().map(|value| op.operands.push(value))
        })
    }

    fn cast_operand(&mut self) -> Result<(Operand, Type)> {
        let operand = self.typed_operand()?;
        self.expect_word("to")?;
        Ok((operand, self.ty()?))
    }

    #[inline]
    fn operands(&mut self, op: &mut Blueprint, shape: Shape, is_constant: bool) -> Result {
        let result = match shape {
            Shape::Unary | Shape::Binary | Shape::Comparison => {
                let ty = self.ty()?;
                op.operands.push(self.value(ty)?);
                if shape != Shape::Unary {
                    self.expect(b',')?;
                    op.operands.push(if is_constant { self.typed_value()? } else { self.value(ty)? });
                }
                (shape != Shape::Comparison).then_some(ty)
            }
            Shape::Cast => {
                let (operand, ty) = self.cast_operand()?;
                op.operands.push(self.materialize(operand)?);
                Some(ty)
            }
            Shape::Address => Some(self.address(op)?),
            Shape::Values(count) => self.typed_values(op, count).map(|()| None)?,
            Shape::Member(count) => {
                self.typed_values(op, count)?;
                let mut position = SmallVec::<[i64; 4]>::new();
                while self.eat_comma() || position.is_empty() {
                    position.push(self.integer::<u32>()?.into());
                }
                let position = self.ctx.dense_array_attr(Type::I64, position);
                op.set(self.ctx, "position", position);
                None
            }
            Shape::Shuffle => {
                self.typed_values(op, 2)?;
                self.expect(b',')?;
                let mask = self.mask()?;
                op.set(self.ctx, "mask", mask);
                None
            }
        };
        op.results = result.map(|ty| smallvec::smallvec![ty]);
        Ok(())
    }

    /// The operands of `getelementptr`, and the type that it gives.
    fn address(&mut self, op: &mut Blueprint) -> Result<Type> {
        let element = self.ty()?;
        self.expect(b',')?;
        let base = self.typed_value()?;
        op.operands.push(base);
        let (mut result, mut reached) = (self.ctx.ir.type_of(base), None);
        let mut indices = SmallVec::<[i64; 4]>::new();
        while self.eat_comma() {
            if self.eat_word("inrange") {
                self.drop_hint("the flag `{}`", b"inrange");
            }
            let index = self.typed_operand()?;
            if let TypeData::Vector { shape, scalable, .. } = self.ctx[self.type_of(index)] {
                result = self.ctx.ty(TypeData::Vector {
                    shape,
                    scalable,
                    element: self.ctx.element_or_self(result),
                })?;
            }
            // Only an index into a struct goes into the attribute, so the others keep their widths.
            let in_struct =
                reached.is_some_and(|ty| matches!(LlvmType::of(self.ctx, ty), LlvmType::Struct(_)));
            let member =
                if in_struct { self.as_integer(index).filter(|&at| at as u32 as i32 >= 0) } else { None };
            if member.is_none() {
                op.operands.push(self.materialize(index)?);
            }
            reached = match reached {
                None if indices.is_empty() => Some(element),
                whole => whole.and_then(|whole| self.part(whole, member.unwrap_or(0) as usize).1),
            };
            indices.push(member.unwrap_or(DYNAMIC_INDEX));
        }
        if indices.is_empty() {
            indices.push(0);
        }
        let (indices, element) = (self.ctx.dense_array_attr(Type::I32, indices), self.ctx.type_attr(element));
        op.set(self.ctx, "rawConstantIndices", indices);
        op.set(self.ctx, "elem_type", element);
        Ok(result)
    }

    fn mask(&mut self) -> Result<Attr> {
        let lane = |this: &mut Self, ty: Type| match this.operand(ty)? {
            Operand::Blank(Blank::Undef | Blank::Poison, _) => Ok(-1),
            lane => this.as_integer(lane).map_or_else(|| refuse!("a mask is made of constant integers"), Ok),
        };
        let ty = self.ty()?;
        if self.peek() == b'<' {
            return self.parts(ty, lane).map(|lanes| self.ctx.dense_array_attr(Type::I32, lanes));
        }
        lane(self, ty).and_then(|lane| self.repeated_mask(ty, lane))
    }

    /// A mask that has one value for each lane of `vector`.
    pub(super) fn repeated_mask(&mut self, vector: Type, lane: i64) -> Result<Attr> {
        let lanes = self.part(vector, 0).0;
        self.count_bytes((lanes as usize).saturating_mul(size_of::<i32>()))?;
        Ok(self.ctx.dense_array_attr(Type::I32, std::iter::repeat_n(lane, lanes as usize)))
    }
}
