//! The compiled definitions that all contexts share, and the host that supplies them.

use std::sync::Arc;

use hashbrown::{HashMap, HashSet};
use parking_lot::{Mutex, RwLock};

use super::{DataKind, DataSchema, DataSpec, DialectSchema, OpSchema, OpSpec, Snapshot};
use crate::{Diagnostic, Result};

/// Whatever holds the definitions: in the product, the Python package. No lock of the registry is held
/// while one of these runs.
pub trait Host: Send + Sync {
    /// Loads a dialect.
    fn dialect(&self, name: &str) -> Result<Option<DialectSchema>>;

    fn op(&self, name: &str) -> Result<Option<OpSpec>>;

    fn data(&self, kind: DataKind, name: &str) -> Result<Option<DataSpec>>;

    /// Runs a check, and gives its complaint.
    fn run_hook(&self, hook: usize, arguments: &[Snapshot]) -> Result<Option<String>>;

    /// The defined name that a mistyped one most likely means.
    fn nearest_name(&self, _name: &str) -> Option<String> {
        None
    }

    /// Called now and then during long work, which an error ends.
    fn poll(&self) -> Result {
        Ok(())
    }
}

/// A host with no definitions, under which everything is unregistered.
pub struct NoDialects;

impl Host for NoDialects {
    fn dialect(&self, _: &str) -> Result<Option<DialectSchema>> {
        Ok(None)
    }

    fn op(&self, _: &str) -> Result<Option<OpSpec>> {
        Ok(None)
    }

    fn data(&self, _: DataKind, _: &str) -> Result<Option<DataSpec>> {
        Ok(None)
    }

    fn run_hook(&self, _: usize, _: &[Snapshot]) -> Result<Option<String>> {
        Ok(None)
    }
}

/// How many passed checks are remembered before all are forgotten.
const REMEMBERED: usize = 1 << 14;

type Loaded<T> = RwLock<HashMap<String, &'static T>>;

pub struct Registry {
    host: Box<dyn Host>,
    dialects: Loaded<DialectSchema>,
    ops: Loaded<OpSchema>,
    /// Types and attributes, by [`DataKind`].
    data: [Loaded<DataSchema>; 2],
    passed: Mutex<HashSet<(usize, Vec<Snapshot>)>>,
}

/// Finds a definition or loads it. A name that has none is not remembered, as it may get one later.
fn load<T>(
    loaded: &Loaded<T>,
    name: &str,
    make: impl FnOnce() -> Result<Option<T>>,
) -> Result<Option<&'static T>> {
    if let Some(&known) = loaded.read().get(name) {
        return Ok(Some(known));
    }
    let made = make().map_err(|error| error.about(format_args!("in the definition of `{name}`")))?;
    Ok(made.map(|made| *loaded.write().entry_ref(name).or_insert_with(|| Box::leak(Box::new(made)))))
}

impl Registry {
    pub fn new(host: impl Host + 'static) -> Arc<Self> {
        let (dialects, ops, data, passed) = Default::default();
        Arc::new(Self { host: Box::new(host), dialects, ops, data, passed })
    }

    pub fn dialect(&self, name: &str) -> Result<Option<&'static DialectSchema>> {
        load(&self.dialects, name, || self.host.dialect(name))
    }

    pub fn op(&self, name: &str) -> Result<Option<&'static OpSchema>> {
        load(&self.ops, name, || self.host.op(name)?.map(OpSchema::compile).transpose())
    }

    pub fn data(&self, kind: DataKind, name: &str) -> Result<Option<&'static DataSchema>> {
        load(&self.data[kind as usize], name, || {
            self.host.data(kind, name)?.map(DataSchema::compile).transpose()
        })
    }

    /// Runs a hook, unless it has passed these arguments before.
    pub fn run_hook(&self, hook: usize, arguments: Vec<Snapshot>) -> Result {
        let call = (hook, arguments);
        if self.passed.lock().contains(&call) {
            return Ok(());
        }
        if let Some(complaint) = self.host.run_hook(hook, &call.1)? {
            return Err(Diagnostic::unplaced(complaint));
        }
        let mut passed = self.passed.lock();
        if passed.len() == REMEMBERED {
            passed.clear();
        }
        passed.insert(call);
        Ok(())
    }

    /// The end of a message about an unknown name.
    pub fn suggestion(&self, name: &str) -> String {
        self.host.nearest_name(name).map(|nearest| format!("; did you mean `{nearest}`?")).unwrap_or_default()
    }

    pub fn poll(&self) -> Result {
        self.host.poll()
    }
}

/// Counts steps of work, and lets the host interrupt after every so many.
#[derive(Default)]
pub struct Pulse(u16);

impl Pulse {
    #[inline]
    pub fn beat(&mut self, registry: &Registry) -> Result {
        self.0 = self.0.wrapping_add(1);
        if self.0 == 0 { registry.poll() } else { Ok(()) }
    }
}
