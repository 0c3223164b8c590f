//! The text of pipelines: `builtin.module(cse, func.func(canonicalize{top-down=false max-iterations=2}))`.
//!
//! Only the shape is read here. Which passes and options there are is the host's to say.

use crate::limits::MAX_PIPELINE_NESTING;
use crate::{Diagnostic, Error, Result};

/// Names and the text of their values, which is empty where there is no `=`.
pub type Options<'t> = Vec<(&'t str, &'t str)>;

#[derive(PartialEq, Eq, Debug)]
pub enum Element<'t> {
    Pass(&'t str, Options<'t>),
    /// A pipeline for the ops of one name.
    Nested(&'t str, Vec<Element<'t>>),
}

/// Elements with commas between them.
pub fn parse(text: &str) -> Result<Vec<Element<'_>>> {
    let mut reader = Reader { text, at: 0 };
    let elements = reader.elements(0)?;
    reader.peek().map_or(Ok(elements), |_| Err(reader.expected("`,` or the end")))
}

/// What stands between the braces after the name of a pass.
pub fn parse_options(text: &str) -> Result<Options<'_>> {
    let mut reader = Reader { text, at: 0 };
    let options = reader.options()?;
    reader.peek().map_or(Ok(options), |_| Err(reader.expected("the name of an option")))
}

/// The items in the value of an option that is a list.
pub fn split_list(text: &str) -> Result<Vec<&str>> {
    let (mut reader, mut items) = (Reader { text, at: 0 }, Vec::new());
    while reader.peek().is_some() {
        items.push(reader.value(|byte| byte == b',')?);
        if !reader.eat(b',') && reader.peek().is_some() {
            return Err(reader.expected("`,` or the end"));
        }
    }
    Ok(items)
}

/// Spells a value so that it is read back as it is.
pub fn quote(value: &str) -> String {
    let is_plain = !value.bytes().any(|byte| byte.is_ascii_whitespace() || b",{}()[]\"'".contains(&byte));
    match value {
        _ if is_plain => value.into(),
        _ if !value.contains('"') => format!("\"{value}\""),
        _ if !value.contains('\'') => format!("'{value}'"),
        _ => format!("{{{value}}}"),
    }
}

/// `at` is always at an ASCII byte, after one, or at the end, except while a value is skipped.
struct Reader<'t> {
    text: &'t str,
    at: usize,
}

impl<'t> Reader<'t> {
    fn here(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    fn skip(&mut self, passes: impl Fn(u8) -> bool) -> &'t str {
        let start = self.at;
        self.at += self.text.as_bytes()[start..].iter().take_while(|&&byte| passes(byte)).count();
        &self.text[start..self.at]
    }

    fn peek(&mut self) -> Option<u8> {
        self.skip(|byte| byte.is_ascii_whitespace());
        self.here()
    }

    fn eat(&mut self, byte: u8) -> bool {
        let is_there = self.peek() == Some(byte);
        self.at += usize::from(is_there);
        is_there
    }

    #[cold]
    fn expected(&self, what: &str) -> Error {
        let rest: String = self.text[self.at..].chars().take(24).collect();
        let place = self.text[..self.at].chars().count() + 1;
        Diagnostic::unplaced(match rest.is_empty() {
            true => format!("expected {what}, but the text ends"),
            false => format!("expected {what} at character {place}, not `{rest}`"),
        })
    }

    fn name(&mut self, what: &str) -> Result<&'t str> {
        self.peek();
        let name = self.skip(|byte| !byte.is_ascii_whitespace() && !b",(){}=".contains(&byte));
        if name.is_empty() { Err(self.expected(what)) } else { Ok(name) }
    }

    fn elements(&mut self, depth: u32) -> Result<Vec<Element<'t>>> {
        if depth > MAX_PIPELINE_NESTING {
            return Err(self.expected(&format!("at most {MAX_PIPELINE_NESTING} levels of nesting")));
        }
        let mut elements = Vec::new();
        while if elements.is_empty() { self.peek().is_some_and(|byte| byte != b')') } else { self.eat(b',') }
        {
            let name = self.name("the name of a pass or of an op")?;
            let (element, closer) = if self.eat(b'(') {
                (Element::Nested(name, self.elements(depth + 1)?), Some((b')', "`,` or `)`")))
            } else if self.eat(b'{') {
                (Element::Pass(name, self.options()?), Some((b'}', "`}`")))
            } else {
                (Element::Pass(name, Vec::new()), None)
            };
            if let Some((closer, words)) = closer
                && !self.eat(closer)
            {
                return Err(self.expected(words));
            }
            elements.push(element);
        }
        Ok(elements)
    }

    fn options(&mut self) -> Result<Options<'t>> {
        let mut options = Vec::new();
        while self.peek().is_some_and(|byte| byte != b'}') {
            let name = self.name("the name of an option")?;
            options.push((
                name,
                if self.eat(b'=') { self.value(|byte| byte.is_ascii_whitespace())? } else { "" },
            ));
        }
        Ok(options)
    }

    /// Text up to a byte that `ends` it or a stray closer, outside quotes and brackets. Quotes or braces
    /// round the whole of it are taken off.
    fn value(&mut self, ends: impl Fn(u8) -> bool) -> Result<&'t str> {
        let (start, mut closers, mut groups) = (self.at, Vec::new(), 0);
        while let Some(byte) = self.here() {
            match (closers.last(), byte) {
                (Some(&closer), _) if closer == byte => _ = closers.pop(),
                (Some(b'"' | b'\''), _) => {}
                (None, _) if ends(byte) || b"})]".contains(&byte) => break,
                (_, b'"' | b'\'' | b'{' | b'(' | b'[') => {
                    groups += usize::from(closers.is_empty());
                    closers.push(match byte {
                        b'{' => b'}',
                        b'(' => b')',
                        b'[' => b']',
                        quote => quote,
                    });
                }
                _ => {}
            }
            self.at += 1;
        }
        if let Some(&closer) = closers.last() {
            return Err(self.expected(&format!("`{}`", char::from(closer))));
        }
        let value = self.text[start..self.at].trim_ascii();
        Ok(match value.as_bytes() {
            [b'"', .., b'"'] | [b'\'', .., b'\''] | [b'{', .., b'}'] if groups == 1 => {
                &value[1..value.len() - 1]
            }
            _ => value,
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_text_is_read_or_refused_with_a_reason(text in "[aé,=(){}\\[\\]\"' ]{0,16}") {
            let errors = [parse(&text).err(), parse_options(&text).err(), split_list(&text).err()];
            prop_assert!(errors.iter().flatten().all(|error| error.message.starts_with("expected ")));
        }

        #[test]
        fn a_quoted_value_is_read_back(value in "[aé,=(){}\\[\\]\" ]{0,8}") {
            let text = format!("p{{a={} b}}", quote(&value));
            prop_assert_eq!(parse(&text).ok(), Some(vec![Element::Pass("p", vec![("a", &value[..]), ("b", "")])]));
        }
    }
}
