//! How a constraint turns a plain value into an attribute. Defaults and builders both come this way.

use smallvec::SmallVec;

use super::{AttrConstraint, AttrField, DataKind, DataSchema, Layout, Literal};
use crate::diagnostic::{count, refuse, require};
use crate::intern::{Attr, AttrData, Defined, Slots, Type, TypeData};
use crate::{Context, Result};

impl Context {
    /// The properties of an op, or the parameters of a type or attribute, when none is given.
    pub(crate) fn default_slots(&mut self, layout: &Layout) -> Result<Slots> {
        let slots =
            layout.attributes.iter().map(|field| if field.optional { Ok(None) } else { field.default(self) });
        let slots: SmallVec<[_; 16]> = slots.collect::<Result<_>>()?;
        Ok(self.slots(&slots))
    }

    /// The type with this full name and these leading parameters.
    pub fn defined_type(&mut self, name: &str, parameters: &[Literal]) -> Result<Type> {
        let defined = self.registry.required(DataKind::Type, name)?.build(self, parameters)?;
        self.ty(TypeData::Defined(defined))
    }

    /// The same for an attribute.
    pub fn defined_attr(&mut self, name: &str, parameters: &[Literal]) -> Result<Attr> {
        let defined = self.registry.required(DataKind::Attribute, name)?.build(self, parameters)?;
        self.attr(AttrData::Defined(defined))
    }
}

impl AttrField {
    pub fn default(&self, ctx: &mut Context) -> Result<Option<Attr>> {
        self.default.as_ref().map_or(Ok(None), |default| self.build(ctx, default))
    }

    /// The attribute for a value. `None`, and `false` for a unit attribute, mean that it is absent.
    pub fn build(&self, ctx: &mut Context, value: &Literal) -> Result<Option<Attr>> {
        match (&self.constraint, value) {
            (_, Literal::None) | (AttrConstraint::Unit, Literal::Bool(false)) => Ok(None),
            _ => match self.constraint.build(ctx, value) {
                Ok(Some(attr)) => Ok(Some(attr)),
                Ok(None) => refuse!("`{}` must be {}, not {}", self.name, self.summary, value.describe(ctx)),
                Err(error) => Err(error.about(format_args!("`{}`", self.name))),
            },
        }
    }
}

impl DataSchema {
    /// The type or attribute with these leading parameters, and the defaults for the rest.
    pub fn build(&'static self, ctx: &mut Context, values: &[Literal]) -> Result<Defined> {
        let fields = &self.layout.attributes;
        require!(
            values.len() <= fields.len(),
            "{self} takes {}, not {}",
            count(fields.len(), "parameter"),
            values.len()
        );
        let slots = fields.iter().enumerate().map(|(slot, field)| match values.get(slot) {
            None | Some(Literal::None) => field.default(ctx),
            Some(value) => field.build(ctx, value),
        });
        let slots: SmallVec<[_; 16]> = slots.collect::<Result<_>>()?;
        Ok(Defined { schema: self, slots: ctx.slots(&slots) })
    }
}

impl AttrConstraint {
    /// The attribute that a plain value means here, or `None` if it is the wrong kind of value.
    pub fn build(&self, ctx: &mut Context, value: &Literal) -> Result<Option<Attr>> {
        use Literal as L;
        let value_type = self.value_type(ctx)?;
        Ok(Some(match (self.leading(), value) {
            (Self::Enum { .. } | Self::Defined(_), L::Attr(attr)) => self.unwrapped(ctx, *attr)?,
            (Self::Integer { .. } | Self::Float(_), L::Attr(attr)) => *attr,
            (Self::Defined(reference), L::Case(value, _)) if reference.synonym.is_some() => {
                return self.build(ctx, &L::Int(*value));
            }
            (Self::Defined(reference), _) => {
                return build_defined(ctx, reference.schema(ctx, DataKind::Attribute)?, value);
            }
            (Self::SymbolRef { .. }, L::Attr(attr)) => {
                ctx.as_str(*attr).map_or(*attr, |name| ctx.symbol_ref_attr(&[name]))
            }
            (_, L::Attr(attr)) => *attr,
            (Self::Unit, L::Bool(true)) => Attr::UNIT,
            (Self::Enum { schema, .. }, _) => {
                let case = match value {
                    L::Int(value) => Some(*value as u64).filter(|&value| schema.contains(value)),
                    L::Case(value, name) => (*name == schema.name).then_some(*value as u64),
                    _ => value.bytes().and_then(|text| schema.value_of_text(text)),
                };
                return Ok(case.map(|case| ctx.int_attr(value_type.unwrap_or(Type::I64), case as i64)));
            }
            (Self::Integer { .. } | Self::Any | Self::Typed(_), L::Case(value, _)) => {
                return self.build(ctx, &L::Int(*value));
            }
            (Self::Any | Self::Typed(_), L::Bool(value)) => Attr::boolean(*value),
            (Self::Integer { .. } | Self::Any | Self::Typed(_), L::Bool(_) | L::Int(_) | L::BigInt(_)) => {
                value.to_number(ctx, value_type.unwrap_or(Type::I64))?
            }
            (Self::Float(_), L::Int(_) | L::BigInt(_))
            | (Self::Float(_) | Self::Any | Self::Typed(_), L::Float(_)) => {
                value.to_number(ctx, value_type.unwrap_or(Type::F64))?
            }
            (Self::String | Self::SymbolName | Self::Any, L::Text(_) | L::Bytes(_)) => {
                let text = ctx.str(value.bytes().unwrap_or_default());
                ctx.string_attr(text)
            }
            (Self::SymbolRef { .. }, _) => {
                let names = if let L::List(names) = value { names } else { std::slice::from_ref(value) };
                let path: Option<Vec<_>> = names.iter().map(|name| Some(ctx.str(name.bytes()?))).collect();
                return Ok(path.filter(|path| !path.is_empty()).map(|path| ctx.symbol_ref_attr(&path)));
            }
            (Self::Type { .. } | Self::Any, L::Type(ty)) => ctx.type_attr(*ty),
            (Self::Types { .. }, L::List(items)) => {
                let types = items.iter().map(|item| if let L::Type(ty) = item { Some(*ty) } else { None });
                return Ok(types.collect::<Option<Vec<_>>>().map(|types| ctx.types_attr(&types)));
            }
            (Self::Array { of, .. }, L::List(items)) => return of.build_array(ctx, items),
            (Self::Any, L::List(items)) => return self.build_array(ctx, items),
            (Self::DenseArray(_), L::List(items)) => {
                let element = value_type.unwrap_or(Type::I64);
                let values = ctx.pack(element, items)?;
                ctx.leaf(AttrData::DenseArray { element, values })
            }
            (Self::Dict | Self::Any, L::Dict(items)) => return build_dict(ctx, items),
            (Self::AnyOf(choices), _) => {
                let mut built = choices.iter().filter_map(|choice| choice.build(ctx, value).ok().flatten());
                return Ok(built.next());
            }
            _ => return Ok(None),
        }))
    }

    /// An enum as it is stored, if it was given in its wrapping attribute or as its synonym.
    pub fn unwrapped(&self, ctx: &mut Context, attr: Attr) -> Result<Attr> {
        if let Self::Enum { wrapper: Some(wrapper), .. } = self
            && ctx.attr_params(attr, wrapper).is_some()
            && let (Some(value), Some(ty)) = (ctx.as_enum(attr), self.value_type(ctx)?)
        {
            return Ok(ctx.int_attr(ty, value as i64));
        }
        if let Self::Defined(reference) = self
            && reference.synonym.as_ref().is_some_and(|synonym| ctx.attr_params(attr, synonym).is_some())
            && let Some(value) = ctx.as_enum(attr)
        {
            return Ok(self.build(ctx, &Literal::Int(value as _))?.unwrap_or(attr));
        }
        Ok(attr)
    }

    fn is_list(&self) -> bool {
        matches!(self.leading(), Self::Array { .. } | Self::Types { .. } | Self::DenseArray(_))
    }

    fn build_array(&self, ctx: &mut Context, items: &[Literal]) -> Result<Option<Attr>> {
        let built: Option<Vec<Attr>> =
            items.iter().map(|item| self.build(ctx, item)).collect::<Result<_>>()?;
        built.map(|items| ctx.array_attr(&items)).transpose()
    }
}

/// A list gives the parameters in order, and anything else is the first.
fn build_defined(ctx: &mut Context, schema: &'static DataSchema, value: &Literal) -> Result<Option<Attr>> {
    let takes_list = matches!(&schema.layout.attributes[..], [only] if only.constraint.is_list());
    let values = match value {
        Literal::Attr(attr) => return Ok(Some(*attr)),
        Literal::List(values) if !takes_list => values,
        // Definitions may refer to each other in a circle, so one value is never handed further down.
        _ if schema.layout.attributes.first().is_some_and(|first| {
            matches!(first.constraint.leading(), AttrConstraint::Defined(_) | AttrConstraint::AnyOf(_))
        }) =>
        {
            return Ok(None);
        }
        _ => std::slice::from_ref(value),
    };
    let defined = schema.build(ctx, values)?;
    ctx.attr(AttrData::Defined(defined)).map(Some)
}

fn build_dict(ctx: &mut Context, items: &[(Vec<u8>, Literal)]) -> Result<Option<Attr>> {
    let mut entries = Vec::with_capacity(items.len());
    for (name, value) in items {
        require!(!name.is_empty(), "the name of an attribute cannot be empty");
        let value = match value {
            Literal::None => Some(Attr::UNIT),
            _ => AttrConstraint::Any.build(ctx, value)?,
        };
        let Some(value) = value else { return Ok(None) };
        entries.push((ctx.str(name), value));
    }
    match ctx.entries(&mut entries) {
        Ok(entries) => ctx.attr(AttrData::Dict(entries)).map(Some),
        Err(name) => refuse!("`{}` stands twice in one dictionary", ctx.text(name)),
    }
}
