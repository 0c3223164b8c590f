"""Modules that repeat one step, so that the work of a pass on them is known. They ignore the seed."""

HEADER = "(%n: index, %v0: f32, %one: index, %k: f32) -> f32 {"
LOOP_OPS = 12


def loop(number: int) -> str:
    """A loop around a choice, which turns `%v{number}` into the next"""
    return f"""%v{number + 1} = scf.for %i = %one to %n step %one iter_args(%x = %v{number}) -> f32 {{
  %j = arith.muli %i, %n : index
  %w = arith.index_cast %j : index to i32
  %f = arith.sitofp %w : i32 to f32
  %c = arith.constant {number % 97}.5 : f32
  %less = arith.cmpf olt, %x, %f : f32
  %y = scf.if %less -> f32 {{
    %p = arith.mulf %x, %k fastmath<contract> : f32
    scf.yield %p : f32
  }} else {{
    %s = arith.addf %x, %c : f32
    scf.yield %s : f32
  }}
  scf.yield %y : f32
}}"""


def function(name: str, count: int) -> str:
    return "\n".join([f"func.func @{name}{HEADER}", *map(loop, range(count)), f"return %v{count} : f32", "}"])


def loops(ops: int, seed: int) -> str:
    """Many functions of ten scf loops"""
    return "\n".join(function(f"f{number}", 10) for number in range(max(1, ops // (10 * LOOP_OPS + 2))))


def one_block(ops: int, seed: int) -> str:
    """One block of scf loops"""
    return function("f", ops // LOOP_OPS)


def chain(ops: int, seed: int) -> str:
    """A block for every two ops, each of which hands an index to the next"""
    links = (
        f"^b{n}(%i{n}: index):\n%j{n} = arith.addi %i{n}, %one : index\ncf.br ^b{n + 1}(%j{n} : index)"
        for n in range(ops // 2)
    )
    end = f"^b{ops // 2}(%last: index):\nreturn %v0 : f32\n}}"
    return "\n".join([f"func.func @f{HEADER}", "cf.br ^b0(%n : index)", *links, end])


def sums(ops: int, seed: int) -> str:
    """One block of `(x + y) - z`, in half of which z is y"""
    lines = ["func.func @sums(%v0: i32, %y: i32, %z: i32) -> i32 {"]
    for n in range(ops // 2):
        lines.append(f"%s{n} = arith.addi %v{n}, %y : i32")
        lines.append(f"%v{n + 1} = arith.subi %s{n}, %{'yz'[n % 2]} : i32")
    return "\n".join([*lines, f"return %v{ops // 2} : i32", "}"])


def calls(functions: int, seed: int) -> str:
    """A chain of private functions, each of which multiplies and calls the next"""
    links = (
        f"func.func {'private ' * (n > 0)}@f{n}(%x: i32, %y: i32) -> i32 {{\n%z = arith.muli %x, %y : i32\n"
        f"%r = call @f{n + 1}(%y, %z) : (i32, i32) -> i32\nreturn %r : i32\n}}"
        for n in range(functions)
    )
    return "\n".join([*links, f"func.func private @f{functions}(i32, i32) -> i32"])
