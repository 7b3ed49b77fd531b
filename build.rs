//! The folder `web/` is part of the binary, so a file that is added to it must start a new build.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
