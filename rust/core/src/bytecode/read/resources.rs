//! Resources: the groups that other tools left, and then each dialect's.

use super::{Cursor, Reader};
use crate::Result;
use crate::bytecode::format::resource;
use crate::diagnostic::{refuse, require};
use crate::intern::{Blob, ExternalResource, ResourceValue};

impl<'a> Reader<'a> {
    pub(super) fn read_resources(
        &mut self,
        mut sizes: Cursor<'a>,
        mut data: Cursor<'a>,
    ) -> Result<Vec<ExternalResource>> {
        let mut external = Vec::new();
        for _ in 0..sizes.count()? {
            let group = self.string_to_copy(&mut sizes)?;
            for _ in 0..sizes.count()? {
                let (key, value) = self.resource(&mut sizes, &mut data)?;
                let value = value.ok_or_else(|| data.damaged("an external resource has no value"))?;
                external.push(ExternalResource {
                    group: self.for_copying(group)?.into(),
                    key: key.into(),
                    value,
                });
            }
        }
        while sizes.left() > 0 {
            let dialect = self.dialects[sizes.index(self.dialects.len(), "dialect")?];
            for _ in 0..sizes.count()? {
                require!(
                    dialect == b"builtin",
                    "the resources of `{}` cannot be read",
                    dialect.escape_ascii()
                );
                let (name, blob) = match self.resource(&mut sizes, &mut data)? {
                    (name, None) => (name, None),
                    (name, Some(ResourceValue::Blob(blob))) => (name, Some(blob)),
                    (name, Some(_)) => refuse!("the resource `{}` is not a blob", name.escape_ascii()),
                };
                let resource = self.ctx.resources.declare(name);
                self.ctx.resources[resource] = blob;
                self.names.resources.insert(name.into(), resource);
                self.resources.push(resource);
            }
        }
        Ok(external)
    }

    /// A name and its value. One with no bytes is only declared.
    fn resource(
        &mut self,
        sizes: &mut Cursor,
        data: &mut Cursor,
    ) -> Result<(&'a [u8], Option<ResourceValue>)> {
        let (name, mut part, kind) =
            (self.string_to_copy(sizes)?, data.part(sizes.number()?)?, sizes.byte()?);
        let value = match kind {
            _ if part.left() == 0 => return Ok((name, None)),
            resource::BOOL => ResourceValue::Bool(part.byte()? != 0),
            resource::STRING => ResourceValue::String(self.string_to_copy(&mut part)?.into()),
            resource::BLOB => {
                let (alignment, length) = (part.number_u32()?, part.number()?);
                part.align(alignment)?;
                ResourceValue::Blob(Blob { alignment, bytes: part.part(length)?.rest().into() })
            }
            _ => return Err(sizes.damaged(format_args!("no kind of resource has the code {kind}"))),
        };
        part.finish("a resource").map(|()| (name, Some(value)))
    }
}
