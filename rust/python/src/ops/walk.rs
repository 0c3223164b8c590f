//! Walks that Python may edit the IR under.
//!
//! The ops of an op's regions are listed when the walk enters them, and each is looked at again when its
//! turn comes. So no edit can derail a walk or keep it from ending.

use hashbrown::HashSet;
use nvvmcore::ir::{Op, OpKind};
use pyo3::prelude::*;

use super::{FoundOp, Handle, Operation};
use crate::context::{Locked, State};
use crate::errors::{type_error, value_error};
use crate::host;

pub const PRE_ORDER: u8 = 0;
pub const POST_ORDER: u8 = 1;

/// The values of `WalkResult`.
const ADVANCE: u8 = 0;
const INTERRUPT: u8 = 1;
const SKIP: u8 = 2;

#[derive(Clone, Copy)]
enum Task {
    Enter,
    /// List the ops in its regions.
    Open,
    Give,
}

/// An iterator over the ops in an op.
#[pyclass(name = "OpWalker", module = "nvvmcore.ir")]
pub struct Walker {
    root: Handle<Op>,
    pre_order: bool,
    wanted: Option<HashSet<Vec<u8>>>,
    /// Whether each kind of op is wanted, once that has been looked up.
    verdicts: Vec<Option<bool>>,
    /// Ops with their generations, the next last.
    tasks: Vec<(Op, u32, Task)>,
}

impl Walker {
    pub fn new(py: Python, root: &Handle<Op>, order: u8, kinds: Option<&Bound<PyAny>>) -> PyResult<Self> {
        if order > POST_ORDER {
            return Err(value_error("the order of a walk is a WalkOrder"));
        }
        let names =
            kinds.map(|kinds| host::call(py, "op_names", (kinds,))?.extract::<Vec<String>>()).transpose()?;
        let wanted = names.map(|names| names.into_iter().map(String::into_bytes).collect());
        let tasks =
            root.with(py, |state, op| Ok(vec![(op, state.core.ir.op_generation(op), Task::Enter)]))?;
        Ok(Self { root: root.clone(), pre_order: order == PRE_ORDER, wanted, verdicts: Vec::new(), tasks })
    }

    #[inline]
    fn wants(&mut self, state: &State, kind: OpKind) -> bool {
        let Some(wanted) = &self.wanted else { return true };
        if self.verdicts.len() <= kind.index() {
            self.verdicts.resize(kind.index() + 1, None);
        }
        *self.verdicts[kind.index()]
            .get_or_insert_with(|| wanted.contains(&state.core[state.core[kind].name]))
    }

    #[inline]
    fn advance(&mut self, state: &State) -> Option<Op> {
        let ir = &state.core.ir;
        loop {
            let (op, generation, task) = self.tasks.pop()?;
            match task {
                _ if ir.op_generation(op) != generation => continue,
                Task::Open => {
                    let first = self.tasks.len();
                    self.tasks.extend(
                        state
                            .core
                            .op(op)
                            .children()
                            .map(|child| (child.id, ir.op_generation(child.id), Task::Enter)),
                    );
                    self.tasks[first..].reverse();
                    continue;
                }
                Task::Enter if ir[op].regions.is_empty() => {}
                Task::Enter if self.pre_order => self.tasks.push((op, generation, Task::Open)),
                Task::Enter => {
                    self.tasks.extend([(op, generation, Task::Give), (op, generation, Task::Open)]);
                    continue;
                }
                Task::Give => {}
            }
            if self.wants(state, ir[op].kind) {
                return Some(op);
            }
        }
    }

    #[inline]
    fn find(&mut self, py: Python) -> PyResult<Option<FoundOp>> {
        let context = self.root.context().clone_ref(py);
        context.with(py, |state| Ok(self.advance(state).map(|op| FoundOp::new(state, &self.root, op))))
    }

    /// Calls back with each op: with its view if `as_views`, and else with the plain operation.
    pub fn call_each(mut self, callback: &Bound<PyAny>, as_views: bool) -> PyResult<()> {
        let py = callback.py();
        while let Some(found) = self.find(py)? {
            let op = if as_views { found.view(py)? } else { Operation::wrap(py, found.handle)?.into_any() };
            let verdict = callback.call1((op,))?;
            match if verdict.is_none() { Ok(ADVANCE) } else { verdict.extract() } {
                Ok(ADVANCE) => {}
                Ok(INTERRUPT) => break,
                Ok(SKIP) => _ = self.tasks.pop_if(|task| self.pre_order && matches!(task.2, Task::Open)),
                _ => {
                    return Err(type_error(format!(
                        "a walk's callback returns a WalkResult or None, not {}",
                        verdict.repr()?
                    )));
                }
            }
        }
        Ok(())
    }
}

#[pymethods]
impl Walker {
    fn __iter__(slf: Bound<Self>) -> Bound<Self> {
        slf
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.find(py)?.map(|found| found.view(py)).transpose()
    }
}
