//! The attributes of parameters, results, functions and calls, and the groups that `#0` names.

use std::borrow::Cow;
use std::sync::LazyLock;

use hashbrown::HashMap;
use nvvmcore::Result;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, AttrData, Type};
use nvvmcore::ir::Blueprint;
use nvvmcore::schema::Literal;
use smallvec::SmallVec;

use super::cursor::{decimal, shown};
use super::making::{attrs, text};
use super::{Importer, unrepresentable};
use crate::llvmir::spellings::{
    BEHAVIOURS, FUNCTION_KEYWORDS, FUNCTION_STRINGS, FUNCTION_SWITCHES, MEMORY_KINDS, PARAMETER_ATTRIBUTES,
};

#[derive(Clone)]
pub enum Setting<'a> {
    None,
    Int(i64),
    /// A type or a range.
    Attr(Attr),
    /// The value of a quoted attribute, or what stands in the parentheses of another.
    Text(Cow<'a, [u8]>),
}

#[derive(Clone)]
pub struct Attribute<'a> {
    pub name: Cow<'a, [u8]>,
    pub is_quoted: bool,
    pub value: Setting<'a>,
}

pub type Attributes<'a> = SmallVec<[Attribute<'a>; 4]>;

impl Attribute<'_> {
    pub fn text(&self) -> &[u8] {
        if let Setting::Text(text) = &self.value { text } else { &[] }
    }
}

/// How the value of a keyword attribute is written.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Bare,
    Int,
    Type,
    Range,
    Parenthesized,
}

static FORMS: LazyLock<HashMap<&[u8], Form>> = LazyLock::new(|| {
    let bare =
        FUNCTION_KEYWORDS.split_whitespace().chain(PARAMETER_ATTRIBUTES).map(|word| (word, Form::Bare));
    let others = [
        ("argmemonly inaccessiblemem_or_argmemonly inaccessiblememonly", Form::Bare),
        ("dead_on_unwind noext swiftasync swifterror swiftself", Form::Bare),
        ("align alignstack dereferenceable dereferenceable_or_null", Form::Int),
        ("byval byref sret inalloca preallocated elementtype", Form::Type),
        ("range", Form::Range),
        ("memory captures nofpclass initializes allockind allocsize uwtable", Form::Parenthesized),
        ("vscale_range dead_on_return denormal_fpenv", Form::Parenthesized),
    ];
    let others = others.into_iter().flat_map(|(words, form)| words.split(' ').map(move |word| (word, form)));
    bare.chain(others).map(|(word, form)| (word.as_bytes(), form)).collect()
});

fn items(list: &[u8]) -> impl Iterator<Item = &[u8]> {
    list.split(|&byte| byte == b',').map(<[u8]>::trim_ascii)
}

fn position(words: &[&str], word: &[u8], what: &str) -> Result<usize> {
    match words.iter().position(|known| known.as_bytes() == word.trim_ascii()) {
        Some(position) => Ok(position),
        None => refuse!("`{}` is not {what}", shown(word)),
    }
}

/// What an attribute lets a function do to each of [`MEMORY_KINDS`], if it says.
fn memory_effects(attribute: &Attribute) -> Result<Option<[i64; 6]>> {
    Ok(Some(match &*attribute.name {
        _ if attribute.is_quoted => return Ok(None),
        b"readnone" => [0; 6],
        b"readonly" => [1; 6],
        b"writeonly" => [2; 6],
        b"argmemonly" => [3, 0, 0, 0, 0, 0],
        b"inaccessiblememonly" => [0, 3, 0, 0, 0, 0],
        b"inaccessiblemem_or_argmemonly" => [3, 3, 0, 0, 0, 0],
        b"memory" => items(attribute.text()).try_fold([0; 6], |mut effects, item| -> Result<_> {
            let colon = memchr::memchr(b':', item);
            let access = &item[colon.map_or(0, |colon| colon + 1)..];
            let access =
                position(&["none", "read", "write", "readwrite"], access, "a kind of access")? as i64;
            match colon.map(|colon| &item[..colon]) {
                None => effects.fill(access),
                Some(b"target_mem") => effects[4..].fill(access),
                Some(kind) => {
                    effects[position(&MEMORY_KINDS.map(|kind| kind.1), kind, "a kind of memory")?] = access
                }
            }
            Ok(effects)
        })?,
        _ => return Ok(None),
    }))
}

/// The one or two numbers in the parentheses of an attribute.
fn pair(attribute: &Attribute) -> Result<(i64, Option<i64>)> {
    match items(attribute.text()).map(decimal::<u32>).collect::<Vec<_>>()[..] {
        [Some(first)] => Ok((first.into(), None)),
        [Some(first), Some(second)] => Ok((first.into(), Some(second.into()))),
        _ => refuse!("`{}` takes one or two integers", shown(&attribute.name)),
    }
}

/// An item of `passthrough`: a name, or a name and a value. A number is the one that LLVM stores.
pub fn passed_through(attribute: &Attribute) -> Result<Literal> {
    const KINDS: [&str; 6] = ["alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"];
    let value = match (&attribute.value, &*attribute.name) {
        (Setting::None, _) => return Ok(text(&attribute.name)),
        (Setting::Text(value), _) if attribute.is_quoted => text(value),
        (Setting::Int(value), _) => text(value.to_string()),
        (_, b"allocsize") => {
            let (size, count) = pair(attribute)?;
            text((size << 32 | count.unwrap_or(u32::MAX.into())).to_string())
        }
        (Setting::Text(kinds), b"allockind") => {
            let kinds: Vec<u8> = kinds.iter().copied().filter(|&byte| byte != b'"').collect();
            let bit = |kind| position(&KINDS, kind, "a kind of allocation").map(|position| 1 << position);
            text(items(&kinds).try_fold(0, |all, kind| bit(kind).map(|bit: u32| all | bit))?.to_string())
        }
        (_, name) => return unrepresentable(format_args!("the attribute `{}`", shown(name))),
    };
    Ok(Literal::List(vec![text(&attribute.name), value]))
}

impl<'a> Importer<'a> {
    /// `attributes #0 = { ... }`
    pub(super) fn attribute_group(&mut self) -> Result {
        self.expect_word("attributes")?;
        self.expect(b'#')?;
        let number = self.integer()?;
        self.expect(b'=')?;
        self.expect(b'{')?;
        let group = self.attributes()?;
        if !self.eat(b'}') {
            return Err(self.expected("an attribute that LLVM 22 has, or `}`"));
        }
        self.groups.entry(number).or_default().extend(group);
        Ok(())
    }

    /// The attributes that come next, with those of groups.
    #[inline]
    pub(super) fn attributes(&mut self) -> Result<Attributes<'a>> {
        let mut list = Attributes::new();
        loop {
            match self.peek() {
                b'#' if self.byte(self.at + 1).is_ascii_digit() => {
                    self.at += 1;
                    // As in LLVM, a group that is not defined is empty.
                    let number: u32 = self.integer()?;
                    list.extend(self.groups.get(&number).into_iter().flatten().cloned());
                }
                b'"' => {
                    let name = self.string()?;
                    let value = self.eat(b'=').then(|| self.string()).transpose()?;
                    let value = value.filter(|value| !value.is_empty()).map_or(Setting::None, Setting::Text);
                    list.push(Attribute { name, is_quoted: true, value });
                }
                _ => {
                    let word = self.peek_word();
                    let Some(&form) = FORMS.get(word) else { return Ok(list) };
                    self.skip(word);
                    list.push(Attribute {
                        name: word.into(),
                        is_quoted: false,
                        value: self.attribute_value(form)?,
                    });
                }
            }
        }
    }

    fn attribute_value(&mut self, form: Form) -> Result<Setting<'a>> {
        Ok(match form {
            Form::Int if self.peek() == b'(' => {
                Setting::Int(self.within(b"()", Self::integer::<u64>)? as i64)
            }
            Form::Int => {
                self.eat(b'=');
                Setting::Int(self.integer::<u64>()? as i64)
            }
            Form::Type => self.within(b"()", Self::ty).map(|ty| Setting::Attr(self.ctx.type_attr(ty)))?,
            Form::Range => Setting::Attr(self.within(b"()", |this| {
                let ty = this.ty()?;
                let lower = Literal::Attr(this.number(ty)?);
                this.expect(b',')?;
                let upper = Literal::Attr(this.number(ty)?);
                this.attr("llvm.constant_range", [("lower", lower), ("upper", upper)])
            })?),
            Form::Parenthesized if self.peek() == b'(' => Setting::Text(self.group()?.into()),
            Form::Bare | Form::Parenthesized => Setting::None,
        })
    }

    /// The dictionary for the attributes of a parameter or a result.
    pub(super) fn parameter_attrs(&mut self, list: &[Attribute<'a>]) -> Result<Attr> {
        if list.is_empty() {
            return Ok(Attr::EMPTY_DICT);
        }
        let mut entries = SmallVec::<[_; 4]>::new();
        for attribute in list {
            let (dialect, name): (&[u8], &[u8]) = match (&*attribute.name, attribute.is_quoted) {
                (b"nvvm.grid_constant", true) => (b"nvvm.", b"grid_constant"),
                (name, true) | (name @ (b"swiftself" | b"swifterror" | b"swiftasync"), _) => {
                    return unrepresentable(format_args!("the parameter attribute `{}`", shown(name)));
                }
                (b"captures", _) if attribute.text().trim_ascii() == b"none" => (b"llvm.", b"nocapture"),
                (
                    b"captures" | b"nofpclass" | b"initializes" | b"dead_on_unwind" | b"dead_on_return"
                    | b"writable" | b"noext" | b"immarg",
                    _,
                ) => {
                    self.drop_hint("the parameter attribute `{}`", attribute.name.clone());
                    continue;
                }
                (name, _) => (b"llvm.", name),
            };
            let value = match attribute.value {
                Setting::Int(value) => self.ctx.int_attr(Type::I64, value),
                Setting::Attr(attr) => attr,
                Setting::None | Setting::Text(_) => Attr::UNIT,
            };
            let name = self.ctx.str(&dialect.iter().chain(name).copied().collect::<SmallVec<[u8; 32]>>());
            entries.retain(|&mut (known, _)| known != name);
            entries.push((name, value));
        }
        let entries = self.ctx.entries(&mut entries).unwrap_or(nvvmcore::intern::Entries::EMPTY);
        self.ctx.attr(AttrData::Dict(entries))
    }

    /// Sets `arg_attrs` or `res_attrs`, unless all are empty. Says whether nothing was left out.
    pub(super) fn offer_dictionaries(
        &mut self,
        op: &mut Blueprint,
        field: &str,
        all: &[Attr],
    ) -> Result<bool> {
        Ok(all.iter().all(|&one| one == Attr::EMPTY_DICT)
            || self.offer(op, field, attrs(all.iter().copied()))?)
    }

    /// Sets the fields that a function or call has for these attributes, and gives the others.
    pub(super) fn function_attrs(
        &mut self,
        op: &mut Blueprint,
        list: Attributes<'a>,
    ) -> Result<Attributes<'a>> {
        let (mut rest, mut memory) = (Attributes::new(), [3; 6]);
        let has_memory = !list.is_empty() && self.field(op, "memory_effects").is_some();
        for attribute in list {
            if has_memory && let Some(effects) = memory_effects(&attribute)? {
                memory = std::array::from_fn(|kind| memory[kind] & effects[kind]);
            } else if !self.offer_attribute(op, &attribute)? {
                rest.push(attribute);
            }
        }
        if memory != [3; 6] {
            let kinds = MEMORY_KINDS.iter().map(|kind| kind.0).zip(memory.map(Literal::Int));
            let effects = self.attr("llvm.memory_effects", kinds)?;
            op.set(self.ctx, "memory_effects", effects);
        }
        Ok(rest)
    }

    fn offer_attribute(&mut self, op: &mut Blueprint, attribute: &Attribute) -> Result<bool> {
        let tables: &[&[_]] =
            if attribute.is_quoted { &[&FUNCTION_STRINGS, &FUNCTION_SWITCHES] } else { &[&BEHAVIOURS] };
        let (name, value) = (&*attribute.name, attribute.text());
        let field = tables
            .iter()
            .copied()
            .flatten()
            .find(|(_, known)| known.as_bytes() == name)
            .map(|&(field, _)| field);
        let (field, value) = match (field, name, &attribute.value) {
            (Some(field @ "target_features"), ..) => {
                let features: Vec<_> = items(value).filter(|feature| !feature.is_empty()).collect();
                if !features.iter().all(|feature| matches!(feature[0], b'+' | b'-')) {
                    return Ok(false);
                }
                (field, Literal::List(features.into_iter().map(text).collect()))
            }
            (Some(field), ..) if field.starts_with("no_") && attribute.is_quoted => {
                (field, Literal::Bool(value == b"true"))
            }
            (Some(field), ..) if field.starts_with("arm_") || !attribute.is_quoted => {
                (field, Literal::Bool(true))
            }
            (Some(field), ..) => (field, text(value)),
            _ if attribute.is_quoted => return Ok(false),
            (_, b"uwtable", _) => ("uwtable_kind", text(if value.is_empty() { b"async" } else { value })),
            (_, b"align", &Setting::Int(bytes)) => {
                require!(
                    (bytes as u64).is_power_of_two(),
                    "an alignment must be a power of two, not {bytes}"
                );
                ("alignment", Literal::Int(bytes))
            }
            (_, b"vscale_range", _) => {
                let (least, most) = pair(attribute)?;
                (
                    "vscale_range",
                    attrs([least, most.unwrap_or(least)].map(|end| self.ctx.int_attr(Type::I32, end))),
                )
            }
            _ => return Ok(false),
        };
        self.offer(op, field, value)
    }
}
