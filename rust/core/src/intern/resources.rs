//! Resources: data that a file keeps in its `{-# ... #-}` section, outside the IR proper.

use std::ops::{Index, IndexMut};

use hashbrown::{HashMap, HashSet};

use crate::id::ids;

ids! {
    /// A named blob that `dense_resource` attributes refer to. Its data may come later, or never.
    Resource;
}

#[derive(Clone, PartialEq, Debug)]
pub struct Blob {
    pub alignment: u32,
    pub bytes: Vec<u8>,
}

#[derive(Clone, PartialEq, Debug)]
pub enum ResourceValue {
    Bool(bool),
    String(Vec<u8>),
    Blob(Blob),
}

/// An entry that some other tool left under `external_resources`.
#[derive(Clone, PartialEq, Debug)]
pub struct ExternalResource {
    pub group: Vec<u8>,
    pub key: Vec<u8>,
    pub value: ResourceValue,
}

#[derive(Default)]
pub struct Resources {
    blobs: Vec<(Vec<u8>, Option<Blob>)>,
    names: HashSet<Vec<u8>>,
    /// The last suffix given to each name that was asked for twice.
    suffixes: HashMap<Vec<u8>, u32>,
}

impl Resources {
    /// A new resource with no data. Its name gets a suffix if another file has used it.
    pub fn declare(&mut self, wanted: &[u8]) -> Resource {
        let mut name = wanted.to_vec();
        while !self.names.insert(name.clone()) {
            let suffix = self.suffixes.entry_ref(wanted).or_default();
            *suffix += 1;
            name = [wanted, format!("_{suffix}").as_bytes()].concat();
        }
        self.blobs.push((name, None));
        Resource::at(self.blobs.len() - 1)
    }

    pub(crate) fn len(&self) -> usize {
        self.blobs.len()
    }

    /// The same resources, by name only.
    pub(crate) fn without_data(&self) -> Self {
        let blobs = self.blobs.iter().map(|(name, _)| (name.clone(), None)).collect();
        Self { blobs, ..Self::default() }
    }

    pub fn name(&self, resource: Resource) -> &[u8] {
        &self.blobs[resource.index()].0
    }
}

impl Index<Resource> for Resources {
    type Output = Option<Blob>;

    fn index(&self, resource: Resource) -> &Option<Blob> {
        &self.blobs[resource.index()].1
    }
}

impl IndexMut<Resource> for Resources {
    fn index_mut(&mut self, resource: Resource) -> &mut Option<Blob> {
        &mut self.blobs[resource.index()].1
    }
}
