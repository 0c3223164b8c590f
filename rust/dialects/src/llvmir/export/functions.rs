//! The heads of functions.

use nvvmcore::Result;
use nvvmcore::ir::OpRef;

use super::Writer;
use super::instructions::bits;
use super::metadata::Node;
use super::pieces::{List, Quoted, Record, Symbol, put};
use crate::llvm::types::LlvmType;
use crate::llvmir::spellings::PTX_KERNEL;

impl Writer<'_, '_> {
    pub(super) fn function(&mut self, op: OpRef) -> Result {
        let ctx = self.ctx;
        let Some(LlvmType::Function(signature)) =
            op.type_attr("function_type").map(|ty| LlvmType::of(ctx, ty))
        else {
            return Err(op.error("it has no function type"));
        };
        let body = op.region("body").filter(|_| op.entry("body").is_some());
        put!(self, if body.is_some() { "\ndefine" } else { "\ndeclare" });
        let attachments = self.function_metadata(op);
        let attachments = || attachments.iter().map(|&(kind, node)| ((" !", kind), " ", node));
        if body.is_none() {
            attachments().for_each(|attachment| put!(self, attachment));
        }
        self.linking(op, false);
        self.convention(if op.any_attr(b"nvvm.kernel").is_some() { PTX_KERNEL } else { bits(op, "CConv") });
        self.parameter_attributes(op.array("res_attrs").first().copied());
        put!(self, " ", *signature.result, " ", Symbol(op.symbol_name()), "(");
        self.list(signature.inputs.iter().enumerate(), |writer, (position, &input)| {
            put!(writer, input);
            writer.parameter_attributes(op.array("arg_attrs").get(position).copied());
            put!(writer, body.map(|_| (" %", position)));
        });
        self.close_parameters(signature.inputs.len(), signature.variadic);
        self.unnamed_address(op);
        self.function_attributes(op);
        self.placement(op, "");
        put!(self, op.string("garbageCollector").map(|name| (" gc ", Quoted(name))));
        if let Some(body) = body {
            put!(
                self,
                op.attr("personality").map(|name| (" personality ptr ", Symbol::referred(ctx, Some(name))))
            );
            attachments().for_each(|attachment| put!(self, attachment));
            put!(self, " {\n");
            if let Some(fault) = self.fault.take() {
                return Err(op.blame(fault));
            }
            self.blocks(body)?;
            put!(self, "}");
        }
        put!(self, "\n");
        Ok(())
    }

    fn function_metadata(&mut self, op: OpRef) -> Vec<(&'static str, Node)> {
        let mut attachments = Vec::from_iter(self.enter_subprogram(op).map(|node| ("dbg", node)));
        if let Some(count) = op.int("function_entry_count").filter(|_| op.entry("body").is_some()) {
            attachments.push(("prof", self.tuple(("!\"function_entry_count\", i64 ", count))));
        }
        let hint = Record::of(self.ctx, op.attr("vec_type_hint"));
        if let Some(ty) = hint.get("hint").and_then(|ty| self.ctx.as_type(ty)) {
            attachments.push((
                "vec_type_hint",
                self.tuple((ty, " undef, i32 ", u32::from(hint.is_set("is_signed")))),
            ));
        }
        for kind in ["work_group_size_hint", "reqd_work_group_size", "intel_reqd_sub_group_size"] {
            if op.attr(kind).is_some() {
                attachments.push((
                    kind,
                    self.tuple(List(op.ints(kind).chain(op.int(kind)).map(|size| ("i32 ", size)))),
                ));
            }
        }
        attachments
    }
}
