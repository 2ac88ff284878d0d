//! A buffer that spells numbers and squares several times faster than `write!`.

use std::io::{self, Write};

use crate::model::{Index, Size, file_name};

const PIECE: usize = 1 << 16;
/// Room for a chessboard's tour in any format. A list writes millions of those.
const FIRST_CAPACITY: usize = 512;

pub(super) struct Sink<'a> {
    out: &'a mut dyn Write,
    buffer: Vec<u8>,
}

impl<'a> Sink<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self { out, buffer: Vec::with_capacity(FIRST_CAPACITY) }
    }

    pub fn text(&mut self, text: &str) {
        self.aligned(text.as_bytes(), 0);
    }

    /// Pads on the left to `width`. The pieces are so short that a loop beats a call to copy them.
    pub fn aligned(&mut self, bytes: &[u8], width: usize) {
        for _ in bytes.len()..width {
            self.buffer.push(b' ');
        }
        for &byte in bytes {
            self.buffer.push(byte);
        }
    }

    pub fn number(&mut self, number: u32, width: usize) {
        self.aligned(itoa::Buffer::new().format(number).as_bytes(), width);
    }

    /// Writes square names, with `before(position)` ahead of each but the first.
    pub fn squares(
        &mut self,
        size: Size,
        squares: &[Index],
        before: impl Fn(usize) -> &'static str,
    ) -> io::Result<()> {
        let files: Vec<String> =
            (0..size.width()).map(|file| file_name(file as u16).to_string()).collect();
        for (position, &index) in squares.iter().enumerate() {
            if position > 0 {
                self.text(before(position));
            }
            let (row, column) = size.row_and_column(index);
            self.text(&files[column as usize]);
            self.number(size.height() - row, 0);
            self.pass_on()?;
        }
        Ok(())
    }

    /// Empties the buffer once it holds enough to be worth a write.
    pub fn pass_on(&mut self) -> io::Result<()> {
        if self.buffer.len() >= PIECE {
            self.out.write_all(&self.buffer)?;
            self.buffer.clear();
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<()> {
        self.out.write_all(&self.buffer)
    }
}

impl Write for Sink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.buffer.extend_from_slice(bytes);
        self.pass_on().map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&std::mem::take(&mut self.buffer))?;
        self.out.flush()
    }
}
