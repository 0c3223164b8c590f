//! Natives: named pieces of Rust that definitions refer to, for what declarations cannot say.
//!
//! A crate above this one [`offer`]s them. The kinds that need a parser or a rewriter are defined beside those,
//! and a schema holds them as a [`Native`] of no particular kind.

use std::any::Any;
use std::fmt;
use std::ops::Deref;
use std::sync::OnceLock;

use hashbrown::HashMap;
use serde::{Deserialize, Deserializer};

use super::{Effects, Known, Layout, Phase, Types};
use crate::diagnostic::refuse;
use crate::intern::{Attr, Type};
use crate::ir::{Folds, Op, OpRef, SymbolTables, flow};
use crate::{Context, Result};

pub type Table = &'static [Entry];

pub struct Entry {
    /// With spaces between.
    pub names: &'static str,
    /// The fields that the code relies on, as `needs.rs` reads them. For a directive or a type rule it is a
    /// letter for each argument: **A**ttribute, **O**perand, **T**ype, **R**egion, **S**uccessor. For a
    /// pattern it is the names of the ops that it may start from.
    pub reads: &'static str,
    pub code: &'static [&'static dyn Code],
}

pub trait Kind: Any + Sync {
    /// What it is called in messages. No two kinds are called alike.
    const WORDS: &'static str;
}

/// A native of any kind.
pub trait Code: Any + Sync {
    fn kind(&self) -> &'static str;
}

impl<T: Kind> Code for T {
    fn kind(&self) -> &'static str {
        T::WORDS
    }
}

/// Defines kinds of native that are one function each.
macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident($function:ty) is $words:expr;)*) => {$(
        $(#[$doc])*
        pub struct $kind(pub $function);

        impl $crate::schema::natives::Kind for $kind {
            const WORDS: &'static str = $words;
        }

        impl std::ops::Deref for $kind {
            type Target = $function;

            #[inline]
            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }
    )*};
}
pub(crate) use kinds;

pub(crate) const DIRECTIVE: &str = "directive";
pub(crate) const FORM: &str = "syntax";
pub(crate) const CONSTANT_MAKER: &str = "maker of constants";

kinds! {
    /// A check of the parameters of a type or attribute.
    DataCheck(fn(&Context, &[Option<Attr>]) -> Result) is "check of a type or attribute";
    TypePredicate(fn(&Context, Type) -> bool) is "type constraint";
    AttrPredicate(fn(&Context, Attr) -> bool) is "attribute constraint";
    /// Writes what an op's results are called in custom syntax; nothing, to have them numbered.
    ResultNamer(fn(OpRef, &mut Vec<u8>)) is "result namer";
    /// Works an op's results out from the values of those operands that are constant. It edits no op.
    Fold(fn(&mut Context, Op, &[Option<Attr>]) -> Result<Option<Folds>>) is "fold";
    /// What an op does to memory, where that depends on its attributes. `None` means that it may do anything.
    EffectsRule(fn(OpRef) -> Option<Effects>) is "rule of effects";
    /// Whether an op, apart from its regions, may be run where it would not have been.
    SpeculationRule(fn(OpRef) -> bool) is "rule of speculation";
    /// Where control may go from an op or, if one is given, from a terminator that leaves one of its regions.
    Flow(fn(OpRef, Option<OpRef>, flow::Constant) -> flow::Ways) is "rule of control flow";
    /// What a call lets a pass assume of its callee.
    CallRule(fn(OpRef, OpRef) -> flow::Insight) is "rule of calls";
}

/// Stands for all code that knows an op, a `!type` or an `#attribute` by its name, such as the exporter.
/// The definition with that name is bound to it without asking.
pub struct ByName;

impl Kind for ByName {
    const WORDS: &'static str = "code for";
}

/// A check of an op that has met its declared constraints. The verifier places the error at the op.
pub struct OpCheck(pub Phase, pub fn(OpRef, &mut SymbolTables) -> Result);

impl Kind for OpCheck {
    const WORDS: &'static str = "check of an op";
}

type Derive = fn(&mut Context, &[Known]) -> Result<Types>;

/// Computes the type of a field from other fields, or with `gives_list` all of its types.
pub struct Derivation {
    pub gives_list: bool,
    pub run: Derive,
    /// Whether a field may have the second type where `run` gives the first.
    pub tolerates: fn(&Context, Type, Type) -> bool,
}

impl Kind for Derivation {
    const WORDS: &'static str = "type rule";
}

impl Derivation {
    pub const fn one(run: Derive) -> Self {
        Self { gives_list: false, run, tolerates: |_, _, _| false }
    }

    pub const fn list(run: Derive) -> Self {
        Self { gives_list: true, ..Self::one(run) }
    }
}

/// By name and kind.
static OFFERED: OnceLock<HashMap<(&str, &str), Native>> = OnceLock::new();

/// Lets definitions name these natives. Definitions last as long as the process, so only the first call counts.
pub fn offer(tables: impl Iterator<Item = Table>) {
    let mut all = HashMap::with_capacity(1 << 9);
    for &Entry { names, reads, code } in tables.flatten() {
        for (name, &code) in names.split(' ').flat_map(|name| code.iter().map(move |code| (name, code))) {
            let other = all.insert((name, code.kind()), Native { name, reads, code });
            debug_assert!(other.is_none(), "two natives of one kind are called `{name}`");
        }
    }
    _ = OFFERED.set(all);
}

/// A native that has been found by its name.
pub struct Native<T: ?Sized + 'static = dyn Code> {
    name: &'static str,
    pub reads: &'static str,
    code: &'static T,
}

impl Native {
    pub(super) fn offered(name: &str, kind: &str) -> Option<Self> {
        let all: &HashMap<(&str, &str), Self> = OFFERED.get()?;
        all.get(&(name, kind)).copied()
    }

    pub(super) fn find(name: &str, kind: &str) -> Result<Self> {
        Self::offered(name, kind).map_or_else(|| refuse!("no native {kind} is called `{name}`"), Ok)
    }

    /// The native itself. `T` must be the kind that it was found as.
    #[inline]
    pub fn code<T: Kind>(self) -> &'static T {
        (self.code as &dyn Any).downcast_ref().expect("no two kinds are called alike")
    }
}

impl<T: Kind> Native<T> {
    pub fn named(name: &str) -> Result<Self> {
        Native::find(name, T::WORDS).map(|found| Self {
            name: found.name,
            reads: found.reads,
            code: found.code(),
        })
    }
}

impl<T: Code + ?Sized> Native<T> {
    /// Refuses a definition that lacks what the native reads.
    pub fn bind(self, layout: &Layout) -> Result<Self> {
        super::needs::check(self.reads, layout).map_err(|error| error.about(format_args!("{self:?}")))?;
        Ok(self)
    }
}

impl<T: ?Sized> Clone for Native<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ?Sized> Copy for Native<T> {}

impl<T: Kind> Deref for Native<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.code
    }
}

impl<T: Code + ?Sized> fmt::Debug for Native<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the native {} `{}`", self.code.kind(), self.name)
    }
}

impl<'de, T: Kind> Deserialize<'de> for Native<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?)
            .map_err(|error| serde::de::Error::custom(error.message))
    }
}
