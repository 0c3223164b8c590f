//! Vector types as lists of axes, and the types that follow from one vector.

use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Container, Type, TypeData};
use nvvmcore::limits::MAX_LISTED_ELEMENTS;
use nvvmcore::natives;
use nvvmcore::schema::{Known, Types};
use nvvmcore::{Context, Result};
use smallvec::{SmallVec, smallvec};

use crate::traits::source_type;

natives! {
    "vector.elements" ["T"] => Derivation::list(elements);
}

#[derive(Clone, Copy, PartialEq)]
pub struct Axis {
    pub size: i64,
    pub scalable: bool,
}

impl Axis {
    pub const fn fixed(size: i64) -> Self {
        Self { size, scalable: false }
    }
}

pub type Axes = SmallVec<[Axis; 4]>;

pub fn is_vector(ctx: &Context, ty: Type) -> bool {
    matches!(ctx[ty], TypeData::Vector { .. })
}

pub fn axes(ctx: &Context, ty: Type) -> Result<Axes> {
    let Some(shaped) = ctx.shaped(ty).filter(|shaped| shaped.container == Container::Vector) else {
        refuse!("{} is not a vector", ctx.show(ty))
    };
    let axis = |(dim, &size)| Axis { size, scalable: shaped.scalable.binary_search(&dim).is_ok() };
    Ok((0..).zip(shaped.shape.unwrap_or_default()).map(axis).collect())
}

pub fn vector_type(ctx: &mut Context, axes: &[Axis], element: Type) -> Result<Type> {
    let sizes: SmallVec<[i64; 4]> = axes.iter().map(|axis| axis.size).collect();
    let scalable: SmallVec<[i64; 4]> =
        (0..).zip(axes).filter_map(|(dim, axis)| axis.scalable.then_some(dim)).collect();
    let (shape, scalable) = (ctx.dims(&sizes), ctx.dims(&scalable));
    ctx.ty(TypeData::Vector { shape, scalable, element })
}

/// The vector `like`, with its axes changed.
pub fn reshaped(ctx: &mut Context, like: Type, change: impl FnOnce(&mut Axes) -> Result) -> Result<Type> {
    let mut axes = axes(ctx, like)?;
    change(&mut axes)?;
    vector_type(ctx, &axes, ctx.element_or_self(like))
}

fn elements(ctx: &mut Context, known: &[Known]) -> Result<Types> {
    let ty = source_type(known)?;
    let length = axes(ctx, ty)?.iter().fold(1_i64, |length, axis| length.saturating_mul(axis.size));
    require!(
        length <= MAX_LISTED_ELEMENTS,
        "at most {MAX_LISTED_ELEMENTS} elements can be listed one by one"
    );
    Ok(smallvec![ctx.element_or_self(ty); length as usize])
}
