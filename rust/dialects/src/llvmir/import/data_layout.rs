//! `target datalayout`, which becomes the module's `dlti.dl_spec`.

use nvvmcore::Result;

use super::Importer;
use crate::llvmir::layouts::{DEFAULTS, parse};

/// The key and the value of an entry, as text.
type Entry = (String, String);

fn dense(numbers: &[u32]) -> String {
    format!("dense<{numbers:?}> : vector<{}xi64>", numbers.len())
}

/// The entry for one part of a layout: `Some(None)` if it only states a default, `None` if no entry can say it.
fn entry(part: &str, numbers: &[u32]) -> Option<Option<Entry>> {
    let (prefix, rest) =
        part.split_at(part.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(part.len()));
    let keyed = |key: &str, value: String| Some(Some((format!("\"dlti.{key}\""), value)));
    match (prefix, numbers) {
        ("e", _) => keyed("endianness", "\"little\"".into()),
        ("E", _) => keyed("endianness", "\"big\"".into()),
        ("m", _) => keyed("mangling_mode", format!("{:?}", &rest[1..])),
        ("P" | "G" | "A", [0]) | ("a", [0, 0 | 8, 64]) => Some(None),
        ("v", [size, alignments @ ..]) if alignments.iter().all(|one| one == size) => Some(None),
        ("P", [space]) => keyed("program_memory_space", format!("{space} : ui64")),
        ("G", [space]) => keyed("global_memory_space", format!("{space} : ui64")),
        ("A", [space]) => keyed("alloca_memory_space", format!("{space} : ui64")),
        ("S", [bits]) => keyed("stack_alignment", format!("{bits} : i64")),
        ("Fi" | "Fn", [bits]) => keyed(
            "function_pointer_alignment",
            format!("#dlti.function_pointer_alignment<{bits}, function_dependent = {}>", prefix == "Fn"),
        ),
        ("n", _) => keyed("legal_int_widths", format!("array<i32: {}>", rest.replace(':', ", "))),
        ("i", &[width, abi, ref preferred @ ..])
        | ("f", &[width @ (16 | 32 | 64 | 80 | 128), abi, ref preferred @ ..]) => {
            Some(Some((format!("{prefix}{width}"), dense(&[abi, *preferred.first().unwrap_or(&abi)]))))
        }
        ("p", &[space, size, abi, ref more @ ..]) if !rest.contains('(') => {
            let (preferred, index) = (*more.first().unwrap_or(&abi), *more.get(1).unwrap_or(&size));
            Some(Some((format!("!llvm.ptr<{space}>"), dense(&[size, abi, preferred, index]))))
        }
        _ => None,
    }
}

impl Importer<'_> {
    /// Where entries cannot say all that the layout does, the string is kept beside them, and export writes that.
    pub(super) fn data_layout(&mut self, layout: &[u8]) -> Result {
        let text = String::from_utf8_lossy(layout);
        let (mut entries, mut is_exact) = (Vec::<Entry>::new(), true);
        let mut keys = hashbrown::HashSet::new();
        for (parts, is_stated) in [(&*text, true), (DEFAULTS, false)] {
            for (part, numbers) in
                parse(parts).map_err(|error| error.about("the data layout is not valid"))?
            {
                match entry(part, &numbers) {
                    Some(Some(entry)) if keys.insert(entry.0.clone()) => entries.push(entry),
                    Some(None) => {}
                    _ => is_exact &= !is_stated,
                }
                if part.starts_with('A') {
                    self.types.stack_space = numbers[0];
                }
            }
        }
        entries.sort_by_key(|(key, _)| key.starts_with('"'));
        let entries: Vec<String> = entries.iter().map(|(key, value)| format!("{key} = {value}")).collect();
        let spec = self.ctx.parse_attr(format!("#dlti.dl_spec<{}>", entries.join(", ")).as_bytes());
        spec.map(|spec| self.set_module_attr("dlti.dl_spec", spec))
            .map_err(|error| error.about("in the data layout"))?;
        if !is_exact {
            let layout = self.string_attr(layout);
            self.set_module_attr("llvm.data_layout", layout);
        }
        Ok(())
    }
}
