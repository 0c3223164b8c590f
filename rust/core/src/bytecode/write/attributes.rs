//! The builtin attributes and locations.

use super::entries::{Encoded, Key};
use super::{BUILTIN, Writer};
use crate::Result;
use crate::bytecode::format::attr;
use crate::intern::dense::DenseValues;
use crate::intern::{Attr, AttrData, FileSpan, Loc, LocData, Str, Type};
use crate::num::Int;

impl Writer<'_> {
    pub(super) fn encode(&mut self, key: Key) -> Result<Encoded> {
        let ctx = self.ctx;
        match key {
            Key::Attr(attr) => return self.encode_attr(attr),
            Key::Loc(loc) => self.encode_loc(loc)?,
            Key::Name(name) => self.code(attr::STRING).string(&ctx[name]),
            Key::Symbol(name) => self.code(attr::SYMBOL).key(Key::Name(name))?,
            Key::Dict(entries) => return self.encode_dictionary(&ctx[entries]),
            Key::Identity(rank) => {
                let dims = (0..rank).map(|dim| format!("d{dim}")).collect::<Vec<_>>().join(", ");
                self.draft.put(format!("affine_map<({dims}) -> ({dims})>\0").as_bytes());
                return Ok(Encoded::Text);
            }
        }
        Ok(Encoded::Binary(BUILTIN))
    }

    pub(super) fn encode_dictionary(&mut self, entries: &[(Str, Attr)]) -> Result<Encoded> {
        let entry =
            |writer: &mut Self, (name, value)| writer.key(Key::Name(name)).and_then(|()| writer.attr(value));
        self.code(attr::DICT).list(entries, entry).map(|()| Encoded::Binary(BUILTIN))
    }

    fn encode_attr(&mut self, whole: Attr) -> Result<Encoded> {
        let ctx = self.ctx;
        match &ctx[whole] {
            AttrData::Unit => self.draft.number(attr::UNIT),
            AttrData::Type(ty) => self.code(attr::TYPE).ty(*ty)?,
            AttrData::Integer { ty, value } => {
                self.wide.spend(if value.to_u64().is_some() { 0 } else { value.width() })?;
                self.code(attr::INTEGER).ty(*ty)?;
                self.draft.int(value);
            }
            AttrData::Float(value) => {
                self.code(attr::FLOAT).ty(Type::float(value.format()))?;
                let (width, bytes) = (value.format().width(), value.bits().to_le_bytes());
                self.draft.int(&Int::from_le_bytes(width, &bytes[..width.div_ceil(8) as usize]));
            }
            AttrData::String { value, ty } => {
                self.code(attr::TYPED_STRING).string(&ctx[*value]);
                self.ty(*ty)?;
            }
            AttrData::Array(items) => self.code(attr::ARRAY).list(&ctx[*items], Self::attr)?,
            AttrData::SymbolRef(path) => {
                self.code(attr::NESTED_SYMBOL).key(Key::Name(ctx[*path][0]))?;
                self.list(&ctx[*path][1..], |writer, name| writer.key(Key::Symbol(name)))?;
            }
            AttrData::DenseArray { element, values } => {
                self.code(attr::DENSE_ARRAY).ty(*element)?;
                self.draft.count(values.len());
                self.draft.sized(values.bytes());
            }
            AttrData::Dense { ty, values } => match &values.values {
                DenseValues::Strings(strings) => {
                    self.code(attr::DENSE_STRINGS).ty(*ty)?;
                    self.draft.number(values.splat.into());
                    strings.iter().for_each(|string| self.string(string));
                }
                _ => {
                    self.code(attr::DENSE).ty(*ty)?;
                    self.draft.sized(&values.to_raw().unwrap_or_default());
                }
            },
            AttrData::Sparse { ty, indices, values } => {
                self.code(attr::SPARSE).ty(*ty)?;
                self.attr(*indices)?;
                self.attr(*values)?;
            }
            AttrData::Resource { ty, resource } => {
                self.code(attr::RESOURCE).ty(*ty)?;
                let number = self.resource_number(*resource);
                self.draft.number(number);
            }
            AttrData::Defined(defined) => return self.encode_defined(whole, *defined),
            // A distinct attribute has a binary form, but only its text ties it to its uses in other text.
            _ => return self.text(whole),
        }
        Ok(Encoded::Binary(BUILTIN))
    }

    fn encode_loc(&mut self, loc: Loc) -> Result {
        let ctx = self.ctx;
        match ctx.loc_data(loc) {
            LocData::Unknown => self.draft.number(attr::UNKNOWN_LOCATION),
            LocData::File(FileSpan { file, line, column, end_line, end_column }) => {
                self.code(attr::RANGE).key(Key::Name(file))?;
                let ends = if end_line == line { &[end_column][..] } else { &[end_line, end_column] };
                self.draft.count(2 + ends.len());
                [line, column].iter().chain(ends).for_each(|&number| self.draft.number(number.into()));
            }
            LocData::Name { name, child } => {
                self.code(attr::NAMED_LOCATION).key(Key::Name(name))?;
                self.loc(child)?;
            }
            LocData::CallSite { callee, caller } => {
                self.code(attr::CALL_SITE).loc(callee)?;
                self.loc(caller)?;
            }
            LocData::Fused { parts, metadata } => {
                self.code(metadata.map_or(attr::FUSED, |_| attr::FUSED_WITH_METADATA))
                    .list(&ctx[parts], Self::loc)?;
                metadata.map_or(Ok(()), |metadata| self.attr(metadata))?;
            }
        }
        Ok(())
    }
}
