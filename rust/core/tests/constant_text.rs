//! Reading and writing elements, arrays, affine maps and integer sets.

use nvvmcore::Context;
use nvvmcore::limits::MAX_NESTING;
use nvvmcore::schema::{NoDialects, Registry};

/// The attribute as it is printed, which must read back the same, or else the error's message.
fn reprint(text: &str) -> Result<String, String> {
    let mut ctx = Context::new(Registry::new(NoDialects));
    ctx.allow_unregistered = true;
    let attr = ctx.parse_attr(text.as_bytes()).map_err(|error| error.message)?;
    let printed = ctx.print_item(attr).unwrap();
    assert_eq!(ctx.parse_attr(&printed).unwrap(), attr, "{text}");
    Ok(String::from_utf8(printed).unwrap())
}

#[test]
fn canonical_text_is_unchanged() {
    for text in [
        "dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>",
        "dense<[-4, 3]> : tensor<2xi3>",
        "dense<[1180591620717411303424, -1]> : tensor<2xi72>",
        "dense<[255, 0]> : vector<2xui8>",
        "dense<[0x7FC00123, -0.000000e+00]> : tensor<2xf32>",
        "dense<[(1,2), (3,-4)]> : tensor<2xcomplex<i8>>",
        r#"dense<["a>", "//\22"]> : tensor<2x!t.string>"#,
        "dense<1.500000e+00> : tensor<1000000x1000000xf32>",
        "dense<> : tensor<2x0xi8>",
        "sparse<[[0, 1], [1, 1]], [1, 2]> : tensor<2x2xi8>",
        "sparse<> : tensor<2x2xf32>",
        "array<i1: true, false>",
        "array<f64>",
        "affine_map<(d0, d1)[s0] -> (d0 * s0 - d1, (d0 + 1) mod 4)>",
        "affine_map<(d0) -> (d0 + -9223372036854775808)>",
        "affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 mod 2 == 0)>",
    ] {
        assert_eq!(reprint(text).as_deref(), Ok(text));
    }
}

#[test]
fn other_spellings_become_canonical() {
    for (text, want) in [
        ("dense<[7, // 1 > 0\n 7]> : tensor<2xi8>", "dense<7> : tensor<2xi8>"),
        ("dense<[[], []]> : tensor<2x0xi8>", "dense<> : tensor<2x0xi8>"),
        (r#"dense<"0x0100fFFf"> : tensor<2xi16>"#, "dense<[1, -1]> : tensor<2xi16>"),
        (r#"dense<"0x05"> : tensor<3xi1>"#, "dense<[true, false, true]> : tensor<3xi1>"),
        (r#"dense<"0xFF"> : tensor<99xi1>"#, "dense<true> : tensor<99xi1>"),
        ("affine_map<(i, mod)[] -> (--mod mod 2 + i)>", "affine_map<(d0, d1) -> (d1 mod 2 + d0)>"),
        ("affine_set<(i)[n] : (i <= n)>", "affine_set<(d0)[s0] : (-d0 + s0 >= 0)>"),
        ("affine_set<() : ()>", "affine_set<() : (0 == 0)>"),
    ] {
        assert_eq!(reprint(text).as_deref(), Ok(want));
    }
}

#[test]
fn more_than_a_hundred_elements_are_written_in_hex() {
    let list = |count: u8| format!("dense<{:?}> : tensor<{count}xi8>", (0..count).collect::<Vec<_>>());
    assert_eq!(reprint(&list(100)), Ok(list(100)));
    let hex: String = (0..101).map(|byte| format!("{byte:02X}")).collect();
    assert_eq!(reprint(&list(101)), Ok(format!("dense<\"0x{hex}\"> : tensor<101xi8>")));
}

#[test]
fn refusals_name_the_cause() {
    for (text, cause) in [
        ("dense<[[1], 2]> : tensor<2x1xi8>", "same length"),
        ("dense<[[1], []]> : tensor<2x1xi8>", "same length"),
        ("dense<[1, 300]> : tensor<3xi8>", "the shape [2]"),
        ("dense<[1, 300]> : tensor<2xi8>", "does not fit"),
        ("dense<[1, ?]> : nonsense", "an element's value"),
        ("dense<1> : tensor<?xi8>", "static shape"),
        ("dense<1> : tensor<4294967296x4294967296xi8>", "more elements than the limit"),
        ("dense<> : tensor<1xi8>", "no element"),
        ("dense<(1, 2)> : tensor<2xi8>", "one value"),
        ("dense<1> : tensor<2xcomplex<i8>>", "a pair"),
        ("dense<true> : tensor<2xi8>", "write a number"),
        (r#"dense<"0x0g"> : tensor<1xi8>"#, "hex digits"),
        (r#"dense<"0x0102"> : tensor<3xi8>"#, "2 bytes"),
        ("sparse<[[0, 2]], [1]> : tensor<2x2xi8>", "coordinate 2"),
        ("sparse<1, 1> : tensor<2x1xi8>", "coordinate 1"),
        ("sparse<[[0, 1]], [1, 2]> : tensor<2x2xi8>", "the shape [2, 2]"),
        ("array<index: 1>", "whole bytes"),
        ("array<i1: 1>", "`true` or `false`"),
        ("array<ui8: -1>", "does not fit"),
        ("affine_map<(i, i) -> ()>", "twice"),
        ("affine_map<(i) -> (j)>", "`j`"),
        ("affine_map<(i) -> (i * i)>", "not affine"),
        ("affine_map<(i) -> (2 mod i)>", "not affine"),
        ("affine_set<(i) : (i > 0)>", "comparison"),
    ] {
        let message = reprint(text).unwrap_err();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn affine_depth_is_limited_with_or_without_parentheses() {
    let chain = |depth| format!("affine_map<(d0)[s0] -> (d0{})>", " floordiv s0".repeat(depth as usize));
    assert!(reprint(&chain(MAX_NESTING)).is_ok());
    assert!(reprint(&chain(MAX_NESTING + 1)).unwrap_err().contains("limit"));
    assert!(reprint(&format!("affine_map<() -> ({}", "(".repeat(100_000))).unwrap_err().contains("limit"));
}
