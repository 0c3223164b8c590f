//! Compiled patterns, and the loop that runs a driver and the Python patterns that it asks for.

use std::sync::Arc;

use nvvmcore::Diagnostic;
use nvvmcore::natives::{Native, Rewrite};
use nvvmcore::rewrite::{
    Action, Driver, Greedy, GreedyConfig, Pattern, PatternSet, Progress, RegionLevel, Strictness, WalkOnce,
};
use nvvmcore::rules::Rule;
use pyo3::prelude::*;

use crate::context::{Locked, State};
use crate::errors::{Explain, value_error};
use crate::ops::{FoundOp, OperationBase};
use crate::passes::LocalPass;

/// A pattern that runs without Python.
#[pyclass(frozen, module = "nvvmcore._core")]
struct CompiledPattern(Arc<dyn Pattern>);

#[pymethods]
impl CompiledPattern {
    #[staticmethod]
    fn native(name: &str, root: &str) -> PyResult<Self> {
        let native = Native::<Rewrite>::named(name).map_err(|error| value_error(error.message))?;
        if !native.reads.split(' ').any(|known| known == root) {
            return Err(value_error(format!("{native:?} rewrites {}, not {root}", native.reads)));
        }
        Ok(Self(Arc::new(native)))
    }

    #[staticmethod]
    fn rule(spec: &Bound<PyAny>) -> PyResult<Self> {
        let rule: Rule = pythonize::depythonize(spec).map_err(|error| value_error(error.to_string()))?;
        Ok(Self(Arc::new(rule)))
    }
}

#[derive(FromPyObject)]
enum Listed {
    Compiled(Py<CompiledPattern>),
    Numbered(usize),
}

/// Patterns by the op that they start from. Python's own stand in it as numbers.
#[pyclass(frozen, module = "nvvmcore._core")]
struct PatternTable(Arc<PatternSet>);

#[pymethods]
impl PatternTable {
    #[new]
    fn new(entries: Vec<(String, u32, Listed)>) -> Self {
        let mut set = PatternSet::default();
        for (root, benefit, listed) in entries {
            let action = match listed {
                Listed::Compiled(pattern) => Action::Native(pattern.get().0.clone()),
                Listed::Numbered(number) => Action::Host(number),
            };
            set.add(&root, benefit, action);
        }
        Self(Arc::new(set))
    }

    /// The pass that applies them greedily. It fails when it comes to one of Python's.
    fn as_pass(&self, config: Config) -> LocalPass {
        let (patterns, config) = (self.0.clone(), config.into());
        LocalPass(Box::new(move |ctx, op, _| {
            let mut driver = Greedy::new(ctx, op, patterns.clone(), config);
            let progress = driver.resume(ctx, false);
            driver.finish(ctx);
            match progress? {
                Progress::Done { .. } => Ok(()),
                Progress::Ask { .. } => Err(Diagnostic::unplaced("a pattern needs Python")),
            }
        }))
    }
}

/// A `GreedyRewriteConfig`.
#[derive(FromPyObject)]
struct Config {
    use_top_down_traversal: bool,
    enable_folding: bool,
    enable_constant_cse: bool,
    region_simplification_level: usize,
    strictness: usize,
    max_iterations: i64,
    max_num_rewrites: i64,
}

impl From<Config> for GreedyConfig {
    fn from(config: Config) -> Self {
        Self {
            top_down: config.use_top_down_traversal,
            fold: config.enable_folding,
            merge_constants: config.enable_constant_cse,
            regions: match config.region_simplification_level {
                0 => RegionLevel::Disabled,
                1 => RegionLevel::Normal,
                _ => RegionLevel::Aggressive,
            },
            // Every op in the root is either existing or new, so MLIR's first two levels are one.
            strictness: if config.strictness == 2 { Strictness::ExistingOps } else { Strictness::AnyOp },
            max_iterations: config.max_iterations.try_into().ok(),
            max_rewrites: config.max_num_rewrites.try_into().ok(),
        }
    }
}

enum Pause {
    Done(bool),
    Ask(usize, FoundOp),
}

/// Rewrites the ops in `root`, greedily or with no `config` in one walk, and says whether that converged.
/// `run(number, op)` runs a numbered pattern, with no lock held, and says whether it rewrote the op.
#[pyfunction]
fn apply_patterns(
    root: &OperationBase,
    table: &PatternTable,
    config: Option<Config>,
    run: &Bound<PyAny>,
) -> PyResult<bool> {
    let (py, root, patterns) = (run.py(), root.handle()?, table.0.clone());
    let mut driver = root.with(py, |state, op| {
        Ok::<Box<dyn Driver>, _>(match config {
            Some(config) => Box::new(Greedy::new(&mut state.core, op, patterns, config.into())),
            None => Box::new(WalkOnce::new(&state.core, op, patterns)),
        })
    })?;
    let mut resume = |state: &mut State, rewritten: bool| {
        Ok(match driver.resume(&mut state.core, rewritten).doing("Unable to apply the patterns")? {
            Progress::Done { converged } => Pause::Done(converged),
            Progress::Ask { pattern, op } => Pause::Ask(pattern, FoundOp::new(state, root, op)),
        })
    };
    let mut drive = || {
        // Between two of Python's patterns there is too little work to be worth handing the GIL over.
        let mut answer = None;
        loop {
            match root
                .context()
                .at_length(py, answer.is_none(), |state| resume(state, answer == Some(true)))?
            {
                Pause::Done(converged) => return Ok(converged),
                Pause::Ask(pattern, op) => answer = Some(run.call1((pattern, op.view(py)?))?.is_truthy()?),
            }
        }
    };
    let outcome: PyResult<bool> = drive();
    let finished = root.context().with(py, |state| {
        driver.finish(&mut state.core);
        Ok(())
    });
    outcome.and_then(|converged| finished.map(|()| converged))
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<CompiledPattern>()?;
    module.add_class::<PatternTable>()?;
    module.add_function(wrap_pyfunction!(apply_patterns, module)?)
}
