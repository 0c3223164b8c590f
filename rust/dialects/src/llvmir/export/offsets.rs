//! Constant addresses in LLVM's own normal form: a base and a number of bytes.
//!
//! A module with no data layout may yet be compiled for any target, so only what they all agree on is used.

use hashbrown::HashMap;
use nvvmcore::intern::Type;
use nvvmcore::ir::{OpRef, Value};
use nvvmcore::limits::with_stack;

use super::Writer;
use super::instructions::NoWrap;
use super::pieces::Symbol;
use crate::llvm::types::LlvmType;
use crate::llvmir::layouts::{DEFAULTS, parse};

/// The bytes from one element of an array to the next, and their alignment if it is known.
type Footprint = (i64, Option<i64>);

#[derive(Default)]
pub struct Sizes {
    /// The numbers of each part of the data layout, under its letter and its first number.
    entries: HashMap<(char, u32), Vec<i64>>,
    is_stated: bool,
    known: HashMap<Type, Option<Footprint>>,
}

impl Sizes {
    pub fn new(layout: &[u8]) -> Self {
        let text = String::from_utf8_lossy(layout);
        let parts = [DEFAULTS, &text].into_iter().flat_map(|text| parse(text).unwrap_or_default());
        let entries = parts.filter_map(|(part, numbers)| {
            let (&first, rest) = numbers.split_first()?;
            Some(((part.chars().next()?, first), rest.iter().map(|&number| number.into()).collect()))
        });
        Self { entries: entries.collect(), is_stated: !layout.is_empty(), known: HashMap::new() }
    }

    fn entry(&self, head: (char, u32)) -> &[i64] {
        self.entries.get(&head).map_or(&[], Vec::as_slice)
    }

    /// The bits of a pointer, of its alignment and of an offset from it.
    fn pointer(&self, space: u32) -> [i64; 3] {
        let entries = [space, 0].map(|space| self.entry(('p', space)));
        match *entries.into_iter().find(|entry| !entry.is_empty()).unwrap_or_default() {
            [size, alignment, ref rest @ ..] => [size, alignment, *rest.get(1).unwrap_or(&size)],
            _ => [64; 3],
        }
    }
}

pub struct Offset {
    pub base: Value,
    pub bytes: i64,
    pub index_width: i64,
    pub flags: NoWrap,
}

fn round_up(size: i64, alignment: i64) -> Option<i64> {
    (size as u64).checked_next_multiple_of(alignment as u64)?.try_into().ok()
}

impl Writer<'_, '_> {
    pub(super) fn footprint(&mut self, ty: Type) -> Option<Footprint> {
        self.sizes.known.get(&ty).copied().unwrap_or_else(|| {
            // A struct that contains itself has none.
            self.sizes.known.insert(ty, None);
            let footprint = with_stack(|| self.measure(ty));
            self.sizes.known.insert(ty, footprint);
            footprint
        })
    }

    fn measure(&mut self, ty: Type) -> Option<Footprint> {
        let (ctx, is_laid_out) = (self.ctx, self.sizes.is_stated);
        let (size, alignment) = match LlvmType::of(ctx, ty) {
            LlvmType::Array { length, element } => {
                let (stride, alignment) = self.footprint(element)?;
                return Some((stride.checked_mul(length.try_into().ok()?)?, alignment));
            }
            LlvmType::Struct(parts) => {
                let (end, alignment) = self.member_offset(ty, parts.members?.len())?;
                return Some((round_up(end, alignment)?, Some(alignment)));
            }
            LlvmType::Pointer { address_space } if is_laid_out => {
                let [size, alignment, _] = self.sizes.pointer(address_space);
                (size, alignment)
            }
            _ => {
                let width = ctx.bit_width(ty).filter(|width| matches!(width, 8 | 16 | 32 | 64))?;
                let letter = if ctx.int_layout(ty).is_some() { 'i' } else { 'f' };
                (width.into(), *self.sizes.entry((letter, width)).first().unwrap_or(&width.into()))
            }
        };
        Some((round_up(size, alignment)? / 8, (is_laid_out || size < 64).then_some(alignment / 8)))
    }

    /// Where a member of a struct starts, or where the last ends, and the alignment up to there.
    fn member_offset(&mut self, ty: Type, position: usize) -> Option<(i64, i64)> {
        let LlvmType::Struct(parts) = LlvmType::of(self.ctx, ty) else { return None };
        // An entry for aggregates can raise their alignment.
        if self.sizes.entry(('a', 0)).first().is_some_and(|&bits| bits > 8) {
            return None;
        }
        let (mut offset, mut most) = (0, 1);
        for (index, &member) in parts.members?.iter().enumerate().take(position + 1) {
            let (size, alignment) = self.footprint(member)?;
            let alignment = if parts.packed { 1 } else { alignment? };
            offset = round_up(offset, alignment)?.checked_add(if index < position { size } else { 0 })?;
            most = most.max(alignment);
        }
        Some((offset, most))
    }

    /// The bytes that one `getelementptr` adds, if its indices are plain constants.
    fn step(&mut self, op: OpRef) -> Option<i64> {
        let ctx = self.ctx;
        let (mut ty, mut bytes) = (op.type_attr("elem_type")?, 0_i64);
        let mut operands = ctx.ir.used(op.operands("dynamicIndices"));
        for (level, mut index) in op.ints("rawConstantIndices").enumerate() {
            if index == i32::MIN.into() {
                let operand = operands.next()?;
                let width =
                    ctx.bit_width(ctx.ir.type_of(operand)).filter(|width| (1..=64).contains(width))?;
                index = ctx.as_i64(ctx.stated_constant(operand)?)?;
                index = index << (64 - width) >> (64 - width);
            }
            let added = match LlvmType::of(ctx, ty) {
                LlvmType::Struct(parts) if level > 0 => {
                    let whole = std::mem::replace(&mut ty, *parts.members?.get(index as usize)?);
                    self.member_offset(whole, index as usize)?.0
                }
                LlvmType::Array { element, .. } if level > 0 => {
                    ty = element;
                    self.footprint(ty)?.0.checked_mul(index)?
                }
                _ if level > 0 => return None,
                _ => self.footprint(ty)?.0.checked_mul(index)?,
            };
            bytes = bytes.checked_add(added)?;
        }
        Some(bytes)
    }

    /// What a `getelementptr` comes to, with those that it is based on.
    pub(super) fn offset(&mut self, op: OpRef) -> Option<Offset> {
        let ctx = self.ctx;
        let LlvmType::Pointer { address_space } = LlvmType::of(ctx, op.result_type(0)?) else { return None };
        let index_width = self.sizes.pointer(address_space)[2].clamp(1, 64);
        let (mut base, mut bytes, mut flags) = (op.operand(0)?, self.step(op)?, NoWrap::of(op));
        while let Some(inner) = ctx.definer(base).filter(|inner| inner.data().kind == op.data().kind)
            && let Some(step) = self.step(inner)
        {
            (base, bytes) = (inner.operand(0)?, bytes.checked_add(step)?);
            let other = NoWrap::of(inner);
            (flags.inbounds, flags.nuw) = (flags.inbounds && other.inbounds, flags.nuw && other.nuw);
            // Two steps that do not wrap as signed numbers may still do so as one.
            flags.nusw &= other.nusw && (flags.inbounds || flags.nuw);
        }
        let global = ctx
            .definer(base)
            .and_then(|op| self.symbols.get(&Symbol::referred(ctx, op.attr("global_name")).0?));
        let global = global
            .map(|&global| ctx.op(global))
            .filter(|global| global.case("linkage") != Some("extern_weak"));
        let size = global.and_then(|global| self.footprint(global.type_attr("global_type")?));
        if size.is_some_and(|(size, _)| size > 0 && (0..=size).contains(&bytes)) {
            (flags.inbounds, flags.nusw) = (true, true);
        }
        flags.nuw |= flags.nusw && bytes >= 0;
        (matches!(bytes >> (index_width - 1), 0 | -1)).then_some(Offset { base, bytes, index_width, flags })
    }
}
