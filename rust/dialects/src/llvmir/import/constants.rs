//! Operands. A constant becomes an op only when a value is needed, once in each function, at its top.

use hashbrown::HashMap;
use nvvmcore::Result;
use nvvmcore::diagnostic::{count, refuse, require};
use nvvmcore::intern::dense::{DenseValues, Packed};
use nvvmcore::intern::{Attr, AttrData, Slots, Str, Type, TypeData};
use nvvmcore::ir::{Block, Blueprint, Op, OpKind, Value};
use nvvmcore::limits::MAX_IMPORTED_BYTES;
use nvvmcore::schema::Literal;
use smallvec::SmallVec;

use super::Importer;
use super::cursor::Name;
use crate::llvm::types::LlvmType;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Blank {
    Zero,
    Undef,
    Poison,
    NoToken,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Operand {
    /// A local value, or a constant that had to be computed by ops.
    Value(Value),
    /// A number, a string, or an array or vector of numbers.
    Attr(Attr, Type),
    Blank(Blank, Type),
    Global(Str, Type),
}

/// An op, its properties, its result type and its operands.
type Computation = (OpKind, Slots, Type, SmallVec<[Value; 4]>);

/// The constants of one function or initializer.
pub struct Pool {
    block: Block,
    last: Option<Op>,
    leaves: HashMap<Operand, Value>,
    computed: HashMap<Computation, Value>,
}

impl Pool {
    pub fn new(block: Block) -> Self {
        Self { block, last: None, leaves: HashMap::new(), computed: HashMap::new() }
    }
}

impl Importer<'_> {
    /// The symbol that `@name` stands for.
    pub(super) fn symbol(&mut self) -> Result<Str> {
        Ok(match self.name(b'@')? {
            Name::Text(text) => self.ctx.str(&text),
            Name::Number(number) => {
                let next = self.nameless.len();
                // No name in the text may start as theirs do.
                while next == 0 && memchr::memmem::find(self.src, self.nameless_stem.as_bytes()).is_some() {
                    self.nameless_stem = self.nameless_stem.repeat(2);
                }
                let position = self.nameless.entry(number).or_insert(next);
                self.ctx.str(format!("{}{position}", self.nameless_stem).as_bytes())
            }
        })
    }

    pub(super) fn type_of(&self, operand: Operand) -> Type {
        match operand {
            Operand::Value(value) => self.ctx.ir.type_of(value),
            Operand::Attr(_, ty) | Operand::Blank(_, ty) | Operand::Global(_, ty) => ty,
        }
    }

    #[inline]
    pub(super) fn typed_operand(&mut self) -> Result<Operand> {
        let ty = self.ty()?;
        self.operand(ty)
    }

    #[inline]
    pub(super) fn typed_value(&mut self) -> Result<Value> {
        let ty = self.ty()?;
        self.value(ty)
    }

    #[inline]
    pub(super) fn value(&mut self, ty: Type) -> Result<Value> {
        let operand = self.operand(ty)?;
        self.materialize(operand)
    }

    #[inline]
    pub(super) fn operand(&mut self, ty: Type) -> Result<Operand> {
        match self.peek() {
            b'%' => self.local(ty).map(Operand::Value),
            b'@' => self.symbol().map(|symbol| Operand::Global(symbol, ty)),
            b'[' | b'<' | b'{' => self.nested(|this| this.aggregate(ty)),
            b'a'..=b'z' => self.nested(|this| this.keyword_constant(ty)),
            _ => self.number(ty).map(|number| Operand::Attr(number, ty)),
        }
    }

    fn keyword_constant(&mut self, ty: Type) -> Result<Operand> {
        let (start, word) = (self.at, self.peek_word());
        self.skip(word);
        let operand = match word {
            b"zeroinitializer" if self.ctx.scalar(ty).is_some() => {
                Operand::Attr(Literal::Int(0).to_number(self.ctx, ty)?, ty)
            }
            b"zeroinitializer" => Operand::Blank(Blank::Zero, ty),
            b"null" if matches!(LlvmType::of(self.ctx, ty), LlvmType::Pointer { .. }) => {
                Operand::Blank(Blank::Zero, ty)
            }
            b"undef" => Operand::Blank(Blank::Undef, ty),
            b"poison" => Operand::Blank(Blank::Poison, ty),
            b"none" => Operand::Blank(Blank::NoToken, ty),
            b"c" => self.string().map(|bytes| Operand::Attr(self.string_attr(&bytes), ty))?,
            b"splat" => self.within(b"()", Self::typed_operand).and_then(|lane| self.splat(lane, ty))?,
            b"blockaddress" => self.within(b"()", |this| this.block_address(ty))?,
            b"dso_local_equivalent" => {
                let (function, mut op) = (self.symbol()?, self.op_giving(word, &[], ty)?);
                let function = self.symbol_attr(function);
                self.set(&mut op, "function_name", function)?;
                Operand::Value(self.pooled(op)?)
            }
            b"no_cfi" | b"ptrauth" => {
                return super::unrepresentable(format_args!("`{}`", word.escape_ascii()));
            }
            _ => match self.constant_expression(word)? {
                Some(operand) => operand,
                None => {
                    self.at = start;
                    Operand::Attr(self.number(ty)?, ty)
                }
            },
        };
        self.check_type(operand, ty).map(|()| operand)
    }

    fn check_type(&self, constant: Operand, ty: Type) -> Result {
        let given = self.type_of(constant);
        require!(
            given == ty,
            "a constant of {} stands where {} is needed",
            self.ctx.show(given),
            self.ctx.show(ty)
        );
        Ok(())
    }

    fn block_address(&mut self, ty: Type) -> Result<Operand> {
        let function = self.symbol()?;
        self.expect(b',')?;
        let (block, next) = (self.name(b'%')?, self.block_tags.len());
        let tag = self.block_tags.entry((function, block)).or_insert((next, self.loc)).0;
        let parts = [("function", self.symbol_attr(function)), ("tag", Literal::Int(tag as i64))];
        let (address, mut op) =
            (self.attr("llvm.blockaddress", parts)?, self.op_giving("blockaddress", &[], ty)?);
        op.set(self.ctx, "block_addr", address);
        self.pooled(op).map(Operand::Value)
    }

    fn splat(&mut self, lane: Operand, ty: Type) -> Result<Operand> {
        let TypeData::Vector { element, .. } = self.ctx[ty] else {
            refuse!("`splat` makes a vector, not {}", self.ctx.show(ty))
        };
        self.check_type(lane, element)?;
        match lane {
            Operand::Attr(number, _) => Ok(Operand::Attr(self.packed(ty, &[number])?, ty)),
            Operand::Blank(blank, _) => Ok(Operand::Blank(blank, ty)),
            _ => {
                let first = self.inserted(ty, &[lane])?;
                let (mask, mut op) =
                    (self.repeated_mask(ty, 0)?, self.op_giving("shufflevector", &[first; 2], ty)?);
                op.set(self.ctx, "mask", mask);
                self.pooled(op).map(Operand::Value)
            }
        }
    }

    /// The parts of a struct, array or vector of type `ty`, each as `read` makes it of its type.
    pub(super) fn parts<T>(
        &mut self,
        ty: Type,
        mut read: impl FnMut(&mut Self, Type) -> Result<T>,
    ) -> Result<Vec<T>> {
        let (marks, packed) = match (self.ctx[ty], LlvmType::of(self.ctx, ty)) {
            (TypeData::Vector { .. }, _) => (b"<>", false),
            (_, LlvmType::Array { .. }) => (b"[]", false),
            (_, LlvmType::Struct(parts)) => (b"{}", parts.packed),
            _ => return Err(self.expected(format!("a value of {}", self.ctx.show(ty)))),
        };
        let mut parts = Vec::new();
        let mut all = |this: &mut Self| {
            this.list(marks, |this| {
                let (given, wanted) = (this.ty()?, this.part(ty, parts.len()).1);
                let show = |ty: Type| this.ctx.show(ty);
                require!(
                    wanted == Some(given),
                    "part {} of {} cannot be {}",
                    parts.len(),
                    show(ty),
                    show(given)
                );
                read(this, given).map(|part| parts.push(part))
            })
        };
        if packed {
            self.within(b"<>", all)?
        } else {
            all(self)?
        }
        let wanted = self.part(ty, 0).0 as usize;
        require!(
            wanted == parts.len(),
            "{} has {}, not {}",
            self.ctx.show(ty),
            count(wanted, "part"),
            parts.len()
        );
        Ok(parts)
    }

    fn aggregate(&mut self, ty: Type) -> Result<Operand> {
        let parts = self.parts(ty, Self::operand)?;
        if parts.iter().all(|part| matches!(part, Operand::Blank(Blank::Zero, _))) {
            return Ok(Operand::Blank(Blank::Zero, ty));
        }
        match self.dense(ty, &parts)? {
            Some(dense) => Ok(Operand::Attr(dense, ty)),
            None => self.inserted(ty, &parts).map(Operand::Value),
        }
    }

    /// A few characters can stand for a long mask or a wide integer, so the module has one budget for them.
    pub(super) fn count_bytes(&mut self, bytes: usize) -> Result {
        self.constant_bytes = self.constant_bytes.saturating_add(bytes);
        require!(
            self.constant_bytes <= MAX_IMPORTED_BYTES + 4 * self.src.len(),
            "written out, the masks and constants of this module go past the limit of {MAX_IMPORTED_BYTES} bytes"
        );
        Ok(())
    }

    fn packed(&mut self, ty: Type, numbers: &[Attr]) -> Result<Attr> {
        if let Some(AttrData::Integer { value, .. }) = numbers.first().map(|&first| &self.ctx[first]) {
            self.count_bytes(numbers.len() * value.width().div_ceil(8) as usize)?;
        }
        self.ctx.dense_from_attrs(ty, numbers)
    }

    /// One attribute for a vector of numbers, or for an array of numbers or of such arrays.
    fn dense(&mut self, ty: Type, parts: &[Operand]) -> Result<Option<Attr>> {
        let attrs =
            parts.iter().map(|part| if let Operand::Attr(attr, _) = part { Some(*attr) } else { None });
        let Some(attrs) = attrs.collect::<Option<Vec<_>>>() else { return Ok(None) };
        if let TypeData::Vector { .. } = self.ctx[ty] {
            return self.packed(ty, &attrs).map(Some);
        }
        let (mut shape, mut element) = (Vec::new(), ty);
        while let LlvmType::Array { length, element: inner } = LlvmType::of(self.ctx, element) {
            shape.push(length as i64);
            element = inner;
        }
        let Some(scalar) = self.ctx.scalar(element) else { return Ok(None) };
        let tensor = TypeData::Tensor { shape: Some(self.ctx.dims(&shape)), element, encoding: None };
        let tensor = self.ctx.ty(tensor)?;
        if shape.len() == 1 {
            return self.packed(tensor, &attrs).map(Some);
        }
        let mut bytes = Vec::new();
        for row in attrs {
            let AttrData::Dense { values, .. } = &self.ctx[row] else { return Ok(None) };
            let DenseValues::Scalars(packed) = &values.values else { return Ok(None) };
            let copies: i64 = if values.splat { shape[1..].iter().product() } else { 1 };
            let start = bytes.len();
            (0..copies).for_each(|_| bytes.extend_from_slice(packed.bytes()));
            self.count_bytes(bytes.len() - start)?;
        }
        Packed::from_bytes(scalar, bytes)
            .map(|values| self.ctx.dense_from_scalars(tensor, values))
            .transpose()
    }

    /// A struct, array or vector that is put together one part after another.
    fn inserted(&mut self, ty: Type, parts: &[Operand]) -> Result<Value> {
        let mut whole = self.materialize(Operand::Blank(Blank::Undef, ty))?;
        for (position, &part) in (0..).zip(parts) {
            let part = self.materialize(part)?;
            let op = if let TypeData::Vector { .. } = self.ctx[ty] {
                let lane = self.i32_value(position)?;
                self.op_giving("insertelement", &[whole, part, lane], ty)?
            } else {
                let mut op = self.op_giving("insertvalue", &[whole, part], ty)?;
                let position = self.ctx.dense_array_attr(Type::I64, [position]);
                op.set(self.ctx, "position", position);
                op
            };
            whole = self.pooled(op)?;
        }
        Ok(whole)
    }

    pub(super) fn i32_value(&mut self, number: i64) -> Result<Value> {
        let number = self.ctx.int_attr(Type::I32, number);
        self.materialize(Operand::Attr(number, Type::I32))
    }

    /// The integer that an operand is, or that all of its lanes are.
    pub(super) fn as_integer(&mut self, operand: Operand) -> Option<i64> {
        match operand {
            Operand::Attr(attr, _) if matches!(self.ctx[attr], AttrData::Dense { .. }) => {
                self.ctx.splat_value(attr).ok().and_then(|lane| self.ctx.as_i64(lane))
            }
            Operand::Attr(attr, _) => self.ctx.as_i64(attr),
            Operand::Blank(Blank::Zero, _) => Some(0),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn materialize(&mut self, operand: Operand) -> Result<Value> {
        match operand {
            Operand::Value(value) => Ok(value),
            _ => self.constants.leaves.get(&operand).copied().map_or_else(|| self.make_leaf(operand), Ok),
        }
    }

    fn make_leaf(&mut self, operand: Operand) -> Result<Value> {
        let (name, attr) = match operand {
            Operand::Value(value) => return Ok(value),
            Operand::Attr(attr, _) => ("mlir.constant", Some(attr)),
            Operand::Global(symbol, _) => ("mlir.addressof", Some(self.ctx.symbol_ref_attr(&[symbol]))),
            Operand::Blank(Blank::Zero, _) => ("mlir.zero", None),
            Operand::Blank(Blank::Undef, _) => ("mlir.undef", None),
            Operand::Blank(Blank::Poison, _) => ("mlir.poison", None),
            Operand::Blank(Blank::NoToken, _) => ("mlir.none", None),
        };
        let mut op = self.op_giving(name, &[], self.type_of(operand))?;
        op.set(self.ctx, 0, attr);
        let op = op.create(self.ctx)?;
        let value = self.hoist(op);
        self.constants.leaves.insert(operand, value);
        Ok(value)
    }

    /// The result of an op on constants, which is made unless the pool has its like.
    pub(super) fn pooled(&mut self, mut op: Blueprint) -> Result<Value> {
        let made = op.create(self.ctx)?;
        let ty = self.ctx.op(made).all_result_types().next().unwrap_or(Type::NONE);
        let key = (op.kind, self.ctx.ir[made].props, ty, SmallVec::from_slice(&op.operands));
        if let Some(&known) = self.constants.computed.get(&key) {
            self.ctx.ir.erase_op(made);
            return Ok(known);
        }
        let value = self.hoist(made);
        self.constants.computed.insert(key, value);
        Ok(value)
    }

    fn hoist(&mut self, op: Op) -> Value {
        let (ir, pool) = (&mut self.ctx.ir, &mut self.constants);
        let next = pool.last.replace(op).map_or(ir[pool.block].first, |last| ir[last].next);
        ir.insert_op(op, pool.block, next);
        self.locate(op, None);
        self.result(op).expect("every op of a constant has a result")
    }

    /// Forgets the constants so far, and gives the block that holds their ops.
    pub(super) fn take_scratch(&mut self) -> Block {
        let fresh = self.ctx.ir.create_block();
        self.constants = Pool::new(fresh);
        std::mem::replace(&mut self.scratch, fresh)
    }
}
