//! Plain values, and how a constraint turns one into an attribute. Defaults and builders both come this way.

use num_bigint::BigInt;
use serde::Deserialize;
use smallvec::SmallVec;

use super::{AttrConstraint, AttrField, DataKind, DataSchema, Layout};
use crate::diagnostic::{count, refuse, require};
use crate::intern::dense::{Dense, DenseValues, Packed, Scalar};
use crate::intern::{Attr, AttrData, Defined, Slots, Type, TypeData};
use crate::num::{Float, Int};
use crate::{Context, Diagnostic, Result};

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum Literal {
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    List(Vec<Self>),
    #[serde(skip)]
    BigInt(BigInt),
    /// A case of the enum with this name. Where no enum is wanted, it is its number.
    #[serde(skip)]
    Case(i64, String),
    #[serde(skip)]
    Bytes(Vec<u8>),
    #[serde(skip)]
    Dict(Vec<(Vec<u8>, Self)>),
    #[serde(skip)]
    Type(Type),
    #[serde(skip)]
    Attr(Attr),
}

impl Literal {
    fn bytes(&self) -> Option<&[u8]> {
        match self {
            Self::Text(text) => Some(text.as_bytes()),
            Self::Bytes(bytes) => Some(bytes),
            _ => None,
        }
    }

    fn describe(&self, ctx: &Context) -> String {
        match self {
            Self::None => "None".into(),
            Self::Bool(value) => format!("the boolean {value}"),
            Self::Int(value) => format!("the integer {value}"),
            Self::BigInt(value) => format!("an integer of {} bits", value.bits()),
            Self::Case(_, name) => format!("a case of {name}"),
            Self::Float(value) => format!("the float {value:?}"),
            Self::Text(text) => format!("the string {text:?}"),
            Self::Bytes(_) => "bytes".into(),
            Self::List(items) => format!("a list of {}", count(items.len(), "item")),
            Self::Dict(_) => "a dictionary".into(),
            Self::Type(ty) => format!("the type {}", ctx.show(*ty)),
            Self::Attr(attr) => ctx.show(*attr),
        }
    }

    /// The number as an integer of type `ty`, which it must fit.
    pub fn to_int(&self, ctx: &Context, ty: Type) -> Result<Int> {
        let Some((width, signedness)) = ctx.int_layout(ty) else {
            refuse!("{} is not an integer type", ctx.show(ty))
        };
        let fitted = match self {
            Self::Bool(value) => Int::fitting_i64(width, i64::from(*value), signedness),
            Self::Int(value) | Self::Case(value, _) => Int::fitting_i64(width, *value, signedness),
            Self::BigInt(value) => Int::fitting(width, value, signedness),
            _ => None,
        };
        fitted.ok_or_else(|| {
            Diagnostic::unplaced(format!("{} does not fit {}", self.describe(ctx), ctx.show(ty)))
        })
    }

    /// The number as a float of type `ty`, rounded to the nearest.
    pub fn to_float(&self, ctx: &Context, ty: Type) -> Result<Float> {
        let TypeData::Float(format) = ctx[ty] else { refuse!("{} is not a float type", ctx.show(ty)) };
        let whole = |value: BigInt| {
            let digits = format!("{}.", value.magnitude());
            Float::parse_decimal(format, digits.as_bytes(), value < BigInt::ZERO)
        };
        let rounded = match self {
            Self::Float(value) => Some(Float::from_f64(format, *value)),
            Self::Int(value) => whole((*value).into()),
            Self::BigInt(value) => whole(value.clone()),
            _ => None,
        };
        rounded.ok_or_else(|| {
            Diagnostic::unplaced(format!("{} is not a value of {}", self.describe(ctx), ctx.show(ty)))
        })
    }

    /// The number as an attribute of the integer or float type `ty`.
    pub fn to_number(&self, ctx: &mut Context, ty: Type) -> Result<Attr> {
        let data = match ctx[ty] {
            TypeData::Float(_) => AttrData::Float(self.to_float(ctx, ty)?),
            _ => AttrData::Integer { ty, value: self.to_int(ctx, ty)? },
        };
        Ok(ctx.leaf(data))
    }
}

impl Literal {
    /// A number, or a list of them, as a constant of type `ty`. `None` if it is no such thing.
    pub fn to_constant(&self, ctx: &mut Context, ty: Type) -> Result<Option<Attr>> {
        let element = ctx.element_or_self(ty);
        let is_number = |value: &Self| {
            matches!(value, Self::Bool(_) | Self::Int(_) | Self::Case(..) | Self::BigInt(_) | Self::Float(_))
        };
        let numbers = if let Self::List(items) = self { items } else { std::slice::from_ref(self) };
        if ctx.scalar(element).is_none() || !numbers.iter().all(is_number) {
            return Ok(None);
        }
        let Some(shaped) = ctx.shaped(ty) else {
            return is_number(self).then(|| self.to_number(ctx, ty)).transpose();
        };
        require!(
            shaped.element_count().is_some_and(|wanted| is_number(self) || wanted == numbers.len() as i64),
            "{} does not fill {}",
            self.describe(ctx),
            ctx.show(ty)
        );
        let values = Box::new(Dense::new(DenseValues::Scalars(ctx.pack(element, numbers)?)));
        Ok(Some(ctx.leaf(AttrData::Dense { ty, values })))
    }
}

impl Context {
    /// Numbers as a run of the integer or float type `element`.
    pub fn pack(&self, element: Type, numbers: &[Literal]) -> Result<Packed> {
        let scalar = match (self[element], self.int_layout(element)) {
            (TypeData::Float(format), _) => Scalar::Float(format),
            (_, Some((width, _))) => Scalar::Int(width),
            _ => refuse!("{} is neither an integer nor a float type", self.show(element)),
        };
        let mut packed = Packed::new(scalar);
        for number in numbers {
            match scalar {
                Scalar::Float(_) => packed.push_float(number.to_float(self, element)?),
                Scalar::Int(_) => packed.push_int(&number.to_int(self, element)?),
            }
        }
        Ok(packed)
    }

    /// The properties of an op, or the parameters of a type or attribute, when none is given.
    pub(crate) fn default_slots(&mut self, layout: &Layout) -> Result<Slots> {
        let slots =
            layout.attributes.iter().map(|field| if field.optional { Ok(None) } else { field.default(self) });
        let slots: SmallVec<[_; 16]> = slots.collect::<Result<_>>()?;
        Ok(self.slots(&slots))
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

impl AttrConstraint {
    fn is_list(&self) -> bool {
        matches!(self.leading(), Self::Array { .. } | Self::Types { .. } | Self::DenseArray(_))
    }
}
