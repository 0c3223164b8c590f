//! Resources: the groups that other tools left, and then the blobs that attributes use.

use super::{BUILTIN, Bytes, Writer};
use crate::Result;
use crate::bytecode::format::{resource, section};
use crate::diagnostic::require;
use crate::intern::{Blob, Resource, ResourceValue};
use crate::ir::Op;
use crate::limits::MAX_BLOB_ALIGNMENT;

#[derive(Default)]
struct Sections {
    sizes: Bytes,
    data: Bytes,
    /// The largest alignment of any blob.
    alignment: u32,
}

impl Sections {
    /// Lists the value that `write` adds under the string `name`. `write` gives its kind.
    fn add(&mut self, name: u64, write: impl FnOnce(&mut Self) -> Result<u8>) -> Result {
        let start = self.data.len();
        let kind = write(self)?;
        self.sizes.number(name);
        self.sizes.count(self.data.len() - start);
        self.sizes.byte(kind);
        Ok(())
    }

    fn blob(&mut self, blob: &Blob) -> Result<u8> {
        let alignment = blob.alignment.max(1);
        require!(
            alignment <= MAX_BLOB_ALIGNMENT,
            "a resource is aligned to {alignment} bytes, past the limit of {MAX_BLOB_ALIGNMENT}"
        );
        self.alignment = self.alignment.max(alignment);
        self.data.number(alignment.into());
        self.data.count(blob.bytes.len());
        self.data.align(alignment);
        self.data.put(&blob.bytes);
        Ok(resource::BLOB)
    }
}

impl Writer<'_> {
    pub(super) fn resource_number(&mut self, resource: Resource) -> u64 {
        *self.resource_numbers.entry(resource).or_insert_with(|| {
            self.resources.push(resource);
            self.resources.len() as u64 - 1
        })
    }

    pub(super) fn resource_sections(&mut self, root: Op) -> Result {
        let (all, mut sections) = (&self.ctx.resources, Sections::default());
        let external = self.ctx.ir.origins.external(root);
        let groups = external.chunk_by(|a, b| a.group == b.group);
        sections.sizes.count(groups.clone().count());
        for group in groups {
            sections.sizes.number(self.strings.number(&group[0].group));
            sections.sizes.count(group.len());
            for entry in group {
                sections.add(self.strings.number(&entry.key), |sections| match &entry.value {
                    ResourceValue::Blob(blob) => sections.blob(blob),
                    ResourceValue::Bool(value) => {
                        sections.data.byte((*value).into());
                        Ok(resource::BOOL)
                    }
                    ResourceValue::String(string) => {
                        sections.data.number(self.strings.number(string));
                        Ok(resource::STRING)
                    }
                })?;
            }
        }
        if !self.resources.is_empty() {
            sections.sizes.number(BUILTIN);
            sections.sizes.count(self.resources.len());
        }
        for &used in &self.resources {
            let write = |sections: &mut Sections| {
                all[used].as_ref().map_or(Ok(resource::BLOB), |blob| sections.blob(blob))
            };
            sections.add(self.strings.number(all.name(used)), write)?;
        }
        self.out.section(section::RESOURCE_SIZES, 1, &[&sections.sizes]);
        self.out.section(section::RESOURCES, sections.alignment, &[&sections.data]);
        Ok(())
    }
}
