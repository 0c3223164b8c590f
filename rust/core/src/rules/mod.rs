//! Patterns that are stated as rules. `nvvmcore.rewrite` checks a rule and flattens it to a list of tests and a
//! list of terms, which pass values and attributes to each other through numbered slots.

mod matching;

use serde::Deserialize;
use smallvec::smallvec;

use crate::Result;
use crate::ir::Op;
use crate::recipes::Slots;
use crate::rewrite::{Definers, Pattern, Rewriter, Values};
use crate::schema::terms::Term;
use matching::Test;

#[derive(Deserialize)]
pub struct Rule {
    /// How many values the tests find. The first are the results of the op which the rule starts from.
    values: usize,
    attrs: usize,
    /// The first is that of this op.
    tests: Vec<Test>,
    terms: Vec<Term>,
    /// For each result of that op, the slot of its new value; `None` for one that was tested to be unused.
    replacement: Vec<Option<usize>>,
}

impl Rule {
    /// Makes the replacement, and says whether it can stand for the op.
    fn build(&self, rewriter: &mut Rewriter, slots: &mut Slots) -> Result<bool> {
        if !slots.build(&self.terms, rewriter, true)? {
            return Ok(false);
        }
        let type_of = |slot| rewriter.ctx.ir.type_of(slots.value(slot));
        Ok(self
            .replacement
            .iter()
            .enumerate()
            .all(|(old, new)| new.is_none_or(|new| type_of(new) == type_of(old))))
    }
}

impl Pattern for Rule {
    fn needs(&self) -> Definers {
        matching::needs(&self.tests)
    }

    fn apply(&self, rewriter: &mut Rewriter, op: Op) -> Result<bool> {
        let (values, attrs) = (smallvec![None; self.values], smallvec![None; self.attrs]);
        let mut slots = Slots { root: op, values, attrs, answers: Vec::new() };
        let results = rewriter.ctx.ir[op].results;
        for (slot, result) in slots.values.iter_mut().zip(results.iter()) {
            *slot = Some(result);
        }
        // In a graph region an op can depend on itself, and then no rule's algebra holds.
        let is_cyclic = |slots: &Slots| {
            slots.values[results.len()..].iter().flatten().any(|&value| results.position(value).is_some())
        };
        if !matching::all_hold(&self.tests, rewriter.ctx, &mut slots)? || is_cyclic(&slots) {
            return Ok(false);
        }
        let before = rewriter.ctx.ir[op].prev;
        let built = self.build(rewriter, &mut slots);
        if let Ok(true) = built {
            let values: Values = self
                .replacement
                .iter()
                .enumerate()
                .map(|(old, new)| slots.value(new.unwrap_or(old)))
                .collect();
            rewriter.replace(op, &values);
        } else {
            while let Some(made) = rewriter.ctx.ir[op].prev.filter(|&made| Some(made) != before) {
                rewriter.erase(made);
            }
        }
        built
    }
}
