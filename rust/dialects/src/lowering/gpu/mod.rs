//! The gpu dialect: launches become kernels, and kernels become llvm functions.

mod kernels;
mod launches;
mod outlining;
mod sinking;

pub(super) use self::kernels::NATIVES as KERNELS;
pub(super) use self::outlining::NATIVES as OUTLINING;
pub(super) use self::sinking::NATIVES as SINKING;
