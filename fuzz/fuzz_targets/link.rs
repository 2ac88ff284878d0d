//! Any text is refused or read as a link of either version, and a tour that is read gives a link to itself.

#![no_main]

use crc::{CRC_32_ISO_HDLC, Crc};
use knights_tour::{Linked, Tour, read_link};

/// A short link can hold a huge tour, which would stall the fuzzer.
const LARGEST_SEALED: u32 = 10_000;

libfuzzer_sys::fuzz_target!(|text: &str| {
    audit(text);
    // No mutation finds the checksum, so it is put right here to reach the decoders behind it.
    if let Some((head, keys)) = text.trim_start_matches('#').split_once('&')
        && let Some(head) = head.get(..head.len().saturating_sub(8))
        && let Ok(Linked::Question(problem)) = read_link(keys)
        && problem.size().area() <= LARGEST_SEALED
    {
        let checksum =
            Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(format!("{head}&{keys}").as_bytes());
        audit(&format!("#{head}{checksum:08x}&{keys}"));
    }
});

fn audit(link: &str) {
    match read_link(link) {
        Ok(Linked::Tour(tour)) => assert_eq!(Tour::from_link(&tour.to_link()), Ok(tour)),
        Ok(Linked::Game(problem, squares)) => {
            assert!(squares.iter().all(|&square| problem.board().contains(square)));
            assert!(squares.windows(2).all(|pair| pair[0].is_leap_from(pair[1])));
        }
        Ok(Linked::Question(problem)) => {
            assert!(problem.pins().iter().all(|pin| problem.board().contains(pin.square())));
        }
        Ok(_) => {}
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}
