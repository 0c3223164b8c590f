//! LLVM's data layout strings, such as `e-i64:64-v16:16-n16:32:64`.

use hashbrown::HashSet;
use nvvmcore::Result;
use nvvmcore::diagnostic::{refuse, require};

/// What LLVM assumes where a layout says nothing.
pub(super) const DEFAULTS: &str = "e-p:64:64:64-i1:8-i8:8-i16:16-i32:32-i64:32:64-f16:16-f64:64-f128:128";

/// What stands between two dashes, and its numbers. Those of `p` and `a` start with 0 where that is left out.
pub type Part<'t> = (&'t str, Vec<u32>);

/// Refuses what LLVM would.
pub fn parse(layout: &str) -> Result<Vec<Part<'_>>> {
    let mut names = HashSet::from(["A", "G", "P"]);
    let parts =
        layout.split('-').filter(|_| !layout.is_empty()).map(|part| match numbers(part, &mut names) {
            Ok(numbers) => Ok((part, numbers)),
            Err(error) => {
                Err(error.about(format_args!("in the part '{:.80}'", part.escape_debug().to_string())))
            }
        });
    parts.collect()
}

fn number(text: &str, what: &str, least: u32, bits: u32) -> Result<u32> {
    match text.parse() {
        Ok(number) if !text.starts_with('+') && (least..1 << bits).contains(&number) => Ok(number),
        _ => refuse!("{what} must be from {least} to {}", (1 << bits) - 1),
    }
}

fn size(text: &str) -> Result<u32> {
    number(text, "a size", 1, 24)
}

fn alignment(text: &str, may_be_zero: bool) -> Result<u32> {
    let bits = number(text, "an alignment", 0, 16)?;
    require!(
        bits >= 8 && bits.is_power_of_two() || may_be_zero && bits == 0,
        "an alignment must be 8 bits times a power of two"
    );
    Ok(bits)
}

/// The `leading` numbers, an ABI alignment, and perhaps a preferred one.
fn aligned(leading: &[u32], fields: &[&str], may_be_zero: bool) -> Result<Vec<u32>> {
    require!(
        matches!(fields.len(), 1 | 2),
        "an ABI alignment and at most a preferred one must follow, after colons"
    );
    let abi = alignment(fields[0], may_be_zero)?;
    let preferred = fields.get(1).map(|text| alignment(text, false)).transpose()?;
    require!(preferred.is_none_or(|bits| bits >= abi), "the preferred alignment is below the ABI alignment");
    Ok([leading, &[abi], preferred.as_slice()].concat())
}

fn pointer<'t>(head: &'t str, fields: &[&str], names: &mut HashSet<&'t str>) -> Result<Vec<u32>> {
    require!(matches!(fields.len(), 2..=4), "a pointer is `p[space]:size:abi[:preferred[:index]]`");
    let unflagged = head.trim_start_matches(['e', 'u']);
    let (digits, name) = unflagged.split_at(unflagged.find('(').unwrap_or(unflagged.len()));
    let space = if digits.is_empty() { 0 } else { number(digits, "an address space", 0, 24)? };
    require!(space != 0 || head == unflagged, "address space 0 cannot have the flags `e` and `u`");
    if let Some(name) = name.strip_prefix('(') {
        let name = name.strip_suffix(')').unwrap_or_default();
        require!(!name.is_empty(), "the name of an address space is written `(name)`");
        require!(names.insert(name), "that name of an address space is taken");
    }
    let mut numbers = aligned(&[space, size(fields[0])?], &fields[1..fields.len().min(3)], false)?;
    let index = fields.get(3).map(|text| size(text)).transpose()?;
    require!(index.is_none_or(|bits| bits <= numbers[1]), "an index cannot be wider than its pointer");
    numbers.extend(index);
    Ok(numbers)
}

fn numbers<'t>(part: &'t str, names: &mut HashSet<&'t str>) -> Result<Vec<u32>> {
    let (letter, rest) = part.split_at_checked(1).unwrap_or_default();
    let all: Vec<&str> = rest.split(':').collect();
    let (head, fields) = (all[0], &all[1..]);
    match letter {
        "n" if head == "i" => {
            require!(!fields.is_empty(), "address spaces must follow, after colons");
            fields.iter().map(|space| number(space, "a non-integral address space", 1, 24)).collect()
        }
        "n" => all.iter().map(|text| size(text)).collect(),
        "i" | "f" | "v" => match aligned(&[size(head)?], fields, false)? {
            numbers if letter != "i" || numbers[0] != 8 || numbers[1] == 8 => Ok(numbers),
            _ => refuse!("i8 can only have an alignment of 8"),
        },
        "a" if head.bytes().all(|digit| digit == b'0') => aligned(&[0], fields, true),
        "a" => refuse!("aggregates take no size"),
        "p" => pointer(head, fields, names),
        "S" => Ok(vec![alignment(rest, false)?]),
        "F" if rest.starts_with(['i', 'n']) => Ok(vec![alignment(&rest[1..], false)?]),
        "F" => refuse!("`i` or `n` must follow `F`"),
        "A" | "G" | "P" => Ok(vec![number(rest, "an address space", 0, 24)?]),
        "e" | "E" if !rest.is_empty() => refuse!("nothing can follow the byte order"),
        "m" if !matches!(rest, ":a" | ":e" | ":l" | ":m" | ":o" | ":w" | ":x") => {
            refuse!("mangling is `m:` and one of a e l m o w x")
        }
        // LLVM reads and ignores what starts with `s`.
        "e" | "E" | "m" | "s" => Ok(Vec::new()),
        _ => refuse!("the first letter must be one of a e f i m n p s v A E F G P S"),
    }
}
