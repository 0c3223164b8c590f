//! Making ops and attributes by the names that their definitions give their fields.

use nvvmcore::Result;
use nvvmcore::diagnostic::refuse;
use nvvmcore::intern::{Attr, AttrData, Str, Type};
use nvvmcore::ir::{Block, Blueprint, FieldKey, Op, Value};
use nvvmcore::schema::{AttrField, DataKind, DataSchema, Literal};
use smallvec::{SmallVec, smallvec};

use super::Importer;

pub fn text(bytes: impl AsRef<[u8]>) -> Literal {
    Literal::Bytes(bytes.as_ref().into())
}

pub fn attrs(items: impl IntoIterator<Item = Attr>) -> Literal {
    Literal::List(items.into_iter().map(Literal::Attr).collect())
}

impl Importer<'_> {
    /// An op of the llvm dialect, by its name less `llvm.`.
    #[inline]
    pub(super) fn op(&mut self, name: impl AsRef<[u8]>) -> Result<Blueprint> {
        let mut full = SmallVec::<[u8; 32]>::from_slice(b"llvm.");
        full.extend_from_slice(name.as_ref());
        let kind = self.ctx.kind(&full)?;
        Ok(Blueprint::new(self.ctx, kind, self.loc))
    }

    /// The same, with its operands and its one result.
    #[inline]
    pub(super) fn op_giving(
        &mut self,
        name: impl AsRef<[u8]>,
        operands: &[Value],
        ty: Type,
    ) -> Result<Blueprint> {
        let mut op = self.op(name)?;
        op.operands.extend_from_slice(operands);
        op.results = Some(smallvec![ty]);
        Ok(op)
    }

    pub(super) fn field(&self, op: &Blueprint, name: &str) -> Option<(usize, &'static AttrField)> {
        let fields = &self.ctx[op.kind].layout.attributes;
        FieldKey::find(name, fields).map(|slot| (slot, &fields[slot]))
    }

    /// Sets a declared attribute, and says whether the op has one of that name.
    pub(super) fn offer(&mut self, op: &mut Blueprint, name: &str, value: Literal) -> Result<bool> {
        let Some((slot, field)) = self.field(op, name) else { return Ok(false) };
        let value = field.build(self.ctx, &value)?;
        op.set(self.ctx, slot, value);
        Ok(true)
    }

    pub(super) fn set(&mut self, op: &mut Blueprint, name: &str, value: Literal) -> Result {
        match self.offer(op, name, value)? {
            true => Ok(()),
            false => refuse!("{} has no `{name}`", self.ctx.text(self.ctx[op.kind].name)),
        }
    }

    /// Sets a unit attribute if a keyword comes next.
    #[inline]
    pub(super) fn keyword_flag(&mut self, op: &mut Blueprint, keyword: &str, name: &str) {
        if self.eat_word(keyword) {
            op.set(self.ctx, name, Attr::UNIT);
        }
    }

    #[inline]
    pub(super) fn append(&mut self, op: &mut Blueprint, block: Block) -> Result<Op> {
        let op = op.create(self.ctx)?;
        self.ctx.ir.insert_op(op, block, None);
        Ok(op)
    }

    pub(super) fn result(&self, op: Op) -> Option<Value> {
        self.ctx.ir[op].results.iter().next()
    }

    pub(super) fn attr_schema(&self, name: &str) -> Result<&'static DataSchema> {
        self.ctx.registry().required(DataKind::Attribute, name)
    }

    /// The attribute with a full name and some of its parameters.
    pub(super) fn attr<'n>(
        &mut self,
        name: &str,
        parameters: impl IntoIterator<Item = (&'n str, Literal)>,
    ) -> Result<Attr> {
        let schema = self.attr_schema(name)?;
        let mut values = vec![Literal::None; schema.layout.attributes.len()];
        for (parameter, value) in parameters {
            let Some(slot) = FieldKey::find(parameter, &schema.layout.attributes) else {
                refuse!("{schema} has no `{parameter}`")
            };
            values[slot] = value;
        }
        let defined = schema.build(self.ctx, &values)?;
        self.ctx.attr(AttrData::Defined(defined))
    }

    pub(super) fn string_attr(&mut self, bytes: &[u8]) -> Attr {
        let string = self.ctx.str(bytes);
        self.ctx.string_attr(string)
    }

    pub(super) fn symbol_attr(&mut self, symbol: Str) -> Literal {
        Literal::Attr(self.ctx.symbol_ref_attr(&[symbol]))
    }
}
