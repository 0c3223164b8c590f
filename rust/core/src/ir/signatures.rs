//! An op's *signature* is its kind, attributes and types. A module has far fewer signatures than ops, so what
//! follows from one is worth remembering.

use smallvec::SmallVec;

use super::OpRef;
use crate::intern::table::Slices;
use crate::intern::{Type, TypeList};

/// Kind, properties, attributes and the counts of parts; then four types, or one list of them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Signature(u128, u128);

const BITS: u32 = 12;
/// Ops with no operands have so many places of their own. Most are constants, which would push the others out.
const APART: usize = 1 << 10;
/// Where the number of operands starts among the counts.
const OPERANDS: u32 = 18;
/// Past this many long lists of types, everything is forgotten.
const MOST_LISTS: usize = 1 << 14;

/// Something for each of the signatures that were last met. A newer one may take an older one's place.
#[derive(Clone)]
pub(crate) struct BySignature<T> {
    /// For each hash, one more than the index of an entry. It is small, so a new table is quick to make.
    places: Vec<u16>,
    entries: Vec<(Signature, T)>,
    lists: Option<Box<Slices<TypeList, Type>>>,
}

impl<T> Default for BySignature<T> {
    fn default() -> Self {
        Self { places: Vec::new(), entries: Vec::new(), lists: None }
    }
}

impl Signature {
    #[inline]
    fn place(self) -> usize {
        let [head, types] = [self.0, self.1].map(|half| half as u64 ^ ((half >> 64) as u64).rotate_left(13));
        let hash = (head ^ types.rotate_left(23)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - BITS);
        if self.0 as u32 >> OPERANDS == 0 { (1 << BITS) + hash as usize % APART } else { hash as usize }
    }
}

impl<T> BySignature<T> {
    /// An op's signature, unless it is not worth remembering. It is good until the next call.
    #[inline(always)]
    pub fn signature(&mut self, op: OpRef) -> Option<Signature> {
        let (ir, data) = (&op.ctx.ir, op.data());
        let (operands, results) = (data.operands().len(), data.results.len());
        let (regions, successors) = (data.regions.len(), data.successors().len());
        if operands >> 14 | results >> 10 | regions >> 4 | successors >> 4 != 0 {
            return None;
        }
        let counts = operands << OPERANDS | results << 8 | regions << 4 | successors;
        let pack = |packed: u128, part: usize| packed << 32 | part as u128;
        let head =
            [data.kind.index(), data.props.index(), data.attrs.index(), counts].into_iter().fold(0, pack);
        let types = if operands + results <= 4 {
            let packed = ir.used_types(data.operands()).map(Type::index).fold(0, pack);
            ir.types(data.results).map(Type::index).fold(packed, pack)
        } else {
            self.list_of(op).index() as u128
        };
        Some(Signature(head, types))
    }

    #[inline(never)]
    fn list_of(&mut self, op: OpRef) -> TypeList {
        if self.lists.as_ref().is_some_and(|lists| lists.len() >= MOST_LISTS) {
            *self = Self::default();
        }
        self.lists.get_or_insert_default().intern(&op.all_types().collect::<SmallVec<[Type; 32]>>())
    }

    #[inline]
    pub fn get(&self, signature: Signature) -> Option<&T> {
        let (key, value) =
            self.entries.get(usize::from(*self.places.get(signature.place())?).wrapping_sub(1))?;
        (*key == signature).then_some(value)
    }

    pub fn insert(&mut self, signature: Signature, value: T) {
        self.places.resize((1 << BITS) + APART, 0);
        match &mut self.places[signature.place()] {
            place @ 0 => {
                self.entries.push((signature, value));
                *place = self.entries.len() as u16;
            }
            place => self.entries[usize::from(*place) - 1] = (signature, value),
        }
    }
}
