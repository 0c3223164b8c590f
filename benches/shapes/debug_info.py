"""Kernels with full debug info, as a C++ front end leaves them after inlining."""

import random
from collections import Counter

from shapes.functions import MODULE_HEAD, STEMS, Kernel

BASIC_TYPES = {"i32": ("int", "DW_ATE_signed"), "f32": ("float", "DW_ATE_float")}


class Metadata:
    """The aliases of a module: those of attributes go before it, and those of locations after it."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.attributes: list[str] = []
        self.locations: list[str] = []
        self.counts: Counter[str] = Counter()
        self.file = self.add("file", '"model.cu" in "/src"')
        self.unit = self.add(
            "compile_unit",
            f"id = distinct[0]<>, sourceLanguage = DW_LANG_C_plus_plus_14, file = {self.file},"
            ' producer = "front end", isOptimized = true, emissionKind = Full',
        )
        self.types = {
            type_: self.add(
                "basic_type", f'tag = DW_TAG_base_type, name = "{name}", sizeInBits = 32, encoding = {code}'
            )
            for type_, (name, code) in BASIC_TYPES.items()
        }

    def add(self, kind: str, fields: str) -> str:
        name = f"#di_{kind}{self.counts[kind] or ''}"
        self.counts[kind] += 1
        self.attributes.append(f"{name} = #llvm.di_{kind}<{fields}>")
        return name

    def alias(self, location: str) -> str:
        name = f"#loc{len(self.locations) + 1}"
        self.locations.append(f"{name} = loc({location})")
        return name

    def place(self) -> str:
        return f'"model.cu":{self.rng.randrange(1, 9000)}:{self.rng.randrange(1, 100)}'

    def within(self, scope: str) -> str:
        return self.alias(f"fused<{scope}>[{self.alias(self.place())}]")

    def pointer_to_record(self) -> str:
        rng = self.rng
        members = [
            self.add(
                "derived_type",
                f'tag = DW_TAG_member, name = "{rng.choice(STEMS)}{rng.randrange(999)}",'
                f" baseType = {rng.choice([*self.types.values()])}, sizeInBits = 32, offsetInBits = {32 * n}",
            )
            for n in range(rng.randrange(1, 6))
        ]
        record = self.add(
            "composite_type",
            f'tag = DW_TAG_structure_type, name = "Params{self.counts["composite_type"]}",'
            f" file = {self.file}, line = {rng.randrange(1, 9000)}, sizeInBits = {32 * len(members)},"
            f" elements = {', '.join(members)}",
        )
        return self.add("derived_type", f"tag = DW_TAG_pointer_type, baseType = {record}, sizeInBits = 64")

    def subprogram(self, name: str) -> str:
        line = self.rng.randrange(1, 9000)
        types = [*self.rng.choices([*self.types.values()], k=2), self.pointer_to_record()]
        signature = self.add("subroutine_type", f"types = {', '.join(types)}")
        return self.add(
            "subprogram",
            f"id = distinct[{self.counts['subprogram'] + 1}]<>, compileUnit = {self.unit},"
            f' scope = {self.file}, name = "{name}", linkageName = "_Z{len(name)}{name}Pfi",'
            f" file = {self.file}, line = {line}, scopeLine = {line + 1},"
            f' subprogramFlags = "Definition|Optimized", type = {signature}',
        )


class DebugKernel(Kernel):
    """A kernel that describes its variables. Each op is in a scope of its own, or of an inlined function."""

    mix = (*Kernel.mix, ("variable", 30), ("enter", 4))

    def __init__(self, metadata: Metadata, name: str) -> None:
        super().__init__(metadata.rng, self.locate)
        self.metadata = metadata
        self.subprogram = self.current = metadata.subprogram(name)
        self.caller = ""

    def locate(self) -> str:
        metadata = self.metadata
        if self.current == self.subprogram and self.rng.random() < 0.5:
            return f" loc({metadata.place()})"
        place = metadata.within(self.current)
        return f" loc({metadata.alias(f'callsite({place} at {self.caller})') if self.caller else place})"

    def enter(self) -> None:
        metadata, kind = self.metadata, self.rng.random()
        if kind < 0.4:
            self.current, self.caller = self.subprogram, ""
        elif kind < 0.7:
            at = f"line = {self.rng.randrange(1, 9000)}, column = {self.rng.randrange(1, 100)}"
            self.current = metadata.add(
                "lexical_block", f"scope = {self.current}, file = {metadata.file}, {at}"
            )
        else:
            call = metadata.within(self.current)
            self.caller = metadata.alias(f"callsite({call} at {self.caller})") if self.caller else call
            self.current = metadata.subprogram(f"get_{self.rng.choice(STEMS)}_{len(metadata.attributes)}")

    def variable(self) -> None:
        metadata, type_ = self.metadata, self.rng.choice([*BASIC_TYPES])
        variable = metadata.add(
            "local_variable",
            f'scope = {self.current}, name = "{self.rng.choice(STEMS)}{self.ops}", file = {metadata.file},'
            f" line = {self.rng.randrange(1, 9000)}, type = {metadata.types[type_]}",
        )
        self.op(f"llvm.intr.dbg.value {variable} = {self.use(type_)} : {type_}")


def debug(ops: int, seed: int) -> str:
    """Kernels with subprograms, types, variables, `dbg.value` and inlined locations"""
    rng = random.Random(seed)
    metadata, lines = Metadata(rng), [*MODULE_HEAD]
    while ops > 0:
        name = f"{rng.choice(STEMS)}_{len(lines)}"
        kernel = DebugKernel(metadata, name)
        kernel.write(name, min(ops, rng.randrange(30, 300)))
        lines += [*kernel.lines, f"  }} loc({metadata.within(kernel.subprogram)})"]
        ops -= kernel.ops + 1
    return "\n".join([*metadata.attributes, *lines, "}", *metadata.locations, ""])
