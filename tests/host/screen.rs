//! The real window, under Xvfb, driven by xdotool. What it shows is compared with what `marelle shot` draws.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use image::RgbImage;

use crate::support::Desk;

pub const ACCENT: [u8; 3] = [0xff, 0xb6, 0x27];
pub const BANNER: [u8; 3] = [0xfd, 0xe4, 0xdd];

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Screen<'a> {
    desk: &'a Desk,
    pub display: String,
    marelle: Option<Running>,
    _server: Running,
}

impl<'a> Screen<'a> {
    /// None, with a note, where the tools are missing.
    pub fn open(desk: &'a Desk) -> Option<Screen<'a>> {
        if ["Xvfb", "xdotool"].iter().any(|tool| Command::new(tool).arg("-help").output().is_err()) {
            assert!(std::env::var_os("MARELLE_REQUIRE_WINDOW").is_none(), "Xvfb and xdotool are required");
            // Straight to the terminal, since the harness hides what a passing test prints.
            _ = writeln!(std::io::stderr(), "SKIPPED: a real-window test needs Xvfb and xdotool");
            return None;
        }
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-nocursor", "-noreset", "-screen", "0", "1280x720x24", "-fbdir"])
            .arg(desk.path(""));
        let mut server = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Some(Screen { desk, display: format!(":{number}"), marelle: None, _server: server })
    }

    /// Kills the one that was running, with no warning.
    pub fn play(&mut self, arguments: &str) {
        self.marelle = None;
        let mut command = self.desk.command(&arguments.split(' ').collect::<Vec<_>>());
        self.marelle = Some(Running(
            command.env("DISPLAY", &self.display).env("MARELLE_PANIC_ON", "$").stderr(Stdio::null()).spawn().unwrap(),
        ));
    }

    pub fn xdotool(&self, arguments: &str) {
        assert!(
            Command::new("xdotool")
                .args(arguments.split(' '))
                .env("DISPLAY", &self.display)
                .status()
                .unwrap()
                .success()
        );
    }

    /// The server's frame buffer ends with its pixels, as blue, green, red and a spare byte.
    pub fn picture(&self) -> RgbImage {
        let file = std::fs::read(self.desk.path("Xvfb_screen0")).unwrap();
        let pixels = file[file.len() - 1280 * 720 * 4..].chunks(4).flat_map(|pixel| [pixel[2], pixel[1], pixel[0]]);
        RgbImage::from_raw(1280, 720, pixels.collect()).unwrap()
    }

    #[track_caller]
    pub fn until(&self, what: &str, holds: impl Fn(&RgbImage) -> bool) {
        let began = Instant::now();
        while !holds(&self.picture()) {
            if began.elapsed() > Duration::from_secs(60) {
                let kept = format!("{}/window.png", env!("CARGO_TARGET_TMPDIR"));
                self.picture().save(&kept).unwrap();
                panic!("the window never showed {what}; see {kept}");
            }
            std::thread::sleep(Duration::from_millis(40));
        }
    }

    #[track_caller]
    pub fn shows(&self, shot: &str) {
        let expected = self.desk.shot(shot);
        self.until(shot, |seen| *seen == expected);
    }

    /// Clicks, then moves the pointer off.
    pub fn click(&self, x: u32, y: u32) {
        self.xdotool(&format!("mousemove {x} {y} click 1 mousemove 2 2"));
    }

    /// The one accent button is the furthest right of its colour.
    pub fn click_main_button(&self) {
        let picture = self.picture();
        let (x, y, _) =
            picture.enumerate_pixels().filter(|(.., pixel)| pixel.0 == ACCENT).max_by_key(|(x, ..)| *x).unwrap();
        self.click(x - 8, y - 8);
    }

    pub fn shows_banner(&self) {
        self.until("a banner", |seen| seen.get_pixel(4, 4).0 == BANNER);
    }
}
