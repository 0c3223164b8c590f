//! Where control goes from an op, and which values it takes along.

use smallvec::SmallVec;

use super::{Block, Exit, Op, OpRef, Span, Use, Value};
use crate::intern::Attr;

#[derive(Clone, Copy)]
pub enum Place {
    Block(Block),
    After(Op),
}

/// `passes` become the last of the block's arguments, or of the op's results. Nothing is known of the others.
#[derive(Clone, Copy)]
pub struct Way {
    pub to: Place,
    pub passes: Span<Use>,
}

pub type Ways = SmallVec<[Way; 2]>;
/// The value of an operand, if it is constant.
pub type Constant<'a> = &'a dyn Fn(Value) -> Option<Attr>;

/// A way for each successor of a branch, in their order.
pub fn successor_ways(op: OpRef) -> Ways {
    let way = |exit: Exit| Way {
        to: Place::Block(op.ctx.ir.target(exit.successor)),
        passes: exit.passed.unwrap_or(Span::EMPTY),
    };
    op.exits().into_iter().map(way).collect()
}

/// How much a pass may make of the body that a call names.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Insight {
    /// Another body may run, or it may get other arguments.
    Opaque,
    /// It runs on the call's arguments, but must keep a frame of its own.
    Transparent,
    Inlinable,
}
