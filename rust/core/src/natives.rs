//! The kinds of native: named pieces of Rust that definitions refer to, for what declarations cannot say.
//!
//! The natives themselves are in a crate above this one, which [`offer`]s them.

use std::fmt;
use std::ops::Deref;
use std::sync::OnceLock;

use serde::{Deserialize, Deserializer};

use crate::diagnostic::refuse;
use crate::intern::{Attr, Type};
use crate::ir::{Op, OpRef, SymbolTables, flow};
use crate::passes::{Insight, Run};
use crate::rewrite::{Folds, Rewriter};
use crate::schema::syntax::Part;
use crate::schema::{Effects, Known, Phase, Types};
use crate::text::{Draft, Fields, Parser, Printer};
use crate::{Context, Result};

static TABLES: OnceLock<&[&[Table]]> = OnceLock::new();

/// Lets definitions name these natives. Definitions last as long as the process, so only the first call counts.
pub fn offer(tables: &'static [&'static [Table]]) {
    TABLES.get_or_init(|| tables);
}

pub type Table = &'static [(&'static str, Entry)];

/// `custom<name>(...)` in declarative syntax. `takes` has a letter for the kind of each argument:
/// **A**ttribute, **O**perand, **T**ype, **R**egion, **S**uccessor.
pub struct Directive {
    pub takes: &'static str,
    pub parse: fn(&mut Parser, &mut Draft, &[Part]) -> Result,
    pub print: fn(&mut Printer, Fields, &[Part]),
}

/// The whole custom syntax of an op, after its name. It gives the draft every operand's and result's type.
pub struct Form {
    pub parse: fn(&mut Parser, &mut Draft) -> Result,
    pub print: fn(&mut Printer, OpRef),
}

/// A check of an op that has met its declared constraints. The verifier places the error at the op.
#[derive(Debug)]
pub struct OpCheck {
    pub phase: Phase,
    pub run: fn(OpRef, &mut SymbolTables) -> Result,
}

/// Computes the type of a field from other fields, or with `gives_list` all of its types.
pub struct Derivation {
    pub gives_list: bool,
    pub run: fn(&mut Context, &[Known]) -> Result<Types>,
    /// Whether a field may have the second type where `run` gives the first.
    pub tolerates: fn(&Context, Type, Type) -> bool,
}

/// A check of the parameters of a type or attribute.
pub type DataCheck = fn(&Context, &[Option<Attr>]) -> Result;
pub type TypePredicate = fn(&Context, Type) -> bool;
pub type AttrPredicate = fn(&Context, Attr) -> bool;
/// Writes what an op's results are called in custom syntax; nothing, to have them numbered.
pub type ResultNamer = fn(OpRef, &mut Vec<u8>);

/// Works an op's results out from the values of those operands that are constant. It edits no op.
pub type Fold = fn(&mut Context, Op, &[Option<Attr>]) -> Result<Option<Folds>>;
/// A rewrite pattern: see [`crate::rewrite::Pattern`].
pub type Rewrite = fn(&mut Rewriter, Op) -> Result<bool>;
/// Makes a dialect's op for a constant of a type, if it has one.
pub type ConstantMaker = fn(&mut Rewriter, Attr, Type) -> Result<Option<Op>>;
/// What an op does to memory, where that depends on its attributes. `None` means that it may do anything.
pub type EffectsRule = fn(OpRef) -> Option<Effects>;
/// Whether an op, apart from its regions, may be run where it would not have been.
pub type SpeculationRule = fn(OpRef) -> bool;
/// Where control may go from an op or, if one is given, from a terminator that leaves one of its regions.
pub type Flow = fn(OpRef, Option<OpRef>, flow::Constant) -> flow::Ways;
/// What a call lets a pass assume of its callee.
pub type CallRule = fn(OpRef, OpRef) -> Insight;
/// A whole pass over what is in an op. The op itself stays.
pub type Pass = fn(&mut Context, Op, &mut Run) -> Result;

pub trait Named: Sized + 'static {
    const KIND: &'static str;

    fn pick(entry: &'static Entry) -> Option<&'static Self>;
}

macro_rules! entries {
    ($($kind:ident $words:literal,)*) => {
        pub enum Entry {
            $($kind($kind),)*
        }

        $(impl Named for $kind {
            const KIND: &'static str = $words;

            fn pick(entry: &'static Entry) -> Option<&'static Self> {
                if let Entry::$kind(native) = entry { Some(native) } else { None }
            }
        })*
    };
}

entries! {
    Directive "directive",
    Form "syntax",
    OpCheck "check of an op",
    DataCheck "check of a type or attribute",
    Derivation "type rule",
    TypePredicate "type constraint",
    AttrPredicate "attribute constraint",
    ResultNamer "result namer",
    Fold "fold",
    Rewrite "pattern",
    ConstantMaker "maker of constants",
    EffectsRule "rule of effects",
    SpeculationRule "rule of speculation",
    Flow "rule of control flow",
    CallRule "rule of calls",
    Pass "pass",
}

impl Entry {
    pub const fn check(phase: Phase, run: fn(OpRef, &mut SymbolTables) -> Result) -> Self {
        Self::OpCheck(OpCheck { phase, run })
    }

    pub const fn form(parse: fn(&mut Parser, &mut Draft) -> Result, print: fn(&mut Printer, OpRef)) -> Self {
        Self::Form(Form { parse, print })
    }

    pub const fn directive(
        takes: &'static str,
        parse: fn(&mut Parser, &mut Draft, &[Part]) -> Result,
        print: fn(&mut Printer, Fields, &[Part]),
    ) -> Self {
        Self::Directive(Directive { takes, parse, print })
    }

    pub const fn one_type(run: fn(&mut Context, &[Known]) -> Result<Types>) -> Self {
        Self::loose_type(run, |_, _, _| false)
    }

    pub const fn loose_type(
        run: fn(&mut Context, &[Known]) -> Result<Types>,
        tolerates: fn(&Context, Type, Type) -> bool,
    ) -> Self {
        Self::Derivation(Derivation { gives_list: false, run, tolerates })
    }

    pub const fn type_list(run: fn(&mut Context, &[Known]) -> Result<Types>) -> Self {
        Self::Derivation(Derivation { gives_list: true, run, tolerates: |_, _, _| false })
    }
}

/// A native that a definition has named.
pub struct Native<T: Named> {
    name: &'static str,
    native: &'static T,
}

impl<T: Named> Native<T> {
    pub fn named(wanted: &str) -> Result<Self> {
        let entries = TABLES.get().copied().into_iter().flatten().copied().flatten().copied().flatten();
        let found = entries
            .filter(|(name, _)| *name == wanted)
            .find_map(|(name, entry)| Some((name, T::pick(entry)?)));
        match found {
            Some((name, native)) => Ok(Self { name, native }),
            None => refuse!("no native {} is called `{wanted}`", T::KIND),
        }
    }
}

impl<T: Named> Clone for Native<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Named> Copy for Native<T> {}

impl<T: Named> Deref for Native<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.native
    }
}

impl<T: Named> fmt::Debug for Native<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "`{}`", self.name)
    }
}

impl<'de, T: Named> Deserialize<'de> for Native<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?)
            .map_err(|error| serde::de::Error::custom(error.message))
    }
}
