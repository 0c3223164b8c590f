//! Reading an op through its definition: fields by name or by number.
//!
//! Nothing here assumes that the op is valid. A field that is missing or cut short reads as empty.

use std::ops::Range;

use super::{Block, Op, OpData, OpInfo, Region, Span, Use, Value};
use crate::intern::{Attr, Str, Type};
use crate::schema::{Field, FieldKey, Layout, OpSchema, Traits, share};
use crate::{Context, Diagnostic, Error};

#[derive(Clone, Copy)]
pub struct OpRef<'c> {
    pub ctx: &'c Context,
    pub id: Op,
    data: &'c OpData,
    info: &'c OpInfo,
}

impl Context {
    #[inline]
    pub fn op(&self, id: Op) -> OpRef<'_> {
        let data = &self.ir[id];
        OpRef { ctx: self, id, data, info: &self[data.kind] }
    }

    /// Sets or removes an attribute, as a property if the op's definition declares it.
    pub fn set_attr(&mut self, op: Op, name: &[u8], value: Option<Attr>) {
        match self.op(op).slot_named(name) {
            Some(slot) => self.set_slot(op, slot, value),
            None => {
                let attrs = self.with_entry(self.ir[op].attrs, name, value);
                self.ir.set_attrs(op, attrs);
            }
        }
    }

    pub fn set_slot(&mut self, op: Op, slot: usize, value: Option<Attr>) {
        let mut slots = self[self.ir[op].props].to_vec();
        slots[slot] = value;
        let props = self.slots(&slots);
        self.ir.set_props(op, props);
    }
}

impl<'c> OpRef<'c> {
    #[inline]
    pub fn data(self) -> &'c OpData {
        self.data
    }

    #[inline]
    pub fn info(self) -> &'c OpInfo {
        self.info
    }

    #[inline]
    pub fn schema(self) -> Option<&'static OpSchema> {
        self.info.schema
    }

    #[inline]
    pub fn layout(self) -> &'static Layout {
        self.info.layout
    }

    #[inline]
    pub fn name(self) -> &'c [u8] {
        &self.ctx[self.info.name]
    }

    #[inline]
    pub fn is(self, name: &str) -> bool {
        self.name() == name.as_bytes()
    }

    #[inline]
    pub fn has(self, traits: Traits) -> bool {
        self.info.traits.contains(traits)
    }

    /// Whether the op has the traits, or has no definition and so might.
    pub fn might_have(self, traits: Traits) -> bool {
        self.info.schema.is_none() || self.has(traits)
    }

    pub fn parent(self) -> Option<Self> {
        self.ctx.ir.parent_op(self.id).map(|parent| self.ctx.op(parent))
    }

    /// The closest op of this name around this one.
    pub fn enclosing(self, name: &str) -> Option<Self> {
        std::iter::successors(self.parent(), |op| op.parent()).find(|op| op.is(name))
    }

    /// The ops that stand directly in this one's regions.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let ctx = self.ctx;
        self.data.regions.iter().flat_map(|region| ctx.ir.region_ops(region)).map(|op| ctx.op(op))
    }

    #[inline]
    pub fn slots(self) -> &'c [Option<Attr>] {
        &self.ctx[self.data.props]
    }

    /// A declared attribute.
    #[inline]
    pub fn attr(self, key: impl FieldKey) -> Option<Attr> {
        *self.slots().get(key.find(&self.layout().attributes)?)?
    }

    /// The slot of a declared attribute. A raw property is not an attribute, and has none.
    pub fn slot_named(self, name: &[u8]) -> Option<usize> {
        self.layout().attributes.iter().position(|field| !field.raw && field.name.as_bytes() == name)
    }

    /// An attribute, declared or not.
    pub fn any_attr(self, name: &[u8]) -> Option<Attr> {
        match self.slot_named(name) {
            Some(slot) => self.attr(slot),
            None => self.undefined_property(name).or_else(|| self.ctx.lookup(self.data.attrs, name)),
        }
    }

    /// An entry in the properties of an op that has no definition, if those are a dictionary.
    fn undefined_property(self, name: &[u8]) -> Option<Attr> {
        let properties = (*self.slots().first().filter(|_| self.schema().is_none())?)?;
        self.ctx.lookup(self.ctx.as_dict(properties)?, name)
    }

    /// The declared attributes that `keep` picks by slot, and all others, sorted by name.
    pub fn attrs_where(self, keep: impl Fn(usize, Attr) -> bool) -> impl Iterator<Item = (Str, Attr)> {
        let (ctx, layout) = (self.ctx, self.layout());
        let declared = layout.sorted_slots.iter().filter_map(move |&slot| {
            let value = self.attr(slot).filter(|&value| !layout.attributes[slot].raw && keep(slot, value))?;
            Some((self.info.slot_names[slot], value))
        });
        let (mut declared, mut others) =
            (declared.peekable(), ctx[self.data.attrs].iter().copied().peekable());
        std::iter::from_fn(move || match (declared.peek(), others.peek()) {
            (Some(a), Some(b)) if ctx[a.0] > ctx[b.0] => others.next(),
            _ => declared.next().or_else(|| others.next()),
        })
    }

    pub fn attrs(self) -> impl Iterator<Item = (Str, Attr)> {
        self.attrs_where(|_, _| true)
    }

    pub fn int(self, key: impl FieldKey) -> Option<i64> {
        self.ctx.as_i64(self.attr(key)?)
    }

    pub fn string(self, key: impl FieldKey) -> Option<&'c [u8]> {
        Some(&self.ctx[self.ctx.as_str(self.attr(key)?)?])
    }

    pub fn type_attr(self, key: impl FieldKey) -> Option<Type> {
        self.ctx.as_type(self.attr(key)?)
    }

    /// The items of an array attribute; none if it is absent.
    pub fn array(self, key: impl FieldKey) -> &'c [Attr] {
        self.attr(key).and_then(|attr| self.ctx.as_array(attr)).unwrap_or_default()
    }

    /// The items of a dense array of integers; none if it is absent.
    pub fn ints(self, key: impl FieldKey) -> impl Iterator<Item = i64> {
        let values = self.attr(key).and_then(|attr| self.ctx.as_dense_array(attr));
        values.into_iter().flat_map(|values| values.i64s())
    }

    /// The spelling of an enum attribute's case.
    pub fn case(self, key: impl FieldKey) -> Option<&'static str> {
        let slot = key.find(&self.layout().attributes)?;
        self.ctx.case_of(&self.layout().attributes[slot].constraint, self.attr(slot)?)
    }

    /// The spellings of the flags that are set in an attribute.
    pub fn flags(self, key: impl FieldKey) -> impl Iterator<Item = &'static str> {
        let words = || {
            let slot = key.find(&self.layout().attributes)?;
            let bits = self.ctx.as_enum(self.attr(slot)?).filter(|&bits| bits != 0)?;
            Some(self.layout().attributes[slot].constraint.enum_schema(self.ctx)?.words(bits))
        };
        words().into_iter().flatten()
    }

    #[inline]
    pub fn operands(self, key: impl FieldKey) -> Span<Use> {
        let (all, layout) = (self.data.operands(), self.layout());
        all.slice(self.range(key, layout.operands(), layout.operand_sizes, all.len()))
    }

    #[inline]
    pub fn results(self, key: impl FieldKey) -> Span<Value> {
        let (all, layout) = (self.data.results, self.layout());
        all.slice(self.range(key, layout.results(), layout.result_sizes, all.len()))
    }

    pub fn regions(self, key: impl FieldKey) -> Span<Region> {
        self.data.regions.slice(self.range(key, &self.layout().regions, None, self.data.regions.len()))
    }

    pub fn successors(self, key: impl FieldKey) -> Span<Use> {
        let all = self.data.successors();
        all.slice(self.range(key, &self.layout().successors, None, all.len()))
    }

    /// The groups of an operand field that is a list of lists.
    pub fn operand_groups(self, key: impl FieldKey) -> impl Iterator<Item = Span<Use>> {
        let fields = self.layout().operands();
        let sizes = key.find(fields).and_then(|field| fields[field].group_sizes).unwrap_or(usize::MAX);
        let all = self.operands(key);
        self.ints(sizes).scan(0_usize, move |end, size| {
            let start = std::mem::replace(end, end.saturating_add(size as usize));
            Some(all.slice(start..*end))
        })
    }

    #[inline]
    pub fn operand(self, key: impl FieldKey) -> Option<Value> {
        self.ctx.ir.used(self.operands(key)).next()
    }

    #[inline]
    pub fn operand_type(self, key: impl FieldKey) -> Option<Type> {
        self.operand_types(key).next()
    }

    #[inline]
    pub fn operand_types(self, key: impl FieldKey) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.ctx.ir.used_types(self.operands(key))
    }

    #[inline]
    pub fn result_type(self, key: impl FieldKey) -> Option<Type> {
        self.result_types(key).next()
    }

    #[inline]
    pub fn result_types(self, key: impl FieldKey) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.ctx.ir.types(self.results(key))
    }

    /// The types of a field of [`Layout::values`].
    #[inline]
    pub fn field_types(self, field: usize) -> impl Iterator<Item = Type> + Clone {
        self.operand_types(field).chain(self.result_types(field.wrapping_sub(self.layout().operand_fields)))
    }

    #[inline]
    pub fn all_operand_types(self) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.ctx.ir.used_types(self.data.operands())
    }

    #[inline]
    pub fn all_result_types(self) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.ctx.ir.types(self.data.results)
    }

    /// The types of all operands and then of all results.
    #[inline]
    pub fn all_types(self) -> impl Iterator<Item = Type> + Clone {
        self.all_operand_types().chain(self.all_result_types())
    }

    pub fn region(self, key: impl FieldKey) -> Option<Region> {
        self.regions(key).first()
    }

    /// The entry block of a region.
    pub fn entry(self, key: impl FieldKey) -> Option<Block> {
        self.ctx.ir[self.region(key)?].first
    }

    /// The last op of a region's entry block.
    pub fn terminator(self, key: impl FieldKey) -> Option<Self> {
        Some(self.ctx.op(self.ctx.ir[self.entry(key)?].last?))
    }

    /// The value of a constant op.
    pub fn constant_value(self) -> Option<Attr> {
        self.has(Traits::CONSTANT_LIKE).then(|| self.attr("value"))?
    }

    /// An error at this op, which it names.
    #[cold]
    pub fn error(self, message: impl Into<String>) -> Error {
        self.blame(Diagnostic::unplaced(message))
    }

    /// Places an error at this op, unless [`Self::error`] has placed it at another.
    #[cold]
    pub fn blame(self, mut error: Error) -> Error {
        if std::mem::replace(&mut error.names_op, true) {
            return error;
        }
        error.about(self.ctx.text(self.info.name)).at(self.data.loc)
    }

    /// Which of `total` things a field has. The slot `sizes` says so where several fields vary.
    #[inline]
    fn range(
        self,
        key: impl FieldKey,
        fields: &[impl Field],
        sizes: Option<usize>,
        total: usize,
    ) -> Range<usize> {
        let Some(field) = key.find(fields) else { return 0..0 };
        if let Some(slot) = sizes {
            let mut sizes = self.ints(slot).map(|size| size as u32 as usize);
            let start = sizes.by_ref().take(field).sum();
            return start..start + sizes.next().unwrap_or(0);
        }
        share(fields, field, total)
    }
}
