//! A context and its lock.
//!
//! One thread at a time works in a context. A thread that waits for it lets go of the GIL, so that the one
//! inside can call back for a definition or a check. Those callbacks are given plain data and have no need
//! of the context; if one uses it all the same, it gets an exception, not a deadlock.

use std::cell::RefCell;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use nvvmcore::ir::{Block, Op};
use nvvmcore::limits::MAX_THREADS;
use parking_lot::{Mutex, ReentrantMutex, ReentrantMutexGuard};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use crate::errors::{Outcome, runtime_error, value_error};
use crate::host::registry;
use crate::ops::{Bytes, Indexed};
use crate::scopes::{self, Current, Scope};
use crate::trees::{TreeId, Trees};

/// How often this process has been the child of a `fork`.
static FORKS: AtomicU32 = AtomicU32::new(0);

pub struct State {
    pub core: nvvmcore::Context,
    pub trees: Trees,
    pub indexed: (Indexed<Op>, Indexed<Block>),
    /// The name of each kind of op that Python has asked for.
    pub op_names: Vec<Option<Py<PyString>>>,
}

/// The owner of uniqued types and attributes, and of all IR that is made with them.
#[pyclass(frozen, subclass, weakref, dict, module = "nvvmcore.ir")]
pub struct Context {
    state: ReentrantMutex<RefCell<State>>,
    /// [`FORKS`] when the lock was last taken.
    locked_after: AtomicU32,
    /// Trees whose last handle has gone. A destructor can run at any time, so it only queues them here.
    released: Mutex<Vec<TreeId>>,
    any_released: AtomicBool,
    emit_errors: AtomicBool,
}

impl Context {
    pub fn release(&self, tree: TreeId) {
        self.released.lock().push(tree);
        self.any_released.store(true, Relaxed);
    }

    #[cold]
    fn wait(&self, py: Python) -> PyResult<ReentrantMutexGuard<'_, RefCell<State>>> {
        loop {
            let came_free = py.detach(|| self.state.try_lock_for(Duration::from_millis(50)).is_some());
            if let Some(guard) = self.state.try_lock() {
                return Ok(guard);
            } else if !came_free && self.locked_after.load(Relaxed) != FORKS.load(Relaxed) {
                return Err(runtime_error("another thread was using this context when the process forked"));
            }
            py.check_signals()?;
        }
    }

    #[cold]
    fn free_released(&self, state: &mut State) {
        self.any_released.store(false, Relaxed);
        let released = std::mem::take(&mut *self.released.lock());
        released.into_iter().for_each(|tree| state.trees.release(&mut state.core.ir, tree));
    }
}

pub trait Locked {
    /// Runs `work` under the lock. It should make no Python object: that can start the collector.
    fn with<R>(&self, py: Python, work: impl FnOnce(&mut State) -> Outcome<R>) -> PyResult<R>;

    /// The same, with the GIL released if the work is `long`.
    fn at_length<R: Send>(
        &self,
        py: Python,
        long: bool,
        work: impl FnOnce(&mut State) -> Outcome<R> + Send,
    ) -> PyResult<R> {
        self.with(py, |state| if long { py.detach(|| work(state)) } else { work(state) })
    }

    /// Refuses something that belongs to another context.
    fn owns(&self, other: &Py<Context>, what: &str) -> PyResult<()>;
}

impl Locked for Py<Context> {
    #[inline]
    fn with<R>(&self, py: Python, work: impl FnOnce(&mut State) -> Outcome<R>) -> PyResult<R> {
        let context = self.get();
        let outcome = {
            let guard = context.state.try_lock().map_or_else(|| context.wait(py), Ok)?;
            let Ok(mut state) = guard.try_borrow_mut() else {
                return Err(runtime_error(
                    "this context is in the middle of a call, and cannot be used from within it",
                ));
            };
            context.locked_after.store(FORKS.load(Relaxed), Relaxed);
            if context.any_released.load(Relaxed) {
                context.free_released(&mut state);
            }
            work(&mut state)
        };
        outcome.map_err(|failure| failure.raise(py, self))
    }

    #[inline]
    fn owns(&self, other: &Py<Context>, what: &str) -> PyResult<()> {
        if self.is(other) { Ok(()) } else { Err(value_error(format!("{what} belongs to another context"))) }
    }
}

#[pymethods]
impl Context {
    /// The arguments are for `__init__`, which may be a subclass's.
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(_args: &Bound<PyTuple>, _kwargs: Option<&Bound<PyDict>>) -> Self {
        let state = State {
            core: nvvmcore::Context::new(registry().clone()),
            trees: Trees::default(),
            indexed: Default::default(),
            op_names: Vec::new(),
        };
        let (locked_after, released, any_released, emit_errors) = Default::default();
        Self {
            state: ReentrantMutex::new(RefCell::new(state)),
            locked_after,
            released,
            any_released,
            emit_errors,
        }
    }

    /// Dialects load when IR names them, so `load_on_create_dialects` only has them load sooner.
    #[pyo3(signature = (load_on_create_dialects=None, thread_pool=None))]
    fn __init__(
        slf: &Bound<Self>,
        load_on_create_dialects: Option<Vec<String>>,
        thread_pool: Option<&Bound<PyAny>>,
    ) -> PyResult<()> {
        for name in load_on_create_dialects.into_iter().flatten() {
            slf.get().dialects(slf.py())?.get_item(name)?;
        }
        thread_pool.map_or(Ok(()), |pool| Self::set_thread_pool(slf, pool))
    }

    #[getter]
    fn allow_unregistered_dialects(slf: &Bound<Self>) -> PyResult<bool> {
        slf.as_unbound().with(slf.py(), |state| Ok(state.core.allow_unregistered))
    }

    #[setter]
    fn set_allow_unregistered_dialects(slf: &Bound<Self>, allow: bool) -> PyResult<()> {
        slf.as_unbound().with(slf.py(), |state| {
            state.core.allow_unregistered = allow;
            Ok(())
        })
    }

    #[classattr]
    fn current() -> Current {
        Current::CONTEXT
    }

    /// Whether errors that are raised also go to the diagnostic handlers.
    #[getter]
    fn emit_error_diagnostics(&self) -> bool {
        self.emit_errors.load(Relaxed)
    }

    #[setter]
    fn set_emit_error_diagnostics(&self, emit: bool) {
        self.emit_errors.store(emit, Relaxed);
    }

    /// Has `callback` called with each diagnostic, until the handler that is returned is detached.
    fn attach_diagnostic_handler<'py>(
        slf: &Bound<'py, Self>,
        callback: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        slf.py().import("nvvmcore.ir.diagnostics")?.call_method1("DiagnosticHandler", (slf, callback))
    }

    fn is_registered_operation(&self, operation_name: Bytes) -> PyResult<bool> {
        let schema = registry().op(&String::from_utf8_lossy(&operation_name.0));
        Ok(schema.map_err(|error| value_error(error.message))?.is_some())
    }

    /// The dialects, by name or as attributes.
    #[getter]
    fn dialects<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("nvvmcore.ir.dialects")?.call_method0("Dialects")
    }

    #[getter]
    fn d<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.dialects(py)
    }

    fn get_dialect_descriptor<'py>(&self, dialect_name: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        dialect_name.py().import("nvvmcore.ir.dialects")?.call_method1("DialectDescriptor", (dialect_name,))
    }

    /// Every context already has every dialect that is defined, so there is nothing to add.
    fn append_dialect_registry(&self, registry: &Bound<PyAny>) -> PyResult<()> {
        match registry
            .is_instance(&registry.py().import("nvvmcore.ir.dialects")?.getattr("DialectRegistry")?)?
        {
            true => Ok(()),
            false => Err(crate::errors::type_error("expected a DialectRegistry")),
        }
    }

    /// Loads the definitions of every dialect now, and not when IR first names them.
    fn load_all_available_dialects(&self, py: Python) -> PyResult<()> {
        py.import("nvvmcore.ir.dialects")?.call_method0("load_all").map(drop)
    }

    /// Lets large modules be parsed, verified and printed on every core, as at first, or on only one.
    fn enable_multithreading(slf: &Bound<Self>, enable: bool) -> PyResult<()> {
        set_threads(slf, (!enable).then_some(NonZero::<usize>::MIN))
    }

    /// Has large modules parsed, verified and printed on this many threads.
    fn set_num_threads(slf: &Bound<Self>, count: i64) -> PyResult<()> {
        match usize::try_from(count) {
            Ok(count @ 1..=MAX_THREADS) => set_threads(slf, NonZero::new(count)),
            _ => Err(value_error(format!("a context uses 1 to {MAX_THREADS} threads, not {count}"))),
        }
    }

    /// Has as many threads work as a `ThreadPool` stands for.
    fn set_thread_pool(slf: &Bound<Self>, pool: &Bound<PyAny>) -> PyResult<()> {
        Self::set_num_threads(slf, pool.call_method0("get_max_concurrency")?.extract()?)
    }

    /// How many threads work on a large module.
    fn get_num_threads(slf: &Bound<Self>) -> PyResult<usize> {
        slf.as_unbound().with(slf.py(), |state| Ok(state.core.thread_count()))
    }

    fn __enter__<'py>(slf: Bound<'py, Self>) -> Bound<'py, Self> {
        scopes::enter(slf.py(), Scope::Context(slf.clone().unbind()));
        slf
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(slf: &Bound<Self>, _exception: &Bound<PyTuple>) -> PyResult<()> {
        scopes::exit(slf.as_any())
    }
}

fn set_threads(context: &Bound<Context>, threads: Option<NonZero<usize>>) -> PyResult<()> {
    context.as_unbound().with(context.py(), |state| {
        state.core.threads = threads;
        Ok(())
    })
}

#[pyfunction]
fn after_fork() {
    FORKS.fetch_add(1, Relaxed);
    registry().after_fork();
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Context>()?;
    module.add("MAX_THREADS", MAX_THREADS)?;
    module.add_function(wrap_pyfunction!(after_fork, module)?)
}
