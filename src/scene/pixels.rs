//! A photo's pixels. A small copy may stand for them until they are needed, as on a board's squares.

use std::sync::LazyLock;

use image::RgbaImage;

type Reading = Box<dyn FnOnce() -> RgbaImage + Send>;

/// The alpha is premultiplied, so that the image scales without fringes.
pub struct Pixels {
    pub size: (u32, u32),
    small: Option<RgbaImage>,
    whole: LazyLock<RgbaImage, Reading>,
}

impl From<RgbaImage> for Pixels {
    fn from(image: RgbaImage) -> Pixels {
        Pixels { size: image.dimensions(), small: None, whole: LazyLock::new(Box::new(|| image)) }
    }
}

impl Pixels {
    /// `read` must give an image of that size.
    pub fn on_demand(size: (u32, u32), small: RgbaImage, read: impl FnOnce() -> RgbaImage + Send + 'static) -> Pixels {
        Pixels { size, small: Some(small), whole: LazyLock::new(Box::new(read)) }
    }

    pub fn whole(&self) -> &RgbaImage {
        &self.whole
    }

    /// Returns the smallest copy that can be shown at this size without being enlarged.
    pub fn enough_for(&self, width: u32, height: u32) -> &RgbaImage {
        let small = self.small.as_ref().filter(|small| small.width() >= width && small.height() >= height);
        small.unwrap_or_else(|| self.whole())
    }
}
