//! The compiled definitions that all contexts share, and the host that supplies them.

use std::sync::Arc;

use hashbrown::HashMap;
use parking_lot::{Mutex, RwLock};

use super::{DataKind, DataSchema, DataSpec, DialectSchema, Literal, OpSchema, OpSpec, Recipe, Snapshot};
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

    /// Runs a function that a rule asks, and gives its answer.
    fn answer(&self, _hook: usize, _arguments: &[Snapshot]) -> Result<Literal> {
        Ok(Literal::None)
    }

    /// Gives the LLVM form of the ops with a signature.
    fn recipe(&self, _signature: &Snapshot) -> Result<Recipe> {
        Err(Diagnostic::unplaced("it has no LLVM form"))
    }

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

/// How many answers of hooks are remembered before all are forgotten.
const REMEMBERED: usize = 1 << 14;

type Loaded<T> = RwLock<HashMap<String, &'static T>>;

pub struct Registry {
    host: Box<dyn Host>,
    dialects: Loaded<DialectSchema>,
    ops: Loaded<OpSchema>,
    /// Types and attributes, by [`DataKind`].
    data: [Loaded<DataSchema>; 2],
    answers: Mutex<HashMap<(usize, Vec<Snapshot>), Literal>>,
    recipes: Mutex<HashMap<Snapshot, Arc<Recipe>>>,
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
        let (dialects, ops, data, answers, recipes) = Default::default();
        Arc::new(Self { host: Box::new(host), dialects, ops, data, answers, recipes })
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

    /// What a hook has said of these arguments before, or else what `ask` says.
    fn remembered(
        &self,
        call: (usize, Vec<Snapshot>),
        ask: impl FnOnce(&[Snapshot]) -> Result<Literal>,
    ) -> Result<Literal> {
        if let Some(answer) = self.answers.lock().get(&call) {
            return Ok(answer.clone());
        }
        let answer = ask(&call.1)?;
        let mut answers = self.answers.lock();
        if answers.len() == REMEMBERED {
            answers.clear();
        }
        answers.insert(call, answer.clone());
        Ok(answer)
    }

    /// Runs a check, unless it has passed these arguments before.
    pub fn run_hook(&self, hook: usize, arguments: Vec<Snapshot>) -> Result {
        let check = |arguments: &[Snapshot]| match self.host.run_hook(hook, arguments)? {
            Some(complaint) => Err(Diagnostic::unplaced(complaint)),
            None => Ok(Literal::None),
        };
        self.remembered((hook, arguments), check).map(drop)
    }

    /// Runs a function that a rule asks, once for each distinct list of arguments.
    pub fn answer(&self, hook: usize, arguments: Vec<Snapshot>) -> Result<Literal> {
        self.remembered((hook, arguments), |arguments| self.host.answer(hook, arguments))
    }

    /// The LLVM form of the ops with a signature. The host is asked for it once.
    pub fn recipe(&self, signature: Snapshot) -> Result<Arc<Recipe>> {
        if let Some(known) = self.recipes.lock().get(&signature) {
            return Ok(Arc::clone(known));
        }
        let recipe = Arc::new(self.host.recipe(&signature)?);
        let mut recipes = self.recipes.lock();
        if recipes.len() == REMEMBERED {
            recipes.clear();
        }
        recipes.insert(signature, Arc::clone(&recipe));
        Ok(recipe)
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
