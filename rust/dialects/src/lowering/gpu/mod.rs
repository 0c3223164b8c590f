//! The gpu dialect: launches become kernels, and kernels become llvm and nvvm.

mod ids;
mod kernels;
mod launches;
mod messages;
mod outlining;
mod reductions;
mod shuffles;
mod sinking;

pub(super) use self::ids::NATIVES as IDS;
pub(super) use self::kernels::NATIVES as KERNELS;
pub(super) use self::messages::NATIVES as MESSAGES;
pub(super) use self::outlining::NATIVES as OUTLINING;
pub(super) use self::reductions::NATIVES as REDUCTIONS;
pub(super) use self::shuffles::NATIVES as SHUFFLES;
pub(super) use self::sinking::NATIVES as SINKING;

const WARP_SIZE: i64 = 32;
