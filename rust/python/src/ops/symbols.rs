//! `SymbolTable`.

use hashbrown::HashMap;
use nvvmcore::intern::Str;
use nvvmcore::ir::Op;
use nvvmcore::schema::Traits;
use parking_lot::Mutex;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;

use super::{Bytes, FoundOp, Handle, Operation, OperationBase, editing};
use crate::attributes::Attribute;
use crate::context::State;
use crate::errors::{Outcome, type_error, value_error};

/// The symbols that stand directly in one op, by name.
#[pyclass(frozen, module = "nvvmcore.ir")]
pub struct SymbolTable {
    table: Handle<Op>,
    /// Taken only under the context's lock.
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    symbols: HashMap<Str, (Op, u32)>,
    /// The store's epoch when `symbols` was last brought up to date.
    complete_at: Option<u64>,
    /// The next number to try after a name that is taken.
    suffix: u32,
}

impl Known {
    fn is_current(state: &State, table: Op, name: Str, (op, generation): (Op, u32)) -> bool {
        let ir = &state.core.ir;
        ir.op_generation(op) == generation
            && ir.parent_op(op) == Some(table)
            && state.core.op(op).symbol_name() == Some(name)
    }

    /// Notes the symbols at both ends of the table that were added behind its back, or all of them.
    fn refresh(&mut self, state: &State, table: Op, all: bool) {
        let (core, ir) = (&state.core, &state.core.ir);
        let Some(body) = core.op(table).entry(0).or_else(|| ir[ir[table].regions.first()?].first) else {
            return;
        };
        let mut note = |op: Op| {
            let entry = (op, ir.op_generation(op));
            core.op(op).symbol_name().is_none_or(|name| self.symbols.insert(name, entry) != Some(entry))
                || all
        };
        let backwards = std::iter::successors(ir[body].last, |&op| ir[op].prev);
        if !backwards.into_iter().all(&mut note) {
            ir.ops(body).all(note);
        }
        self.complete_at = Some(ir.epoch());
    }

    fn find(&mut self, state: &State, table: Op, name: Str) -> Option<Op> {
        let is_current = |entry: &(Op, u32)| Self::is_current(state, table, name, *entry);
        let entry = self.symbols.get(&name).copied();
        if !entry.as_ref().is_some_and(is_current) && self.complete_at != Some(state.core.ir.epoch()) {
            // A stale entry shows that the table has been edited in the middle too.
            self.symbols.remove(&name);
            self.refresh(state, table, entry.is_some());
        }
        self.symbols.get(&name).copied().filter(is_current).map(|entry| entry.0)
    }
}

fn name_of(state: &State, op: Op) -> Outcome<Str> {
    Ok(state.core.op(op).symbol_name().ok_or_else(|| value_error("the operation has no symbol name"))?)
}

fn set_string(state: &mut State, op: Op, name: &[u8], text: &[u8]) {
    let text = state.core.str(text);
    let attr = state.core.string_attr(text);
    state.core.set_attr(op, name, Some(attr));
}

impl SymbolTable {
    fn with_symbol<R>(
        &self,
        py: Python,
        name: &[u8],
        work: impl FnOnce(&mut State, Option<Op>) -> Outcome<R>,
    ) -> PyResult<R> {
        self.table.with(py, |state, table| {
            let found = state.core.find_str(name).and_then(|name| self.known.lock().find(state, table, name));
            work(state, found)
        })
    }

    fn erase_symbol(&self, state: &mut State, op: Op) -> Outcome {
        let name = name_of(state, op)?;
        editing::erase(state, op)?;
        self.known.lock().symbols.remove(&name);
        Ok(())
    }
}

fn missing(name: &[u8]) -> PyErr {
    PyKeyError::new_err(format!("the table has no symbol `{}`", String::from_utf8_lossy(name)))
}

fn string_of<'py>(
    py: Python<'py>,
    op: &Handle<Op>,
    text: impl FnOnce(&mut State, Op) -> Outcome<Str>,
) -> PyResult<Bound<'py, PyAny>> {
    let attr = op.with(py, |state, op| text(state, op).map(|text| state.core.string_attr(text)))?;
    Attribute::wrap(py, op.context(), attr)
}

#[pymethods]
impl SymbolTable {
    #[new]
    #[pyo3(signature = (operation, /))]
    fn new(py: Python, operation: &OperationBase) -> PyResult<Self> {
        let table = operation.handle()?.clone();
        match table.with(py, |state, op| Ok(state.core.op(op).has(Traits::SYMBOL_TABLE)))? {
            true => Ok(Self { table, known: Mutex::default() }),
            false => Err(type_error("the operation is not a symbol table")),
        }
    }

    fn __contains__(&self, py: Python, name: Bytes) -> PyResult<bool> {
        self.with_symbol(py, &name.0, |_, found| Ok(found.is_some()))
    }

    fn __getitem__<'py>(&self, py: Python<'py>, name: Bytes) -> PyResult<Bound<'py, PyAny>> {
        self.with_symbol(py, &name.0, |state, found| {
            Ok(FoundOp::new(state, &self.table, found.ok_or_else(|| missing(&name.0))?))
        })?
        .view(py)
    }

    fn __delitem__(&self, py: Python, name: Bytes) -> PyResult<()> {
        self.with_symbol(py, &name.0, |state, found| {
            self.erase_symbol(state, found.ok_or_else(|| missing(&name.0))?)
        })
    }

    fn erase(&self, py: Python, operation: &OperationBase) -> PyResult<()> {
        self.table.with(py, |state, table| {
            let op = operation.handle()?.id_in(self.table.context(), state)?;
            if state.core.ir.parent_op(op) != Some(table) {
                return Err(value_error("the operation is not in this table").into());
            }
            self.erase_symbol(state, op)
        })
    }

    /// Puts a symbol in the table, under a new name if its own is taken, and gives the name that it has.
    fn insert<'py>(&self, py: Python<'py>, operation: &OperationBase) -> PyResult<Bound<'py, PyAny>> {
        string_of(py, &self.table, |state, table| {
            let op = operation.handle()?.id_in(self.table.context(), state)?;
            let (wanted, mut known) = (name_of(state, op)?, self.known.lock());
            let body = state.core.op(table).entry(0).ok_or_else(|| value_error("the table has no block"))?;
            let before = known
                .symbols
                .get(&wanted)
                .copied()
                .filter(|&entry| Known::is_current(state, table, wanted, entry));
            let mut holder = before.map(|entry| entry.0).or_else(|| known.find(state, table, wanted));
            if state.core.ir[op].parent != Some(body) {
                let terminator =
                    state.core.ir[body].last.filter(|&last| state.core.op(last).has(Traits::TERMINATOR));
                editing::place(state, op, body, terminator)?;
            }
            let mut name = wanted;
            while holder.is_some_and(|holder| holder != op) {
                let numbered = [&state.core[wanted], format!("_{}", known.suffix).as_bytes()].concat();
                known.suffix += 1;
                set_string(state, op, b"sym_name", &numbered);
                name = state.core.str(&numbered);
                holder = known
                    .symbols
                    .get(&name)
                    .filter(|&&entry| Known::is_current(state, table, name, entry))
                    .map(|entry| entry.0);
            }
            known.symbols.insert(name, (op, state.core.ir.op_generation(op)));
            Ok(name)
        })
    }

    #[staticmethod]
    fn get_symbol_name<'py>(py: Python<'py>, symbol: &OperationBase) -> PyResult<Bound<'py, PyAny>> {
        string_of(py, symbol.handle()?, |state, op| name_of(state, op))
    }

    #[staticmethod]
    fn set_symbol_name(py: Python, symbol: &OperationBase, name: Bytes) -> PyResult<()> {
        symbol
            .handle()?
            .with(py, |state, op| name_of(state, op).map(|_| set_string(state, op, b"sym_name", &name.0)))
    }

    /// "public", "private" or "nested".
    #[staticmethod]
    fn get_visibility<'py>(py: Python<'py>, symbol: &OperationBase) -> PyResult<Bound<'py, PyAny>> {
        string_of(py, symbol.handle()?, |state, op| {
            name_of(state, op)
                .map(|_| state.core.op(op).visibility().to_vec())
                .map(|word| state.core.str(&word))
        })
    }

    #[staticmethod]
    fn set_visibility(py: Python, symbol: &OperationBase, visibility: &str) -> PyResult<()> {
        if !matches!(visibility, "public" | "private" | "nested") {
            return Err(value_error(r#"a visibility is "public", "private" or "nested""#));
        }
        symbol.handle()?.with(py, |state, op| {
            name_of(state, op).map(|_| set_string(state, op, b"sym_visibility", visibility.as_bytes()))
        })
    }

    /// Makes the references to one symbol in the regions of `from_op` refer to another.
    #[staticmethod]
    fn replace_all_symbol_uses(
        py: Python,
        old_symbol: Bytes,
        new_symbol: Bytes,
        from_op: &OperationBase,
    ) -> PyResult<()> {
        from_op.handle()?.with(py, |state, op| {
            let (old, new) = (state.core.str(&old_symbol.0), state.core.str(&new_symbol.0));
            Ok(state.core.rename_symbol_uses(op, old, new)?)
        })
    }

    /// Calls back with each symbol table, the innermost first, and whether all uses of its symbols can be seen.
    #[staticmethod]
    fn walk_symbol_tables(
        from_op: &OperationBase,
        all_sym_uses_visible: bool,
        callback: &Bound<PyAny>,
    ) -> PyResult<()> {
        let (py, root) = (callback.py(), from_op.handle()?);
        let tables = root.with(py, |state, top| {
            let core = &state.core;
            let hides = |op: Op| {
                let op = core.op(op);
                !op.has(Traits::SYMBOL_TABLE) || op.symbol_name().is_none() || op.visibility() == b"private"
            };
            let visible = |table: Op| {
                all_sym_uses_visible
                    || core
                        .ir
                        .ancestors(table)
                        .take_while(|&op| Some(op) != core.ir.parent_op(top))
                        .any(hides)
            };
            let tables = core.ir.postorder(top).filter(|&op| core.op(op).has(Traits::SYMBOL_TABLE));
            Ok(tables.map(|table| (root.to(state, table), visible(table))).collect::<Vec<_>>())
        })?;
        tables
            .into_iter()
            .try_for_each(|(table, visible)| callback.call1((Operation::wrap(py, table)?, visible)).map(drop))
    }
}
