//! One op that becomes one other op, with the same operands and successors.

use hashbrown::HashMap;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, AttrData, Container, Type, TypeData};
use nvvmcore::ir::{Block, Blueprint, FieldKey, NewOp, Op, Value};
use nvvmcore::num::Signedness;
use nvvmcore::recipes::Head;
use nvvmcore::schema::{AttrField, Literal};
use nvvmcore::{Context, Result};
use serde::Deserialize;
use smallvec::SmallVec;

use super::emit::carry_attributes;
use super::{Lowering, Outcome};
use crate::llvm::types::is_compatible_outer;

#[derive(Deserialize)]
pub struct Direct {
    target: String,
    /// The declared attributes that have another name on the target, or with none may be lost.
    renamed: Vec<(String, Option<String>)>,
    /// The cases of enums that the target spells otherwise.
    cases: Vec<(String, String)>,
    /// The values of attributes that only the target has.
    fixed: Vec<(String, Literal)>,
    /// Whether the op only hands its values on, so that it does not matter how LLVM holds them.
    any_type: bool,
}

/// What each rule, by its address, makes of each head.
#[derive(Default)]
pub(crate) struct Plans(HashMap<(usize, Head), Option<Head>>);

/// Whether LLVM's ops would see the values of a type as what they are, and not as bits or as a descriptor.
#[inline]
fn is_computable(ctx: &Context, ty: Type) -> bool {
    match ctx[ty] {
        TypeData::Vector { element, .. } => is_computable(ctx, element),
        TypeData::Float(_) => is_compatible_outer(ctx, ty),
        TypeData::MemRef { .. } | TypeData::Complex(_) => false,
        _ => true,
    }
}

impl Direct {
    pub(super) fn apply(
        &self,
        lowering: &mut Lowering,
        op: Op,
        operands: &[Value],
        results: &[Type],
    ) -> Outcome {
        let source = lowering.ctx.op(op);
        if !self.any_type && !source.all_types().all(|ty| is_computable(source.ctx, ty)) {
            return Ok(None);
        }
        require!(
            source.data().regions.is_empty(),
            "it has regions, so it cannot become {} one to one",
            self.target
        );
        let has_rows = source.all_operand_types().next().filter(|_| !results.is_empty()).is_some_and(
            |ty| matches!(source.ctx[ty], TypeData::Vector { shape, .. } if source.ctx[shape].len() > 1),
        );
        let successors: SmallVec<[Block; 2]> = source.ctx.ir.successors(op).collect();
        let key =
            (std::ptr::from_ref(self).addr(), (source.data().kind, source.data().props, source.data().attrs));
        let plan = match lowering.plans.0.get(&key) {
            Some(&known) => known,
            None => {
                let plan = self.plan(lowering.ctx, op)?;
                *lowering.plans.0.entry(key).or_insert(plan)
            }
        };
        let Some(head @ (kind, props, attrs)) = plan else { return Ok(None) };
        if has_rows {
            return lowering.traced(None, op, head, false);
        }

        for &block in &successors {
            if !lowering.can_convert_block(block)? {
                return Ok(None);
            }
        }
        let (loc, successors) = (lowering.loc, &successors[..]);
        let new = NewOp { kind, loc, props, attrs, operands, successors, results, regions: 0 };
        let new = lowering.ctx.ir.create_op(new);
        lowering.place(new);
        successors.iter().try_for_each(|&block| lowering.convert_block(block))?;
        Ok(Some(lowering.results_of(new)))
    }

    /// `None` if the op says something that the target cannot.
    fn plan(&self, ctx: &mut Context, op: Op) -> Result<Option<Head>> {
        let kind = ctx.kind(self.target.as_bytes())?;
        let (mut blueprint, fields) =
            (Blueprint::new(ctx, kind, ctx.ir[op].loc), &ctx[kind].layout.attributes);
        for (slot, from) in ctx.op(op).layout().attributes.iter().enumerate() {
            let Some(value) = ctx.op(op).attr(slot) else { continue };
            let renamed = self.renamed.iter().find(|renamed| renamed.0 == from.name);
            let Some(name) = renamed.map_or(Some(&from.name), |renamed| renamed.1.as_ref()) else { continue };
            match FieldKey::find(name.as_str(), fields) {
                Some(slot) => match self.carry(ctx, from, &fields[slot], value)? {
                    Some(value) => blueprint.set(ctx, slot, value),
                    None => return Ok(None),
                },
                None if from.default(ctx)? == Some(value) => {}
                None => return Ok(None),
            }
        }
        for (name, value) in &self.fixed {
            let Some(slot) = FieldKey::find(name.as_str(), fields) else {
                refuse!("{} has no attribute `{name}`", self.target)
            };
            let value = fields[slot].build(ctx, value)?;
            blueprint.set(ctx, slot, value);
        }
        carry_attributes(ctx, op, &mut blueprint, &[])?;
        let slots: Vec<_> = (0..fields.len()).map(|slot| blueprint.get(ctx, slot)).collect();
        Ok(Some((kind, ctx.slots(&slots), blueprint.attrs)))
    }

    /// Enums and flags carry over by their spellings, and integer elements lose their signs.
    fn carry(
        &self,
        ctx: &mut Context,
        from: &'static AttrField,
        to: &'static AttrField,
        value: Attr,
    ) -> Result<Option<Attr>> {
        if let (Some(old), Some(new), Some(case)) =
            (from.constraint.enum_schema(ctx), to.constraint.enum_schema(ctx), ctx.as_enum(value))
        {
            let respelled = |word: &'static str| {
                self.cases.iter().find(|case| case.0 == word).map_or(word, |case| case.1.as_str())
            };
            let case =
                old.words(case).try_fold(0, |all, word| Some(all | new.value(respelled(word).as_bytes())?));
            return case.map_or(Ok(None), |case| to.build(ctx, &Literal::Int(case as i64)));
        }
        let shaped = ctx.attr_type(value).and_then(|ty| ctx.shaped(ty));
        if shaped.is_some_and(|shaped| shaped.container == Container::MemRef) {
            return Ok(None);
        } else if let AttrData::Dense { ty, values } = &ctx[value]
            && let TypeData::Integer { width, signedness: Signedness::Signed | Signedness::Unsigned } =
                ctx[ctx.element_or_self(*ty)]
        {
            let (ty, values, element) = (*ty, values.clone(), ctx.integer_type(width, Signedness::Signless)?);
            let ty = ctx.with_element(ty, element)?;
            return ctx.attr(AttrData::Dense { ty, values }).map(Some);
        }
        Ok(to.constraint.allows(ctx, value).then_some(value))
    }
}
