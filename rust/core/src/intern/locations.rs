//! Locations.
//!
//! Nearly every op has a file position of its own, and interning one for each would cost more than parsing
//! the op. So a position that fits is packed into the [`Loc`] itself. One that fits is never interned, which
//! keeps equality a comparison of bits.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::RandomState;
use hashbrown::HashSet;

use super::{Attr, LocList, Str};
use crate::id::ids;
use crate::{Context, Result};

ids! {
    LocId;
    /// A file name, numbered densely enough to be packed.
    FileId;
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Loc(u64);

const PACKED: u64 = 1 << 63;
const COLUMN_BITS: u32 = 18;
const LINE_BITS: u32 = 26;
const FILE_BITS: u32 = 19;

impl Loc {
    pub const UNKNOWN: Self = Self(0);

    #[inline]
    fn packed(file: FileId, line: u32, column: u32) -> Option<Self> {
        let (file, line, column) = (file.index() as u64, u64::from(line), u64::from(column));
        (file >> FILE_BITS | line >> LINE_BITS | column >> COLUMN_BITS == 0)
            .then_some(Self(PACKED | (file << LINE_BITS | line) << COLUMN_BITS | column))
    }

    #[inline]
    pub(crate) fn interned(self) -> Option<LocId> {
        (self.0 & PACKED == 0).then(|| LocId::at(self.0 as usize))
    }

    #[inline]
    fn field(self, shift: u32, bits: u32) -> u32 {
        (self.0 >> shift) as u32 & ((1 << bits) - 1)
    }

    /// The file of a location that is not interned.
    #[inline]
    pub(super) fn packed_file(self) -> FileId {
        FileId::at(self.field(COLUMN_BITS + LINE_BITS, FILE_BITS) as usize)
    }
}

/// Hashes packed locations so that those on neighbouring lines land side by side. They are mostly met in that
/// order, and so a large table costs few cache misses.
#[derive(Clone, Default)]
pub(crate) struct NearbyLines(RandomState, u64);

impl BuildHasher for NearbyLines {
    type Hasher = Self;

    fn build_hasher(&self) -> Self {
        self.clone()
    }
}

impl Hasher for NearbyLines {
    fn write(&mut self, bytes: &[u8]) {
        self.1 = self.0.hash_one(bytes);
    }

    #[inline]
    fn write_u64(&mut self, packed: u64) {
        // The table tells its entries apart by the top byte, and places them by the rest.
        const NEAR: u64 = 7 << COLUMN_BITS | 63;
        let place = self.0.hash_one(packed & !NEAR).wrapping_add(packed >> COLUMN_BITS & 7);
        self.1 = place ^ (packed & NEAR).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56 << 56;
    }

    fn finish(&self) -> u64 {
        self.1
    }
}

/// A range in a file. A position is a range that ends where it starts.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct FileSpan {
    pub file: Str,
    pub line: u32,
    pub column: u32,
    pub end_line: u32,
    pub end_column: u32,
}

impl FileSpan {
    pub fn point(file: Str, line: u32, column: u32) -> Self {
        Self { file, line, column, end_line: line, end_column: column }
    }

    pub fn is_point(&self) -> bool {
        (self.line, self.column) == (self.end_line, self.end_column)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum LocData {
    Unknown,
    File(FileSpan),
    Name { name: Str, child: Loc },
    CallSite { callee: Loc, caller: Loc },
    Fused { parts: LocList, metadata: Option<Attr> },
}

impl Context {
    #[inline]
    pub fn loc_data(&self, loc: Loc) -> LocData {
        if let Some(id) = loc.interned() {
            return self.tables.locations[id];
        }
        let file = self.tables.files[loc.packed_file()];
        LocData::File(FileSpan::point(file, loc.field(COLUMN_BITS, LINE_BITS), loc.field(0, COLUMN_BITS)))
    }

    pub fn file_id(&mut self, name: Str) -> FileId {
        self.tables.files.intern(name)
    }

    #[inline]
    pub fn position(&mut self, file: FileId, line: u32, column: u32) -> Loc {
        Loc::packed(file, line, column).unwrap_or_else(|| {
            self.intern_loc(LocData::File(FileSpan::point(self.tables.files[file], line, column)))
        })
    }

    #[inline]
    pub fn loc(&mut self, data: LocData) -> Result<Loc> {
        let loc = self.trusted_loc(data);
        self.summary(loc).check().map(|()| loc)
    }

    /// Makes a location without holding it to the limits.
    #[inline]
    pub(super) fn trusted_loc(&mut self, data: LocData) -> Loc {
        match data {
            LocData::File(span) if span.is_point() => {
                let file = self.file_id(span.file);
                self.position(file, span.line, span.column)
            }
            _ => self.intern_loc(data),
        }
    }

    fn intern_loc(&mut self, data: LocData) -> Loc {
        let id = self.tables.locations.find(&data).unwrap_or_else(|vacancy| {
            self.tables.loc_summaries.push(self.summarize_loc(&data));
            self.tables.locations.insert(vacancy, data)
        });
        Loc(id.index() as u64)
    }

    /// Fuses locations. Unknown and repeated ones are left out, and like fusions are merged.
    pub fn fused_loc(&mut self, locs: &[Loc], metadata: Option<Attr>) -> Result<Loc> {
        let mut parts = Vec::with_capacity(locs.len());
        for &loc in locs {
            match self.loc_data(loc) {
                LocData::Fused { parts: inner, metadata: same } if same == metadata => {
                    parts.extend(self[inner].iter().filter(|&&part| part != Loc::UNKNOWN))
                }
                LocData::Unknown => {}
                _ => parts.push(loc),
            }
        }
        if parts.len() > 1 {
            let mut seen = HashSet::with_capacity(parts.len());
            parts.retain(|&loc| seen.insert(loc));
        }
        if parts.is_empty() {
            parts.push(Loc::UNKNOWN);
        }
        if let ([only], None) = (&parts[..], metadata) {
            return Ok(*only);
        }
        let parts = self.loc_list(&parts);
        self.loc(LocData::Fused { parts, metadata })
    }

    /// The first file position inside a location: the place to show to a user.
    pub fn first_position(&self, loc: Loc) -> Option<FileSpan> {
        self.loc_parts(loc).find_map(|part| if let LocData::File(span) = part { Some(span) } else { None })
    }

    /// A location and all those inside it, each once, in the order in which they are written.
    pub fn loc_parts(&self, loc: Loc) -> impl Iterator<Item = LocData> {
        let (mut pending, mut seen) = (vec![loc], HashSet::new());
        std::iter::from_fn(move || {
            let part = self.loc_data(std::iter::from_fn(|| pending.pop()).find(|&loc| seen.insert(loc))?);
            match part {
                LocData::Unknown | LocData::File(_) => {}
                LocData::Name { child, .. } => pending.push(child),
                LocData::CallSite { callee, caller } => pending.extend([caller, callee]),
                LocData::Fused { parts, .. } => pending.extend(self[parts].iter().rev()),
            }
            Some(part)
        })
    }
}
