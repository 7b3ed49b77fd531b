//! What the program needs of the system it runs on. It belongs to `main.rs`, not to the library.

pub mod console;
pub mod desktop;
pub mod log;
pub mod signals;
