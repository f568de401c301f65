//! What a paste brings: the clipboard's text, or else its image.

use image::{ExtendedColorType, ImageFormat};
use tempfile::TempDir;

use crate::ui::Event;

/// Holds the last pasted image until a board has taken its copy.
#[derive(Default)]
pub struct PastedImages {
    folder: Option<TempDir>,
}

impl PastedImages {
    /// Text comes first, since a spreadsheet offers its copied cells as an image too.
    pub fn event(&mut self, text: Option<String>) -> Option<Event> {
        text.filter(|text| !text.is_empty()).map(Event::Paste).or_else(|| self.image())
    }

    fn image(&mut self) -> Option<Event> {
        let image = arboard::Clipboard::new().ok()?.get_image().ok()?;
        let file = self.folder.insert(TempDir::new().ok()?).path().join("image.png");
        let (width, height) = (image.width.try_into().ok()?, image.height.try_into().ok()?);
        image::save_buffer_with_format(&file, &image.bytes, width, height, ExtendedColorType::Rgba8, ImageFormat::Png)
            .ok()?;
        Some(Event::PastedPicture(file))
    }
}
