//! The gpu dialect: launches become kernels, and kernels become llvm and nvvm.

mod ids;
mod kernels;
mod messages;
mod outlining;
mod reductions;
mod shuffles;

pub(super) use self::ids::NATIVES as IDS;
pub(super) use self::kernels::NATIVES as KERNELS;
pub(super) use self::messages::NATIVES as MESSAGES;
pub(super) use self::outlining::NATIVES as OUTLINING;
pub(super) use self::reductions::NATIVES as REDUCTIONS;
pub(super) use self::shuffles::NATIVES as SHUFFLES;

const WARP_SIZE: i64 = 32;
