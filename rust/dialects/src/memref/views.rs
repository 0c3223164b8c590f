//! Views with offsets, sizes and strides of their own, and what can be asked of a view.

use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::strides::{product, sum};
use nvvmcore::intern::{Attr, DYNAMIC, Type, TypeData};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::schema::{Known, Types};
use nvvmcore::{Context, Result};
use smallvec::smallvec;

use crate::index_lists;
use crate::traits::{one, source_type};

natives! {
    "strided" => TypePredicate(|ctx, ty| View::of(ctx, ty).is_ok());
    "same_memory_space" ["in: _ ..; out: _"] => OpCheck(Phase::Signature, check_same_space);
    "memref.subview" ["static_offsets static_sizes static_strides; in: _ offsets* sizes* strides*; out: _"]
        => ByName, OpCheck(Phase::Signature, check_subview);
    "memref.reinterpret_cast" ["static_offsets static_sizes static_strides; in: _ offsets* sizes* \
         strides*; out: _"] => ByName, OpCheck(Phase::Signature, check_reinterpret_cast);
    "memref.base" ["T"] => Derivation::one(base_type);
    "memref.index_for_each_dimension" ["T"] => Derivation::list(index_for_each_dimension);
    "memref.dim" ["in: _ _"] => ByName, SpeculationRule(names_a_dimension);
}

pub const LISTS: [&str; 3] = ["static_offsets", "static_sizes", "static_strides"];

pub fn lists(op: OpRef) -> [Vec<i64>; 3] {
    LISTS.map(|name| op.ints(name).collect())
}

/// A ranked memref whose layout is strides. Any of its numbers may be [`DYNAMIC`].
#[derive(PartialEq)]
pub struct View {
    pub offset: i64,
    pub sizes: Vec<i64>,
    pub strides: Vec<i64>,
}

impl View {
    pub fn of(ctx: &Context, ty: Type) -> Result<Self> {
        let Some((strides, offset)) = ctx.strides_and_offset(ty)? else {
            refuse!("the layout of {} cannot be put as strides", ctx.show(ty))
        };
        Ok(Self { offset, sizes: shape(ctx, ty).to_vec(), strides })
    }

    /// The part of this view that some offsets, sizes and steps pick, with no dimension dropped.
    pub fn sliced(&self, [offsets, sizes, steps]: &[Vec<i64>; 3]) -> Self {
        let scaled = |(&by, &stride): (&i64, &i64)| product(by, stride);
        Self {
            offset: offsets.iter().zip(&self.strides).map(scaled).fold(self.offset, sum),
            sizes: sizes.clone(),
            strides: steps.iter().zip(&self.strides).map(scaled).collect(),
        }
    }

    /// The dimensions that `reduced` keeps, if it is this view less some dimensions of size 1.
    pub fn kept_in(&self, reduced: &Self) -> Option<Vec<usize>> {
        let mut kept = Vec::new();
        for (dim, (size, stride)) in self.sizes.iter().zip(&self.strides).enumerate() {
            if reduced.sizes.get(kept.len()).zip(reduced.strides.get(kept.len())) == Some((size, stride)) {
                kept.push(dim);
            } else if *size != 1 {
                return None;
            }
        }
        (kept.len() == reduced.sizes.len() && self.offset == reduced.offset).then_some(kept)
    }
}

impl std::fmt::Display for View {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let show = |&number: &i64| if number == DYNAMIC { "?".into() } else { number.to_string() };
        let [sizes, strides] =
            [&self.sizes, &self.strides].map(|list| list.iter().map(show).collect::<Vec<_>>().join(", "));
        write!(f, "sizes [{sizes}], strides [{strides}] and offset {}", show(&self.offset))
    }
}

fn shape(ctx: &Context, ty: Type) -> &[i64] {
    ctx.shaped(ty).and_then(|shaped| shaped.shape).unwrap_or_default()
}

fn space(ctx: &Context, ty: Type) -> Option<Attr> {
    if let TypeData::MemRef { space, .. } = ctx[ty] { space } else { None }
}

fn check_same_space(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, Some(from), Some(to)) = (op.ctx, op.operand_type(0), op.result_type(0)) else { return Ok(()) };
    require!(
        space(ctx, from) == space(ctx, to),
        "{} and {} must be in one memory space",
        ctx.show(from),
        ctx.show(to)
    );
    Ok(())
}

fn check_lists(op: OpRef, offsets: usize, rank: usize) -> Result {
    index_lists::check(op, "offsets", "static_offsets", offsets)?;
    index_lists::check(op, "sizes", "static_sizes", rank)?;
    index_lists::check(op, "strides", "static_strides", rank)?;
    let mut numbers = op.ints("static_offsets").chain(op.ints("static_sizes"));
    require!(numbers.all(|number| number >= 0 || number == DYNAMIC), "no offset or size may be negative");
    Ok(())
}

fn check_subview(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, Some(from), Some(to)) = (op.ctx, op.operand_type(0), op.result_type(0)) else { return Ok(()) };
    let source = View::of(ctx, from)?;
    check_lists(op, source.sizes.len(), source.sizes.len())?;
    let (slice, stated) = (source.sliced(&lists(op)), View::of(ctx, to)?);
    require!(
        slice.kept_in(&stated).is_some(),
        "the slice has {slice}, and may drop only dimensions of size 1, but the result has {stated}"
    );
    if let Some((dim, first, last)) = strays(&source, &lists(op)) {
        refuse!(
            "in dimension {dim} the slice goes from {first} to {last}, but the size is {}",
            source.sizes[dim]
        );
    }
    Ok(())
}

/// A dimension in which a slice is known to reach outside its source, with its first and last index there.
pub fn strays(source: &View, [offsets, sizes, steps]: &[Vec<i64>; 3]) -> Option<(usize, i64, i128)> {
    let picks = offsets.iter().zip(steps).zip(sizes).zip(&source.sizes);
    picks.enumerate().find_map(|(dim, (((&first, &step), &size), &bound))| {
        let is_known = size > 0 && step != DYNAMIC;
        let last = i128::from(first) + if is_known { i128::from(size - 1) * i128::from(step) } else { 0 };
        let fits = first == DYNAMIC || bound == DYNAMIC || first < bound && (0..bound.into()).contains(&last);
        (!fits).then_some((dim, first, last))
    })
}

fn check_reinterpret_cast(op: OpRef, _: &mut SymbolTables) -> Result {
    let Some(to) = op.result_type(0) else { return Ok(()) };
    let stated = View::of(op.ctx, to)?;
    check_lists(op, 1, stated.sizes.len())?;
    let given = View {
        offset: op.ints("static_offsets").next().unwrap_or(DYNAMIC),
        sizes: op.ints("static_sizes").collect(),
        strides: op.ints("static_strides").collect(),
    };
    let pairs = stated.sizes.iter().zip(&given.sizes).chain(stated.strides.iter().zip(&given.strides));
    require!(
        pairs
            .chain([(&stated.offset, &given.offset)])
            .all(|(&stated, &given)| [DYNAMIC, given].contains(&stated)),
        "it is given {given}, but the result has {stated}"
    );
    Ok(())
}

/// A memref of rank 0, with the element type and memory space of another.
fn base_type(ctx: &mut Context, known: &[Known]) -> Result<Types> {
    let ty = source_type(known)?;
    let (element, space) = (ctx.element_or_self(ty), space(ctx, ty));
    let shape = Some(ctx.dims(&[]));
    ctx.ty(TypeData::MemRef { shape, element, layout: None, space }).map(one)
}

fn index_for_each_dimension(ctx: &mut Context, known: &[Known]) -> Result<Types> {
    Ok(smallvec![Type::INDEX; shape(ctx, source_type(known)?).len()])
}

fn names_a_dimension(op: OpRef) -> bool {
    let ctx = op.ctx;
    let index = op.operand(1).and_then(|index| ctx.as_i64(ctx.stated_constant(index)?));
    index.zip(op.operand_type(0)).is_some_and(|(index, ty)| (index as u64) < shape(ctx, ty).len() as u64)
}
