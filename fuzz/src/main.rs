//! libFuzzer around an embedded Python, whose `nvvmcore._core` is this binary's instrumented copy.
//! What is run and checked is in `tools/fuzz.py`, and `make fuzz` sets the environment that both need.
#![no_main]

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use pyo3::prelude::*;

/// A `fuzz.Hunt`.
static HUNT: OnceLock<Py<PyAny>> = OnceLock::new();

/// libFuzzer reads and clears this section around each case, as it does the compiler's counters.
#[used]
#[unsafe(link_section = "__libfuzzer_extra_counters")]
static PYTHON_COVERAGE: [AtomicU8; 1 << 14] = [const { AtomicU8::new(0) }; _];

/// Counts a step through Python code, given as its hash.
#[pyfunction]
fn cover(step: isize) {
    PYTHON_COVERAGE[step.unsigned_abs() % PYTHON_COVERAGE.len()].fetch_add(1, Relaxed);
}

/// Any exception is a find, and an abort makes libFuzzer keep the case.
fn in_python<T>(work: impl FnOnce(Python) -> PyResult<T>) -> T {
    Python::attach(|py| {
        work(py).unwrap_or_else(|error| {
            error.display(py);
            std::process::abort()
        })
    })
}

fn start() {
    Python::initialize();
    let hunt = in_python(|py| {
        let core = pyo3::wrap_pymodule!(_core::_core)(py);
        py.import("sys")?.getattr("modules")?.set_item("nvvmcore._core", core)?;
        Ok(py.import("fuzz")?.call_method1("Hunt", (wrap_pyfunction!(cover, py)?,))?.unbind())
    });
    HUNT.get_or_init(|| hunt);
}

fuzz_target!(init: start(), |data: &[u8]| {
    in_python(|py| HUNT.wait().call_method1(py, "run", (data,)).map(drop));
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mutant: Option<Vec<u8>> =
        in_python(|py| HUNT.wait().call_method1(py, "mutate", (&data[..size], seed))?.extract(py));
    match mutant {
        Some(mutant) if mutant.len() <= max_size => {
            data[..mutant.len()].copy_from_slice(&mutant);
            mutant.len()
        }
        _ => fuzzer_mutate(data, size, max_size),
    }
});
