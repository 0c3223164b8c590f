//! Where an op stands, where it branches to, and the shape of its regions.

use crate::Result;
use crate::diagnostic::{count, refuse, require};
use crate::ir::{Block, OpRef, Span, SymbolTables, Use};
use crate::schema::{OpSchema, Traits};

#[inline]
pub(super) fn check_place(op: OpRef) -> Result {
    let data = op.data();
    if op.has(Traits::TERMINATOR) {
        require!(data.parent.is_some() && data.next.is_none(), "it is a terminator, so it must end a block");
    }
    if !data.successors().is_empty() {
        check_successors(op)?;
    }
    match op.schema() {
        Some(schema) if !schema.parents.is_empty() => check_parent(op, schema),
        _ => Ok(()),
    }
}

fn check_parent(op: OpRef, schema: &OpSchema) -> Result {
    let allowed = op.parent().is_some_and(|parent| schema.parents.iter().any(|name| parent.is(name)));
    require!(allowed, "it must stand directly in {}", schema.parents.join(" or "));
    Ok(())
}

fn check_successors(op: OpRef) -> Result {
    let ir = &op.ctx.ir;
    require!(op.might_have(Traits::TERMINATOR), "it is not a terminator, so it cannot have successors");
    require!(op.data().next.is_none(), "it has successors, so it must end its block");
    for target in ir.successors(op.id) {
        require!(ir[target].parent == ir.parent_region(op.id), "it branches to a block of another region");
    }
    for (index, field) in op.layout().successors.iter().enumerate() {
        let Some(passed) = field.passes else { continue };
        let mut targets = op.successors(index).iter().map(|successor| ir.target(successor));
        if op.layout().values[passed].group_sizes.is_none() {
            targets.try_for_each(|target| check_passed(op, &field.name, op.operands(passed), target))?;
            continue;
        }
        let groups = op.operand_groups(passed).count();
        require!(
            groups == targets.len(),
            "`{}` has {}, but operands for {groups}",
            field.name,
            count(targets.len(), "block")
        );
        op.operand_groups(passed)
            .zip(targets)
            .try_for_each(|(group, target)| check_passed(op, &field.name, group, target))?;
    }
    Ok(())
}

fn check_passed(op: OpRef, field: &str, operands: Span<Use>, target: Block) -> Result {
    let ctx = op.ctx;
    let (passed, wanted) = (ctx.ir.used_types(operands), ctx.ir.argument_types(target));
    require!(
        passed.clone().eq(wanted.clone()),
        "it passes {} to `{field}`, but that block takes {}",
        ctx.show_types(passed),
        ctx.show_types(wanted)
    );
    Ok(())
}

/// What can be checked before the ops in the regions are.
pub(super) fn check_regions(op: OpRef) -> Result {
    let ir = &op.ctx.ir;
    for (index, field) in op.layout().regions.iter().enumerate() {
        for region in op.regions(index).iter() {
            let (name, most) = (&field.name, field.max_blocks.unwrap_or(usize::MAX));
            let blocks =
                ir.blocks(region).take(field.max_blocks.map_or(field.min_blocks, |most| most + 1)).count();
            require!(
                blocks >= field.min_blocks,
                "the region `{name}` needs {}",
                count(field.min_blocks, "block")
            );
            require!(blocks <= most, "the region `{name}` may have only {}", count(most, "block"));
        }
    }
    for region in op.data().regions.iter() {
        let (Some(first), last) = (ir[region].first, ir[region].last) else { continue };
        require!(
            ir.edges_to(first).next().is_none(),
            "a branch leads to the entry block of one of its regions"
        );
        require!(!op.has(Traits::GRAPH_REGIONS) || last == Some(first), "a graph region has only one block");
        for block in ir.blocks(region) {
            require!(
                ir[block].first.is_some() || !needs_terminator(op, block),
                "a block is empty, but needs a terminator"
            );
        }
    }
    Ok(())
}

fn needs_terminator(owner: OpRef, block: Block) -> bool {
    let data = &owner.ctx.ir[block];
    data.prev.or(data.next).is_some() || !owner.might_have(Traits::NO_TERMINATOR)
}

pub(super) fn check_terminators(op: OpRef) -> Result {
    let ctx = op.ctx;
    let implied = op.schema().and_then(|schema| schema.implicit_terminator.as_ref());
    for block in op.data().regions.iter().flat_map(|region| ctx.ir.blocks(region)) {
        let Some(last) = ctx.ir[block].last.map(|last| ctx.op(last)) else { continue };
        if needs_terminator(op, block) && !last.might_have(Traits::TERMINATOR) {
            return Err(last.error("it ends a block, but is not a terminator"));
        }
        if let Some(name) = implied
            && !last.is(name)
        {
            refuse!("its regions end in {name}, not in {}", ctx.text(last.info().name));
        }
    }
    Ok(())
}

pub(super) fn check_symbol_table(table: OpRef, symbols: &mut SymbolTables) -> Result {
    let first_of = symbols.symbols(table);
    for op in table.children() {
        if let Some(name) = op.symbol_name()
            && first_of[&name] != op.id
        {
            let error = op.error(format!("the symbol `@{}` is already defined", table.ctx.text(name)));
            return Err(error.note(table.ctx.ir[first_of[&name]].loc, "the first definition"));
        }
    }
    Ok(())
}
