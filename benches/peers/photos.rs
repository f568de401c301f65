//! A board of phone photos against a board of words.

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use rand::{RngExt, SeedableRng};

use crate::desk::{Desk, pause};
use crate::table::{compare, heading};

const PHOTOS: usize = 20;

/// Twelve megapixels of waves and grain, which weigh about what a phone's do.
fn photo() -> Vec<u8> {
    let mut random = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let image = RgbImage::from_fn(4000, 3000, |x, y| {
        let grain: f32 = random.random_range(-9.0..9.0);
        Rgb([13.0, 47.0, 190.0]
            .map(|wave| (128.0 + 90.0 * (x as f32 / wave).sin() * (y as f32 / wave).cos() + grain) as u8))
    });
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 90).encode_image(&image).unwrap();
    file
}

pub fn run(desk: &Desk) {
    let photo = photo();
    let mut board = "title = 'Photos'\n[options]\npreset = 'simple'\n".to_owned();
    for number in 0..PHOTOS {
        // The byte after its end makes each a picture of its own.
        desk.write(&format!("{number}.jpg"), [&photo[..], &[number as u8]].concat());
        board += &format!("[[cards]]\npicture = '{number}.jpg'\nanswer = 'le mot {number}'\n");
    }
    desk.write("photos.toml", board);
    desk.write_board("words.toml", "", PHOTOS);
    let cached = || desk.path("home/.cache").read_dir().map_or(0, Iterator::count);
    let open = |board: &str| {
        let (running, first_frame) = desk.launch(&format!("marelle {board}.toml --players 2 --seed 1"));
        desk.until("every photo", || board == "words" || cached() >= 2 * PHOTOS);
        pause(0.7);
        [running.processor_ms(), first_frame]
    };
    heading("20 photos", "20 words");
    let afresh = || {
        desk.empty_the_home();
        open("photos")
    };
    let rows = [("the first opening, processor ms", ""), ("the first opening, ms to the first frame", "1")];
    compare(Some(3), rows, afresh, || open("words"));
    let rows = [("opening again, processor ms", "1.5"), ("opening again, ms to the first frame", "")];
    compare(Some(5), rows, || open("photos"), || open("words"));
    desk.run("marelle pack photos.toml -o photos.marelle");
    let packed = desk.path("photos.marelle").metadata().unwrap().len() as f64;
    compare(
        Some(1),
        [("the pack against its photos, MB", "0.3")],
        || [packed / 1e6],
        || [(PHOTOS * photo.len()) as f64 / 1e6],
    );
}
