//! Subviews, expansions and collapses, as arith on the offset, sizes and strides of their source.
//!
//! Each becomes `memref.extract_strided_metadata`, that arithmetic, and one `memref.reinterpret_cast`.

use nvvmcore::Result;
use nvvmcore::intern::{DYNAMIC, Type};
use nvvmcore::ir::{Op, OpRef, Value};

use super::{Layout, stated_parts};
use crate::lowering::extents::Extent::{Computed, Known};
use crate::lowering::extents::{mixed, shape_of};
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, one, present};
use crate::memref::views::View;

pub const NATIVES: Lowerings = &[
    ("memref.subview", Lower::expands(|lowering, op, operands| expand(lowering, op, operands, subview))),
    ("memref.expand_shape", Lower::expands(|lowering, op, operands| expand(lowering, op, operands, split))),
    ("memref.collapse_shape", Lower::expands(|lowering, op, operands| expand(lowering, op, operands, merge))),
];

/// Works out the layout of an op's result from that of its source and from its other operands.
type Derive = fn(&mut Lowering, Op, Layout, &[Value]) -> Result<Layout>;

fn expand(lowering: &mut Lowering, op: Op, operands: &[Value], derive: Derive) -> Outcome {
    let (&source, rest) = present(operands.split_first())?;
    let (from, to) = (lowering.type_of(source), lowering.source_type(op)?);
    if lowering.ctx.strides_and_offset(from)?.is_none() || lowering.ctx.strides_and_offset(to)?.is_none() {
        return Ok(None);
    }
    let metadata = lowering.op("memref.extract_strided_metadata", &[source], &[], None)?;
    let (read, stated) = (lowering.results_of(metadata), stated_parts(lowering.ctx, from)?);
    let (&base, read) = present(read.split_first())?;
    let old: Vec<_> =
        read.iter().zip(stated).map(|(&value, stated)| Computed(value).unless_stated(stated)).collect();
    let (&offset, lists) = present(old.split_first())?;
    let (sizes, strides) = lists.split_at(lists.len() / 2);
    let layout =
        derive(lowering, op, Layout { offset, sizes: sizes.to_vec(), strides: strides.to_vec() }, rest)?;

    let (mut cast, mut stated) =
        (lowering.blueprint("memref.reinterpret_cast")?, stated_parts(lowering.ctx, to)?.into_iter());
    cast.push_field([base]);
    for (field, list) in [
        ("static_offsets", vec![layout.offset]),
        ("static_sizes", layout.sizes),
        ("static_strides", layout.strides),
    ] {
        let (mut constants, mut values) = (Vec::new(), Vec::new());
        for (extent, stated) in list.into_iter().zip(&mut stated) {
            constants.push(match extent.unless_stated(stated) {
                Known(number) => number,
                Computed(value) => {
                    values.push(value);
                    DYNAMIC
                }
            });
        }
        let constants = lowering.ctx.dense_array_attr(Type::I64, constants);
        cast.set(lowering.ctx, field, constants);
        cast.push_field(values);
    }
    cast.results = Some([to].into_iter().collect());
    let cast = lowering.insert(&mut cast)?;
    one(present(lowering.ctx.ir[cast].results.first())?)
}

fn subview(lowering: &mut Lowering, op: Op, source: Layout, mut rest: &[Value]) -> Result<Layout> {
    let mut list = |field: &str| mixed(lowering.ctx.op(op).ints(field), &mut rest);
    let (starts, sizes, steps) = (list("static_offsets")?, list("static_sizes")?, list("static_strides")?);
    let (mut offset, mut all) = (source.offset, Vec::new());
    for (((start, size), step), stride) in starts.into_iter().zip(sizes).zip(steps).zip(source.strides) {
        if start != Known(0) {
            let distance = lowering.product(start, stride)?;
            offset = lowering.sum(offset, distance)?;
        }
        all.push((size, lowering.product(step, stride)?));
    }

    // The result may lack dimensions of size 1.
    let (ctx, from, to) = (&*lowering.ctx, lowering.source_operand_type(op, 0)?, lowering.source_type(op)?);
    let kept = present(View::of(ctx, from)?.sliced(ctx.op(op)).kept_in(&View::of(ctx, to)?))?;
    let (sizes, strides) = present(kept.into_iter().map(|dimension| all.get(dimension).copied()).collect())?;
    Ok(Layout { offset, sizes, strides })
}

/// How many dimensions of the finer shape each dimension of the coarser one stands for.
fn group_lengths(op: OpRef) -> Vec<usize> {
    op.array("reassociation").iter().map(|&group| op.ctx.as_array(group).map_or(0, <[_]>::len)).collect()
}

fn split(lowering: &mut Lowering, op: Op, source: Layout, mut rest: &[Value]) -> Result<Layout> {
    let mut sizes = mixed(lowering.ctx.op(op).ints("static_output_shape"), &mut rest)?;
    for (size, stated) in sizes.iter_mut().zip(shape_of(lowering.ctx, lowering.source_type(op)?)?) {
        *size = size.unless_stated(stated);
    }
    let (mut strides, mut start) = (vec![Known(1); sizes.len()], 0);
    for (length, stride) in group_lengths(lowering.ctx.op(op)).into_iter().zip(source.strides) {
        present(strides.get_mut(start..start + length))?.fill(stride);
        for inner in (start + 1..start + length).rev() {
            strides[inner - 1] = lowering.product(strides[inner], sizes[inner])?;
        }
        start += length;
    }
    Ok(Layout { offset: source.offset, sizes, strides })
}

/// A merged dimension has the stride of the innermost of its parts whose size is not 1.
fn merge(lowering: &mut Lowering, op: Op, source: Layout, _: &[Value]) -> Result<Layout> {
    let stated = present(lowering.ctx.strides_and_offset(lowering.source_type(op)?)?)?.0;
    let mut parts = source.sizes.into_iter().zip(source.strides);
    let mut layout = Layout { offset: source.offset, sizes: Vec::new(), strides: Vec::new() };
    for (length, stated) in group_lengths(lowering.ctx.op(op)).into_iter().zip(stated) {
        let (mut total, mut chosen) = present(parts.next())?;
        for (size, stride) in parts.by_ref().take(length.saturating_sub(1)) {
            chosen = match size {
                Computed(size) if stated == DYNAMIC && total != Known(1) => {
                    let unit = lowering.value_like(Known(1), size)?;
                    let is_unit = lowering.compare("arith.cmpi", "eq", size, unit)?;
                    let choice =
                        [is_unit, lowering.value_like(chosen, size)?, lowering.value_like(stride, size)?];
                    Computed(lowering.compute("arith.select", &choice)?)
                }
                Known(1) if total != Known(1) => chosen,
                _ => stride,
            };
            total = lowering.product(total, size)?;
        }
        layout.sizes.push(total);
        layout.strides.push(chosen);
    }
    Ok(layout)
}
