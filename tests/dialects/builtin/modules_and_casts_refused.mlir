// RUN: --split-input-file --verify-diagnostics=only-expected

// expected-error @below {{the attribute `version` needs a dialect's prefix}}
module attributes {version = 3} {}

// -----

// expected-error @below {{its regions take no arguments}}
module { ^entry(%a: i1): }

// -----

// expected-error @below {{the region `bodyRegion` may have only 1 block}}
module { ^one: ^two: }

// -----

// expected-error @below {{it needs at least one result}}
"builtin.unrealized_conversion_cast"() : () -> ()
