//! Declarative syntax: the string in a definition, compiled to elements that the parser and the printer
//! both interpret. `docs/defining-dialects.md` has the language.

mod coverage;
mod reader;
mod spacing;

use serde::Deserialize;

use super::natives::Native;
use super::{Inference, Layout};
use crate::Result;

/// Whose syntax it is. Types and attributes have no operands, and space their parts a little differently.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Subject {
    Op,
    Data,
}

/// Something that syntax can mention. A number is that of a field among those of its kind.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Part {
    Attribute(usize),
    Operand(usize),
    /// The types of a field of [`Layout::values`].
    Type(usize),
    Region(usize),
    Successor(usize),
    AllOperands,
    AllOperandTypes,
    AllResultTypes,
}

#[derive(Debug)]
pub struct Element {
    /// Whether a space is printed first.
    pub space: bool,
    pub kind: Kind,
}

#[derive(Debug)]
pub enum Kind {
    /// Punctuation of one byte.
    Mark(u8),
    /// Longer punctuation.
    Symbol(Box<[u8]>),
    Keyword(Box<[u8]>),
    /// Only the element's `space`, or the lack of one.
    Gap,
    Newline,
    /// `qualified` keeps the name of a type or attribute that would be left out.
    Part {
        part: Part,
        qualified: bool,
    },
    /// A unit attribute whose group says that it is present.
    Flag(usize),
    AttrDict {
        keyword: bool,
    },
    /// `<{...}>`, with those attribute fields that the rest of the syntax does not give.
    PropDict(Vec<usize>),
    /// Optional groups that each start with a literal, and may be written in any order.
    AnyOrder(Vec<Element>),
    FunctionalType {
        inputs: Part,
        results: Part,
    },
    /// Parameters with commas between. With `keyed` they are `name = value`, in any order.
    Parameters {
        slots: Vec<usize>,
        keyed: bool,
    },
    /// `parts` are all of its arguments, and `inputs` those that it only reads.
    Custom {
        directive: Custom,
        parts: Vec<Part>,
        inputs: Vec<Part>,
    },
    Optional(Box<Group>),
}

#[derive(Clone, Copy, Debug)]
pub enum Custom {
    Native(Native),
    Host { read: usize, write: usize },
}

/// A directive that a definition brings with it: its name, and the hooks that read and write it.
#[derive(Deserialize)]
pub struct HostDirective(String, usize, usize);

#[derive(Debug)]
pub struct Group {
    pub then: Vec<Element>,
    pub otherwise: Vec<Element>,
    /// `then` is printed if any of these is present, or with `inverted` if none is.
    pub anchor: Vec<Part>,
    pub inverted: bool,
}

#[derive(Debug)]
pub struct Syntax {
    pub elements: Vec<Element>,
    /// How to get the types that are not written.
    pub inference: Inference,
    /// For each slot, whether the syntax gives it, so that the attribute dictionary leaves it out.
    pub covers: Vec<bool>,
}

impl Syntax {
    pub(super) fn compile(
        text: &str,
        directives: &[HostDirective],
        layout: &Layout,
        subject: Subject,
    ) -> Result<Self> {
        let compiled = reader::read(text, directives, layout).and_then(|mut elements| {
            spacing::assign(&mut elements, subject);
            coverage::complete(elements, layout, subject)
        });
        compiled.map_err(|error| error.about("`syntax`"))
    }
}

impl Part {
    /// The number of the field.
    #[inline]
    pub fn field(self) -> usize {
        match self {
            Self::Attribute(n) | Self::Operand(n) | Self::Type(n) | Self::Region(n) | Self::Successor(n) => n,
            Self::AllOperands | Self::AllOperandTypes | Self::AllResultTypes => usize::MAX,
        }
    }
}

impl Kind {
    /// The parts that parsing this element gives, leaving out those in groups.
    fn parts(&self) -> Vec<Part> {
        match self {
            Self::Part { part, .. } => vec![*part],
            Self::Flag(slot) => vec![Part::Attribute(*slot)],
            Self::FunctionalType { inputs, results } => vec![*inputs, *results],
            Self::Parameters { slots, .. } => slots.iter().copied().map(Part::Attribute).collect(),
            Self::Custom { parts, inputs, .. } => {
                parts.iter().copied().filter(|part| !inputs.contains(part)).collect()
            }
            _ => Vec::new(),
        }
    }
}
