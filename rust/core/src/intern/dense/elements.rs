//! Dense elements from bytes and from attributes, and one element as an attribute.

use super::{Dense, DenseValues, Packed, Scalar};
use crate::diagnostic::{refuse, require};
use crate::intern::{Attr, AttrData, Blob, Type};
use crate::{Context, Result};

impl Context {
    /// The element type and the number of elements of a type that can hold a constant.
    pub fn elements_of(&self, ty: Type) -> Result<(Type, u64)> {
        match self.shaped(ty).and_then(|shaped| Some((shaped.element, shaped.element_count()? as u64))) {
            Some(found) => Ok(found),
            None => refuse!("elements need a type with a static shape, not {}", self.show(ty)),
        }
    }

    /// How an `array<...>` of `element` is packed.
    pub fn array_scalar(&self, element: Type) -> Result<Scalar> {
        let scalar = self.scalar(element).filter(|scalar| scalar.width() % 8 == 0 || scalar.width() == 1);
        match scalar.filter(|_| element != Type::INDEX) {
            Some(scalar) => Ok(scalar),
            None => {
                refuse!("an array holds i1, or integers or floats of whole bytes, not {}", self.show(element))
            }
        }
    }

    /// All the elements of `ty`, or one for a splat, laid out as [`Dense::from_raw`] reads them.
    pub fn dense_from_raw(&mut self, ty: Type, raw: Vec<u8>) -> Result<Attr> {
        let (element, count) = self.elements_of(ty)?;
        let (part, is_complex) = self.complex_parts(element);
        let Some(scalar) = self.scalar(part) else {
            refuse!("only numbers can be read from bytes, not {}", self.show(element))
        };
        let size = raw.len();
        let Some(dense) = Dense::from_raw(scalar, is_complex, count, raw) else {
            refuse!("{size} bytes are neither one element nor all those of {}", self.show(ty))
        };
        self.attr(AttrData::Dense { ty, values: dense.into() })
    }

    /// All the elements of `ty`, or one for a splat.
    pub fn dense_from_scalars(&mut self, ty: Type, values: Packed) -> Result<Attr> {
        let ((element, count), given) = (self.elements_of(ty)?, values.len() as u64);
        require!(
            self.scalar(element) == Some(values.scalar()),
            "these are no values of {}",
            self.show(element)
        );
        require!(given == count || given == 1, "{} has {count} elements, not {given}", self.show(ty));
        self.attr(AttrData::Dense { ty, values: Dense::new(DenseValues::Scalars(values)).into() })
    }

    /// The same, from integer or float attributes of the element type.
    pub fn dense_from_attrs(&mut self, ty: Type, elements: &[Attr]) -> Result<Attr> {
        let element = self.elements_of(ty)?.0;
        let Some(scalar) = self.scalar(element) else {
            refuse!("these elements must be integers or floats, not {}", self.show(element))
        };
        let mut values = Packed::new(scalar);
        for &attr in elements {
            match &self[attr] {
                AttrData::Integer { ty, value } if *ty == element => values.push_int(value),
                AttrData::Float(value) if Type::float(value.format()) == element => values.push_float(*value),
                _ => refuse!("an element of {} cannot be {}", self.show(ty), self.show(attr)),
            }
        }
        self.dense_from_scalars(ty, values)
    }

    /// The one element of a splat. A complex number is an array of its two parts.
    pub fn splat_value(&mut self, attr: Attr) -> Result<Attr> {
        let (element, values) = match &self[attr] {
            AttrData::Dense { ty, values } if values.splat => {
                (self.element_or_self(*ty), values.values.clone())
            }
            _ => refuse!("{} is not a splat", self.show(attr)),
        };
        let ty = self.complex_parts(element).0;
        let mut number = |packed: &Packed, index| {
            self.leaf(match packed.scalar() {
                Scalar::Int(_) => AttrData::Integer { ty, value: packed.int(index) },
                Scalar::Float(_) => AttrData::Float(packed.float(index)),
            })
        };
        match values {
            DenseValues::Scalars(packed) => Ok(number(&packed, 0)),
            DenseValues::Complex(packed) => {
                let parts = [0, 1].map(|index| number(&packed, index));
                self.array_attr(&parts)
            }
            DenseValues::Strings(strings) => {
                let value = self.str(&strings[0]);
                self.attr(AttrData::String { value, ty })
            }
        }
    }

    /// Elements that are kept in a new resource. Its name gets a suffix if it is taken.
    pub fn resource_attr(&mut self, ty: Type, name: &[u8], blob: Blob) -> Result<Attr> {
        require!(self.shaped(ty).is_some(), "elements need a type with a shape, not {}", self.show(ty));
        require!(!name.is_empty(), "the name of a resource cannot be empty");
        require!(blob.alignment.is_power_of_two(), "an alignment is a power of two, not {}", blob.alignment);
        let resource = self.resources.declare(name);
        self.resources[resource] = Some(blob);
        self.attr(AttrData::Resource { ty, resource })
    }
}
