//! Telling how a file is packed, and decompressing it.

use std::io::{self, BufRead, Read};

use bzip2::bufread::BzDecoder;
use flate2::bufread::GzDecoder;
use liblzma::{bufread::XzDecoder, stream};

/// What `xz -9` needs, and a little more.
const XZ_MEMORY: u64 = 80 << 20;
/// Enough of a file's start for [`packing`].
pub(super) const SIGNATURE_BYTES: u64 = 512;

pub(super) enum Packing {
    Zip,
    Tar,
    Gzip,
    Bzip2,
    Xz,
    Other(&'static str),
}

pub(super) fn packing(head: &[u8]) -> Option<Packing> {
    Some(match head {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Packing::Zip,
        [0x1f, 0x8b, ..] => Packing::Gzip,
        [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => Packing::Bzip2,
        [0xfd, b'7', b'z', b'X', b'Z', ..] => Packing::Xz,
        _ if head.get(257..263).is_some_and(|magic| matches!(magic, b"ustar\0" | b"ustar ")) => Packing::Tar,
        [b'7', b'z', 0xbc, 0xaf, ..] => Packing::Other("7z"),
        [b'R', b'a', b'r', b'!', 0x1a, ..] => Packing::Other("RAR"),
        [0x28, 0xb5, 0x2f, 0xfd, ..] => Packing::Other("Zstandard"),
        _ => return None,
    })
}

pub(super) fn gzip(source: impl BufRead) -> impl Read {
    Streams { decoder: Some(GzDecoder::new(source)), open: GzDecoder::new, close: GzDecoder::into_inner }
}

pub(super) fn bzip2(source: impl BufRead) -> impl Read {
    Streams { decoder: Some(BzDecoder::new(source)), open: BzDecoder::new, close: BzDecoder::into_inner }
}

pub(super) fn xz(source: impl BufRead) -> io::Result<impl Read> {
    Ok(XzDecoder::new_stream(source, stream::Stream::new_stream_decoder(XZ_MEMORY, stream::CONCATENATED)?))
}

/// Decodes compressed streams one after the other. Unlike the libraries' own readers for that, it takes zeros after
/// a stream for padding, which macOS's tar adds.
struct Streams<Source, Decoder> {
    decoder: Option<Decoder>,
    open: fn(Source) -> Decoder,
    close: fn(Decoder) -> Source,
}

impl<Source: BufRead, Decoder: Read> Read for Streams<Source, Decoder> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.decoder.as_mut().map_or(Ok(0), |decoder| decoder.read(buffer))?;
        let Some(mut source) = self.decoder.take_if(|_| read == 0 && !buffer.is_empty()).map(self.close) else {
            return Ok(read);
        };
        self.decoder = skip_padding(&mut source)?.then(|| (self.open)(source));
        // The caller reads again. So the meter gets its turn even among millions of empty streams.
        Err(io::ErrorKind::Interrupted.into())
    }
}

/// Passes over zeros. True if anything follows them.
pub(super) fn skip_padding(source: &mut impl BufRead) -> io::Result<bool> {
    loop {
        match source.fill_buf() {
            Ok([]) => return Ok(false),
            Ok([1..=u8::MAX, ..]) => return Ok(true),
            Ok(bytes) => {
                let zeros = bytes.iter().take_while(|&&byte| byte == 0).count();
                source.consume(zeros);
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}
