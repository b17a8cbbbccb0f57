#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| crownfield_fuzz::requests(bytes));
