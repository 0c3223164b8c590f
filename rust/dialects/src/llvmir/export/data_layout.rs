//! A module's data layout, from its own string or from a `#dlti.dl_spec`.

use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::OpRef;

use super::Writer;
use super::constants::packed_of;
use super::pieces::{Record, put, text};
use crate::llvm::types::LlvmType;

impl Writer<'_, '_> {
    pub(super) fn data_layout(&mut self, root: OpRef) -> Vec<u8> {
        if let Some(layout) = self.module_string(root, "llvm.data_layout") {
            return layout.to_vec();
        }
        let ctx = self.ctx;
        let spec =
            root.attrs().map(|(_, value)| Record::of(ctx, value)).find(|spec| spec.name == "dlti.dl_spec");
        let entries =
            spec.into_iter().flat_map(|spec| spec.array("entries")).map(|&entry| Record::of(ctx, entry));
        let entries = entries.filter_map(|entry| entry.get("key").zip(entry.get("value")));
        let layout = self.capture(|writer| {
            for (key, value) in entries.clone().filter_map(|(key, value)| Some((text(ctx, key)?, value))) {
                writer.layout_setting(key, value);
            }
            for (ty, value) in entries.filter_map(|(key, value)| Some((ctx.as_type(key)?, value))) {
                writer.layout_of_type(ty, value);
            }
        });
        layout.strip_prefix(b"-").unwrap_or_default().to_vec()
    }

    fn layout_setting(&mut self, key: &[u8], value: Attr) {
        let ctx = self.ctx;
        let number = |letter| ctx.as_i64(value).filter(|&number| number != 0).map(|number| (letter, number));
        match key.strip_prefix(b"dlti.").unwrap_or_default() {
            b"endianness" => put!(self, if text(ctx, value) == Some(b"big") { "-E" } else { "-e" }),
            b"mangling_mode" => put!(self, "-m:", text(ctx, value)),
            b"program_memory_space" => put!(self, number("-P")),
            b"global_memory_space" => put!(self, number("-G")),
            b"alloca_memory_space" => put!(self, number("-A")),
            b"stack_alignment" => put!(self, number("-S")),
            b"default_memory_space" if number("").is_none() => {}
            b"legal_int_widths" => {
                for (position, width) in
                    ctx.as_dense_array(value).into_iter().flat_map(|all| all.i64s()).enumerate()
                {
                    put!(self, if position == 0 { "-n" } else { ":" }, width);
                }
            }
            b"function_pointer_alignment" => {
                let rule = Record::of(ctx, value);
                let letters = if rule.is_set("function_dependent") { "-Fn" } else { "-Fi" };
                put!(self, rule.int("alignment").filter(|&bits| bits != 0).map(|bits| (letters, bits)));
            }
            _ => {
                self.fail(format!("LLVM's data layout has no setting for `{}`", String::from_utf8_lossy(key)))
            }
        }
    }

    fn layout_of_type(&mut self, ty: Type, value: Attr) {
        let ctx = self.ctx;
        let count = ctx.attr_type(value).and_then(|ty| ctx.shaped(ty)?.element_count()).unwrap_or(0);
        let numbers = packed_of(ctx, value).into_iter().flat_map(|packed| packed.i64s().cycle());
        let numbers: Vec<i64> = numbers.take(count.min(5) as usize).collect();
        match (LlvmType::of(ctx, ty), ctx.bit_width(ty), &numbers[..]) {
            _ if ty == Type::INDEX => {}
            (LlvmType::Pointer { address_space }, _, &[size, abi, preferred, ref index @ ..]) => {
                put!(
                    self,
                    "-p",
                    address_space,
                    ":",
                    size,
                    ":",
                    abi,
                    ":",
                    preferred,
                    ":",
                    *index.first().unwrap_or(&size)
                );
            }
            (_, Some(width), &[abi, ref preferred @ ..]) => {
                put!(self, if ctx.int_layout(ty).is_some() { "-i" } else { "-f" }, width, ":", abi);
                put!(self, preferred.first().filter(|&&bits| bits != abi).map(|&bits| (":", bits)));
            }
            _ => self.fail(format!("LLVM's data layout has no entry for {}", ctx.show(ty))),
        }
    }
}
