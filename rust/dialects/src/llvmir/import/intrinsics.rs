//! Calls of intrinsics, which become the op that stands for one, or else `llvm.call_intrinsic`.

use std::rc::Rc;

use nvvmcore::Result;
use nvvmcore::intern::{Attr, AttrData, Str};
use nvvmcore::ir::{Block, Blueprint};
use nvvmcore::schema::{Arity, Literal};
use serde::Deserialize;
use smallvec::SmallVec;

use super::Importer;
use super::calls::{Call, Passed};
use super::constants::Operand;
use super::metadata::Md;

/// How the call of an intrinsic maps to an op. The arguments that are not named here are its operands.
#[derive(Debug, Deserialize)]
pub struct IntrinsicOp {
    pub op: String,
    /// The attributes that the call takes as constants or as metadata, with their positions in it.
    pub immediates: Vec<(String, usize)>,
    /// The position of the pointer whose `align` is the op's `alignment`.
    pub aligned_argument: Option<usize>,
    /// The attribute that takes the `range` of the result.
    pub range: Option<String>,
}

impl<'a> Importer<'a> {
    pub(super) fn intrinsic_call(
        &mut self,
        symbol: Str,
        mut call: Call<'a>,
        block: Block,
    ) -> Result<Option<Blueprint>> {
        if let Some(kind) = self.ctx[symbol].strip_prefix(b"llvm.dbg.").map(<[u8]>::to_vec) {
            return self.debug_intrinsic(&kind, &call.arguments, block).map(|()| None);
        }
        let known = match self.intrinsics.get(&symbol) {
            Some(known) => known.clone(),
            None => {
                let found = (self.options.intrinsic_op)(&self.ctx.text(symbol))?.map(Rc::new);
                self.intrinsics.entry(symbol).or_insert(found).clone()
            }
        };
        let mut op = match known.map(|known| self.intrinsic_op(&known, &mut call)).transpose()?.flatten() {
            Some(op) => op,
            None => {
                let (mut op, name) = (self.op("call_intrinsic")?, self.ctx.string_attr(symbol));
                op.set(self.ctx, "intrin", name);
                let arguments = self.argument_values(&call.arguments);
                op.push_field(arguments.map_err(|error| error.about(self.ctx.text(symbol)))?);
                op
            }
        };
        self.finish_call(&mut op, call).map(|()| Some(op))
    }

    /// The op with its operands and immediates. `None` if the call does not fit it, as one from another
    /// release of LLVM may not.
    fn intrinsic_op(&mut self, known: &IntrinsicOp, call: &mut Call<'a>) -> Result<Option<Blueprint>> {
        let kind = self.ctx.kind(known.op.as_bytes())?;
        let (mut op, layout) = (Blueprint::new(self.ctx, kind, self.loc), self.ctx[kind].layout);
        let is_operand =
            |&(position, _): &(usize, &Passed)| known.immediates.iter().all(|named| named.1 != position);
        let operands: SmallVec<[Passed; 8]> =
            call.arguments.iter().enumerate().filter(is_operand).map(|(_, &passed)| passed).collect();

        let fields = layout.operands().iter().filter(|field| field.group_sizes.is_none());
        let takes_more =
            fields.clone().any(|field| field.arity == Arity::Variadic) && known.aligned_argument.is_none();
        let fits = (operands.len() == fields.count() || takes_more)
            && layout.results().len() == usize::from(call.result.is_some())
            && (call.bundles.is_empty() || self.field(&op, "op_bundle_sizes").is_some());
        if !fits {
            return Ok(None);
        }
        for (name, position) in &known.immediates {
            let value = match call.arguments.get(*position) {
                Some(&Passed::Operand(Operand::Attr(attr, _))) => Literal::Attr(attr),
                Some(&Passed::Metadata(Md::Text(text))) => {
                    // Such as "round.dynamic": the case is what follows the dot.
                    super::making::text(
                        self.ctx[text].rsplit(|&byte| byte == b'.').next().unwrap_or_default(),
                    )
                }
                Some(&Passed::Metadata(list)) => match self.alias_scopes(list)?.as_deref() {
                    Some(&[scope]) => Literal::Attr(scope),
                    _ => return Ok(None),
                },
                _ => return Ok(None),
            };
            let value = match (self.field(&op, name), value) {
                (Some((_, field)), Literal::Attr(attr)) if !field.constraint.allows(self.ctx, attr) => {
                    let Some(number) = self.ctx.as_i64(attr) else { return Ok(None) };
                    Literal::Int(number)
                }
                (_, value) => value,
            };
            self.set(&mut op, name, value)?;
        }
        if let Some(pointer) = known.aligned_argument.and_then(|position| call.arg_attrs.get_mut(position)) {
            let bytes = self.take_entry(pointer, b"llvm.align")?.and_then(|bytes| self.ctx.as_i64(bytes));
            self.set(&mut op, "alignment", Literal::Int(bytes.unwrap_or(1)))?;
        }
        if let Some(field) = &known.range {
            let range = self.take_entry(&mut call.res_attrs, b"llvm.range")?;
            op.set(self.ctx, field.as_str(), range);
        }
        op.operands = self.argument_values(&operands)?;
        Ok(Some(op))
    }

    /// Removes a name from a dictionary, and gives its value.
    pub(super) fn take_entry(&mut self, dictionary: &mut Attr, name: &[u8]) -> Result<Option<Attr>> {
        let Some(entries) = self.ctx.as_dict(*dictionary) else { return Ok(None) };
        let value = self.ctx.lookup(entries, name);
        if value.is_some() {
            let rest = self.ctx.with_entry(entries, name, None);
            *dictionary = self.ctx.attr(AttrData::Dict(rest))?;
        }
        Ok(value)
    }
}
