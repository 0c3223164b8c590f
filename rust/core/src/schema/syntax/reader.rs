//! Reads a syntax string into elements.

use super::{Custom, Element, Group, HostDirective, Kind, Part};
use crate::Result;
use crate::diagnostic::{refuse, require};
use crate::limits::MAX_GROUPS;
use crate::schema::natives::{DIRECTIVE, Native};
use crate::schema::{AttrConstraint, FieldKey, Layout};

pub(super) fn read(text: &str, directives: &[HostDirective], layout: &Layout) -> Result<Vec<Element>> {
    let mut reader = Reader { rest: text, directives, layout, depth: 0 };
    let (elements, anchor) = reader.sequence()?;
    require!(reader.rest.is_empty(), "there is a `)` or `|` too many, before `{}`", reader.rest);
    require!(anchor.is_none(), "`^` marks the anchor of an optional group, and stands in none");
    Ok(elements)
}

struct Reader<'a> {
    rest: &'a str,
    directives: &'a [HostDirective],
    layout: &'a Layout,
    depth: u32,
}

impl<'a> Reader<'a> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, token: &str) -> Result {
        require!(self.eat(token), "expected `{token}` before `{}`", self.rest);
        Ok(())
    }

    fn word(&mut self) -> &'a str {
        let text = self.rest.trim_start();
        let end = text.find(|c: char| !c.is_alphanumeric() && !"_-.".contains(c)).unwrap_or(text.len());
        self.rest = &text[end..];
        &text[..end]
    }

    /// Elements up to a `)`, a `|` or the end, and which of them is marked as the anchor.
    fn sequence(&mut self) -> Result<(Vec<Element>, Option<usize>)> {
        let (mut elements, mut anchor) = (Vec::new(), None);
        loop {
            self.rest = self.rest.trim_start();
            if self.rest.is_empty() || self.rest.starts_with([')', '|']) {
                return Ok((elements, anchor));
            }
            elements.push(self.element()?);
            if self.eat("^") {
                require!(anchor.replace(elements.len() - 1).is_none(), "a group has two anchors");
            }
        }
    }

    fn element(&mut self) -> Result<Element> {
        if self.eat("`") {
            return self.literal();
        }
        let kind = if self.eat("(") {
            self.deeper(Self::group)?
        } else if self.eat("attr-dict-with-keyword") {
            Kind::AttrDict { keyword: true }
        } else if self.eat("attr-dict") {
            Kind::AttrDict { keyword: false }
        } else if self.eat("prop-dict") {
            require!(self.depth == 0, "`prop-dict` cannot stand in a group");
            Kind::PropDict(Vec::new())
        } else if self.eat("oilist") {
            self.expect("(")?;
            self.deeper(|reader| reader.closed(Self::clauses))?
        } else if self.eat("functional-type(") {
            let inputs = self.typed()?;
            self.expect(",")?;
            Kind::FunctionalType { inputs, results: self.closed(Self::typed)? }
        } else if self.eat("qualified(") {
            Kind::Part { part: self.closed(Self::part)?, qualified: true }
        } else if self.eat("struct(") {
            Kind::Parameters { slots: self.closed(Self::parameters)?, keyed: true }
        } else if self.rest.starts_with("params") {
            Kind::Parameters { slots: self.parameters()?, keyed: false }
        } else if self.eat("custom<") {
            self.custom()?
        } else {
            Kind::Part { part: self.part()?, qualified: false }
        };
        Ok(Element { space: false, kind })
    }

    fn closed<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let value = inner(self)?;
        self.expect(")")?;
        Ok(value)
    }

    fn literal(&mut self) -> Result<Element> {
        let Some((text, rest)) = self.rest.split_once('`') else {
            refuse!("a literal lacks its closing backquote")
        };
        self.rest = rest;
        let kind = match text.as_bytes() {
            b"" | b" " => Kind::Gap,
            b"\n" | b"\\n" => Kind::Newline,
            b"->" | b"..." => Kind::Symbol(text.as_bytes().into()),
            &[mark] if b":,=<>()[]{}?+*-|".contains(&mark) => Kind::Mark(mark),
            word if crate::lexical::is_keyword(word) => Kind::Keyword(word.into()),
            _ => refuse!("the literal `{text}` is neither a keyword nor one piece of punctuation"),
        };
        Ok(Element { space: text == " ", kind })
    }

    fn deeper(&mut self, inner: impl FnOnce(&mut Self) -> Result<Kind>) -> Result<Kind> {
        self.depth += 1;
        require!(self.depth <= MAX_GROUPS, "groups nest more than {MAX_GROUPS} deep");
        let kind = inner(self)?;
        self.depth -= 1;
        Ok(kind)
    }

    /// Lets a unit attribute be said by the text around it.
    fn make_flag(&self, element: &mut Element) {
        if let Kind::Part { part: Part::Attribute(slot), .. } = element.kind
            && matches!(self.layout.attributes[slot].constraint, AttrConstraint::Unit)
        {
            element.kind = Kind::Flag(slot);
        }
    }

    /// The clauses of an `oilist`. Each is printed if any of its fields is present.
    fn clauses(&mut self) -> Result<Kind> {
        let mut clauses = Vec::new();
        while clauses.is_empty() || self.eat("|") {
            let (mut then, marked) = self.sequence()?;
            let anchor: Vec<Part> = then.iter().flat_map(|element| element.kind.parts()).collect();
            require!(
                matches!(then[..], [Element { kind: Kind::Keyword(_) | Kind::Mark(_), .. }, ..])
                    && !anchor.is_empty()
                    && marked.is_none(),
                "a clause of `oilist` starts with a literal, and has a field and no `^`"
            );
            then.iter_mut().for_each(|element| self.make_flag(element));
            let group = Group { then, otherwise: Vec::new(), anchor, inverted: false };
            clauses.push(Element { space: false, kind: Kind::Optional(Box::new(group)) });
        }
        Ok(Kind::AnyOrder(clauses))
    }

    fn group(&mut self) -> Result<Kind> {
        let (mut then, in_then) = self.closed(Self::sequence)?;
        let (mut otherwise, in_otherwise) = match self.eat(":") {
            true => self.expect("(").and_then(|()| self.closed(Self::sequence))?,
            false => (Vec::new(), None),
        };
        self.expect("?")?;

        let (element, leads) = match (in_then, in_otherwise) {
            (Some(index), None) => (&mut then[index], index == 0),
            (None, Some(index)) => (&mut otherwise[index], false),
            _ => refuse!("an optional group needs one anchor, marked with `^`"),
        };
        let anchor = element.kind.parts();
        require!(!anchor.is_empty(), "the anchor of a group must be a field");
        if !leads {
            self.make_flag(element);
        }
        Ok(Kind::Optional(Box::new(Group { then, otherwise, anchor, inverted: in_then.is_none() })))
    }

    fn parameters(&mut self) -> Result<Vec<usize>> {
        if self.eat("params") {
            return Ok((0..self.layout.attributes.len()).collect());
        }
        let mut slots = Vec::new();
        while slots.is_empty() || self.eat(",") {
            let Part::Attribute(slot) = self.part()? else { refuse!("`struct` takes only attributes") };
            slots.push(slot);
        }
        Ok(slots)
    }

    fn custom(&mut self) -> Result<Kind> {
        let name = self.word();
        self.expect(">(")?;
        let (mut parts, mut inputs) = (Vec::new(), Vec::new());
        while !self.eat(")") {
            if !parts.is_empty() {
                self.expect(",")?;
            }
            let is_input = self.eat("ref(");
            let part = if is_input { self.closed(Self::part)? } else { self.part()? };
            inputs.extend(is_input.then_some(part));
            parts.push(part);
        }
        let letter = |part: &Part| match part {
            Part::Attribute(_) => 'A',
            Part::Operand(_) => 'O',
            Part::Type(_) => 'T',
            Part::Region(_) => 'R',
            Part::Successor(_) => 'S',
            _ => '?',
        };
        let letters: String = parts.iter().map(letter).collect();
        let directive = match self.directives.iter().find(|own| own.0 == name) {
            Some(&HostDirective(_, read, write)) => {
                require!(
                    inputs.is_empty() && matches!(letters.trim_matches(['A', 'T']), "" | "O"),
                    "the directive `{name}` takes attributes, types and at most one operand field, and no `ref`"
                );
                Custom::Host { read, write }
            }
            None => {
                let native = Native::find(name, DIRECTIVE)?;
                require!(
                    letters == native.reads,
                    "{native:?} takes {} (Attribute, Operand, Type, Region, Successor)",
                    native.reads
                );
                Custom::Native(native)
            }
        };
        Ok(Kind::Custom { directive, parts, inputs })
    }

    fn part(&mut self) -> Result<Part> {
        if self.eat("type(") {
            return self.closed(Self::typed);
        }
        if self.eat("operands") {
            return Ok(Part::AllOperands);
        }
        self.expect("$")?;
        let (name, layout) = (self.word(), self.layout);
        let part = FieldKey::find(name, layout.operands()).map(Part::Operand);
        let part = part.or_else(|| FieldKey::find(name, &layout.attributes).map(Part::Attribute));
        let part = part.or_else(|| FieldKey::find(name, &layout.regions).map(Part::Region));
        match part.or_else(|| FieldKey::find(name, &layout.successors).map(Part::Successor)) {
            Some(part) => Ok(part),
            None => refuse!("no operand, attribute, region or successor is called `{name}`"),
        }
    }

    /// What stands inside `type(...)`.
    fn typed(&mut self) -> Result<Part> {
        if self.eat("operands") {
            return Ok(Part::AllOperandTypes);
        }
        if self.eat("results") {
            return Ok(Part::AllResultTypes);
        }
        self.expect("$")?;
        let name = self.word();
        match FieldKey::find(name, &self.layout.values) {
            Some(field) => Ok(Part::Type(field)),
            None => refuse!("no operand or result is called `{name}`"),
        }
    }
}
