//! The builtin attributes.

use super::{Cursor, Reader};
use crate::Result;
use crate::bytecode::format::attr;
use crate::diagnostic::{refuse, require};
use crate::intern::dense::{Dense, DenseValues, Packed};
use crate::intern::{Attr, AttrData, Item, Str, Type, TypeData};
use crate::num::Float;

impl<'a> Reader<'a> {
    #[inline]
    pub(super) fn builtin_attr(&mut self, cursor: &mut Cursor<'a>) -> Result<Item> {
        let code = cursor.number()?;
        match self.builtin_loc(cursor, code)? {
            Some(loc) => Ok(loc.into()),
            None => self.builtin_value(cursor, code).map(Item::Attr),
        }
    }

    fn builtin_value(&mut self, cursor: &mut Cursor<'a>, code: u64) -> Result<Attr> {
        let data = match code {
            attr::UNIT => AttrData::Unit,
            attr::TYPE => AttrData::Type(self.ty(cursor)?),
            attr::STRING => AttrData::String { value: self.string(cursor)?, ty: Type::NONE },
            attr::TYPED_STRING => AttrData::String { value: self.string(cursor)?, ty: self.ty(cursor)? },
            attr::ARRAY => {
                return self.list(cursor, Self::attr).and_then(|items| self.ctx.array_attr(&items));
            }
            attr::DICT => self.dictionary(cursor)?,
            attr::SYMBOL | attr::NESTED_SYMBOL => {
                let mut path = vec![self.name(cursor)?];
                if code == attr::NESTED_SYMBOL {
                    path.extend(self.list(cursor, Self::symbol)?);
                }
                AttrData::SymbolRef(self.ctx.str_list(&path))
            }
            attr::INTEGER | attr::FLOAT => self.number(cursor, code == attr::FLOAT)?,
            attr::DENSE_ARRAY => self.dense_array(cursor)?,
            attr::DENSE => {
                let ty = self.ty(cursor)?;
                return self.ctx.dense_from_raw(ty, cursor.sized()?.rest().to_vec());
            }
            attr::DENSE_STRINGS => self.dense_strings(cursor)?,
            attr::SPARSE => {
                let (ty, indices, values) = (self.ty(cursor)?, self.attr(cursor)?, self.attr(cursor)?);
                return self.ctx.sparse_attr(ty, indices, values);
            }
            attr::RESOURCE => {
                let ty = self.ty(cursor)?;
                if self.ctx.shaped(ty).is_none() {
                    return Err(self.misplaced(cursor, ty, "a type with a shape"));
                }
                AttrData::Resource {
                    ty,
                    resource: self.resources[cursor.index(self.resources.len(), "resource")?],
                }
            }
            attr::DISTINCT => {
                return self.attr(cursor).and_then(|referenced| self.ctx.distinct_attr(referenced));
            }
            _ => return Err(cursor.damaged(format_args!("no builtin attribute has the code {code}"))),
        };
        self.ctx.attr(data)
    }

    /// A string that is stored as an attribute.
    pub(super) fn name(&mut self, cursor: &mut Cursor) -> Result<Str> {
        let attr = self.attr(cursor)?;
        self.ctx.as_str(attr).ok_or_else(|| self.misplaced(cursor, attr, "a string"))
    }

    fn symbol(&mut self, cursor: &mut Cursor) -> Result<Str> {
        let attr = self.attr(cursor)?;
        match self.ctx.as_symbol_ref(attr) {
            Some(&[name]) => Ok(name),
            _ => Err(self.misplaced(cursor, attr, "a symbol")),
        }
    }

    fn dictionary(&mut self, cursor: &mut Cursor<'a>) -> Result<AttrData> {
        let mut entries =
            self.list(cursor, |reader, cursor| Ok((reader.name(cursor)?, reader.attr(cursor)?)))?;
        require!(
            entries.iter().all(|entry| entry.0 != Str::EMPTY),
            "the bytecode has an attribute with no name"
        );
        let twice = |name| format!("a dictionary has `{}` twice", String::from_utf8_lossy(name));
        let entries = self.ctx.entries(&mut entries);
        entries.map(AttrData::Dict).map_err(|name| cursor.damaged(twice(&self.ctx[name])))
    }

    fn number(&mut self, cursor: &mut Cursor, is_float: bool) -> Result<AttrData> {
        let ty = self.ty(cursor)?;
        match (self.ctx[ty], self.ctx.int_layout(ty)) {
            (TypeData::Float(format), _) if is_float => {
                let mut bytes = Vec::new();
                cursor.int(format.width())?.write_le_bytes(&mut bytes);
                let bits = bytes.iter().rfold(0, |bits, &byte| bits << 8 | u128::from(byte));
                Ok(AttrData::Float(Float::from_bits(format, bits)))
            }
            (_, Some((width, _))) if !is_float => Ok(AttrData::Integer { ty, value: cursor.int(width)? }),
            _ => Err(self.misplaced(cursor, ty, "the type of a number")),
        }
    }

    fn dense_array(&mut self, cursor: &mut Cursor) -> Result<AttrData> {
        let (element, count, bytes) = (self.ty(cursor)?, cursor.number()?, cursor.sized()?.rest());
        match Packed::from_bytes(self.ctx.array_scalar(element)?, bytes.to_vec()) {
            Some(values) if values.len() as u64 == count => Ok(AttrData::DenseArray { element, values }),
            _ => Err(cursor.damaged(format_args!("an array of {count} values has {} bytes", bytes.len()))),
        }
    }

    fn dense_strings(&mut self, cursor: &mut Cursor) -> Result<AttrData> {
        let (ty, is_splat) = (self.ty(cursor)?, cursor.number()? != 0);
        let (element, count) = self.ctx.elements_of(ty)?;
        if self.ctx.scalar(self.ctx.complex_parts(element).0).is_some() {
            refuse!("the elements of {} cannot be strings", self.ctx.show(ty))
        }
        let count = if is_splat { 1 } else { cursor.bounded(count)? };
        let strings =
            (0..count).map(|_| self.string_to_copy(cursor).map(Box::from)).collect::<Result<_>>()?;
        Ok(AttrData::Dense { ty, values: Dense::new(DenseValues::Strings(strings)).into() })
    }
}
