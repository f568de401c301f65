//! The fonts: Andika, which is embedded, and the system's, which are scanned only when Andika lacks a letter.

use std::sync::{Arc, LazyLock};

use cosmic_text::fontdb::{Database, Source};

pub const FAMILY: &str = "Andika";

pub static EMBEDDED: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_font_source(Source::Binary(Arc::new(&include_bytes!("../../assets/fonts/Andika-Regular.ttf")[..])));
    fonts.load_font_source(Source::Binary(Arc::new(&include_bytes!("../../assets/fonts/Andika-Bold.ttf")[..])));
    // What a teacher's SVG falls back on.
    fonts.set_serif_family(FAMILY);
    Arc::new(fonts)
});

pub static WITH_THE_SYSTEMS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::clone(&EMBEDDED);
    fonts.load_system_fonts();
    fonts
});
