//! Typed 32-bit ids. None is ever zero, so an optional id takes four bytes too.

/// An index into one kind of table.
pub trait Id: Copy {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

/// A map for keys that mostly come near those before them. Neighbours share a cache line, and unlike a
/// vector it takes no room for the rest of a large table.
pub struct IdMap<K, V> {
    pages: hashbrown::HashMap<u32, [Option<V>; PAGE]>,
    key: std::marker::PhantomData<K>,
}

const PAGE: usize = 15;

impl<K, V> Default for IdMap<K, V> {
    fn default() -> Self {
        Self { pages: Default::default(), key: Default::default() }
    }
}

impl<K: Id, V: Id> IdMap<K, V> {
    #[inline]
    pub fn get(&self, key: K) -> Option<V> {
        self.pages.get(&((key.index() / PAGE) as u32))?[key.index() % PAGE]
    }

    #[inline]
    pub fn place(&mut self, key: K) -> &mut Option<V> {
        &mut self.pages.entry((key.index() / PAGE) as u32).or_insert([None; PAGE])[key.index() % PAGE]
    }

    #[inline]
    pub fn insert(&mut self, key: K, value: V) {
        *self.place(key) = Some(value);
    }

    #[inline]
    pub fn extend(&mut self, entries: impl IntoIterator<Item = (K, V)>) {
        entries.into_iter().for_each(|(key, value)| self.insert(key, value));
    }

    pub fn clear(&mut self) {
        self.pages.clear();
    }
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
        pub struct $name(std::num::NonZeroU32);

        impl $name {
            #[inline]
            pub(crate) const fn at(index: usize) -> Self {
                Self(std::num::NonZeroU32::MIN.saturating_add(index as u32))
            }

            #[inline]
            pub const fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        impl $crate::id::Id for $name {
            #[inline]
            fn new(index: usize) -> Self {
                Self::at(index)
            }

            #[inline]
            fn index(self) -> usize {
                self.index()
            }
        }
    )*};
}
pub(crate) use ids;
