//! Types that follow from other fields. One rule both checks a type and infers it.

use serde::Deserialize;
use smallvec::SmallVec;

use super::natives::{Derivation, Native};
use super::{Arity, FieldKey, Layout, Snapshot, ValueField};
use crate::diagnostic::{refuse, require};
use crate::intern::{Attr, Type};
use crate::{Context, Result};

pub type Types = SmallVec<[Type; 4]>;

#[derive(Debug, Deserialize)]
pub(super) struct RuleSpec {
    /// With neither, the type is that of the one source.
    native: Option<Native<Derivation>>,
    hook: Option<usize>,
    sources: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
enum Source {
    Value(usize),
    Attribute(usize),
}

/// What a native rule is given for each of its sources.
#[derive(Clone, Copy, Debug)]
pub enum Known {
    Type(Type),
    Attr(Attr),
}

#[derive(Debug)]
pub struct TypeRule {
    native: Option<Native<Derivation>>,
    hook: Option<usize>,
    gives_list: bool,
    sources: Vec<Source>,
}

impl TypeRule {
    pub(super) fn compile(spec: &RuleSpec, layout: &Layout, target: &ValueField) -> Result<Self> {
        let (&RuleSpec { native, hook, .. }, field) = (spec, &target.name);
        let source = |name: &String| {
            let value = FieldKey::find(name.as_str(), &layout.values).map(Source::Value);
            match value.or_else(|| FieldKey::find(name.as_str(), &layout.attributes).map(Source::Attribute)) {
                Some(source) => Ok(source),
                None => refuse!("the type of `{field}` follows from `{name}`, but no field has that name"),
            }
        };
        let sources: Vec<Source> = spec.sources.iter().map(source).collect::<Result<_>>()?;
        let letters = sources.iter().map(|source| if let Source::Value(_) = source { 'T' } else { 'A' });
        match (native, hook) {
            (Some(native), _) => {
                require!(
                    letters.eq(native.reads.chars()),
                    "{native:?} takes {} (Type, Attribute)",
                    native.reads
                )
            }
            (_, None) => {
                require!(sources.len() == 1, "the type of `{field}` can be that of only one other field")
            }
            _ => {}
        }
        let gives_list =
            native.map_or(hook.is_some() && target.arity != Arity::One, |native| native.gives_list);
        Ok(Self { native, hook, gives_list, sources })
    }

    /// What the rule goes by, or `None` if one of its sources is absent.
    #[inline]
    pub fn sources(
        &self,
        type_of: impl Fn(usize) -> Option<Type>,
        slots: &[Option<Attr>],
    ) -> Option<SmallVec<[Known; 4]>> {
        let known = self.sources.iter().map(|source| match *source {
            Source::Value(field) => type_of(field).map(Known::Type),
            Source::Attribute(slot) => slots[slot].map(Known::Attr),
        });
        known.collect()
    }

    /// Whether the rule may make types, and does not just name one.
    pub fn makes_types(&self) -> bool {
        self.native.is_some() || self.hook.is_some()
    }

    /// The types that the rule gives.
    #[inline]
    pub fn apply(&self, ctx: &mut Context, known: &[Known]) -> Result<Types> {
        match (self.native, self.hook) {
            (Some(derivation), _) => (derivation.run)(ctx, known),
            (_, Some(hook)) => Self::ask(ctx, hook, known),
            _ => Self::named_by(ctx, known),
        }
    }

    /// The host answers with the text of each type, or with a complaint.
    fn ask(ctx: &mut Context, hook: usize, known: &[Known]) -> Result<Types> {
        let arguments = known.iter().map(|&source| match source {
            Known::Type(ty) => Snapshot::of_type(ctx, ty),
            Known::Attr(attr) => Snapshot::of_field(ctx, Some(attr)),
        });
        ctx.registry
            .answer(hook, arguments.collect())?
            .granted()?
            .iter()
            .map(|text| text.to_type(ctx))
            .collect()
    }

    /// The same, for a rule that makes none.
    #[inline]
    pub fn named_by(ctx: &Context, known: &[Known]) -> Result<Types> {
        let named = known.iter().map(|&source| match source {
            Known::Type(ty) => Ok(ty),
            Known::Attr(attr) => match ctx.attr_type(attr).or_else(|| ctx.as_type(attr)) {
                Some(ty) => Ok(ty),
                None => refuse!("{} has no type", ctx.show(attr)),
            },
        });
        named.collect()
    }

    /// The field that this one must equal in type, if that is all the rule says.
    pub fn same_as(&self) -> Option<usize> {
        if let (false, [Source::Value(field)]) = (self.makes_types(), &self.sources[..]) {
            Some(*field)
        } else {
            None
        }
    }

    /// Whether it gives one type for every value of its field, and not a list of them.
    pub fn repeats(&self) -> bool {
        !self.gives_list
    }

    /// Whether a field may have the type `actual` where the rule gives `wanted`.
    pub fn accepts(&self, ctx: &Context, wanted: Type, actual: Type) -> bool {
        wanted == actual || self.native.is_some_and(|native| (native.tolerates)(ctx, wanted, actual))
    }

    /// The names of the sources, for a message.
    pub fn describe(&self, layout: &Layout) -> String {
        let names = self.sources.iter().map(|source| match *source {
            Source::Value(field) => format!("`{}`", layout.values[field].name),
            Source::Attribute(slot) => format!("`{}`", layout.attributes[slot].name),
        });
        names.collect::<Vec<_>>().join(" and ")
    }
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Fixed(usize),
    Copy { from: usize, to: usize },
    Derive(usize),
}

/// The order in which to work out the types that are not given.
#[derive(Debug, Default)]
pub struct Inference {
    steps: Vec<Step>,
    /// The fields whose types cannot be worked out.
    pub missing: Vec<usize>,
    pub reads_attributes: bool,
}

impl Inference {
    pub fn plan(layout: &Layout, mut known: Vec<bool>) -> Self {
        let fields = &layout.values;
        let single = |field: usize| fields[field].arity == Arity::One;
        let step_for = |known: &[bool], to: usize| {
            let field = &fields[to];
            // The number of results must follow too, whereas operands are there to be counted.
            let counted = to < layout.operand_fields || single(to);
            let equal = |from: usize| {
                field.rule.as_ref().and_then(TypeRule::same_as) == Some(from)
                    || fields[from].rule.as_ref().and_then(TypeRule::same_as) == Some(to)
            };
            let ready = |source: &Source| !matches!(*source, Source::Value(from) if !known[from]);
            if counted && field.constraint.is_exact() {
                return Some(Step::Fixed(to));
            }
            if let Some(from) =
                (0..fields.len()).find(|&from| counted && known[from] && single(from) && equal(from))
            {
                return Some(Step::Copy { from, to });
            }
            let rule = field.rule.as_ref().filter(|rule| rule.sources.iter().all(ready))?;
            (counted || !rule.repeats()).then_some(Step::Derive(to))
        };
        let mut steps = Vec::new();
        while let Some((field, step)) = (0..fields.len())
            .filter(|&field| !known[field])
            .find_map(|field| Some((field, step_for(&known, field)?)))
        {
            known[field] = true;
            steps.push(step);
        }
        let rules = steps
            .iter()
            .filter_map(|step| if let Step::Derive(to) = *step { fields[to].rule.as_ref() } else { None });
        let reads_attributes =
            rules.flat_map(|rule| &rule.sources).any(|source| matches!(source, Source::Attribute(_)));
        Self { steps, reads_attributes, missing: (0..fields.len()).filter(|&field| !known[field]).collect() }
    }

    /// Fills in `types`, which has a list for each field. `count` is the number of values of a field.
    #[inline]
    pub fn run(
        &self,
        ctx: &mut Context,
        kind: crate::ir::OpKind,
        slots: &[Option<Attr>],
        types: &mut [Vec<Type>],
        count: impl Fn(usize) -> usize,
    ) -> Result {
        for &step in &self.steps {
            let (to, ty) = match step {
                Step::Fixed(to) => (to, ctx[kind].fixed_types[to]),
                Step::Copy { from, to } => (to, types[from].first().copied()),
                Step::Derive(to) => {
                    let Some(rule) = &ctx[kind].layout.values[to].rule else { continue };
                    let Some(known) = rule.sources(|field| types[field].first().copied(), slots) else {
                        continue;
                    };
                    let derived = rule.apply(ctx, &known)?;
                    if !rule.repeats() {
                        types[to].extend(derived);
                        continue;
                    }
                    (to, derived.first().copied())
                }
            };
            if let Some(ty) = ty {
                types[to].resize(count(to), ty);
            }
        }
        Ok(())
    }
}
