//! Whether an op's types are those that follow from its other fields.

use std::sync::Arc;

use super::signature::role;
use crate::diagnostic::refuse;
use crate::intern::{Transfer, Transferred, Type};
use crate::ir::OpRef;
use crate::schema::{Known, Layout, TypeRule, Types};
use crate::{Context, Result};

/// Where rules make their types, since the verifier only reads its context.
pub(super) struct Scratch {
    ctx: Context,
    transferred: Transferred,
}

impl Scratch {
    fn beside(ctx: &Context) -> Box<Self> {
        let mut ctx = Context::new(Arc::clone(&ctx.registry));
        ctx.allow_unregistered = true;
        Box::new(Self { transferred: Transferred::after(&ctx), ctx })
    }
}

pub(super) fn check_rules(op: OpRef, scratch: &mut Option<Box<Scratch>>) -> Result {
    let layout = op.layout();
    for (index, field) in layout.values.iter().enumerate() {
        let Some(rule) = &field.rule else { continue };
        let Some(mut known) = rule.sources(|source| op.field_types(source).next(), op.slots()) else {
            continue;
        };
        let mut actual: Types = op.field_types(index).collect();
        if !rule.makes_types() {
            compare(op.ctx, layout, index, rule, &TypeRule::named_by(op.ctx, &known)?, &actual)?;
            continue;
        }
        let Scratch { ctx, transferred } = &mut **scratch.get_or_insert_with(|| Scratch::beside(op.ctx));
        let mut transfer = Transfer::new(op.ctx, ctx, transferred);
        actual.iter_mut().for_each(|ty| *ty = transfer.ty(*ty));
        for source in &mut known {
            match source {
                Known::Type(ty) => *ty = transfer.ty(*ty),
                Known::Attr(attr) => *attr = transfer.attr(*attr),
            }
        }
        let wanted = rule.apply(ctx, &known)?;
        compare(ctx, layout, index, rule, &wanted, &actual)?;
    }
    Ok(())
}

fn compare(
    ctx: &Context,
    layout: &Layout,
    index: usize,
    rule: &TypeRule,
    wanted: &[Type],
    actual: &[Type],
) -> Result {
    let accepts = |&ty: &Type| wanted.first().is_some_and(|&wanted| rule.accepts(ctx, wanted, ty));
    if if rule.repeats() { actual.iter().all(accepts) } else { actual == wanted } {
        return Ok(());
    }
    let (wanted, actual) = match (wanted, actual) {
        (&[wanted], &[actual]) => (ctx.show(wanted), ctx.show(actual)),
        _ => (ctx.show_types(wanted.iter().copied()), ctx.show_types(actual.iter().copied())),
    };
    refuse!("going by {}, {} must be {wanted}, not {actual}", rule.describe(layout), role(layout, index))
}
