//! What makes a function a kernel and bounds its launches: a calling convention and attributes, or, from older
//! producers, `!nvvm.annotations`. Both become the `nvvm.*` attributes.

use hashbrown::HashMap;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, Loc, Str, Type};
use nvvmcore::ir::Blueprint;
use nvvmcore::schema::Literal;
use nvvmcore::{Diagnostic, Result};

use super::attributes::{Attribute, Attributes, Setting};
use super::constants::Operand;
use super::cursor::{decimal, shown};
use super::metadata::Md;
use super::{Importer, unrepresentable};
use crate::llvmir::spellings::{KERNEL_ATTRIBUTES, PTX_KERNEL};

/// The keys and numbers of each symbol, and where they were listed.
#[derive(Default)]
pub struct Annotations(HashMap<Str, Vec<(Str, Vec<i64>, Loc)>>);

/// The attribute of the op for one of LLVM's, and whether it has a size for each axis.
fn launch_bound(name: &[u8]) -> Option<(&'static str, bool)> {
    let name = name.strip_suffix(b"_").unwrap_or(name);
    let is_named = |spelling: &str| spelling.as_bytes().strip_prefix(b"nvvm.") == Some(name);
    let &(own, _) = KERNEL_ATTRIBUTES.iter().find(|(own, llvm)| is_named(own) || is_named(llvm))?;
    Some((own, own.ends_with("ntid") || own.ends_with("dim")))
}

impl<'a> Importer<'a> {
    /// One node of `!nvvm.annotations`: a symbol, and then keys and values.
    pub(super) fn annotation(&mut self, md: Md<'a>) -> Result {
        let items = self.metadata.tuple(md);
        // A symbol that was deleted leaves `null`.
        let [Md::Value(Operand::Global(symbol, _)), ref pairs @ ..] = items[..] else { return Ok(()) };
        for pair in pairs.chunks(2) {
            let &[Md::Text(key), value] = pair else { refuse!("an annotation is a string and then a value") };
            let numbers = if let Md::Node(_) = value {
                self.integers(&self.metadata.tuple(value))
            } else {
                self.integers(&[value])
            };
            let Some(numbers) = numbers else {
                refuse!("the annotation `{}` takes integers", self.ctx.text(key))
            };
            self.annotations.0.entry(symbol).or_default().push((key, numbers, self.loc));
        }
        Ok(())
    }

    /// Refuses the annotations that no function took, such as `managed` or `texture` on a global.
    pub(super) fn check_annotations_used(&mut self) -> Result {
        let left = self.annotations.0.iter().min_by_key(|(symbol, _)| &self.ctx[**symbol]);
        let Some((&symbol, &(key, _, loc))) = left.map(|(symbol, list)| (symbol, &list[0])) else {
            return Ok(());
        };
        unrepresentable(format_args!(
            "the annotation `{}` of `@{}`",
            self.ctx.text(key),
            self.ctx.text(symbol)
        ))
        .map_err(|error: Box<Diagnostic>| error.at(loc))
    }

    /// Moves what concerns a kernel from `attributes` and the annotations to the op and to its `parameters`.
    pub(super) fn kernel_attributes(
        &mut self,
        op: &mut Blueprint,
        symbol: Str,
        attributes: &mut Attributes<'a>,
        parameters: &mut [Attributes<'a>],
    ) -> Result {
        let mut bounds: Vec<((&str, bool), Vec<i64>)> = Vec::new();
        attributes.retain(|attribute| {
            let bound = attribute.name.strip_prefix(b"nvvm.").and_then(launch_bound);
            let sizes =
                attribute.text().split(|&byte| byte == b',').map(|size| decimal::<i32>(size).map(i64::from));
            let found = bound.and_then(|bound| Some((bound, sizes.collect::<Option<Vec<_>>>()?)));
            found
                .filter(|((_, has_axes), sizes)| sizes.len() <= if *has_axes { 3 } else { 1 })
                .map(|found| bounds.push(found))
                .is_none()
        });
        for (key, numbers, loc) in self.annotations.0.remove(&symbol).unwrap_or_default() {
            let key = self.ctx[key].to_vec();
            self.annotate(op, &key, &numbers, &mut bounds, parameters).map_err(|error| error.at(loc))?;
        }
        for ((name, has_axes), sizes) in bounds {
            let value = if has_axes {
                self.ctx.dense_array_attr(Type::I32, sizes)
            } else {
                self.ctx.int_attr(Type::I32, sizes[0])
            };
            op.set_named(self.ctx, name.as_bytes(), value)?;
        }
        if op.get(self.ctx, "CConv").and_then(|convention| self.ctx.as_enum(convention)) == Some(PTX_KERNEL) {
            op.set_named(self.ctx, b"nvvm.kernel", Attr::UNIT)?;
        }
        Ok(())
    }

    fn annotate(
        &mut self,
        op: &mut Blueprint,
        key: &[u8],
        numbers: &[i64],
        bounds: &mut Vec<((&'static str, bool), Vec<i64>)>,
        parameters: &mut [Attributes<'a>],
    ) -> Result {
        let count = parameters.len();
        let mut give = |ordinal: i64, name: &'static [u8], is_quoted: bool, value: Setting<'a>| {
            require!(
                (1..=count as i64).contains(&ordinal),
                "`{}` names no parameter of the function",
                shown(key)
            );
            parameters[ordinal as usize - 1].push(Attribute { name: name.into(), is_quoted, value });
            Ok(())
        };
        let (stem, axis) = match key {
            [stem @ .., axis @ b'x'..=b'z'] => (stem, usize::from(axis - b'x')),
            _ => (key, 0),
        };
        match (key, numbers, launch_bound(stem)) {
            (b"kernel", [0], _) => Ok(()),
            (b"kernel", [_], _) => self.set(op, "CConv", Literal::Int(PTX_KERNEL as i64)),
            (b"grid_constant", ..) => {
                numbers.iter().try_for_each(|&at| give(at, b"nvvm.grid_constant", true, Setting::None))
            }
            (b"align", &[packed @ (0x1_0000..)], _) => {
                give(packed >> 16, b"alignstack", false, Setting::Int(packed & 0xFFFF))
            }
            (_, &[size], Some(bound)) => {
                let position = bounds.iter().position(|known| known.0 == bound).unwrap_or_else(|| {
                    bounds.push((bound, Vec::new()));
                    bounds.len() - 1
                });
                let sizes = &mut bounds[position].1;
                sizes.resize(sizes.len().max(axis + 1), 1);
                sizes[axis] = size;
                Ok(())
            }
            _ => unrepresentable(format_args!("the annotation `{}`", shown(key))),
        }
    }
}
