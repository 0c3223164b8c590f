// RUN: --split-input-file --verify-diagnostics=only-expected --allow-unregistered-dialect

// expected-error @below {{`%ghost` is not defined here}}
"t.use"(%ghost) ({
  "t.use"(%ghost) : (i1) -> ()
}) : (i1) -> ()

// -----

%a = "t.def"() : () -> i1
// expected-error @below {{`%a` is already defined}}
%a = "t.def"() : () -> i1

// -----

%a = "t.def"() : () -> i1
// expected-error @below {{`%a` has the type i1, but is used as i2}}
"t.use"(%a) : (i2) -> ()

// -----

"t.use"(%a) : (i2) -> ()
// expected-error @below {{`%a` has the type i1, but is used as i2}}
%a = "t.def"() : () -> i1

// -----

%a:2 = "t.def"() : () -> (i1, i1)
// expected-error @below {{`%a` has only 2 results}}
"t.use"(%a#2) : (i1) -> ()

// -----

"t.scope"() ({ %a = "t.def"() : () -> i1 }) : () -> ()
// expected-error @below {{`%a` is not defined here}}
"t.use"(%a) : (i1) -> ()

// -----

// expected-error @below {{the op has 1 result, but is given names for 2}}
%a, %b = "t.def"() : () -> i1

// -----

// expected-error @below {{there are 0 operands, but 1 type}}
"t.use"() : (i1) -> ()

// -----

// expected-error @below {{an op's name cannot be empty}}
""() : () -> ()

// -----

// expected-error @below {{expected a block}}
"t.jump"()[] : () -> ()

// -----

// expected-error @below {{this region has no block `^nowhere`}}
"t.scope"() ({ "t.jump"()[^nowhere] : () -> () }) : () -> ()

// -----

// expected-error @below {{this region already has a block `^same`}}
"t.scope"() ({ ^same: ^same: }) : () -> ()

// -----

// expected-error @below {{did you mean `arith.constant`?}}
arith.constnt 1

// -----

// expected-error @below {{is in the custom syntax of the dialect `acme`, which is not loaded}}
acme.op

// -----

#twice = 1
// expected-error @below {{the alias `#twice` is already defined}}
#twice = 2

// -----

// expected-error @below {{a name with a dot belongs to a dialect}}
#t.dotted = 1

// -----

// expected-error @below {{the location `#never` is never defined}}
"t.op"() : () -> () loc(#never)

// -----

// expected-error @below {{its alignment, a power of two}}
{-# dialect_resources: {builtin: {blob: "0x03000000"}} #-}
