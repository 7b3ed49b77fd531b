//! Contests.

#[allow(dead_code, unused_imports, reason = "no actor runs them yet")]
mod formats;
