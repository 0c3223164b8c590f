//! The ops that only move lanes. Each says where every lane of its result comes from, and [`gather`] does the rest.

use hashbrown::HashMap;
use nvvmcore::Result;
use nvvmcore::intern::{Container, Type};
use nvvmcore::ir::{Op, Value};

use super::{Rows, coordinates, is_fixed};
use crate::lowering::extents::shape_of;
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, exactly, one, present};

pub const NATIVES: Lowerings = &[
    ("vector.broadcast", Lower::converts(broadcast)),
    (
        "vector.shape_cast",
        Lower::converts(|lowering, op, operands| gather(lowering, op, operands, |_, lane| Some((0, lane)))),
    ),
    ("vector.shuffle", Lower::converts(shuffle)),
    ("vector.transpose", Lower::converts(transpose)),
    ("vector.extract_strided_slice", Lower::converts(extract_slice)),
    ("vector.insert_strided_slice", Lower::converts(insert_slice)),
    (
        "vector.interleave",
        Lower::converts(|lowering, op, operands| {
            gather(lowering, op, operands, |_, lane| Some((lane as usize % 2, lane / 2)))
        }),
    ),
    (
        "vector.deinterleave",
        Lower::converts(|lowering, op, operands| {
            gather(lowering, op, operands, |half, lane| Some((0, 2 * lane + half)))
        }),
    ),
];

/// An operand, and a row of it.
type Row = (usize, i64);

/// Makes the results of an op. From the numbers of a result and of a lane of it in row-major order, `origin` gives
/// an operand and a lane of that, or nothing for poison.
fn gather(
    lowering: &mut Lowering,
    op: Op,
    operands: &[Value],
    origin: impl Fn(i64, i64) -> Option<(usize, i64)>,
) -> Outcome {
    if !is_fixed(lowering, op) {
        return Ok(None);
    }
    let source = lowering.ctx.op(op);
    let shapes: Vec<Rows> =
        source.all_operand_types().map(|ty| Rows::of(source.ctx, ty)).collect::<Result<_>>()?;
    let (results, mut read): (Vec<Type>, HashMap<Row, Value>) =
        (source.all_result_types().collect(), HashMap::new());
    let mut fetch = |lowering: &mut Lowering, key @ (operand, row): Row| match read.get(&key) {
        Some(&known) => Ok(known),
        None => lowering
            .row_at(operands[operand], &shapes[operand].position(row))
            .map(|new| *read.entry(key).or_insert(new)),
    };

    let each = (0..).zip(results).map(|(result, vector)| {
        // The rows that stay where they are in an operand of the same type need no op.
        let (converted, last) = (lowering.convert_type(vector)?, operands.len() - 1);
        let start = Some(operands[last]).filter(|&value| Some(lowering.type_of(value)) == converted);
        lowering.build_rows(vector, start, |lowering, rows, number, ty| {
            let place = |(operand, lane): (usize, i64)| {
                ((operand, lane / shapes[operand].lanes), lane % shapes[operand].lanes)
            };
            let picks: Vec<_> =
                (0..rows.lanes).map(|lane| origin(result, number * rows.lanes + lane).map(place)).collect();
            let mut used = picks.iter().flatten().map(|pick| pick.0);
            let Some(first) = used.next() else { return Ok(None) };
            let second = used.find(|&row| row != first).unwrap_or(first);
            let width = shapes[first.0].lanes;

            if width == rows.lanes && (0..).zip(&picks).all(|(lane, &pick)| pick == Some((first, lane))) {
                return if start.is_some() && first == (last, number) {
                    Ok(None)
                } else {
                    fetch(lowering, first).map(Some)
                };
            } else if shapes[second.0].lanes == width && used.all(|row| row == first || row == second) {
                let pair = [fetch(lowering, first)?, fetch(lowering, second)?];
                let mask = picks.iter().map(|pick| {
                    pick.map_or(-1, |(row, lane)| if row == first { lane } else { width + lane })
                });
                return lowering.shuffle(pair, mask, ty).map(Some);
            }
            let mut made = lowering.poison(ty)?;
            for (to, (row, from)) in (0..).zip(picks).filter_map(|(to, pick)| Some((to, pick?))) {
                let (row, from, to) =
                    (fetch(lowering, row)?, lowering.index_constant(from)?, lowering.index_constant(to)?);
                let value = lowering.lane(row, from)?;
                made = lowering.with_lane(made, value, to)?;
            }
            Ok(Some(made))
        })
    });
    each.collect::<Result<_>>().map(Some)
}

/// The row-major number of the element at a place in a shape.
fn number_in(shape: &[i64], place: impl IntoIterator<Item = i64>) -> i64 {
    shape.iter().zip(place).fold(0, |number, (size, index)| number * size + index)
}

/// The shapes of the first operand and of the result.
fn shapes(lowering: &Lowering, op: Op) -> Result<[Vec<i64>; 2]> {
    Ok([
        shape_of(lowering.ctx, lowering.source_operand_type(op, 0)?)?,
        shape_of(lowering.ctx, lowering.source_type(op)?)?,
    ])
}

/// Where a slice starts in each of `rank` dimensions. Its strides are all 1.
fn offsets(lowering: &Lowering, op: Op, rank: usize) -> Result<Vec<i64>> {
    let given =
        lowering.ctx.op(op).array("offsets").iter().map(|&offset| present(lowering.ctx.as_i64(offset)));
    given.chain(std::iter::repeat_with(|| Ok(0))).take(rank).collect()
}

fn broadcast(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([value], from) = (exactly(operands)?, lowering.source_operand_type(op, 0)?);
    if lowering.ctx.shaped(from).is_none_or(|shaped| shaped.container != Container::Vector) {
        let mut row = None;
        return one(lowering.build_rows(lowering.source_type(op)?, None, |lowering, _, _, ty| {
            row = Some(row.map_or_else(|| lowering.splat(value, ty), Ok)?);
            Ok(row)
        })?);
    }
    let [from, to] = shapes(lowering, op)?;
    gather(lowering, op, operands, |_, lane| {
        let place = coordinates(&to[to.len().saturating_sub(from.len())..], lane);
        Some((0, number_in(&from, place.into_iter().zip(&from).map(|(index, size)| index % size))))
    })
}

fn shuffle(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([from, _], mask) = (shapes(lowering, op)?, lowering.ctx.op(op).ints("mask").collect::<Vec<_>>());
    let (&length, inner) = from.split_first().unwrap_or((&1, &[]));
    gather(lowering, op, operands, |_, lane| {
        let each: i64 = inner.iter().product();
        let chosen = mask.get((lane / each) as usize).filter(|&&chosen| chosen >= 0)?;
        let (operand, slice) = if *chosen < length { (0, *chosen) } else { (1, chosen - length) };
        Some((operand, slice * each + lane % each))
    })
}

fn transpose(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([from, to], order) =
        (shapes(lowering, op)?, lowering.ctx.op(op).ints("permutation").collect::<Vec<_>>());
    let mut inverse: Vec<usize> = (0..order.len().min(to.len())).collect();
    inverse.sort_by_key(|&dimension| order[dimension]);
    gather(lowering, op, operands, |_, lane| {
        let place = coordinates(&to, lane);
        Some((0, number_in(&from, inverse.iter().map(|&dimension| place[dimension]))))
    })
}

fn extract_slice(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let [from, to] = shapes(lowering, op)?;
    let offsets = offsets(lowering, op, from.len())?;
    gather(lowering, op, operands, |_, lane| {
        Some((
            0,
            number_in(
                &from,
                coordinates(&to, lane).iter().zip(&offsets).map(|(index, offset)| index + offset),
            ),
        ))
    })
}

fn insert_slice(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let [from, to] = shapes(lowering, op)?;
    let (offsets, slice) =
        (offsets(lowering, op, to.len())?, [vec![1; to.len().saturating_sub(from.len())], from].concat());
    gather(lowering, op, operands, |_, lane| {
        let place = coordinates(&to, lane).into_iter().zip(&offsets).map(|(index, offset)| index - offset);
        let is_inside = place.clone().zip(&slice).all(|(index, &size)| (0..size).contains(&index));
        Some(if is_inside { (0, number_in(&slice, place)) } else { (1, lane) })
    })
}
