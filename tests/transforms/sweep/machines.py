"""Running many cases at once: on the simulator, on the host, and in the folder."""

import itertools

import numpy as np
from sweep.cases import OPS, ROWS
from sweep.scalars import INDEX, SMALL_FLOATS, Float

from nvvmcore import device, ir, translate
from nvvmcore.transforms.canonicalize import Canonicalize


def _casts(port):
    """Lists the types from the integer in memory to the port's own, each with the ops to it and back."""
    type, steps = port.type, []
    if type.width < 8 * type.size:
        steps.append((f"i{8 * type.size}", f"i{type.width}", "trunci", "extui"))
    if type is INDEX or isinstance(type, Float):
        steps.append((f"i{type.width}", type.name, *["index_cast" if type is INDEX else "bitcast"] * 2))
    return [(port.spelled(outer), port.spelled(inner), *ops) for outer, inner, *ops in steps]


def _stored(port):
    return port.spelled(f"i{8 * port.type.size}")


def _applied(case, names, result):
    """Gives lines that apply an op to integers as memory holds them, and the names of such results."""
    (operands, results), lines = case.ports(), []

    def cast(value, op, source, target):
        lines.append(f"{value}c = arith.{op} {value} : {source} to {target}")
        return f"{value}c"

    for n, port in enumerate(operands):
        for outer, inner, op, _ in _casts(port):
            names[n] = cast(names[n], op, outer, inner)
    text, names = case.text(names, result)
    lines += text
    for n, port in enumerate(results):
        for outer, inner, _, op in reversed(_casts(port)):
            names[n] = cast(names[n], op, inner, outer)
    return lines, names


def _packed(port, column, count, litter=0):
    """`litter` goes into the bits of memory that the type does not have."""
    size = port.type.size
    litter = (litter << port.type.width) % 256**size
    data = b"".join((bits | litter).to_bytes(size, "little") for bits in column)
    return (data * -(-count // len(column)))[: count * size]


def _faults(case, found, library_error=0):
    """Describes the first wrong value of each result, given the bits that were found for it."""
    (operands, results), table = case.ports(), case.table()
    ulps = case.meaning.ulps and max(case.meaning.ulps, library_error)
    for port, column, wanted in zip(results, found, table[len(operands) :], strict=True):
        wrong = [
            (at, bits)
            for at, (bits, right) in enumerate(zip(column, wanted, strict=False))
            if bits != right and not port.type.agree(bits, right, ulps)
        ]
        for at, bits in wrong[:1]:
            row = at // (port.lanes or 1)
            spans = (
                slice(at, at + 1) if case.is_lanewise else slice(row * n, row * n + n)
                for n in (one.lanes or 1 for one in operands)
            )
            inputs = [[*map(one.type.shown, table[n][next(spans)])] for n, one in enumerate(operands)]
            values = f"{port.type.shown(bits)} for {port.type.shown(wanted[at])}"
            yield f"{case} of {inputs} gives {values}, and {len(wrong)} of {len(wanted)} are wrong"


def _run(cases, launch, library_error=0):
    """Each thread loads the operands of each case from one buffer, and stores the results in it."""
    threads, memory, lines, places = ROWS // (cases[0].lanes or 1), bytearray(), [], []

    def address(port, data):
        name, stride = f"%at{len(memory)}", port.type.size * (port.lanes or 1)
        step = "(!llvm.ptr, i32) -> !llvm.ptr"
        lines.append(f"{name}s = llvm.getelementptr %memory[{len(memory)}] : (!llvm.ptr) -> !llvm.ptr, i8")
        lines.append(f"{name} = llvm.getelementptr {name}s[%thread] : {step}, !llvm.array<{stride} x i8>")
        memory.extend(data)
        return f"{name} {{alignment = {stride & -stride} : i64}}"

    for number, case in enumerate(cases):
        operands, results = case.ports()
        names = [f"%x{number}_{n}" for n in range(len(operands))]
        for name, port, column in zip(names, operands, case.table(), strict=False):
            at = address(port, _packed(port, column, threads * (port.lanes or 1), litter=0x5A5A5A5B))
            lines.append(f"{name} = llvm.load {at} : !llvm.ptr -> {_stored(port)}")
        text, names = _applied(case, names, f"%y{number}")
        lines += text
        places.append([])
        for name, port in zip(names, results, strict=True):
            size = port.type.size
            places[-1].append((len(memory), size, size * threads * (port.lanes or 1)))
            at = address(port, b"\xa5" * places[-1][-1][2])
            lines.append(f"llvm.store {name}, {at} : {_stored(port)}, !llvm.ptr")
    buffer = np.frombuffer(memory + bytes(64), np.uint8)
    buffer = buffer[-buffer.ctypes.data % 64 :][: len(memory)]
    buffer[:] = memory
    launch("\n".join(lines), buffer, threads)
    data = buffer.tobytes()
    for case, results in zip(cases, places, strict=True):
        found = [
            [int.from_bytes(data[at : at + size], "little") for at in range(start, start + length, size)]
            for start, size, length in results
        ]
        yield from _faults(case, found, library_error)


def on_simulator(chip, **options):
    def launch(body, buffer, threads):
        text = f"""llvm.func @k(%memory: !llvm.ptr) attributes {{nvvm.kernel}} {{
          %block = nvvm.read.ptx.sreg.ctaid.x : i32
          %lane = nvvm.read.ptx.sreg.tid.x : i32
          %size = arith.constant 32 : i32
          %first = arith.muli %block, %size : i32
          %thread = arith.addi %first, %lane : i32
          {body}
          llvm.return }}"""
        ptx = translate.to_ptx(ir.Module.parse(text, ir.Context()), chip=chip, **options)
        device.simulator().launch(ptx, "k", grid=threads // 32, block=32, args=[buffer])

    return lambda cases: _run(cases, launch)


def on_processor(on_host, level=2):
    def launch(body, buffer, threads):
        text = f"""func.func private @one(%memory: !llvm.ptr, %thread: i32) attributes {{no_inline}} {{
          {body}
          return }}
        func.func @main(%address: i64, %first: i32, %end: i32, %step: i32) {{
          %memory = llvm.inttoptr %address : i64 to !llvm.ptr
          scf.for %thread = %first to %end step %step : i32 {{
            func.call @one(%memory, %thread) : (!llvm.ptr, i32) -> ()
          }}
          return }}"""
        on_host(text, level=level)(np.int64(buffer.ctypes.data), *np.int32([0, threads, 1]))

    return lambda cases: _run(cases, launch, library_error=4)  # glibc's `cbrt` is less exact than libdevice's


def is_folded(case):
    """The folder leaves rounding to the small floats alone, and powers whose exponents exceed 64 bits."""
    stays = case.T in SMALL_FLOATS or (case.name == "math.ipowi" and case.t.width > 64)
    return bool(OPS[case.name].fold) and not case.lanes and not stays


def _folded(case):
    """Gives the bits of each result, from all rows as one constant vector; or `None` if the op stays."""
    table = case.table()
    whole = case._replace(lanes=len(table[0]))
    operands, results = whole.ports()
    names = [f"%x{n}" for n in range(len(operands))]
    constants = [
        f'{name} = arith.constant dense<"0x{_packed(port, column, len(column)).hex()}"> : {_stored(port)}'
        for name, port, column in zip(names, operands, table, strict=False)
    ]
    lines, names = _applied(whole, names, "%y")
    types = ", ".join(map(_stored, results))
    text = "\n".join(
        [f"func.func @f() -> ({types}) {{", *constants, *lines, f"return {', '.join(names)} : {types} }}"]
    )
    module = ir.Module.parse(text, ir.Context())
    Canonicalize().run(module.operation)
    owners = [value.owner for value in list(module.body.operations[0].regions[0].blocks[0])[-1].operands]
    if not all(owner.name.endswith("constant") for owner in owners):
        return None
    return [
        [bits % 256**port.type.size for bits in owner.attributes["value"]]
        for port, owner in zip(results, owners, strict=True)
    ]


def in_folder(cases):
    for case in cases:
        if found := _folded(case):
            yield from _faults(case, found)
        else:
            yield f"{case} is not folded"


def faults(machine, cases, most=40):
    """Lists what is wrong with some cases. A batch that fails as a whole is halved, to name the culprits."""

    def of_batch(batch):
        try:
            return list(machine(batch))
        except (ir.MLIRError, RuntimeError, ValueError) as error:
            if len(batch) == 1:
                return [f"{batch[0]} fails: {' '.join(str(error).split())[:300]}"]
        return of_batch(batch[: len(batch) // 2]) + of_batch(batch[len(batch) // 2 :])

    found = []
    with np.errstate(all="ignore"):
        cases = sorted((case for case in cases if case.table()[0]), key=lambda case: case.lanes)
        for _, group in itertools.groupby(cases, lambda case: case.lanes):
            alike = list(group)
            for start in range(0, len(alike), most):
                found += of_batch(alike[start : start + most])
    return found
