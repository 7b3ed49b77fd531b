#!/bin/sh
# Builds the release's file for one target, puts it in target/dist, and prints its path.
# Usage: release/build.sh TARGET [CARGO FLAGS]
set -eu
cd "$(dirname "$0")/.."

fail() {
    echo "$1" >&2
    exit 1
}

target=${1:?name a Rust target, such as x86_64-unknown-linux-gnu}
shift
case $target in
    x86_64-pc-windows-msvc | x86_64-pc-windows-gnu) file=dugout-windows-x86_64.exe ;;
    aarch64-apple-darwin) file=dugout-macos-arm64.tar.gz ;;
    x86_64-apple-darwin) file=dugout-macos-x86_64.tar.gz ;;
    aarch64-unknown-linux-gnu) file=dugout-linux-arm64.tar.gz ;;
    x86_64-unknown-linux-gnu) file=dugout-linux-x86_64.tar.gz ;;
    *) fail "A release has no file for $target." ;;
esac
built=${CARGO_TARGET_DIR:-target}/$target/release
packed=target/dist/$file
mkdir -p target/dist

# The C library goes into the file, so that nothing has to be installed beside it.
static="-C target-feature=+crt-static"
export CARGO_PROFILE_RELEASE_STRIP=symbols
# Nobody waits for this build, so it can take longer and make a move a little cheaper.
export CARGO_PROFILE_RELEASE_LTO=fat CARGO_PROFILE_RELEASE_CODEGEN_UNITS=1
set -- --locked --release --bin dugout --target "$target" "$@"

case $target in
    *-windows-*)
        resources=target/dugout.res
        python3 release/windows_resources.py $resources
        if [ "$target" = x86_64-pc-windows-gnu ]; then
            # Microsoft's linker reads a .res file, but MinGW's needs an object file.
            x86_64-w64-mingw32-windres $resources $resources.o
            resources=$resources.o
        fi
        RUSTFLAGS=$static cargo rustc "$@" -- -C link-arg=$resources
        runtimes='(vcruntime|msvcp|api-ms-win-crt|libgcc|libstdc|libwinpthread)[a-z0-9_+-]*\.dll'
        if grep -aioE "$runtimes" "$built/dugout.exe" >&2; then
            fail "The file needs a compiler's runtime, which not every computer has."
        fi
        cp "$built/dugout.exe" $packed
        ;;
    *-darwin)
        # Without this, the parts in C are compiled for the macOS that builds them.
        MACOSX_DEPLOYMENT_TARGET=11.0 cargo build "$@"
        # Without this, tar adds a second file that holds the first one's attributes.
        COPYFILE_DISABLE=1 tar -czf $packed -C "$built" dugout
        ;;
    *-linux-*)
        RUSTFLAGS=$static cargo build "$@"
        needs=$(readelf --dynamic "$built/dugout")
        if echo "$needs" | grep NEEDED >&2; then
            fail "The file needs a shared library, which not every distribution has."
        fi
        tar -czf $packed --owner=0 --group=0 -C "$built" dugout
        ;;
esac
echo $packed
