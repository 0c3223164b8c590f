//! The compiled definitions that all contexts share, and the host that supplies them.

use std::sync::Arc;

use super::shared::{Absent, Answers, Loaded};
use super::terms::Form;
use super::{DataKind, DataSchema, DataSpec, DialectSchema, Literal, OpSchema, OpSpec, Snapshot};
use crate::threads::{is_worker, on_calling_thread};
use crate::{Diagnostic, Result};

/// Whatever holds the definitions: in the product, the Python package. No lock of the registry is held
/// while one of these runs, and they run only on a thread that has called into the core.
pub trait Host: Send + Sync + 'static {
    /// Loads a dialect.
    fn dialect(&self, name: &str) -> Result<Option<DialectSchema>>;

    fn op(&self, name: &str) -> Result<Option<OpSpec>>;

    fn data(&self, kind: DataKind, name: &str) -> Result<Option<DataSpec>>;

    /// Runs a check, and gives its complaint.
    fn run_hook(&self, hook: usize, arguments: &[Snapshot]) -> Result<Option<String>>;

    /// Runs a function that gives a value, and gives its answer.
    fn answer(&self, _hook: usize, _arguments: &[Snapshot]) -> Result<Literal> {
        Ok(Literal::None)
    }

    /// Gives the LLVM form of the ops with a signature.
    fn form(&self, _signature: &Snapshot) -> Result<Form> {
        Err(Diagnostic::unplaced("it has no LLVM form"))
    }

    /// What to add to the message about a name that is not defined.
    fn hint(&self, _name: &str) -> Option<String> {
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

pub struct Registry {
    host: Arc<dyn Host>,
    dialects: Loaded<DialectSchema>,
    absent: Absent,
    ops: Loaded<OpSchema>,
    /// Types and attributes, by [`DataKind`].
    data: [Loaded<DataSchema>; 2],
    answers: Answers<(usize, Vec<Snapshot>), Literal>,
    forms: Answers<Snapshot, Arc<Form>>,
}

impl Registry {
    pub fn new(host: impl Host) -> Arc<Self> {
        let (dialects, absent, ops, data, answers, forms) = Default::default();
        Arc::new(Self { host: Arc::new(host), dialects, absent, ops, data, answers, forms })
    }

    /// Asks the host about `subject`.
    fn ask<S: ToOwned<Owned: Send + 'static> + ?Sized, T: Send + 'static>(
        &self,
        subject: &S,
        question: impl Fn(&dyn Host, &S) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (host, subject) = (Arc::clone(&self.host), subject.to_owned());
        on_calling_thread(move || question(&*host, std::borrow::Borrow::borrow(&subject)))
    }

    /// Must be called whenever the host gains a dialect that it has not had to offer before.
    pub fn announce_dialect(&self) {
        self.absent.clear();
    }

    /// Must be called in the child of a `fork`.
    pub fn after_fork(&self) {
        self.answers.after_fork();
        self.forms.after_fork();
    }

    pub fn dialect(&self, name: &str) -> Result<Option<&'static DialectSchema>> {
        self.dialects
            .get(name, || self.absent.unless_absent(name, || self.ask(name, |host, name| host.dialect(name))))
    }

    pub fn op(&self, name: &str) -> Result<Option<&'static OpSchema>> {
        self.ops.get(name, || self.ask(name, |host, name| host.op(name))?.map(OpSchema::compile).transpose())
    }

    pub fn data(&self, kind: DataKind, name: &str) -> Result<Option<&'static DataSchema>> {
        self.data[kind as usize].get(name, || {
            if name.split_once('.').is_some_and(|(dialect, _)| self.absent.contains(dialect)) {
                return Ok(None);
            }
            self.ask(name, move |host, name| host.data(kind, name))?.map(DataSchema::compile).transpose()
        })
    }

    /// The same, for code that cannot do without it.
    pub fn required(&self, kind: DataKind, name: &str) -> Result<&'static DataSchema> {
        self.data(kind, name)?
            .ok_or_else(|| Diagnostic::unplaced(format!("`{}{name}` is not defined", kind.sigil())))
    }

    /// What a hook has said of these arguments before, or else what `ask` says.
    fn remembered(
        &self,
        call: (usize, Vec<Snapshot>),
        ask: impl Fn(&dyn Host, &[Snapshot]) -> Result<Literal> + Send + 'static,
    ) -> Result<Literal> {
        self.answers.get(call, |(_, arguments)| self.ask(&arguments[..], ask))
    }

    /// Runs a check, unless it has passed these arguments before.
    pub fn run_hook(&self, hook: usize, arguments: Vec<Snapshot>) -> Result {
        let check = move |host: &dyn Host, arguments: &[Snapshot]| match host.run_hook(hook, arguments)? {
            Some(complaint) => Err(Diagnostic::unplaced(complaint)),
            None => Ok(Literal::None),
        };
        self.remembered((hook, arguments), check).map(drop)
    }

    /// Runs a function that gives a value, once for each distinct list of arguments.
    pub fn answer(&self, hook: usize, arguments: Vec<Snapshot>) -> Result<Literal> {
        self.remembered((hook, arguments), move |host, arguments| host.answer(hook, arguments))
    }

    /// The LLVM form of the ops with a signature. The host is asked for it once.
    pub fn form(&self, signature: Snapshot) -> Result<Arc<Form>> {
        self.forms.get(signature, |signature| {
            self.ask(signature, |host, signature| host.form(signature).map(Arc::new))
        })
    }

    /// The end of a message about an unknown name.
    pub fn suggestion(&self, name: &str) -> String {
        let hint = self.ask(name, |host, name| Ok(host.hint(name))).ok().flatten();
        hint.map(|hint| format!("; {hint}")).unwrap_or_default()
    }

    /// Lets the host interrupt. A worker only learns whether its work is still wanted.
    pub fn poll(&self) -> Result {
        if is_worker() { on_calling_thread(|| Ok(())) } else { self.host.poll() }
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
