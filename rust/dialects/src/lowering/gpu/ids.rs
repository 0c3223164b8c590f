//! Where a thread is, and how large the launch is: reads of special registers, with the ranges that are known.

use nvvmcore::Result;
use nvvmcore::intern::Type;
use nvvmcore::ir::{Op, Value};
use nvvmcore::schema::Literal;

use super::WARP_SIZE;
use crate::lowering::emit::{lane_width, set_plain};
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, one, present};

pub const NATIVES: Lowerings = &[
    ("gpu.thread_id", Lower::converts(|lowering, op, _| read(lowering, op, THREAD))),
    ("gpu.block_dim", Lower::converts(|lowering, op, _| read(lowering, op, THREADS))),
    ("gpu.block_id", Lower::converts(|lowering, op, _| read(lowering, op, BLOCK))),
    ("gpu.grid_dim", Lower::converts(|lowering, op, _| read(lowering, op, size("nctaid", GRID_SIZE)))),
    ("gpu.cluster_id", Lower::converts(|lowering, op, _| read(lowering, op, place("clusterid", None)))),
    ("gpu.cluster_dim", Lower::converts(|lowering, op, _| read(lowering, op, size("nclusterid", None)))),
    (
        "gpu.cluster_block_id",
        Lower::converts(|lowering, op, _| read(lowering, op, place("cluster.ctaid", CLUSTER_SIZE))),
    ),
    (
        "gpu.cluster_dim_blocks",
        Lower::converts(|lowering, op, _| read(lowering, op, size("cluster.nctaid", CLUSTER_SIZE))),
    ),
    ("gpu.global_id", Lower::converts(global_id)),
    ("gpu.lane_id", Lower::converts(lane_id)),
    ("gpu.subgroup_size", Lower::converts(|lowering, _, _| one(lowering.index_constant(WARP_SIZE)?))),
    ("gpu.subgroup_id", Lower::converts(subgroup_id)),
    ("gpu.num_subgroups", Lower::converts(subgroup_count)),
];

/// A register with a value for each axis.
#[derive(Clone, Copy)]
struct Register {
    name: &'static str,
    /// The attribute in which a function may state the sizes that bound it.
    bounded_by: Option<&'static str>,
    /// 1 for a size, which can equal its bound, and 0 for a place, which lies below it.
    least: i64,
}

const fn place(name: &'static str, bounded_by: Option<&'static str>) -> Register {
    Register { name, bounded_by, least: 0 }
}

const fn size(name: &'static str, bounded_by: Option<&'static str>) -> Register {
    Register { name, bounded_by, least: 1 }
}

const AXES: [&str; 3] = ["x", "y", "z"];
const BLOCK_SIZE: Option<&str> = Some("gpu.known_block_size");
const GRID_SIZE: Option<&str> = Some("gpu.known_grid_size");
const CLUSTER_SIZE: Option<&str> = Some("gpu.known_cluster_size");
const THREAD: Register = place("tid", BLOCK_SIZE);
const THREADS: Register = size("ntid", BLOCK_SIZE);
const BLOCK: Register = place("ctaid", GRID_SIZE);

impl Lowering<'_> {
    /// The i32 in a register, which lies in `least..least + bound` if there is a bound that an i32 can hold.
    pub(super) fn special_register(&mut self, name: &str, least: i64, bound: Option<i64>) -> Result<Value> {
        let mut read = self.blueprint(&format!("nvvm.read.ptx.sreg.{name}"))?;
        if let Some(bound) = bound.filter(|bound| (1..=i64::from(i32::MAX) - least).contains(bound)) {
            let ends = [least, least + bound].map(|end| Literal::Attr(self.ctx.int_attr(Type::I32, end)));
            set_plain(self.ctx, &mut read, "range", &Literal::List(ends.into()))?;
        }
        read.results = Some([Type::I32][..].into());
        let read = self.insert(&mut read)?;
        present(self.ctx.ir[read].results.first())
    }

    /// An i32 that is not negative, as an index.
    pub(super) fn as_index(&mut self, value: Value) -> Result<Value> {
        match lane_width(self.ctx, self.index_type())? {
            32 => Ok(value),
            width => {
                self.cast_lanes(if width < 32 { "llvm.trunc" } else { "llvm.sext" }, value, self.index_type())
            }
        }
    }

    fn along(&mut self, user: Op, register: Register, axis: usize, bound: Option<i64>) -> Result<Value> {
        let ctx = &*self.ctx;
        let stated = register.bounded_by.and_then(|name| {
            let sizes = ctx.ir.ancestors(user).find_map(|around| ctx.op(around).any_attr(name.as_bytes()))?;
            ctx.as_dense_array(sizes).filter(|sizes| axis < sizes.len())?.int(axis).to_i64()
        });
        self.special_register(&format!("{}.{}", register.name, AXES[axis]), register.least, bound.or(stated))
    }

    /// How many threads the block has, as an i32.
    pub(super) fn thread_count(&mut self, user: Op) -> Result<Value> {
        let first = self.along(user, THREADS, 0, None)?;
        (1..3).try_fold(first, |count, axis| {
            let size = self.along(user, THREADS, axis, None)?;
            self.compute("llvm.mul", &[count, size])
        })
    }

    /// The thread's place in its block over all axes, as an i32. Warps take threads in this order.
    pub(super) fn thread_rank(&mut self, user: Op) -> Result<Value> {
        let last = self.along(user, THREAD, 2, None)?;
        (0..2).try_rfold(last, |rank, axis| {
            let (size, place) =
                (self.along(user, THREADS, axis, None)?, self.along(user, THREAD, axis, None)?);
            let before = self.compute("llvm.mul", &[rank, size])?;
            self.compute("llvm.add", &[before, place])
        })
    }

    /// An op on an i32 and a constant.
    pub(super) fn with_number(&mut self, name: &str, value: Value, number: i64) -> Result<Value> {
        let number = self.int_constant("llvm.mlir.constant", self.type_of(value), number)?;
        self.compute(name, &[value, number])
    }

    /// How many warps it takes to hold so many threads.
    pub(super) fn warps_for(&mut self, threads: Value) -> Result<Value> {
        let padded = self.with_number("llvm.add", threads, WARP_SIZE - 1)?;
        self.with_number("llvm.udiv", padded, WARP_SIZE)
    }
}

fn axis_of(lowering: &Lowering, op: Op) -> Result<usize> {
    let dimension = lowering.ctx.op(op).case("dimension");
    present(AXES.iter().position(|&axis| Some(axis) == dimension))
}

fn read(lowering: &mut Lowering, op: Op, register: Register) -> Outcome {
    let (axis, bound) = (axis_of(lowering, op)?, lowering.ctx.op(op).int("upper_bound"));
    let value = lowering.along(op, register, axis, bound)?;
    one(lowering.as_index(value)?)
}

fn global_id(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    let axis = axis_of(lowering, op)?;
    let mut read =
        |register| lowering.along(op, register, axis, None).and_then(|value| lowering.as_index(value));
    let (block, threads, thread) = (read(BLOCK)?, read(THREADS)?, read(THREAD)?);
    let before = lowering.compute("llvm.mul", &[block, threads])?;
    one(lowering.compute("llvm.add", &[before, thread])?)
}

fn lane_id(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    let bound = lowering.ctx.op(op).int("upper_bound").unwrap_or(WARP_SIZE);
    let lane = lowering.special_register("laneid", 0, Some(bound))?;
    one(lowering.as_index(lane)?)
}

/// Not `%warpid`, which names a slot of the multiprocessor and may change.
fn subgroup_id(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    let rank = lowering.thread_rank(op)?;
    let warp = lowering.with_number("llvm.udiv", rank, WARP_SIZE)?;
    one(lowering.as_index(warp)?)
}

fn subgroup_count(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    let threads = lowering.thread_count(op)?;
    let warps = lowering.warps_for(threads)?;
    one(lowering.as_index(warps)?)
}
