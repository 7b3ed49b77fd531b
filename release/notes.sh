#!/bin/sh
# Prints a tag's section of the changelog. It fails unless the tag names Cargo.toml's version.
# Usage: release/notes.sh TAG REPOSITORY_URL
set -eu
cd "$(dirname "$0")/.."

tag=${1:?name a tag, such as v1.0.0}
files=${2:?give the address of the repository}/blob/$tag

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml | head -n 1)
if [ "$tag" != "v$version" ]; then
    echo "The tag is $tag, but the version in Cargo.toml needs v$version." >&2
    exit 1
fi

notes=$(awk -v version="$version" '/^## / { inside = ($2 == version); next } inside' CHANGELOG.md)
if [ -z "$notes" ]; then
    echo "CHANGELOG.md has nothing under \"## $version\"." >&2
    exit 1
fi

# The notes are shown away from the repository's files, so each link gets its whole address.
printf '%s\n' "$notes" | sed -E -e 's|\]\(#|](CHANGELOG.md#|g' -e "s|\]\(([^):]+)\)|]($files/\1)|g"
