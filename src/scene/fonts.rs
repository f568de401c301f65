//! The fonts: Andika, which is embedded, and the system's, which are scanned only when Andika lacks a letter.

use std::sync::{Arc, LazyLock};

use cosmic_text::fontdb::{Database, Source};

pub type Id = cosmic_text::fontdb::ID;

#[cfg(not(target_family = "wasm"))]
pub const FAMILY: &str = "Andika";
/// The player has only the Latin letters, as `packaging/web.sh` leaves them. The browser writes any other.
#[cfg(target_family = "wasm")]
pub const FAMILY: &str = "MarellePage";

#[cfg(target_family = "wasm")]
pub static FONT_FILES: [&[u8]; 2] = [
    include_bytes!(concat!(env!("MARELLE_CUT_FONTS"), "/Regular.ttf")),
    include_bytes!(concat!(env!("MARELLE_CUT_FONTS"), "/Bold.ttf")),
];
#[cfg(not(target_family = "wasm"))]
pub static FONT_FILES: [&[u8]; 2] =
    [include_bytes!("../../assets/fonts/Andika-Regular.ttf"), include_bytes!("../../assets/fonts/Andika-Bold.ttf")];

pub static EMBEDDED: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    for file in FONT_FILES {
        fonts.load_font_source(Source::Binary(Arc::new(file)));
    }
    // A teacher's SVG falls back on the serif family.
    fonts.set_serif_family(FAMILY);
    Arc::new(fonts)
});

pub static WITH_SYSTEM_FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::clone(&EMBEDDED);
    if cfg!(not(target_family = "wasm")) {
        fonts.load_system_fonts();
    }
    fonts
});

/// Returns a font's file, and its index in that file.
pub fn font_file(id: Id) -> Option<(Vec<u8>, u32)> {
    let copy = |bytes: &[u8], index| (bytes.to_vec(), index);
    EMBEDDED.with_face_data(id, copy).or_else(|| WITH_SYSTEM_FONTS.with_face_data(id, copy))
}
