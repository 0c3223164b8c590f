def test_large_files_are_read_at_once_and_reported_in_order(command, tmp_path):
    body = "".join(f"  %{n + 1} = arith.addi %{n}, %0 : i32\n" for n in range(110_000))
    text = f"func.func @f(%0: i32) {{\n{body}  return\n}}\n"
    old, new = tmp_path / "old.mlir", tmp_path / "new.mlir"
    old.write_text(text)
    new.write_text(text.replace("addi %70000,", "muli %70000,"))
    result = command("diff", "-U0", "--threads=2", old, new)
    assert result.out.count(b"\n") == 5
    assert result == command("diff", "-U0", "--threads=1", old, new)
    old.write_text(text + "?")
    new.write_text("?" + text)
    result = command("diff", "--threads=2", old, new)
    assert result.status == 2
    assert result.err.index("old.mlir") < result.err.index("new.mlir")
