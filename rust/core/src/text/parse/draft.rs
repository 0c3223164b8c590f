//! What custom syntax has said so far about one op, type or attribute, field by field.

use super::attributes::repeated_name;
use super::{Operand, Parser};
use crate::intern::{Attr, Entries, Loc, Slots, Type};
use crate::ir::{Block, FieldKey, OpKind, Region};
use crate::schema::{Field, Layout, NO_FIELDS, share};
use crate::{Context, Result};

pub struct Draft {
    pub layout: &'static Layout,
    /// `None` in the draft of a type or attribute.
    pub(super) kind: Option<OpKind>,
    /// Where the op's name stands.
    pub loc: Loc,
    /// A list for each operand field, and one more that takes what is given to a field that does not exist.
    pub(super) operands: Vec<Vec<Operand>>,
    /// Likewise, for each of [`Layout::values`].
    pub(super) types: Vec<Vec<Type>>,
    pub(super) regions: Vec<(usize, Region)>,
    pub(super) successors: Vec<(usize, Block)>,
    /// The attributes that the definition does not declare.
    pub attrs: Entries,
    /// The slots, while `edited` is empty; most ops keep their defaults, and so need no lookup.
    props: Slots,
    edited: Vec<Option<Attr>>,
    /// Types that were given for all operands at once, and a spare list for all results.
    pub(super) operand_types: Vec<Type>,
    pub(super) result_types: Vec<Type>,
}

impl Parser<'_> {
    #[inline]
    pub(super) fn take_draft(
        &mut self,
        layout: &'static Layout,
        kind: Option<OpKind>,
        props: Slots,
    ) -> Box<Draft> {
        let mut draft = self.drafts.pop().unwrap_or_else(Draft::empty);
        (draft.layout, draft.kind, draft.props, draft.attrs) = (layout, kind, props, Entries::EMPTY);
        reset(&mut draft.operands, layout.operand_fields + 1);
        reset(&mut draft.types, layout.values.len() + 1);
        draft.regions.clear();
        draft.successors.clear();
        draft.edited.clear();
        draft.operand_types.clear();
        draft.result_types.clear();
        draft
    }

    /// Reads `{...}` if it is there.
    #[inline]
    pub fn attr_dict(&mut self, draft: &mut Draft) -> Result {
        self.loose_properties(draft)?;
        if !self.at_region() {
            return Ok(());
        }
        self.placing(|parser| parser.dictionary().and_then(|entries| draft.add_attrs(parser.ctx, entries)))
    }

    /// Reads `attributes {...}` if it is there.
    pub fn keyword_attr_dict(&mut self, draft: &mut Draft) -> Result {
        self.loose_properties(draft)?;
        match self.eat_keyword(b"attributes") {
            true if self.peek() != b'{' => Err(self.expected("`{`")),
            true => self.attr_dict(draft),
            false => Ok(()),
        }
    }

    /// Reads the value of an attribute field.
    pub fn attr_field(&mut self, draft: &mut Draft, key: impl FieldKey) -> Result<Attr> {
        let value = match key.find(&draft.layout.attributes) {
            Some(slot) => self.field_value(&draft.layout.attributes[slot].constraint)?,
            None => self.attribute()?,
        };
        draft.set(self.ctx, key, value);
        Ok(value)
    }

    /// Reads an enum field if one of its keywords comes next. The field may be an enum's own attribute.
    pub fn optional_case(&mut self, draft: &mut Draft, key: impl FieldKey) -> Result<bool> {
        let Some(field) = key.find(&draft.layout.attributes).map(|slot| &draft.layout.attributes[slot])
        else {
            return Ok(false);
        };
        let case =
            field.constraint.enum_schema(self.ctx).and_then(|schema| schema.value(self.peek_keyword()));
        if let Some(case) = case
            && let Some(value) = field.build(self.ctx, &crate::schema::Literal::Int(case as i64))?
        {
            self.keyword();
            draft.set(self.ctx, key, value);
        }
        Ok(case.is_some())
    }
}

#[inline]
fn reset<T>(lists: &mut Vec<Vec<T>>, count: usize) {
    if lists.len() < count {
        lists.resize_with(count, Vec::new);
    }
    lists[..count].iter_mut().for_each(Vec::clear);
}

/// Deals out a list that was given for all `fields` at once. The last field takes what is left over.
pub(super) fn deal<T: Copy>(all: &[T], fields: &[impl Field], lists: &mut [Vec<T>]) {
    for (field, list) in lists.iter_mut().enumerate().take(fields.len().max(1)) {
        let range = if fields.is_empty() { 0..0 } else { share(fields, field, all.len()) };
        let end = if field + 1 >= fields.len() { all.len() } else { range.end.min(all.len()) };
        list.extend_from_slice(&all[range.start.min(end)..end]);
    }
}

impl Draft {
    #[cold]
    fn empty() -> Box<Self> {
        let (operands, types, regions, successors, edited, operand_types, result_types) = Default::default();
        let (layout, kind, loc, attrs, props) =
            (&NO_FIELDS, None, Loc::UNKNOWN, Entries::EMPTY, Slots::EMPTY);
        Box::new(Self {
            layout,
            kind,
            loc,
            operands,
            types,
            regions,
            successors,
            attrs,
            props,
            edited,
            operand_types,
            result_types,
        })
    }

    #[inline]
    pub fn operands(&mut self, key: impl FieldKey) -> &mut Vec<Operand> {
        &mut self.operands[key.find(self.layout.operands()).unwrap_or(self.layout.operand_fields)]
    }

    /// The types of an operand or result field. A number counts through [`Layout::values`].
    #[inline]
    pub fn types(&mut self, key: impl FieldKey) -> &mut Vec<Type> {
        &mut self.types[key.find(&self.layout.values).unwrap_or(self.layout.values.len())]
    }

    /// Adds an operand and its type to a field.
    pub fn push_operand(&mut self, key: impl FieldKey, operand: Operand, ty: Type) {
        self.operands(key).push(operand);
        self.types(key).push(ty);
    }

    pub fn push_region(&mut self, key: impl FieldKey, region: Region) {
        self.regions.push((key.find(&self.layout.regions).unwrap_or(usize::MAX), region));
    }

    pub fn push_successor(&mut self, key: impl FieldKey, block: Block) {
        self.successors.push((key.find(&self.layout.successors).unwrap_or(usize::MAX), block));
    }

    pub fn get(&self, ctx: &Context, key: impl FieldKey) -> Option<Attr> {
        let slot = key.find(&self.layout.attributes)?;
        if self.edited.is_empty() { ctx[self.props][slot] } else { self.edited[slot] }
    }

    #[inline]
    pub fn set(&mut self, ctx: &Context, key: impl FieldKey, value: Attr) {
        if let Some(slot) = key.find(&self.layout.attributes) {
            self.slots(ctx)[slot] = Some(value);
        }
    }

    /// Sets an attribute whether or not the definition declares it.
    pub fn set_named(&mut self, ctx: &mut Context, name: &str, value: Attr) {
        match FieldKey::find(name, &self.layout.attributes) {
            Some(slot) => self.set(ctx, slot, value),
            None => self.attrs = ctx.with_entry(self.attrs, name.as_bytes(), Some(value)),
        }
    }

    pub fn unset(&mut self, ctx: &Context, key: impl FieldKey) {
        if let Some(slot) = key.find(&self.layout.attributes) {
            self.slots(ctx)[slot] = None;
        }
    }

    /// Records the length of each group of a field that is a list of lists.
    pub fn set_group_sizes(&mut self, ctx: &mut Context, key: impl FieldKey, sizes: &[usize]) {
        if let Some(slot) =
            key.find(&self.layout.values).and_then(|field| self.layout.values[field].group_sizes)
        {
            let sizes = ctx.dense_array_attr(Type::I32, sizes.iter().map(|&size| size as i64));
            self.set(ctx, slot, sizes);
        }
    }

    #[inline]
    pub(super) fn slots(&mut self, ctx: &Context) -> &mut [Option<Attr>] {
        if self.edited.is_empty() {
            self.edited.extend_from_slice(&ctx[self.props]);
        }
        &mut self.edited
    }

    pub(super) fn set_props(&mut self, props: Slots) {
        self.props = props;
        self.edited.clear();
    }

    #[inline]
    pub(super) fn props(&self, ctx: &mut Context) -> Slots {
        if self.edited.is_empty() { self.props } else { ctx.slots(&self.edited) }
    }

    /// Takes the entries of a dictionary. Those that the definition declares become properties.
    pub fn add_attrs(&mut self, ctx: &mut Context, entries: Entries) -> Result {
        let Some(kind) = self.kind else { return Ok(()) };
        let (mut others, layout) = (Vec::new(), self.layout);
        for index in 0..ctx[entries].len() {
            let (name, value) = ctx[entries][index];
            let declared = ctx[kind].slot_names.iter().position(|&slot_name| slot_name == name);
            let Some(slot) = declared
                .filter(|&slot| !layout.attributes[slot].raw)
                .or_else(|| layout.respelled(&ctx[name]))
            else {
                let mut added = layout.later.iter().flat_map(|later| &later.added);
                if let Some(added) = added.find(|added| *added.field.name.as_bytes() == ctx[name]) {
                    added.check_ignorable(ctx, layout, value)?;
                }
                others.push(ctx[entries][index]);
                continue;
            };
            let value = layout.attributes[slot].constraint.unwrapped(ctx, value)?;
            let before = self.slots(ctx)[slot].replace(value);
            if before != Some(value) && before != ctx[ctx[kind].defaults][slot] {
                return Err(repeated_name(&ctx[name]));
            }
        }
        if self.attrs == Entries::EMPTY && others.len() == ctx[entries].len() {
            self.attrs = entries;
        } else if !others.is_empty() {
            others.extend_from_slice(&ctx[self.attrs]);
            self.attrs = ctx.entries(&mut others).map_err(|name| repeated_name(&ctx[name]))?;
        }
        Ok(())
    }
}

impl Layout {
    /// The slot that an earlier spelling of a name means.
    pub(super) fn respelled(&self, name: &[u8]) -> Option<usize> {
        match name {
            b"operand_segment_sizes" => self.operand_sizes,
            b"result_segment_sizes" => self.result_sizes,
            _ => None,
        }
    }
}

impl Draft {
    #[inline]
    pub(super) fn infer(
        &mut self,
        ctx: &mut Context,
        kind: OpKind,
        plan: &crate::schema::Inference,
    ) -> Result {
        let fields = self.layout.operand_fields;
        if plan.reads_attributes {
            self.slots(ctx);
        }
        let count = |field: usize| if field < fields { self.operands[field].len() } else { 1 };
        plan.run(ctx, kind, &self.edited, &mut self.types, count)
    }
}
