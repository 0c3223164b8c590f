//! The names that hold throughout one file, however many texts it has.

use hashbrown::HashMap;

use crate::intern::{Attr, Resource};

#[derive(Default)]
pub(crate) struct FileNames {
    pub distinct: HashMap<u64, Attr>,
    pub resources: HashMap<Vec<u8>, Resource>,
}
