//! The file that `--out` names: which are refused, and how one is written without harming another.

use std::fs::{self, File};
use std::io;
use std::iter;
use std::path::{Path, PathBuf};

use super::sheet::SheetError;
use crate::store::file;

/// What SQLite and dugout add to a store's name, for the files that they keep beside it.
const STORE_SUFFIXES: [&str; 7] = ["", "-wal", "-shm", "-journal", ".lock", ".saving", ".panel"];
/// Links can lead round in a circle.
const MOST_LINKS: usize = 40;

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Whether `target` is a store or a file beside one, or leads to one. It need not exist yet.
pub fn belongs_to_a_store(target: &Path) -> bool {
    through_links(target).any(|path| {
        let mut stores = STORE_SUFFIXES.iter().filter_map(|suffix| without_suffix(&path, suffix));
        stores.any(|store| is_store(&store))
    })
}

/// One that is empty or not made yet has no header to tell it by, only its name or its lock.
fn is_store(path: &Path) -> bool {
    file::is_database(path)
        || has_extension(path, "db")
        || path.with_added_extension("lock").is_file()
}

/// Case is ignored, as the disks of Windows and macOS ignore it.
fn without_suffix(path: &Path, suffix: &str) -> Option<PathBuf> {
    if suffix.is_empty() {
        return Some(path.into());
    }
    let name = path.file_name()?.to_str()?;
    let (start, end) = name.split_at_checked(name.len().checked_sub(suffix.len())?)?;
    end.eq_ignore_ascii_case(suffix).then(|| path.with_file_name(start))
}

/// `path`, and then each path that it leads to. Unlike `canonicalize`, this follows a link to a
/// file that does not exist.
fn through_links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(Some(path.to_path_buf()), follow).take(MOST_LINKS)
}

/// Has `fill` write a draft beside `target`, and then gives it that name, so that it is whole or not
/// there. Unless `may_replace`, a file of that name is an error of the kind `AlreadyExists`.
pub fn write(
    target: &Path,
    may_replace: bool,
    fill: impl FnOnce(&mut File) -> Result<(), SheetError>,
) -> Result<(), SheetError> {
    if is_stream(target) {
        return fill(&mut File::options().append(true).open(target)?);
    }
    let target = through_links(target).last().unwrap_or(target.into());
    let draft = target.with_added_extension(format!("{:08x}.part", rand::random::<u32>()));
    let mut file = file::create_new(&draft)?;
    let written = fill(&mut file).and_then(|()| Ok(file.sync_all()?));
    drop(file);
    let placed = written.and_then(|()| Ok(place(&draft, &target, may_replace)?));
    if placed.is_err() {
        let _ = fs::remove_file(&draft);
    }
    placed
}

/// A device, a pipe, or wherever the shell has sent our output. It is written to, and not replaced.
fn is_stream(target: &Path) -> bool {
    target.metadata().is_ok_and(|found| !found.is_file())
        || target == Path::new("/dev/stdout")
        || target.starts_with("/dev/fd")
}

fn place(draft: &Path, target: &Path, may_replace: bool) -> io::Result<()> {
    if may_replace {
        return fs::rename(draft, target);
    }
    // This takes the name only if it is free, in one step, so no file can slip in after a check.
    file::create_new(target)?;
    fs::rename(draft, target).inspect_err(|_| {
        let _ = fs::remove_file(target);
    })
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_file_that_appears_while_the_export_is_written_is_not_replaced() {
        let folder = tempfile::TempDir::new().unwrap();
        let target = folder.path().join("grades.csv");
        let written = write(&target, false, |draft| {
            fs::write(&target, "theirs")?;
            Ok(draft.write_all(b"ours")?)
        });
        let Err(SheetError::Write(error)) = written else { panic!("{written:?}") };
        assert_eq!(error.kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read_to_string(&target).unwrap(), "theirs");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn an_export_that_fails_halfway_leaves_the_earlier_file_as_it_was() {
        let folder = tempfile::TempDir::new().unwrap();
        let target = folder.path().join("grades.csv");
        fs::write(&target, "earlier").unwrap();
        let written = write(&target, true, |draft| {
            draft.write_all(b"half")?;
            Err(io::Error::other("the disk is full").into())
        });
        assert!(written.is_err());
        assert_eq!(fs::read_to_string(&target).unwrap(), "earlier");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
