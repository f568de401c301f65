//! Photos as they are once shrunk, so that a board opens again without decoding them. Any file here may be deleted.

use std::hash::{DefaultHasher, Hash, Hasher};

use image::RgbaImage;
use image::imageops::{self, FilterType};

use crate::platform::{Entry, Location};
use crate::scene::{Art, Picture, Pixels};

/// A smaller file is decoded about as fast as its pixels are read.
const LEAST_PHOTO_BYTES: u64 = 400_000;
const MOST_BYTES: u64 = 400 << 20;
/// A change to what a file holds, or to how photos are shrunk, takes the next number.
const EXTENSION: &str = "photo-2";
/// A board's square shows no more pixels a side than this, on a 1080p screen.
const SMALL_SIDE: u32 = 192;

/// One version of a photo has two files: a small copy, and a large one that is read only when it must show. Each holds
/// its pixels, then its width and height, those of the large copy, the picture's identity and a checksum, as eight
/// bytes each.
#[derive(Clone)]
pub struct CachedPhoto {
    small: Location,
    large: Location,
}

/// A copy's pixels come with the size of the large copy, and the picture's identity.
type Stored = (RgbaImage, (u32, u32), u64);

impl CachedPhoto {
    /// The photo is one of `count` pictures. Returns None if it is not worth caching, or its changes could go unseen.
    pub fn of(photo: &Location, count: usize, cache: &Location) -> Option<CachedPhoto> {
        let Entry::File { size: size @ LEAST_PHOTO_BYTES.., modified: Some(modified) } = photo.entry()? else {
            return None;
        };
        let mut hasher = DefaultHasher::new();
        (photo.absolute().path(), size, modified, Picture::kept_pixels_among(count).to_bits()).hash(&mut hasher);
        let file = |kind: &str| cache.join(&format!("{:016x}-{kind}.{EXTENSION}", hasher.finish()));
        Some(CachedPhoto { small: file("small"), large: file("large") })
    }

    pub fn exists(&self) -> bool {
        self.small.is_file() && self.large.is_file()
    }

    /// Should the large copy turn out to be damaged or gone, `decode` makes it again.
    pub fn read(&self, decode: impl FnOnce() -> Option<Picture> + Send + 'static) -> Option<Picture> {
        let (small, size, identity) = read(&self.small).filter(|_| self.exists())?;
        let (cached, last_resort) = (self.clone(), small.clone());
        let large = move || {
            let made_again = || {
                cached.write(&decode()?);
                read(&cached.large)
            };
            let found = read(&cached.large).or_else(made_again).filter(|(large, ..)| large.dimensions() == size);
            found.map_or_else(|| imageops::resize(&last_resort, size.0, size.1, FilterType::Triangle), |it| it.0)
        };
        Some(Picture::known_as(identity, Art::Raster(Pixels::on_demand(size, small, large))))
    }

    /// A full or read-only disk only makes the next opening slower.
    pub fn write(&self, picture: &Picture) {
        let Art::Raster(pixels) = &*picture.art else { return };
        let large = pixels.whole();
        let shrink = (f64::from(SMALL_SIDE) / f64::from(large.width().max(large.height()))).min(1.0);
        let [width, height] = [large.width(), large.height()].map(|side| (f64::from(side) * shrink).ceil() as u32);
        for (file, image) in [(&self.large, large), (&self.small, &imageops::thumbnail(large, width, height))] {
            let sides = [image.width(), image.height(), large.width(), large.height()].map(u64::from);
            let mut bytes = image.as_raw().clone();
            bytes.extend(sides.into_iter().chain([picture.identity]).flat_map(u64::to_le_bytes));
            bytes.extend(u64::from(crc32fast::hash(&bytes)).to_le_bytes());
            _ = file.put(&bytes);
        }
    }
}

fn read(file: &Location) -> Option<Stored> {
    let mut bytes = file.bytes(MOST_BYTES).ok()?;
    let checksum = pop_number(&mut bytes)?;
    if checksum != u64::from(crc32fast::hash(&bytes)) {
        return None;
    }
    let identity = pop_number(&mut bytes)?;
    let mut side = || pop_number(&mut bytes).filter(|side| *side > 0).map(|side| side as u32);
    let [large_height, large_width, height, width] = [side()?, side()?, side()?, side()?];
    Some((RgbaImage::from_raw(width, height, bytes)?, (large_width, large_height), identity))
}

fn pop_number(bytes: &mut Vec<u8>) -> Option<u64> {
    let number = u64::from_le_bytes(*bytes.last_chunk()?);
    bytes.truncate(bytes.len() - 8);
    Some(number)
}

pub fn trim(cache: &Location) {
    keep_the_newest(cache, MOST_BYTES);
}

fn keep_the_newest(cache: &Location, most_bytes: u64) {
    let dated = |file: Location| match file.entry()? {
        Entry::File { size, modified } if file.extension().starts_with("photo-") => Some((modified, size, file)),
        _ => None,
    };
    let mut files: Vec<_> = cache.children().into_iter().filter_map(dated).collect();
    files.sort_by_key(|(modified, ..)| std::cmp::Reverse(*modified));
    let mut total = 0;
    for (_, size, file) in files {
        total += size;
        if total > most_bytes {
            _ = file.remove();
        }
    }
}

#[cfg(all(test, feature = "desktop"))]
mod tests {
    use image::codecs::jpeg::JpegEncoder;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::content::{LoadResult, Reader, Target, Watcher, pack};
    use crate::frontends::desktop::platform_at;
    use crate::platform::Platform;

    fn noisy_photo(width: u32) -> Vec<u8> {
        let mut random = crate::words::Random::seed_from_u64(1);
        let image = image::RgbImage::from_fn(width, 500, |_, _| image::Rgb([random.random(), 9, random.random()]));
        let mut file = Vec::new();
        JpegEncoder::new_with_quality(&mut file, 100).encode_image(&image).unwrap();
        file
    }

    fn pixels_of(file: &Location, platform: &Platform) -> RgbaImage {
        let picture = Reader::new(platform).decode(std::slice::from_ref(file)).pop().unwrap().ok().unwrap();
        let Art::Raster(image) = &*picture.art else { panic!("a raster expected") };
        image.whole().clone()
    }

    #[test]
    fn a_photo_comes_from_the_cache_unless_either_has_changed() {
        let folder = tempfile::tempdir().unwrap();
        let platform = platform_at(folder.path().into());
        let (photo, cache) = (platform.home.join("a.jpg"), platform.cache.clone().unwrap());
        photo.put(&noisy_photo(600)).unwrap();
        let first = pixels_of(&photo, &platform);
        assert!(pixels_of(&photo, &platform) == first);

        let cached = CachedPhoto::of(&photo, 1, &cache).unwrap();
        for file in [&cached.small, &cached.large] {
            let sound = file.bytes(MOST_BYTES).unwrap();
            let mut flipped = sound.clone();
            flipped[1000] ^= 1;
            for damaged in [&flipped, &sound[..sound.len() / 2], &[], &[0; 32]] {
                file.put(damaged).unwrap();
                assert!(pixels_of(&photo, &platform) == first && file.holds(&sound));
            }
        }
        let picture = cached.read(|| None).unwrap();
        let Art::Raster(pixels) = &*picture.art else { panic!("a raster expected") };
        cached.large.remove().unwrap();
        assert_eq!([pixels.enough_for(90, 75).width(), pixels.enough_for(400, 333).width()], [192, 600]);
        cached.write(&Picture::known_as(1, Art::Raster(RgbaImage::new(3, 2).into())));
        assert_eq!(pixels_of(&photo, &platform).dimensions(), (3, 2));

        photo.put(&noisy_photo(640)).unwrap();
        assert_eq!(pixels_of(&photo, &platform).dimensions(), (640, 500));
        assert_eq!(cache.children().len(), 4);
        keep_the_newest(&cache, (640 * 500 + 192 * 150) * 4 + 100);
        assert_eq!(cache.children().len(), 2);
    }

    #[test]
    fn a_board_opens_before_its_photo_which_then_arrives_by_itself() {
        let folder = tempfile::tempdir().unwrap();
        let platform = platform_at(folder.path().into());
        let [photo, board] = ["a.jpg", "b.toml"].map(|name| platform.home.join(name));
        photo.put(&noisy_photo(600)).unwrap();
        board.put(b"title = 'T'\n[[cards]]\npicture = 'a.jpg'\nanswer = 'le bruit'").unwrap();
        let target = Target::of_board(board);
        let look =
            |loaded: LoadResult| loaded.game.map(|game| (game.awaits_photos, game.pictures["a.jpg"].art.size().x));
        let mut reader = Reader::in_a_hurry(&platform);
        let early = reader.load(&target);
        let for_paper = early.game.as_ref().unwrap().with_its_photos(&Platform { cache: None, ..platform.clone() });
        assert_eq!(for_paper.unwrap().pictures["a.jpg"].art.size().x, 600.0);
        assert_eq!(look(early), Some((true, 4.0)));
        let watched = target.clone();
        let mut watcher = Watcher::start(reader, move |reader| reader.load(&watched), |_| true).unwrap();
        assert_eq!(watcher.wait().and_then(look), Some((false, 600.0)));
        assert_eq!(look(Reader::in_a_hurry(&platform).load(&target)), Some((false, 600.0)));
    }

    #[test]
    fn a_pack_holds_a_lighter_photo_and_leaves_the_original_alone() {
        let folder = tempfile::tempdir().unwrap();
        let platform = platform_at(folder.path().into());
        let [photo, board, packed] = ["a.jpg", "b.toml", "b.marelle"].map(|name| platform.home.join(name));
        let original = noisy_photo(600);
        photo.put(&original).unwrap();
        board.put(b"title = 'T'\n[[cards]]\npicture = 'a.jpg'\nanswer = 'le bruit'").unwrap();
        let game = Target::of_board(board).load(&platform).game.unwrap();
        let bytes = pack::make(&game, &pack::contents(&game, &platform).unwrap(), &platform).unwrap();
        assert!(bytes.len() < original.len() / 2 && photo.holds(&original));
        packed.put(&bytes).unwrap();
        let opened = pack::open(&packed, &platform).unwrap().load(&platform).game.unwrap();
        assert_eq!(opened.pictures["a.jpg"].art.size().x, 600.0);
    }
}
