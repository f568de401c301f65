//! What a paste brings: the clipboard's files, or its text, or else its image.

use image::{ExtendedColorType, ImageFormat};
use tempfile::TempDir;

use crate::ui::Event;

/// Holds the last pasted image until a board has taken its copy.
#[derive(Default)]
pub struct PastedImages {
    folder: Option<TempDir>,
}

impl PastedImages {
    /// Finder also offers a copied file's name as text and its icon as an image, and a spreadsheet its cells as an image.
    pub fn event(&mut self, text: impl FnOnce() -> Option<String>) -> Option<Event> {
        let pasted_text = || {
            let plain = text().filter(|text| !text.is_empty())?;
            let table = if plain.contains(['\t', '\n']) { copied_table() } else { None };
            Some(Event::Paste(table.unwrap_or(plain)))
        };
        copied_files().or_else(pasted_text).or_else(|| self.image())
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

fn copied_table() -> Option<String> {
    super::pasted_table::as_markdown(&arboard::Clipboard::new().ok()?.get().html().ok()?)
}

/// A copied link is on such a list too, and is no file.
fn copied_files() -> Option<Event> {
    let mut files = arboard::Clipboard::new().ok()?.get().file_list().ok()?;
    files.retain(|file| file.is_absolute() && file.exists());
    (!files.is_empty()).then_some(Event::Files(files))
}
