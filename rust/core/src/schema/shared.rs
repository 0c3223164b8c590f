//! Tables that all threads and contexts share. A `fork` may come while another thread is in one, and that
//! thread then never leaves it, so none has a lock that the child would have to wait for.

use std::hash::Hash;
use std::sync::Arc;

use arc_swap::ArcSwap;
use hashbrown::{HashMap, HashSet};
use parking_lot::Mutex;

use crate::Result;

/// Definitions by name. They are few, so each new one replaces the whole table.
pub struct Loaded<T: 'static>(ArcSwap<HashMap<&'static str, &'static T>>);

impl<T> Default for Loaded<T> {
    fn default() -> Self {
        Self(ArcSwap::default())
    }
}

impl<T> Loaded<T> {
    /// Finds a definition or loads it. A name that has none may get one later.
    pub fn get(&self, name: &str, make: impl FnOnce() -> Result<Option<T>>) -> Result<Option<&'static T>> {
        let known = || self.0.load().get(name).copied();
        if let Some(known) = known() {
            return Ok(Some(known));
        }
        if let Some(made) =
            make().map_err(|error| error.about(format_args!("in the definition of `{name}`")))?
        {
            let (name, made): (&str, &T) = (String::from(name).leak(), Box::leak(Box::new(made)));
            self.0.rcu(|all| {
                let mut all = HashMap::clone(all);
                all.entry(name).or_insert(made);
                all
            });
        }
        Ok(known())
    }
}

/// Names that are known to be no dialect's.
#[derive(Default)]
pub struct Absent(ArcSwap<HashSet<Arc<str>>>);

impl Absent {
    const MOST: usize = 256;

    pub fn contains(&self, name: &str) -> bool {
        self.0.load().contains(name)
    }

    pub fn clear(&self) {
        self.0.store(Arc::default());
    }

    /// Runs `find` unless the name is known to be absent.
    pub fn unless_absent<T>(
        &self,
        name: &str,
        find: impl FnOnce() -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let before = self.0.load_full();
        if before.contains(name) {
            return Ok(None);
        }
        let found = find()?;
        if found.is_none() && before.len() < Self::MOST {
            // If the table has been cleared meanwhile, the answer may be out of date, and is dropped.
            self.0.compare_and_swap(&before, Arc::new(before.iter().cloned().chain([name.into()]).collect()));
        }
        Ok(found)
    }
}

/// The host's answers, until there are too many.
pub struct Answers<K, V>(ArcSwap<Mutex<HashMap<K, V>>>);

impl<K, V> Default for Answers<K, V> {
    fn default() -> Self {
        Self(ArcSwap::default())
    }
}

impl<K: Hash + Eq, V: Clone> Answers<K, V> {
    const MOST: usize = 1 << 14;

    pub fn get(&self, question: K, ask: impl FnOnce(&K) -> Result<V>) -> Result<V> {
        if let Some(answer) = self.0.load().lock().get(&question) {
            return Ok(answer.clone());
        }
        let (answer, table) = (ask(&question)?, self.0.load());
        let mut answers = table.lock();
        if answers.len() == Self::MOST {
            answers.clear();
        }
        answers.insert(question, answer.clone());
        Ok(answer)
    }

    pub fn after_fork(&self) {
        if self.0.load().is_locked() {
            // The lost thread may have been halfway through a change, so the old table is not even freed.
            std::mem::forget(self.0.swap(Arc::default()));
        }
    }
}
