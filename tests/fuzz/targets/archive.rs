//! Unpacking a zip, a tar or NDJSON, compressed or not.

#![no_main]

use std::io::Cursor;

use stratego_engine::archive::{self, Bounds};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut members = 0;
    let outcome = archive::unpack(Cursor::new(file), Bounds::UPLOAD, &|_| true, &mut |member| {
        assert!(member.file.is_none_or(|name| name.len() < 2000 && !name.ends_with('/')));
        members += 1;
        members < 100
    });
    if let Err(error) = outcome {
        assert!(!error.to_string().is_empty());
    }
});
