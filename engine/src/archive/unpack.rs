//! Going through an archive.

use std::{
    cell::Cell,
    io::{self, BufRead, BufReader, Read, Seek},
};

use zip::{CompressionMethod, ZipReadOptions, read::Config, result::ZipError, unstable::read::ZipIterable};

use super::{
    compression::{self, Packing, SIGNATURE_BYTES, packing},
    lines,
    member::{ArchiveError, Member, is_hidden, read_head},
    meter::{Allowed, Bounds, GoOn, Meter},
};

/// The tar crate keeps a member's long name and attributes in memory, however large they are.
const TAR_HEADER: u64 = 1 << 20;
/// Of a longer name only the end is kept, in bytes.
const LONGEST_NAME: usize = 1024;

/// Gives each record to `take`, until that answers false. A file that is no archive counts as one record. Only a zip
/// needs to seek, so the source of any other may be a pipe.
pub fn unpack(
    mut source: impl Read + Seek,
    bounds: Bounds,
    go_on: GoOn,
    take: &mut dyn FnMut(Member) -> bool,
) -> Result<(), ArchiveError> {
    let meter = &Meter::new(bounds, go_on);
    let (mut unpacking, head) = (Unpacking { meter, take }, signature(&mut source)?);
    let whole = BufReader::new(head.chain(&mut source));
    let outcome = match packing(&head) {
        Some(Packing::Zip) => unpacking.zip(source),
        Some(Packing::Gzip) => unpacking.stream(compression::gzip(whole)),
        Some(Packing::Bzip2) => unpacking.stream(compression::bzip2(whole)),
        Some(Packing::Xz) => unpacking.stream(compression::xz(whole)?),
        Some(Packing::Other(kind)) => Err(ArchiveError::Unsupported(kind)),
        Some(Packing::Tar) | None => unpacking.stream(whole),
    };
    // A reader reports an exceeded bound as an I/O error, so the bound is checked first to give the true cause.
    meter.check(0).and(outcome)
}

struct Unpacking<'a> {
    meter: &'a Meter<'a>,
    take: &'a mut dyn FnMut(Member) -> bool,
}

type Outcome = Result<(), ArchiveError>;

impl Unpacking<'_> {
    fn stream(&mut self, source: impl Read) -> Outcome {
        let mut source = self.meter.counting(source);
        let head = signature(&mut source)?;
        match packing(&head) {
            Some(Packing::Tar) => self.tars(BufReader::new(head.chain(source))),
            Some(_) => Err(ArchiveError::Nested),
            None => self.file(None, head.chain(source)),
        }
    }

    /// Unlike `ZipArchive`, `ZipIterable` keeps members that share a name, and holds no list of them in memory.
    fn zip(&mut self, source: impl Read + Seek) -> Outcome {
        let mut archive = ZipIterable::try_new(BufReader::new(source), Config::default()).map_err(damaged)?;
        let entries = archive.files().map_err(damaged)?;
        while let Some(entry) = entries.next().transpose().map_err(damaged)? {
            self.meter.count_entry()?;
            let Some(name) = label(&entry.name().map_err(damaged)?) else { continue };
            // Members can share their packed bytes, which may unpack to nothing.
            self.meter.add(entry.compressed_size());
            self.meter.check(entry.size())?;
            if let Some(obstacle) = obstacle(entry.encrypted(), entry.compression()) {
                self.give(Some(&name), None, Err(obstacle))?;
                continue;
            }
            let packed = entry.with_reader(entries.reader_mut(), ZipReadOptions::new()).map_err(damaged);
            match packed.and_then(|packed| self.file(Some(&name), self.meter.counting(packed))) {
                // The other members may be whole.
                Err(fault @ ArchiveError::Damaged(_)) => {
                    self.meter.check(0)?;
                    self.give(Some(&name), None, Err(fault))?;
                }
                outcome => outcome?,
            }
        }
        Ok(())
    }

    /// Tars can be joined with `cat`.
    fn tars(&mut self, mut source: impl BufRead) -> Outcome {
        while compression::skip_padding(&mut source)? {
            self.tar(&mut source)?;
        }
        Ok(())
    }

    fn tar(&mut self, source: impl Read) -> Outcome {
        let allowance = Cell::new(TAR_HEADER);
        let mut archive = tar::Archive::new(Allowed::new(source, &allowance));
        for entry in archive.entries()? {
            let entry = entry?;
            let (kind, size) = (entry.header().entry_type(), entry.size());
            let name = label(&String::from_utf8_lossy(&entry.path_bytes())).filter(|_| kind.is_file());
            self.meter.count_entry().and(self.meter.check(size))?;
            // A sparse member is unpacked from nothing, so its reading is not counted.
            self.meter.add(if kind.is_gnu_sparse() { size } else { 0 });
            allowance.set(u64::MAX);
            let mut content = entry.chain(CutOff).take(size);
            if let Some(name) = name {
                self.file(Some(&name), &mut content)?;
            }
            io::copy(&mut content, &mut io::sink())?;
            allowance.set(TAR_HEADER);
        }
        // A whole tar ends with more padding than was read.
        allowance.set(u64::MAX);
        Ok(archive.into_inner().chain(CutOff).read_exact(&mut [0])?)
    }

    /// One record, or one on each line.
    fn file(&mut self, name: Option<&str>, mut source: impl Read) -> Outcome {
        let head = read_head(&mut source)?;
        if packing(&head).is_some() {
            return self.give(name, None, Err(ArchiveError::Nested));
        }
        if !lines::is_ndjson(&head) {
            return self.give(name, None, Ok(head));
        }
        let (mut text, mut number) = (lines::text(head.chain(source)), 0);
        while let Some(line) = lines::next_line(&mut text)? {
            number += 1;
            self.meter.count_entry()?;
            if !line.trim_ascii().is_empty() {
                self.give(name, Some(number), Ok(line))?;
            }
        }
        Ok(())
    }

    fn give(&mut self, file: Option<&str>, line: Option<usize>, bytes: Result<Vec<u8>, ArchiveError>) -> Outcome {
        self.meter.count_record()?;
        if (self.take)(Member { file: file.map(Into::into), line, bytes }) {
            Ok(())
        } else {
            Err(ArchiveError::Abandoned)
        }
    }
}

fn signature(source: impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    source.take(SIGNATURE_BYTES).read_to_end(&mut head).map(|_| head)
}

/// What a member is called; `None` for a folder or a hidden file. Some programs on Windows separate folders by backslashes.
fn label(path: &str) -> Option<String> {
    let is_shown = !path.ends_with(['/', '\\']) && !path.split(['/', '\\']).any(is_hidden);
    is_shown.then(|| match path.ceil_char_boundary(path.len().saturating_sub(LONGEST_NAME)) {
        0 => path.to_owned(),
        cut => format!("…{}", &path[cut..]),
    })
}

/// Why a member of a zip cannot be read.
fn obstacle(is_encrypted: bool, method: CompressionMethod) -> Option<ArchiveError> {
    use CompressionMethod as Method;
    Some(ArchiveError::UnsupportedInZip(match method {
        _ if is_encrypted => return Some(ArchiveError::Encrypted),
        Method::STORE | Method::DEFLATE | Method::DEFLATE64 | Method::BZIP2 => return None,
        Method::LZMA => "LZMA",
        Method::ZSTD => "Zstandard",
        Method::XZ => "xz",
        Method::PPMD => "PPMd",
        _ => "an old or unknown method",
    }))
}

fn damaged(error: ZipError) -> ArchiveError {
    io::Error::other(error).into()
}

/// Chained to a reader, it turns an early end into an error.
struct CutOff;

impl Read for CutOff {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("it ends too soon"))
    }
}
