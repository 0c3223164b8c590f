// RUN: --split-input-file --verify-diagnostics

// expected-error @below {{a type or a string}}
module attributes {a.a = #dlti.dl_entry<1, 1>} {}

// -----

// expected-error @below {{a key cannot be empty}}
module attributes {a.a = #dlti.map<"" = 1>} {}

// -----

// expected-error @below {{the key i32 is given twice}}
module attributes {a.a = #dlti.dl_spec<i32 = 1, #dlti.dl_entry<i32, 2>>} {}

// -----

// expected-error @below {{each item a #dlti.dl_entry}}
module attributes {a.a = #dlti.map<#dlti.map<>>} {}

// -----

// expected-error @below {{1 or more items}}
module attributes {a.a = #dlti.target_device_spec<>} {}

// -----

// expected-error @below {{its keys must be strings}}
module attributes {a.a = #dlti.target_device_spec<#dlti.dl_entry<i32, 1>>} {}

// -----

// expected-error @below {{must be a #dlti.target_device_spec}}
module attributes {a.a = #dlti.target_system_spec<"gpu" = 1>} {}

// -----

// expected-error @below {{the device "gpu" is given twice}}
module attributes {a.a = #dlti.target_system_spec<"gpu" = #dlti.target_device_spec<"a" = 1>, "gpu" = #dlti.target_device_spec<"b" = 1>>} {}

// -----

// expected-error @below {{dlti has no attribute `dlti.layout`}}
module attributes {dlti.layout} {}

// -----

// expected-error @below {{`dlti.map` must be a #dlti.map}}
module attributes {dlti.map = #dlti.dl_spec<>} {}
