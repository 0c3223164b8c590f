//! Whole definitions: a dialect, an op, and a type or attribute. A `Spec` is what the host sends.

use std::fmt;
use std::hash::{Hash, Hasher};

use bitflags::bitflags;
use serde::{Deserialize, Deserializer};

use super::layout::FieldsSpec;
use super::natives::{
    self, ByName, CallRule, DataCheck, EffectsRule, Flow, Fold, Kind, Native, OpCheck, ResultNamer,
    SpeculationRule,
};
use super::syntax::{HostDirective, Subject, Syntax};
use super::{Inference, IntrinsicSchema, Layout, Phase, Procedure, Routine};
use crate::Result;

bitflags! {
    /// The traits that the core acts on. A definition may have others, for passes and users to ask about.
    #[derive(Clone, Copy, PartialEq, Eq, Debug)]
    pub struct Traits: u32 {
        const TERMINATOR = 1 << 0;
        const NO_TERMINATOR = 1 << 1;
        const ISOLATED_FROM_ABOVE = 1 << 2;
        const GRAPH_REGIONS = 1 << 3;
        const SYMBOL_TABLE = 1 << 4;
        const CONSTANT_LIKE = 1 << 5;
        const FUNCTION_LIKE = 1 << 6;
        const SAME_VARIADIC_OPERAND_SIZE = 1 << 7;
        const COMMUTATIVE = 1 << 8;
        const RETURN_LIKE = 1 << 9;
        const ALWAYS_SPECULATABLE = 1 << 10;
        const RECURSIVELY_SPECULATABLE = 1 << 11;
        const RECURSIVE_MEMORY_EFFECTS = 1 << 12;
        const SYMBOL = 1 << 13;
        const MASKING = 1 << 14;
        const CHEAP_TO_REPEAT = 1 << 15;
        const NAMES_BLOCK = 1 << 19;
        const CONVERGENT = 1 << 20;
        const LOOP_LIKE = 1 << 21;
        const AUTOMATIC_ALLOCATION_SCOPE = 1 << 22;
        const STACK_ALLOCATION = 1 << 23;
        const TIED_TO_FUNCTION = 1 << 24;
        const TIED_TO_SCOPE = 1 << 26;
        const LLVM_FORM = 1 << 27;
        const RESPELLED = 1 << 30;
        const SPELLING = 1 << 31;
    }

    #[derive(Clone, Copy, PartialEq, Eq, Debug)]
    pub struct Effects: u8 {
        const READ = 1 << 0;
        const WRITE = 1 << 1;
        const ALLOCATE = 1 << 2;
        const FREE = 1 << 3;
    }
}

fn flags<F: bitflags::Flags>(names: &[String]) -> F {
    names.iter().filter_map(|name| F::from_name(&name.to_ascii_uppercase())).fold(F::empty(), F::union)
}

#[derive(Debug, Deserialize)]
pub struct DialectSchema {
    pub name: String,
    /// Whether an op with this prefix and no definition passes through in generic form.
    pub allow_unknown_ops: bool,
    /// Checks of the dialect's attributes on any op, and on a function's arguments and results.
    pub attribute_check: Option<Procedure>,
    pub argument_check: Option<Procedure>,
    /// The hook that says whether the dialect's `target` attribute has an op.
    pub target_check: Option<usize>,
    /// The hook that names the attribute with a code in bytecode.
    pub attribute_of_code: usize,
    /// The op for the constants that its ops fold to, which has them as its `value`.
    pub constant_op: Option<String>,
    /// Makes those that `constant_op` cannot hold.
    #[serde(default, deserialize_with = "constant_maker")]
    pub constant_maker: Option<Native>,
}

fn constant_maker<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> std::result::Result<Option<Native>, D::Error> {
    let found =
        Option::<String>::deserialize(deserializer)?.map(|name| Native::find(&name, natives::CONSTANT_MAKER));
    found.transpose().map_err(|error| serde::de::Error::custom(error.message))
}

/// How an op calls a function.
#[derive(Debug, Deserialize)]
pub struct CallSchema {
    /// The attribute that names the function, and the operand field that it is passed.
    pub callee: String,
    pub arguments: String,
    /// The op that takes the place of each return, when a body of several blocks is inlined.
    pub branch: Option<String>,
    pub rule: Option<Native<CallRule>>,
}

#[derive(Deserialize)]
pub struct OpSpec {
    name: String,
    fields: FieldsSpec,
    syntax: Option<String>,
    #[serde(default)]
    directives: Vec<HostDirective>,
    form: Option<String>,
    traits: Vec<String>,
    effects: Option<Vec<String>>,
    parents: Vec<String>,
    implicit_terminator: Option<String>,
    default_dialect: Option<String>,
    result_namer: Option<Native<ResultNamer>>,
    fold: Option<Routine<Fold>>,
    effects_rule: Option<Native<EffectsRule>>,
    speculation_rule: Option<Native<SpeculationRule>>,
    flow: Option<Native<Flow>>,
    call: Option<CallSchema>,
    #[serde(default)]
    per_call: Vec<String>,
    intrinsic: Option<IntrinsicSchema>,
    checks: Vec<Routine<OpCheck>>,
}

#[derive(Debug)]
pub enum OpSyntax {
    Generic,
    Declared(Syntax),
    Native(Native),
}

pub struct OpSchema {
    pub name: String,
    pub layout: Layout,
    pub syntax: OpSyntax,
    pub traits: Traits,
    /// What the op itself does to memory. `None` means that it may do anything.
    pub effects: Option<Effects>,
    /// The ops that it may stand directly in; any, if there are none.
    pub parents: Vec<String>,
    /// The op that ends each of its regions, and that custom syntax may leave out.
    pub implicit_terminator: Option<String>,
    /// The dialect whose prefix may be left out in its regions.
    pub default_dialect: String,
    pub result_namer: Option<Native<ResultNamer>>,
    pub fold: Option<Routine<Fold>>,
    pub effects_rule: Option<Native<EffectsRule>>,
    pub speculation_rule: Option<Native<SpeculationRule>>,
    pub flow: Option<Native<Flow>>,
    pub call: Option<CallSchema>,
    /// The attributes that hold only within one call of the function round the op.
    pub per_call: Vec<String>,
    pub intrinsic: Option<IntrinsicSchema>,
    /// How the result types follow from the operands and attributes.
    pub result_inference: Inference,
    checks: [Vec<Routine<OpCheck>>; 4],
}

fn bound<T: Kind>(native: Option<Native<T>>, layout: &Layout) -> Result<Option<Native<T>>> {
    native.map(|native| native.bind(layout)).transpose()
}

fn bind_by_name(name: &str, layout: &Layout) -> Result {
    Native::offered(name, ByName::WORDS).map_or(Ok(()), |native| native.bind(layout).map(drop))
}

impl OpSchema {
    pub fn compile(mut spec: OpSpec) -> Result<Self> {
        let traits: Traits = flags(&spec.traits);
        let layout = Layout::compile(spec.fields, traits.contains(Traits::SAME_VARIADIC_OPERAND_SIZE))?;
        let mut checks: [Vec<_>; 4] = Default::default();
        for mut check in spec.checks {
            check.bind(&layout)?;
            let phase = match &check {
                Routine::Native(native) => native.0,
                Routine::Hook(hook) => hook.phase(),
            };
            checks[phase as usize].push(check);
        }
        let syntax = match (spec.form, spec.syntax) {
            (Some(form), _) => OpSyntax::Native(Native::find(&form, natives::FORM)?.bind(&layout)?),
            (None, Some(text)) => {
                OpSyntax::Declared(Syntax::compile(&text, &spec.directives, &layout, Subject::Op)?)
            }
            (None, None) => OpSyntax::Generic,
        };
        bind_by_name(&spec.name, &layout)?;
        spec.fold.iter_mut().try_for_each(|fold| fold.bind(&layout))?;
        let needs = |trait_name: &str, needs: &str| {
            super::needs::check(needs, &layout).map_err(|error| error.about(format_args!("`{trait_name}`")))
        };
        needs("per_call", &spec.per_call.join(" "))?;
        if let Some(CallSchema { callee, arguments, rule, .. }) = &spec.call {
            needs("call_like", &format!("{callee}; in: .. {arguments}"))?;
            bound(*rule, &layout)?;
        }
        let operands_known = (0..layout.values.len()).map(|field| field < layout.operand_fields).collect();
        Ok(Self {
            name: spec.name,
            result_inference: Inference::plan(&layout, operands_known),
            syntax,
            traits,
            effects: spec.effects.map(|names| flags(&names)),
            parents: spec.parents,
            implicit_terminator: spec.implicit_terminator,
            default_dialect: spec.default_dialect.unwrap_or_default(),
            result_namer: bound(spec.result_namer, &layout)?,
            fold: spec.fold,
            intrinsic: spec.intrinsic,
            effects_rule: bound(spec.effects_rule, &layout)?,
            speculation_rule: bound(spec.speculation_rule, &layout)?,
            flow: bound(spec.flow, &layout)?,
            call: spec.call,
            per_call: spec.per_call,
            layout,
            checks,
        })
    }

    /// Whether it asks nothing of an op beyond its signature.
    pub fn is_plain(&self) -> bool {
        let looks_around =
            [Phase::Op, Phase::Regions, Phase::Symbols].iter().any(|&phase| !self.checks(phase).is_empty());
        !looks_around
            && self.parents.is_empty()
            && !self.traits.intersects(Traits::TERMINATOR | Traits::SYMBOL_TABLE)
    }

    #[inline]
    pub fn checks(&self, phase: Phase) -> &[Routine<OpCheck>] {
        &self.checks[phase as usize]
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DataKind {
    Type,
    Attribute,
}

impl DataKind {
    pub fn sigil(self) -> char {
        if self == Self::Type { '!' } else { '#' }
    }
}

#[derive(Deserialize)]
pub struct DataSpec {
    kind: DataKind,
    name: String,
    fields: FieldsSpec,
    syntax: String,
    #[serde(default)]
    directives: Vec<HostDirective>,
    alias: Option<String>,
    bytecode: Option<u64>,
    #[serde(default)]
    text_only: Vec<String>,
    traits: Vec<String>,
    checks: Vec<Routine<DataCheck>>,
}

/// The definition of a type or of an attribute.
pub struct DataSchema {
    pub kind: DataKind,
    /// The dialect, a dot and the mnemonic.
    pub name: String,
    pub layout: Layout,
    pub syntax: Syntax,
    /// The stem of the alias that it is printed as.
    pub alias: Option<String>,
    /// The code of an attribute that has a binary form, and the parameters which that has no room for.
    pub bytecode: Option<u64>,
    pub text_only: Vec<String>,
    pub vector_element: bool,
    pub memref_element: bool,
    /// Whether passes must not make its values the arguments of a block.
    pub never_merged: bool,
    pub checks: Vec<Routine<DataCheck>>,
}

impl DataSchema {
    pub fn compile(spec: DataSpec) -> Result<Self> {
        let layout = Layout::compile(spec.fields, false)?;
        bind_by_name(&format!("{}{}", spec.kind.sigil(), spec.name), &layout)?;
        let mut checks = spec.checks;
        checks.iter_mut().try_for_each(|check| check.bind(&layout))?;
        let has = |name: &str| spec.traits.iter().any(|have| have == name);
        Ok(Self {
            kind: spec.kind,
            syntax: Syntax::compile(&spec.syntax, &spec.directives, &layout, Subject::Data)?,
            layout,
            vector_element: has("vector_element"),
            memref_element: has("memref_element"),
            never_merged: has("never_merged"),
            name: spec.name,
            alias: spec.alias,
            bytecode: spec.bytecode,
            text_only: spec.text_only,
            checks,
        })
    }

    /// The dialect and the mnemonic.
    pub fn split_name(&self) -> (&str, &str) {
        self.name.split_once('.').unwrap_or((&self.name, ""))
    }
}

/// There is one schema of each name, so schemas are compared by address.
impl PartialEq for DataSchema {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for DataSchema {}

impl Hash for DataSchema {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl fmt::Display for DataSchema {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.kind.sigil(), self.name)
    }
}

impl fmt::Debug for DataSchema {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
