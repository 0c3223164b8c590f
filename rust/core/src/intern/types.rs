//! Types.

use std::ops::Index;

use super::{Attr, AttrData, Defined, Dims, Opaque, Slots, Type, TypeList};
use crate::diagnostic::require;
use crate::limits::MAX_INTEGER_WIDTH;
use crate::num::{FloatFormat, Signedness};
use crate::{Context, Result};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum TypeData {
    Integer {
        width: u32,
        signedness: Signedness,
    },
    Index,
    Float(FloatFormat),
    None,
    Complex(Type),
    Tuple(TypeList),
    Function {
        inputs: TypeList,
        results: TypeList,
    },
    /// `scalable` lists the positions of the scalable dimensions, in order.
    Vector {
        shape: Dims,
        scalable: Dims,
        element: Type,
    },
    /// A tensor or a memref with no shape is unranked.
    Tensor {
        shape: Option<Dims>,
        element: Type,
        encoding: Option<Attr>,
    },
    /// The identity layout and the default memory space are stored as `None`.
    MemRef {
        shape: Option<Dims>,
        element: Type,
        layout: Option<Attr>,
        space: Option<Attr>,
    },
    Opaque(Opaque),
    Defined(Defined),
}

/// The signless widths that every context interns first, in this order.
const COMMON_WIDTHS: [u32; 5] = [1, 8, 16, 32, 64];

impl Type {
    pub const I1: Self = Self::at(0);
    pub const I8: Self = Self::at(1);
    pub const I16: Self = Self::at(2);
    pub const I32: Self = Self::at(3);
    pub const I64: Self = Self::at(4);
    pub const INDEX: Self = Self::at(5);
    pub const NONE: Self = Self::at(6);
    pub const F32: Self = Self::float(FloatFormat::F32);
    pub const F64: Self = Self::float(FloatFormat::F64);

    pub const fn float(format: FloatFormat) -> Self {
        Self::at(7 + format as usize)
    }
}

impl Index<Type> for Context {
    type Output = TypeData;

    #[inline]
    fn index(&self, ty: Type) -> &TypeData {
        &self.tables.types[ty]
    }
}

impl Context {
    pub(crate) fn intern_common_types(&mut self) {
        let integers =
            COMMON_WIDTHS.map(|width| TypeData::Integer { width, signedness: Signedness::Signless });
        let floats = FloatFormat::ALL.map(TypeData::Float);
        for data in integers.into_iter().chain([TypeData::Index, TypeData::None]).chain(floats) {
            self.trusted_type(data);
        }
    }

    /// Interns a type, which is checked the first time that it is seen.
    pub fn ty(&mut self, data: TypeData) -> Result<Type> {
        let data = self.without_defaults(data);
        if let Ok(ty) = self.tables.types.find(&data) {
            return Ok(ty);
        }
        self.summarize_type(&data).check()?;
        self.check_type(data)?;
        Ok(self.trusted_type(data))
    }

    /// The id of a type that has been interned.
    pub fn find_type(&self, data: TypeData) -> Option<Type> {
        self.tables.types.find(&data).ok()
    }

    /// Interns a type that is valid by construction.
    pub(crate) fn trusted_type(&mut self, data: TypeData) -> Type {
        self.tables.types.find(&data).unwrap_or_else(|vacancy| {
            let summary = self.summarize_type(&data);
            self.tables.has_aliased_types |= summary.has_aliases;
            self.tables.type_summaries.push(summary);
            self.tables.types.insert(vacancy, data)
        })
    }

    #[inline]
    pub fn integer_type(&mut self, width: u32, signedness: Signedness) -> Result<Type> {
        match COMMON_WIDTHS.iter().position(|&common| common == width) {
            Some(index) if signedness == Signedness::Signless => Ok(Type::at(index)),
            _ => self.ty(TypeData::Integer { width, signedness }),
        }
    }

    pub fn function_type(&mut self, inputs: &[Type], results: &[Type]) -> Result<Type> {
        let data = TypeData::Function { inputs: self.type_list(inputs), results: self.type_list(results) };
        self.ty(data)
    }

    fn without_defaults(&self, mut data: TypeData) -> TypeData {
        if let TypeData::MemRef { shape, layout, space, .. } = &mut data {
            let rank = shape.map_or(0, |shape| self[shape].len());
            layout.take_if(|layout| {
                matches!(&self[*layout], AttrData::AffineMap(map)
                    if map.dims as usize == rank && map.symbols == 0 && map.is_identity(&self.affine))
            });
            space
                .take_if(|space| matches!(&self[*space], AttrData::Integer { value, .. } if value.is_zero()));
        }
        data
    }

    fn check_type(&mut self, data: TypeData) -> Result {
        match data {
            TypeData::Integer { width, .. } => {
                require!(width <= MAX_INTEGER_WIDTH, "an integer type has at most {MAX_INTEGER_WIDTH} bits");
            }
            TypeData::Complex(element) => require!(
                matches!(self[element], TypeData::Integer { .. } | TypeData::Float(_)),
                "the parts of a complex number are integers or floats, not {}",
                self.show(element)
            ),
            TypeData::Vector { .. } | TypeData::Tensor { .. } | TypeData::MemRef { .. } => {
                self.check_shaped(data)?;
            }
            TypeData::Defined(defined) => self.check_defined(defined)?,
            _ => {}
        }
        Ok(())
    }

    /// The width and signedness of an integer type; `index` counts as 64 signless bits.
    #[inline]
    pub fn int_layout(&self, ty: Type) -> Option<(u32, Signedness)> {
        match self[ty] {
            TypeData::Integer { width, signedness } => Some((width, signedness)),
            TypeData::Index => Some((64, Signedness::Signless)),
            _ => None,
        }
    }

    /// The width of an integer or float type.
    pub fn bit_width(&self, ty: Type) -> Option<u32> {
        match self[ty] {
            TypeData::Integer { width, .. } => Some(width),
            TypeData::Float(format) => Some(format.width()),
            _ => None,
        }
    }

    pub fn is_signless_integer(&self, ty: Type) -> bool {
        matches!(self[ty], TypeData::Integer { signedness: Signedness::Signless, .. })
    }

    /// The inputs and results of a builtin function type.
    pub fn function_parts(&self, ty: Type) -> Option<(&[Type], &[Type])> {
        match self[ty] {
            TypeData::Function { inputs, results } => Some((&self[inputs], &self[results])),
            _ => None,
        }
    }

    /// The parameters of `ty`, if it is the defined type with this full name.
    #[inline]
    pub fn type_params(&self, ty: Type, name: &str) -> Option<&[Option<Attr>]> {
        match self[ty] {
            TypeData::Defined(defined) if defined.schema.name == name => Some(&self[defined.slots]),
            _ => None,
        }
    }

    /// The parameters that a named type was given after it was made. They may mention the type itself.
    pub fn body(&self, ty: Type) -> Option<Slots> {
        self.tables.bodies.get(&ty).copied()
    }

    /// Gives a named type its body. Giving it the same body again does nothing.
    pub fn set_body(&mut self, ty: Type, body: Slots) -> Result {
        if let (None, TypeData::Defined(defined)) = (self.body(ty), self[ty]) {
            let whole = Defined { slots: body, ..defined };
            self.summarize_type(&TypeData::Defined(whole)).check()?;
            self.check_defined(whole)?;
        }
        self.trusted_body(ty, body)
    }

    /// The same, for a body that is valid by construction.
    pub(super) fn trusted_body(&mut self, ty: Type, body: Slots) -> Result {
        if let Some(known) = self.body(ty) {
            require!(known == body, "this name already stands for another type, {}", self.show(ty));
        } else if let TypeData::Defined(defined) = self[ty] {
            let summary = self.summarize_type(&TypeData::Defined(Defined { slots: body, ..defined }));
            self.tables.has_aliased_types |= summary.has_aliases;
            self.tables.type_summaries[ty.index()] = summary;
            self.tables.bodies.insert(ty, body);
            self.tables.named.push(ty);
            if summary.has_aliases || summary.has_symbols {
                self.spread_flags_from(ty, defined);
            }
        }
        Ok(())
    }
}
