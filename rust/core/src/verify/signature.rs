//! The checks that depend only on an op's signature: its kind, attributes and types.
//!
//! Those that have passed are remembered, so most ops cost one comparison here however elaborate their checks are.

use super::Verifier;
use super::rules::check_rules;
use crate::diagnostic::{count, refuse, require};
use crate::intern::{Attr, Entries, Type};
use crate::ir::{Op, OpRef};
use crate::schema::{Arity, Fact, Field, Layout, Phase, Routine, Snapshot, ValueField};
use crate::{Context, Result};

impl Verifier<'_> {
    #[inline(always)]
    pub(super) fn check_signature(&mut self, op: OpRef) -> Result {
        let signature = self.passed.signature(op);
        if signature.is_none_or(|signature| self.passed.get(signature).is_none()) {
            self.check_new_signature(op.id)?;
            signature.into_iter().for_each(|signature| self.passed.insert(signature, ()));
        }
        Ok(())
    }

    #[inline(never)]
    fn check_new_signature(&mut self, id: Op) -> Result {
        let op = self.ctx.op(id);
        check_dialect_attrs(op)?;
        if op.schema().is_none() {
            return Ok(());
        }
        check_counts(op)?;
        op.ctx.check_slots(op.layout(), op.slots())?;
        check_types(op)?;
        check_rules(op, &mut self.scratch)?;
        self.run_checks(id, Phase::Signature)
    }

    #[inline]
    pub(super) fn run_checks(&mut self, id: Op, phase: Phase) -> Result {
        let op = self.ctx.op(id);
        op.schema().map_or(&[][..], |schema| schema.checks(phase)).iter().try_for_each(|check| match check {
            Routine::Native(native) => (native.1)(op, &mut self.symbols),
            Routine::Hook(hook) => hook.check(op),
        })
    }
}

fn name_of(op: OpRef) -> Fact {
    Fact::Text(String::from_utf8_lossy(op.name()))
}

fn check_counts(op: OpRef) -> Result {
    let (layout, data) = (op.layout(), op.data());
    check_count(op, "operand", layout.operands(), layout.operand_sizes, data.operands().len())?;
    check_count(op, "result", layout.results(), layout.result_sizes, data.results.len())?;
    check_count(op, "region", &layout.regions, None, data.regions.len())?;
    check_count(op, "successor", &layout.successors, None, data.successors().len())?;
    for (index, field) in layout.operands().iter().enumerate() {
        if let Some(slot) = field.group_sizes {
            check_sizes(op, slot, "operand", op.operands(index).len())?;
        }
    }
    Ok(())
}

fn check_count(op: OpRef, noun: &str, fields: &[impl Field], sizes: Option<usize>, total: usize) -> Result {
    if let Some(slot) = sizes {
        let given = check_sizes(op, slot, noun, total)?;
        let name = &op.layout().attributes[slot].name;
        require!(given == fields.len(), "`{name}` needs {}, not {given}", count(fields.len(), "size"));
        for (field, size) in fields.iter().zip(op.ints(slot)) {
            let fits = match field.arity() {
                Arity::One => size == 1,
                Arity::Optional => size <= 1,
                Arity::Variadic => true,
            };
            require!(fits, "`{}` cannot have {}", field.name(), count(size as usize, noun));
        }
        return Ok(());
    }
    let with = |arity: Arity| fields.iter().filter(|field| field.arity() == arity).count();
    let (fixed, optional, variadic) = (with(Arity::One), with(Arity::Optional), with(Arity::Variadic));
    let (least, all) = (|| count(fixed, noun), || count(fixed + optional, noun));
    match total.checked_sub(fixed) {
        _ if optional + variadic == 0 => require!(total == fixed, "it takes {}, not {total}", least()),
        None => refuse!("it takes at least {}, not {total}", least()),
        Some(extra) if variadic == 0 && extra > optional => {
            refuse!("it takes at most {}, not {total}", all())
        }
        Some(extra) => {
            require!(extra % (optional + variadic) == 0, "its lists of {noun}s must be equally long")
        }
    }
    Ok(())
}

/// Checks that the sizes in a slot add up to `total`, and gives their number.
fn check_sizes(op: OpRef, slot: usize, noun: &str, total: usize) -> Result<usize> {
    let field = &op.layout().attributes[slot];
    let (name, is_sizes) = (&field.name, |&attr: &Attr| field.constraint.allows(op.ctx, attr));
    require!(op.attr(slot).filter(is_sizes).is_some(), "`{name}` must be given, as an array<i32> of sizes");
    require!(op.ints(slot).all(|size| size >= 0), "`{name}` has a negative size");
    let sum: i64 = op.ints(slot).sum();
    require!(
        sum == total as i64,
        "the sizes in `{name}` add up to {sum}, but there are {}",
        count(total, noun)
    );
    Ok(op.ints(slot).count())
}

pub(super) fn role(layout: &Layout, index: usize) -> String {
    let noun = if index < layout.operand_fields { "operand" } else { "result" };
    format!("the {noun} `{}`", layout.values[index].name)
}

fn check_types(op: OpRef) -> Result {
    for (index, ValueField { constraint, summary, .. }) in op.layout().values.iter().enumerate() {
        if let Some(ty) = op.field_types(index).find(|&ty| !constraint.allows(op.ctx, ty)) {
            refuse!("{} must be {summary}, not {}", role(op.layout(), index), op.ctx.show(ty));
        }
    }
    Ok(())
}

/// Runs `check` once for each defined dialect that an entry's name starts with, with that prefix.
fn for_each_dialect(
    ctx: &Context,
    entries: Entries,
    mut check: impl FnMut(&'static crate::schema::DialectSchema, &[u8]) -> Result,
) -> Result {
    let mut last: &[u8] = &[];
    for &(name, _) in &ctx[entries] {
        let Some(dot) = ctx[name].iter().position(|&byte| byte == b'.') else { continue };
        let prefix = &ctx[name][..=dot];
        if std::mem::replace(&mut last, prefix) != prefix
            && let Some(dialect) = ctx.registry.dialect(&String::from_utf8_lossy(&prefix[..dot]))?
        {
            check(dialect, prefix)?;
        }
    }
    Ok(())
}

fn check_dialect_attrs(op: OpRef) -> Result {
    let (ctx, attrs) = (op.ctx, op.data().attrs);
    for_each_dialect(ctx, attrs, |dialect, prefix| {
        let arguments = || vec![Snapshot::text(op.name()), Snapshot::of_entries(ctx, attrs, prefix)];
        let facts = || vec![name_of(op), Fact::Dict(attrs)];
        dialect.attribute_check.as_ref().map_or(Ok(()), |check| check.run(ctx, arguments, facts))
    })
}

/// Lets each dialect check its attributes on the arguments and results of a function.
pub fn check_argument_attrs(op: OpRef, inputs: &[Type], results: &[Type]) -> Result {
    let ctx = op.ctx;
    for (field, types, is_result) in [("arg_attrs", inputs, false), ("res_attrs", results, true)] {
        for (position, (&attrs, &ty)) in op.array(field).iter().zip(types).enumerate() {
            let attrs = ctx.as_dict(attrs).unwrap_or(Entries::EMPTY);
            for_each_dialect(ctx, attrs, |dialect, prefix| {
                let Some(check) = &dialect.argument_check else { return Ok(()) };
                let arguments = || {
                    vec![
                        Snapshot::text(op.name()),
                        Snapshot::of_entries(ctx, op.data().attrs, prefix),
                        Snapshot::of_type(ctx, ty),
                        Snapshot::of_entries(ctx, attrs, b""),
                        Snapshot::Bool(is_result),
                    ]
                };
                let noun = if is_result { "result" } else { "argument" };
                let on_function = Fact::Dict(op.data().attrs);
                let facts = || {
                    vec![name_of(op), on_function, Fact::Type(ty), Fact::Dict(attrs), Fact::Bool(is_result)]
                };
                check
                    .run(ctx, arguments, facts)
                    .map_err(|error| error.about(format_args!("{noun} {position}")))
            })?;
        }
    }
    Ok(())
}
