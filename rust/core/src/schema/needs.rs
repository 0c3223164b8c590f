//! What native code relies on in a definition, such as `"ordering [weak]; in: ptr _*; regions: _ .."`.
//!
//! There is a clause for each kind of field: `in`, `out`, `attrs`, `regions` or `targets`. It lists the fields in
//! their order, with `_` for any name, `?` after an optional operand or result and `*` after a variadic field.
//! After `..` the definition may have more, and those that are named may stand anywhere. A clause with no
//! heading is short for `attrs: ..` and its words.
//!
//! A name in brackets may be lacking. Then the definition may have no field that the clause does not name, or
//! one that had been renamed would be taken for lacking.

use super::{Arity, Field, Layout};
use crate::Result;
use crate::diagnostic::{refuse, require};

pub(super) fn check(needs: &str, layout: &Layout) -> Result {
    let implied = [layout.operand_sizes, layout.result_sizes].iter().flatten().count();
    let attributes = &layout.attributes[..layout.attributes.len() - implied];
    for clause in needs.split(';') {
        let Some((heading, words)) = clause.split_once(':') else {
            check_fields("attribute", attributes, "", Some(clause))?;
            continue;
        };
        let (placed, others) = words.split_once("..").map_or((words, None), |(a, b)| (a, Some(b)));
        match heading.trim() {
            "in" => check_fields("operand", layout.operands(), placed, others),
            "out" => check_fields("result", layout.results(), placed, others),
            "attrs" => check_fields("attribute", attributes, placed, others),
            "regions" => check_fields("region", &layout.regions, placed, others),
            "targets" => check_fields("successor", &layout.successors, placed, others),
            other => refuse!("`{other}` is no kind of field"),
        }?;
    }
    Ok(())
}

fn mark(field: &impl Field) -> &'static str {
    match field.arity() {
        Arity::One => "",
        Arity::Optional => "?",
        Arity::Variadic => "*",
    }
}

fn check_fields(noun: &str, fields: &[impl Field], placed: &str, others: Option<&str>) -> Result {
    let mut rest = fields.iter();
    let fits = placed.split_ascii_whitespace().all(|word| {
        rest.next()
            .is_some_and(|field| [Some("_"), Some(field.name())].contains(&word.strip_suffix(mark(field))))
    });
    require!(
        fits && (others.is_some() || rest.len() == 0),
        "it needs the {noun}s ({}{}), not ({})",
        placed.trim(),
        others.map_or("", |_| " .."),
        fields.iter().map(|field| [field.name(), mark(field)].concat()).collect::<Vec<_>>().join(" ")
    );
    let others = others.unwrap_or_default().split_ascii_whitespace();
    for name in others.clone().filter(|word| !word.starts_with('[')) {
        require!(
            fields.iter().any(|field| field.name() == name),
            "it reads the {noun} `{name}`, which is missing"
        );
    }
    if others.clone().any(|word| word.starts_with('[')) {
        let known: Vec<&str> = others.map(|word| word.trim_matches(['[', ']'])).collect();
        for name in rest.map(Field::name) {
            require!(known.contains(&name), "it knows no {noun} `{name}`, only `{}`", known.join("`, `"));
        }
    }
    Ok(())
}
