//! Integers of any width and MLIR's float formats, as bit patterns. Nothing here knows of the IR.

mod float;
mod int;

pub use float::{Float, FloatFormat, Rounding};
pub use int::{Int, Overflow, Signedness};

/// A seeded runner for the property tests.
#[cfg(test)]
pub(crate) fn seeded_runner(cases: u32) -> proptest::test_runner::TestRunner {
    use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}
