//! The regions of globals and aliases, as constant expressions.
//!
//! LLVM keeps only a few kinds of op as expressions. Any other must be worked out here, from numbers.

use std::rc::Rc;

use hashbrown::HashMap;
use num_bigint::BigInt;
use num_traits::Zero;
use nvvmcore::Result;
use nvvmcore::intern::{Attr, AttrData, Type, TypeData};
use nvvmcore::ir::{Block, Op, OpRef, Value};
use nvvmcore::limits::with_stack;
use nvvmcore::num::{Float, Int, Rounding};

use super::Writer;
use super::constants::{Known, Shape, resized, scalar_count};
use super::instructions::Role;
use super::pieces::{Record, put};
use super::types::lanes;

#[derive(Clone)]
enum Constant {
    /// `undef`, `poison` or `zeroinitializer`, each of whose parts is the same again.
    Blank(&'static str),
    Attribute(Attr),
    /// The elements of an attribute, from this one on.
    Elements(Attr, usize),
    Integer(Int),
    Float(Float),
    Parts(Rc<Vec<Constant>>),
    /// An op that is written as it stands, with the constants that its operands have.
    Expression(Op),
}

const ZERO: &str = "zeroinitializer";

type Values = HashMap<Value, Constant>;

impl Writer<'_, '_> {
    /// The type and the value that an initializer returns.
    pub(super) fn initializer(&mut self, block: Block) -> Result<Vec<u8>> {
        let (ctx, mut values, mut text) = (self.ctx, Values::new(), Vec::new());
        for op in ctx.ir.ops(block).map(|op| ctx.op(op)) {
            match (self.role(op), op.data().results.first()) {
                (Role::Return, _) => {
                    let returned = op.operand(0).into_iter();
                    text = self.capture(|writer| returned.for_each(|value| writer.evaluated(value, &values)));
                }
                (Role::Foreign, _) => self.refuse_foreign(op),
                (role, result) => match result
                    .and_then(|result| Some((result, self.evaluate(role, op, &mut values)?)))
                {
                    Some((result, constant)) => drop(values.insert(result, constant)),
                    None => self.fail(
                        "an initializer must be a constant, and LLVM has none for this op on these operands",
                    ),
                },
            }
            self.settle(op)?;
        }
        Ok(text)
    }

    fn evaluate(&mut self, role: Role, op: OpRef, values: &mut Values) -> Option<Constant> {
        let (ctx, ty) = (self.ctx, op.all_result_types().next()?);
        let name = op.name().strip_prefix(b"llvm.")?;
        match role {
            Role::Known(Known::Attribute) => return Some(Constant::Attribute(op.attr(0)?)),
            Role::Known(Known::Word(word)) => return Some(Constant::Blank(word)),
            Role::Known(Known::Zero) => return Some(Constant::Blank(ZERO)),
            Role::Known(_) => return Some(Constant::Expression(op.id)),
            Role::Cast if op.operand_type(0) == Some(ty) => return values.get(&op.operand(0)?).cloned(),
            _ => {}
        }
        // What is used once is taken, so that a chain of insertions changes one list in place.
        let mut take = |value: Value| match ctx.ir.uses(value).nth(1) {
            None => values.remove(&value),
            Some(_) => values.get(&value).cloned(),
        };
        if let b"insertvalue" | b"extractvalue" | b"insertelement" | b"extractelement" = name {
            let (container, inserts) = (op.operand(0)?, name.starts_with(b"insert"));
            let path: Vec<usize> = match op.operand("position") {
                Some(lane) => vec![self.number(&take(lane)?, ctx.ir.type_of(lane))?.to_u64()? as usize],
                None => op.ints("position").map(|position| position as usize).collect(),
            };
            let (mut whole, mut ty) = (take(container)?, ctx.ir.type_of(container));
            let mut part = &mut whole;
            for position in path {
                let shape = Shape::of(ctx, ty).filter(|_| lanes(ctx, ty).is_none_or(|lanes| !lanes.1))?;
                (part, ty) = (self.parts(part, shape)?.get_mut(position)?, shape.part(position));
            }
            if !inserts {
                return Some(part.clone());
            }
            *part = take(op.operand("value")?)?;
            return Some(whole);
        }
        let is_expression = matches!(role, Role::Address | Role::Shuffle)
            || matches!(name, b"add" | b"sub" | b"xor" | b"trunc" | b"bitcast")
            || matches!(name, b"ptrtoint" | b"inttoptr" | b"addrspacecast");
        self.folded(name, op, ty, values).or(is_expression.then_some(Constant::Expression(op.id)))
    }

    /// Takes an aggregate apart, to be changed.
    fn parts<'k>(&mut self, whole: &'k mut Constant, shape: Shape) -> Option<&'k mut Vec<Constant>> {
        let ctx = self.ctx;
        let length = self.has_room(shape.length.saturating_mul(16)).then_some(shape.length as usize)?;
        let elements = |attr, mut next: usize| {
            let part = |position| {
                next += scalar_count(ctx, shape.part(position)) as usize;
                Constant::Elements(attr, next - scalar_count(ctx, shape.part(position)) as usize)
            };
            (0..length).map(part).collect()
        };
        let parts = match *whole {
            Constant::Parts(ref mut parts) => return Some(Rc::make_mut(parts)),
            Constant::Blank(word) => vec![Constant::Blank(word); length],
            Constant::Elements(attr, first) => elements(attr, first),
            Constant::Attribute(attr) => match (&ctx[attr], Record::of(ctx, attr).name) {
                (AttrData::Array(items), _) => ctx[*items].iter().copied().map(Constant::Attribute).collect(),
                (AttrData::String { value, .. }, _) => {
                    ctx[*value].iter().map(|&byte| Constant::Integer(Int::from_u64(8, byte.into()))).collect()
                }
                (_, "llvm.zero") => vec![Constant::Blank(ZERO); length],
                (_, "llvm.poison") => vec![Constant::Blank("poison"); length],
                (_, "llvm.undef") => vec![Constant::Blank("undef"); length],
                _ => elements(attr, 0),
            },
            _ => return None,
        };
        *whole = Constant::Parts(Rc::new(parts));
        self.parts(whole, shape)
    }

    fn number(&self, constant: &Constant, ty: Type) -> Option<Int> {
        let TypeData::Integer { width, .. } = self.ctx[ty] else { return None };
        match constant {
            Constant::Integer(value) => Some(value.clone()),
            Constant::Blank(ZERO) => Some(Int::from_u64(width, 0)),
            Constant::Attribute(attr) => {
                let AttrData::Integer { ty, value } = &self.ctx[*attr] else { return None };
                Some(resized(value, !self.ctx.is_unsigned(*ty), width).into_owned())
            }
            _ => None,
        }
    }

    /// The result of an op on plain numbers.
    fn folded(&self, name: &[u8], op: OpRef, ty: Type, values: &Values) -> Option<Constant> {
        let ctx = self.ctx;
        let operand = |position: usize| values.get(&op.operand(position)?);
        let int = |position: usize, signed: bool| {
            Some(self.number(operand(position)?, op.operand_type(position)?)?.to_bigint(signed))
        };
        let float = |position: usize| match *operand(position)? {
            Constant::Float(value) => Some(value),
            Constant::Attribute(attr) => {
                if let AttrData::Float(value) = ctx[attr] {
                    Some(value)
                } else {
                    None
                }
            }
            _ => None,
        };
        if name == b"select" {
            return operand(if int(0, false)?.is_zero() { 2 } else { 1 }).cloned();
        }
        let width = match ctx[ty] {
            TypeData::Integer { width, .. } => width,
            TypeData::Float(format) => {
                return Some(Constant::Float(match name {
                    b"fpext" | b"fptrunc" => float(0)?.convert(format, Rounding::NearestEven).0,
                    b"fneg" => Float::from_bits(format, float(0)?.bits() ^ 1 << (format.width() - 1)),
                    b"sitofp" | b"uitofp" => {
                        Float::from_f64(format, i32::try_from(int(0, name[0] == b's')?).ok()?.into())
                    }
                    _ => return None,
                }));
            }
            _ => return None,
        };
        let predicate = op.case("predicate").unwrap_or_default();
        let signed = matches!(name, b"sext" | b"sdiv" | b"srem" | b"ashr") || predicate.starts_with('s');
        let (left, right) = (int(0, signed)?, int(1, signed));
        let divisor = || right.clone().filter(|divisor| !divisor.is_zero());
        let shift = || u32::try_from(int(1, false)?).ok().filter(|&shift| shift < width);
        let result: BigInt = match name {
            b"trunc" | b"zext" | b"sext" => left,
            b"add" => left + right?,
            b"sub" => left - right?,
            b"mul" => left * right?,
            b"and" => left & right?,
            b"or" => left | right?,
            b"xor" => left ^ right?,
            b"sdiv" | b"udiv" => left / divisor()?,
            b"srem" | b"urem" => left % divisor()?,
            b"shl" => left << shift()?,
            b"lshr" | b"ashr" => left >> shift()?,
            b"icmp" => {
                let order = left.cmp(&right?);
                BigInt::from(match predicate.trim_start_matches(['s', 'u']) {
                    "eq" => order.is_eq(),
                    "ne" => order.is_ne(),
                    "lt" => order.is_lt(),
                    "le" => order.is_le(),
                    "gt" => order.is_gt(),
                    _ => order.is_ge(),
                })
            }
            _ => return None,
        };
        Some(Constant::Integer(Int::from_bigint(width, &result)))
    }

    /// Writes a value with its type.
    fn evaluated(&mut self, value: Value, values: &Values) {
        let ty = self.ctx.ir.type_of(value);
        put!(self, ty, " ");
        match values.get(&value) {
            Some(constant) => self.constant(constant, ty, values),
            None => self.fail("an initializer can use only values that it defines"),
        }
    }

    fn constant(&mut self, constant: &Constant, ty: Type, values: &Values) {
        match *constant {
            Constant::Blank(ZERO) => self.zero(ty),
            Constant::Blank(word) => put!(self, word),
            Constant::Attribute(attr) => self.attribute(attr, ty),
            Constant::Elements(attr, first) => self.elements(attr, Some(first), ty),
            Constant::Integer(ref value) => self.integer(value, true, ty),
            Constant::Float(value) => self.float(value, ty),
            Constant::Parts(ref parts) => Shape::of(self.ctx, ty).into_iter().for_each(|shape| {
                self.aggregate(shape, |writer, position, ty| writer.constant(&parts[position], ty, values));
            }),
            Constant::Expression(op) if self.has_room(0) => {
                with_stack(|| {
                    self.expression(self.ctx.op(op), ty, |writer, value| writer.evaluated(value, values))
                });
            }
            Constant::Expression(_) => {}
        }
    }

    /// Writes an op as a constant expression. `write` writes an operand with its type.
    pub(super) fn expression(&mut self, op: OpRef, ty: Type, mut write: impl FnMut(&mut Self, Value)) {
        let role = self.role(op);
        match role {
            Role::Known(known) => return self.known(known, op, ty),
            Role::Address => {
                let Some(offset) = self.offset(op) else { return self.address(op, ["(", ")"], write) };
                put!(self, offset.flags, "(i8, ");
                write(self, offset.base);
                return put!(self, ", i", offset.index_width, " ", offset.bytes, ")");
            }
            _ => put!(self, &op.name()["llvm.".len()..], " ("),
        }
        self.list(op.ctx.ir.used(op.data().operands()), write);
        match role {
            Role::Cast => put!(self, " to ", ty),
            Role::Shuffle => self.mask(op, ty),
            _ => {}
        }
        put!(self, ")");
    }
}
