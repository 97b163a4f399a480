//! Finds the records in a zip, a tar or NDJSON. Nothing is written to disk, so a name in an archive is only a label.

use std::{
    cell::Cell,
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use liblzma::{read::XzDecoder, stream};
use serde::de::IgnoredAny;
use stratego_engine::Record;
use zip::ZipArchive;

use super::meter::{Allowed, Bounds, GoOn, Meter};

/// What `xz -9` needs, and a little more.
const XZ_MEMORY: u64 = 80 << 20;
/// The tar crate keeps a member's long name and attributes in memory, however large they are.
const TAR_HEADER: u64 = 1 << 20;
/// Of a longer name only the end is kept, in bytes.
const LONGEST_NAME: usize = 1024;

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("The archive unpacks to more than {} GiB: split it.", .0 >> 30)]
    TooLarge(u64),
    #[error("The archive has more than {0} records: split it.")]
    TooMany(usize),
    #[error("This is an archive within an archive: unpack it, or send it by itself.")]
    Nested,
    #[error("The archive is {0}, which is not supported: use zip, or tar with gzip or xz.")]
    Unsupported(&'static str),
    #[error("The archive is cut off or damaged: {0}.")]
    Damaged(#[from] io::Error),
    #[error("Nobody is reading the archive any more.")]
    Abandoned,
}

/// Where a record was found.
pub enum Place {
    /// The file is no archive.
    Whole,
    File(String),
    Line(usize),
}

/// One record of an archive. Of one that is too large, only enough bytes are kept to tell that.
pub struct Member {
    pub place: Place,
    pub bytes: Result<Vec<u8>, ArchiveError>,
}

impl Member {
    pub fn name(&self) -> Option<String> {
        match &self.place {
            Place::Whole => None,
            Place::File(name) => Some(name.clone()),
            Place::Line(number) => Some(format!("line {number}")),
        }
    }

    pub fn record(&self) -> Result<Record, String> {
        Record::read(self.bytes.as_ref().map_err(ToString::to_string)?).map_err(|invalid| invalid.to_string())
    }
}

enum Packing {
    Zip,
    Gzip,
    Xz,
    Tar,
    Other(&'static str),
}

fn packing(head: &[u8]) -> Option<Packing> {
    Some(match head {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Packing::Zip,
        [0x1f, 0x8b, ..] => Packing::Gzip,
        [0xfd, b'7', b'z', b'X', b'Z', ..] => Packing::Xz,
        _ if head.get(257..263).is_some_and(|magic| matches!(magic, b"ustar\0" | b"ustar ")) => Packing::Tar,
        [b'7', b'z', 0xbc, 0xaf, ..] => Packing::Other("7z"),
        [b'R', b'a', b'r', b'!', 0x1a, ..] => Packing::Other("RAR"),
        [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => Packing::Other("bzip2"),
        [0x28, 0xb5, 0x2f, 0xfd, ..] => Packing::Other("Zstandard"),
        _ => return None,
    })
}

/// What file managers and version control leave behind.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && name != "." && name != ".." || matches!(name, "__MACOSX" | "Thumbs.db" | "desktop.ini")
}

/// Reads up to the size of the largest record and one byte more, which shows whether a record is too large.
pub fn read_head(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(Record::LARGEST as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

/// Gives each record to `take`, until that answers false. A file that is no archive counts as one record.
pub fn unpack(
    mut file: &File,
    bounds: Bounds,
    go_on: GoOn,
    take: &mut dyn FnMut(Member) -> bool,
) -> Result<(), ArchiveError> {
    let meter = &Meter::new(bounds, go_on);
    let mut take =
        |member| meter.count_record().and_then(|()| take(member).then_some(()).ok_or(ArchiveError::Abandoned));
    let head = read_head(&mut file)?;
    let outcome = match (packing(&head), head.chain(file)) {
        (Some(Packing::Zip), _) => unzip(file, meter, &mut take),
        (Some(Packing::Gzip), whole) => read_stream(MultiGzDecoder::new(whole), meter, &mut take),
        (Some(Packing::Xz), whole) => {
            let decoder =
                stream::Stream::new_stream_decoder(XZ_MEMORY, stream::CONCATENATED).map_err(io::Error::from)?;
            read_stream(XzDecoder::new_stream(whole, decoder), meter, &mut take)
        }
        (Some(Packing::Other(kind)), _) => Err(ArchiveError::Unsupported(kind)),
        (Some(Packing::Tar) | None, whole) => read_stream(whole, meter, &mut take),
    };
    // A reader reports an exceeded bound as an I/O error, so the bound is checked first to give the true cause.
    meter.check(0).and(outcome)
}

type Take<'a> = &'a mut dyn FnMut(Member) -> Result<(), ArchiveError>;

fn read_stream(source: impl Read, meter: &Meter, take: Take) -> Result<(), ArchiveError> {
    let (mut source, mut head) = (meter.counting(source), Vec::new());
    source.by_ref().take(512).read_to_end(&mut head)?;
    match packing(&head) {
        Some(Packing::Tar) => return untar(head.chain(source), meter, take),
        Some(_) => return Err(ArchiveError::Nested),
        None => head = read_head(head.chain(&mut source))?,
    }
    if is_ndjson(&head) {
        read_lines(head.chain(source), meter, take)
    } else {
        take(Member { place: Place::Whole, bytes: Ok(head) })
    }
}

fn member(name: String, bytes: io::Result<Vec<u8>>) -> Member {
    let unless_nested = |bytes: Vec<u8>| if packing(&bytes).is_some() { Err(ArchiveError::Nested) } else { Ok(bytes) };
    let name = match name.ceil_char_boundary(name.len().saturating_sub(LONGEST_NAME)) {
        0 => name,
        cut => format!("…{}", &name[cut..]),
    };
    Member { place: Place::File(name), bytes: bytes.map_err(Into::into).and_then(unless_nested) }
}

/// Whether a path is a file that is not hidden. Some programs on Windows separate folders by backslashes.
fn is_shown(path: &str) -> bool {
    !path.ends_with(['/', '\\']) && !path.split(['/', '\\']).any(is_hidden)
}

fn unzip(mut file: &File, meter: &Meter, take: Take) -> Result<(), ArchiveError> {
    file.rewind()?;
    let allowance = Cell::new(meter.bounds.zip_directory);
    let mut archive = ZipArchive::new(Allowed::new(BufReader::new(file), &allowance)).map_err(io::Error::other)?;
    allowance.set(u64::MAX);
    for index in 0..archive.len() {
        let name = archive.name_for_index(index).and_then(Result::ok).unwrap_or_default().into_owned();
        meter.add(name.len() as u64);
        if is_shown(&name) {
            let bytes = match archive.by_index(index) {
                Ok(packed) => {
                    // Members can share their packed bytes, which may unpack to nothing.
                    let claimed = packed.size().max(packed.compressed_size());
                    meter.check(claimed)?;
                    read_head(meter.counting(packed))
                        .inspect(|bytes| meter.add(claimed.saturating_sub(bytes.len() as u64)))
                }
                Err(error) => Err(io::Error::other(error)),
            };
            meter.check(0)?;
            take(member(name, bytes))?;
        }
    }
    Ok(())
}

fn untar(source: impl Read, meter: &Meter, take: Take) -> Result<(), ArchiveError> {
    let cut_off = || ArchiveError::Damaged(io::Error::other("it ends too soon"));
    let allowance = Cell::new(TAR_HEADER);
    let mut archive = tar::Archive::new(Allowed::new(source, &allowance));
    for entry in archive.entries()? {
        let mut entry = entry?;
        let (name, size) = (String::from_utf8_lossy(&entry.path_bytes()).into_owned(), entry.size());
        meter.count_entry().and(meter.check(size))?;
        allowance.set(u64::MAX);
        let bytes = read_head(&mut entry)?;
        // A sparse member is unpacked from nothing, so its reading is not counted.
        meter.add(if entry.header().entry_type().is_gnu_sparse() { size } else { 0 });
        if bytes.len() as u64 + io::copy(&mut entry, &mut io::sink())? < size {
            return Err(cut_off());
        }
        if entry.header().entry_type().is_file() && is_shown(&name) {
            take(member(name, Ok(bytes)))?;
        }
        allowance.set(TAR_HEADER);
    }
    // A whole tar ends with more padding than was read, and a compressed one with a checksum.
    allowance.set(u64::MAX);
    if io::copy(&mut archive.into_inner(), &mut io::sink())? == 0 { Err(cut_off()) } else { Ok(()) }
}

/// Decodes UTF-16 that has a byte-order mark, which is how PowerShell saves a program's output.
fn text(source: impl Read) -> impl BufRead {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source))
}

/// Whether there are several lines, and one of the first is a record by itself. The others may be damaged.
fn is_ndjson(head: &[u8]) -> bool {
    let lines = text(head).split(b'\n').map_while(Result::ok).take(100).filter(|line| !line.trim_ascii().is_empty());
    let lines: Vec<_> = lines.collect();
    let is_record = |line: &Vec<u8>| {
        #[derive(serde::Deserialize)]
        struct Outline {
            #[serde(rename = "setups")]
            _setups: IgnoredAny,
        }
        line.trim_ascii_start().starts_with(b"{") && serde_json::from_slice::<Outline>(line).is_ok()
    };
    lines.len() > 1 && lines.iter().any(is_record)
}

fn read_lines(source: impl Read, meter: &Meter, take: Take) -> Result<(), ArchiveError> {
    let mut lines = text(source);
    for number in 1.. {
        let mut line = Vec::new();
        if lines.by_ref().take(Record::LARGEST as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if !line.ends_with(b"\n") {
            lines.skip_until(b'\n')?;
        }
        meter.count_entry()?;
        if !line.trim_ascii().is_empty() {
            take(Member { place: Place::Line(number), bytes: Ok(line) })?;
        }
    }
    Ok(())
}
