//! Making an op field by field, as builders, rewrites and importers do.

use smallvec::SmallVec;

use super::{Block, FieldKey, NewOp, Op, OpKind, Value};
use crate::diagnostic::{refuse, require};
use crate::intern::{Attr, Entries, Loc, Slots, Type};
use crate::schema::{Arity, Layout, Traits, Types, share};
use crate::{Context, Result};

/// An op that is about to be made. Defaults, the sizes of fields and result types are filled in.
pub struct Blueprint {
    pub kind: OpKind,
    pub loc: Loc,
    pub attrs: Entries,
    pub operands: SmallVec<[Value; 8]>,
    /// How many of `operands` each field has. It may be left empty unless several fields vary.
    pub operand_sizes: SmallVec<[usize; 8]>,
    /// `None` to infer them.
    pub results: Option<Types>,
    pub result_sizes: SmallVec<[usize; 2]>,
    pub successors: SmallVec<[Block; 2]>,
    pub regions: usize,
    layout: &'static Layout,
    /// The slots, while `edited` is empty.
    props: Slots,
    edited: SmallVec<[Option<Attr>; 16]>,
}

impl Blueprint {
    #[inline]
    pub fn new(ctx: &Context, kind: OpKind, loc: Loc) -> Self {
        let (layout, props) = (ctx[kind].layout, ctx[kind].defaults);
        let (operands, operand_sizes, results, result_sizes, successors, edited) = Default::default();
        let (attrs, regions) = (Entries::EMPTY, layout.fixed_regions());
        Self {
            kind,
            loc,
            attrs,
            operands,
            operand_sizes,
            results,
            result_sizes,
            successors,
            regions,
            layout,
            props,
            edited,
        }
    }

    /// Gives the next operand field its values.
    #[inline]
    pub fn push_field(&mut self, values: impl IntoIterator<Item = Value>) {
        let before = self.operands.len();
        self.operands.extend(values);
        self.operand_sizes.push(self.operands.len() - before);
    }

    pub fn get(&self, ctx: &Context, key: impl FieldKey) -> Option<Attr> {
        let slot = key.find(&self.layout.attributes)?;
        if self.edited.is_empty() { ctx[self.props][slot] } else { self.edited[slot] }
    }

    /// Sets a declared attribute. `None` leaves it as it is, and so does a field that the op lacks.
    #[inline]
    pub fn set(&mut self, ctx: &Context, key: impl FieldKey, value: impl Into<Option<Attr>>) {
        if let (Some(slot), Some(value)) = (key.find(&self.layout.attributes), value.into()) {
            if self.edited.is_empty() {
                self.edited.extend_from_slice(&ctx[self.props]);
            }
            self.edited[slot] = Some(value);
        }
    }

    /// Sets any attribute: as a property if the op declares it.
    pub fn set_named(&mut self, ctx: &mut Context, name: &[u8], value: Attr) -> Result {
        match self.layout.attributes.iter().position(|field| field.name.as_bytes() == name) {
            Some(slot) => {
                let value = self.layout.attributes[slot].constraint.unwrapped(ctx, value)?;
                self.set(ctx, slot, value);
            }
            None => {
                require!(!name.is_empty(), "the name of an attribute cannot be empty");
                self.attrs = ctx.with_entry(self.attrs, name, Some(value));
            }
        }
        Ok(())
    }

    /// Makes the op, in no block. It is not verified.
    #[inline]
    pub fn create(&mut self, ctx: &mut Context) -> Result<Op> {
        let results = match self.results.take() {
            Some(results) => results,
            None => self.infer_results(ctx)?,
        };
        for (slot, results) in [(self.layout.operand_sizes, false), (self.layout.result_sizes, true)] {
            let sizes: &[usize] = if results { &self.result_sizes } else { &self.operand_sizes };
            if let Some(slot) = slot.filter(|&slot| !sizes.is_empty() && self.get(ctx, slot).is_none()) {
                let sizes = ctx.dense_array_attr(Type::I32, sizes.iter().map(|&size| size as i64));
                self.set(ctx, slot, sizes);
            }
        }
        let props = if self.edited.is_empty() { self.props } else { ctx.slots(&self.edited) };
        let Self { kind, loc, attrs, regions, .. } = *self;
        let (operands, successors) = (&self.operands[..], &self.successors[..]);
        Ok(ctx.ir.create_op(NewOp {
            kind,
            loc,
            props,
            attrs,
            operands,
            successors,
            results: &results,
            regions,
        }))
    }

    /// The result types that follow from the operands and attributes. Optional results are left out.
    pub fn infer_results(&self, ctx: &mut Context) -> Result<Types> {
        let (layout, Some(schema)) = (self.layout, ctx[self.kind].schema) else { return Ok(Types::new()) };
        let plan = &schema.result_inference;
        if layout.results().is_empty() {
            return Ok(Types::new());
        } else if let Some(&field) =
            plan.missing.iter().find(|&&field| layout.values[field].arity == Arity::One)
        {
            let value = self.get(ctx, "value").filter(|_| schema.traits.contains(Traits::CONSTANT_LIKE));
            return match value.and_then(|value| ctx.attr_type(value)) {
                Some(ty) => Ok(Types::from_slice(&[ty])),
                None => refuse!("the type of the result `{}` must be given", layout.values[field].name),
            };
        }

        let mut types = std::mem::take(&mut ctx.kinds.scratch_types);
        types.resize_with(types.len().max(layout.values.len()), Vec::new);
        types[..layout.values.len()].iter_mut().for_each(Vec::clear);
        let mut next = 0;
        for (field, list) in types.iter_mut().enumerate().take(layout.operand_fields) {
            let own = self.operand_sizes.get(field).map(|size| next..next + size);
            let own = own.unwrap_or_else(|| share(layout.operands(), field, self.operands.len()));
            next = own.end;
            list.extend(
                self.operands.get(own).unwrap_or_default().iter().map(|&value| ctx.ir.type_of(value)),
            );
        }
        let defaults = (plan.reads_attributes && self.edited.is_empty()).then(|| ctx[self.props].to_vec());
        let inferred =
            plan.run(ctx, self.kind, defaults.as_deref().unwrap_or(&self.edited), &mut types, |_| 1);
        let results = &types[layout.operand_fields..layout.values.len()];
        let unknown = layout
            .results()
            .iter()
            .zip(results)
            .find(|(field, list)| field.arity == Arity::One && list.is_empty());
        let (unknown, results) =
            (unknown.map(|(field, _)| &field.name), results.iter().flatten().copied().collect());
        ctx.kinds.scratch_types = types;
        inferred?;
        unknown.map_or(Ok(results), |name| {
            refuse!("the type of the result `{name}` follows from a field that is missing")
        })
    }
}
