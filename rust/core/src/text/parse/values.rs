//! The names of values: their definitions, their uses, and uses that come before the definition.

use hashbrown::HashMap;

use super::Parser;
use super::names::{Key, Names};
use crate::Result;
use crate::diagnostic::count;
use crate::intern::Type;
use crate::ir::{Span, Value};
use crate::text::lexical::result_number;

/// The use of a value, whose type is not known yet.
#[derive(Clone, Copy)]
pub struct Operand {
    /// `None` if the name is not defined so far.
    value: Option<Value>,
    pub(super) at: u32,
}

/// The values that a name stands for; none while it is not defined.
#[derive(Clone, Copy)]
struct Pack(Span<Value>);

impl Default for Pack {
    fn default() -> Self {
        Self(Span::EMPTY)
    }
}

/// A use before the definition, which has been given an orphan to stand in.
struct Forward {
    number: usize,
    orphan: Value,
    at: u32,
}

pub(super) struct Values<'a> {
    names: Names<'a, Pack>,
    /// The names defined in the open regions, in order.
    pub(super) defined: Vec<Key>,
    forward: HashMap<Key, Vec<Forward>>,
}

impl<'a> Values<'a> {
    pub fn new(src: &'a [u8]) -> Self {
        Self { names: Names::new(b"", src), defined: Vec::new(), forward: HashMap::new() }
    }

    /// Forgets every name but the first `keep`, as a region ends.
    pub fn leave(&mut self, keep: usize) {
        self.defined.drain(keep..).for_each(|key| self.names[key] = Pack::default());
    }

    /// Whether no name is defined, and none awaits its definition.
    pub fn none_in_sight(&self) -> bool {
        self.defined.is_empty() && self.forward.is_empty()
    }

    /// Readies the table, in which no name is in sight, for a part of the source with this many bytes.
    pub fn expect_nearby_numbers(&mut self, bytes: usize) {
        self.names.narrow(bytes);
    }

    pub fn orphans(&self) -> impl Iterator<Item = Value> {
        self.forward.values().flatten().map(|forward| forward.orphan)
    }
}

impl<'a> Parser<'a> {
    #[inline]
    pub fn at_operand(&self) -> bool {
        self.peek() == b'%'
    }

    /// The same where an op may also end: `%a, %b:2 =` at the start of a line belongs to the next op.
    #[inline]
    pub fn at_optional_operand(&self) -> bool {
        self.at_operand() && !(self.src[self.token_end..self.at].contains(&b'\n') && self.at_results())
    }

    #[cold]
    fn at_results(&self) -> bool {
        let is_in_list = |byte: &&u8| byte.is_ascii_alphanumeric() || b"%_$.-:, \t".contains(byte);
        let is_list = self.src[self.at..].iter().find(|byte| !is_in_list(byte)) == Some(&b'=');
        self.shapes.looked_ahead.set(true);
        is_list
    }

    /// Takes `%name`.
    #[inline(always)]
    pub(super) fn value_name(&mut self) -> Result<Key> {
        let name = self.sigil_name(b'%', "a value, such as `%0`")?;
        Ok(self.values.names.key(name))
    }

    /// Takes `%name` or `%name#1`.
    #[inline]
    pub fn operand(&mut self) -> Result<Operand> {
        if !self.at_operand() {
            return Err(self.expected("a value, such as `%0`"));
        }
        let (operand, end) = self.operand_at(self.at, self.name_after(self.at))?;
        self.advance_to(end);
        Ok(operand)
    }

    /// The operand whose `%` is at `at`, and where it ends.
    #[inline(always)]
    pub(super) fn operand_at(&mut self, at: usize, name: &'a [u8]) -> Result<(Operand, usize)> {
        let (key, number, end) = self.use_at(at, name)?;
        let Pack(pack) = self.values.names[key];
        let value = pack.get(number);
        if value.is_none() && !pack.is_empty() {
            return Err(self.no_such_result(at, pack));
        }
        Ok((Operand { value, at: at as u32 }, end))
    }

    /// The name at `at`, the number of the result after it, and where they end.
    #[inline(always)]
    fn use_at(&mut self, at: usize, name: &'a [u8]) -> Result<(Key, usize, usize)> {
        if name.is_empty() {
            return Err(self.error_at(at, "a name must follow `%`"));
        }
        let (key, end) = (self.values.names.key(name), at + 1 + name.len());
        match result_number(self.src, end) {
            Some((number, end)) => Ok((key, number, end)),
            None => Err(self.error_at(end, "after a value's name, `#` takes the number of a result")),
        }
    }

    #[cold]
    fn no_such_result(&mut self, at: usize, pack: Span<Value>) -> crate::Error {
        let name = self.name_after(at).escape_ascii();
        self.error_at(at, format!("`%{name}` has only {}", count(pack.len(), "result")))
    }

    /// Any number of operands with commas between.
    #[inline]
    pub fn operands(&mut self, operands: &mut Vec<Operand>) -> Result {
        if self.at_optional_operand() {
            self.separated(|parser| parser.operand().map(|one| operands.push(one)))
        } else {
            Ok(())
        }
    }

    /// The value of an operand, which the text says has the type `ty`.
    #[inline(always)]
    pub(super) fn resolve(&mut self, operand: Operand, ty: Type) -> Result<Value> {
        let value = match operand.value {
            Some(value) => value,
            None => self.forward_value(operand.at, ty)?,
        };
        if self.ctx.ir.type_of(value) == ty {
            Ok(value)
        } else {
            Err(self.wrong_type(operand.at as usize, value, ty))
        }
    }

    #[cold]
    fn wrong_type(&mut self, at: usize, value: Value, used_as: Type) -> crate::Error {
        let (name, ctx) = (self.name_after(at).escape_ascii(), &self.ctx);
        let message = format!(
            "`%{name}` has the type {}, but is used as {}",
            ctx.show(ctx.ir.type_of(value)),
            ctx.show(used_as)
        );
        self.error_at(at, message)
    }

    /// The stand-in for the name at `at`, which is read again since few operands come this way.
    fn forward_value(&mut self, at: u32, ty: Type) -> Result<Value> {
        let (key, number, _) = self.use_at(at as usize, self.name_after(at as usize))?;
        let uses = self.values.forward.entry(key).or_default();
        let index = uses.partition_point(|forward| forward.number < number);
        if uses.get(index).is_none_or(|forward| forward.number != number) {
            uses.insert(index, Forward { number, orphan: self.ctx.ir.create_orphan(ty), at });
        }
        // An op's operands are resolved after those in its regions, though they stand before them.
        uses[index].at = uses[index].at.min(at);
        Ok(uses[index].orphan)
    }

    /// Gives the name that stands at `at` to some values, until the end of the region.
    #[inline(always)]
    pub(super) fn define(&mut self, key: Key, at: usize, values: Span<Value>) -> Result {
        let Pack(before) = std::mem::replace(&mut self.values.names[key], Pack(values));
        if let Some(first) = before.first() {
            let message = format!("`%{}` is already defined", self.name_after(at).escape_ascii());
            return Err(self
                .error_at(at, message)
                .note(self.ctx.ir.value_loc(first), "the first definition"));
        }
        self.values.defined.push(key);
        if self.values.forward.is_empty() { Ok(()) } else { self.resolve_forward_uses(key, at, values) }
    }

    fn resolve_forward_uses(&mut self, key: Key, at: usize, values: Span<Value>) -> Result {
        while let Some(&Forward { number, orphan, at: used_at }) =
            self.values.forward.get(&key).and_then(|uses| uses.last())
        {
            let Some(value) = values.get(number) else {
                return Err(self.no_such_result(used_at as usize, values));
            };
            let used_as = self.ctx.ir.type_of(orphan);
            if self.ctx.ir.type_of(value) != used_as {
                return Err(self
                    .wrong_type(at, value, used_as)
                    .note(self.loc_at(used_at as usize), "that use"));
            }
            self.ctx.ir.replace_uses(orphan, value);
            self.ctx.ir.erase_orphan(orphan);
            self.values.forward.get_mut(&key).and_then(Vec::pop);
        }
        self.values.forward.remove(&key);
        Ok(())
    }

    pub(super) fn check_all_values_defined(&mut self) -> Result {
        match self.values.forward.values().flatten().map(|forward| forward.at as usize).min() {
            Some(at) => {
                Err(self
                    .error_at(at, format!("`%{}` is not defined here", self.name_after(at).escape_ascii())))
            }
            None => Ok(()),
        }
    }
}
