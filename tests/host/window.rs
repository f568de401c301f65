//! The real window, under Xvfb, driven by xdotool. What it shows is compared with what `marelle shot` draws.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use image::RgbImage;

use crate::support::{Desk, count_of, project};

const ACCENT: [u8; 3] = [0xff, 0xb6, 0x27];
const BANNER: [u8; 3] = [0xfd, 0xe4, 0xdd];

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Screen<'a> {
    desk: &'a Desk,
    display: String,
    marelle: Option<Running>,
    _server: Running,
}

impl<'a> Screen<'a> {
    /// None, with a note, where the tools are missing.
    fn open(desk: &'a Desk) -> Option<Screen<'a>> {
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

    fn play(&mut self, arguments: &str) {
        self.marelle = None;
        let mut command = self.desk.command(&arguments.split(' ').collect::<Vec<_>>());
        self.marelle = Some(Running(command.env("DISPLAY", &self.display).stderr(Stdio::null()).spawn().unwrap()));
    }

    fn xdotool(&self, arguments: &str) {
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
    fn picture(&self) -> RgbImage {
        let file = std::fs::read(self.desk.path("Xvfb_screen0")).unwrap();
        let pixels = file[file.len() - 1280 * 720 * 4..].chunks(4).flat_map(|pixel| [pixel[2], pixel[1], pixel[0]]);
        RgbImage::from_raw(1280, 720, pixels.collect()).unwrap()
    }

    #[track_caller]
    fn until(&self, what: &str, holds: impl Fn(&RgbImage) -> bool) {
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
    fn shows(&self, shot: &str) {
        let expected = self.desk.shot(shot);
        // An edge that crosses two patches of the window may be smoothed a little differently.
        let differs = |(a, b): &(&u8, &u8)| a.abs_diff(**b) > 100;
        self.until(shot, |seen| seen.iter().zip(expected.iter()).filter(differs).count() < 20);
    }

    /// Clicks, then moves the pointer off.
    fn click(&self, x: u32, y: u32) {
        self.xdotool(&format!("mousemove {x} {y} click 1 mousemove 2 2"));
    }

    /// The one accent button is the furthest right of its colour.
    fn click_main_button(&self) {
        let picture = self.picture();
        let (x, y, _) =
            picture.enumerate_pixels().filter(|(.., pixel)| pixel.0 == ACCENT).max_by_key(|(x, ..)| *x).unwrap();
        self.click(x - 8, y - 8);
    }

    fn shows_banner(&self) {
        self.until("a banner", |seen| seen.get_pixel(4, 4).0 == BANNER);
    }
}

#[test]
fn a_match_goes_on_while_its_board_is_edited_broken_and_mended() {
    let desk = Desk::new();
    let Some(mut screen) = Screen::open(&desk) else { return };
    let board = |answer: &str| {
        format!("title = \"Mots\"\n[[cards]]\nprompt = \"dog\"\npicture = \"a.png\"\nanswer = \"{answer}\"\n")
    };
    desk.write("class/b.toml", board("le chein")).write_picture("class/a.png", [200, 0, 200]);
    let mut presses = "class/b.toml --setup".to_owned();
    screen.play("class/b.toml --seed 1");
    screen.shows(&presses);
    for control in ["start", "roll", "go", "reveal"] {
        screen.click_main_button();
        presses += &format!(" --press {control}");
        screen.shows(&presses);
    }

    // Saved in place, by rename, and by deleting then creating.
    desk.write("class/b.toml", board("le chien"));
    screen.shows(&presses);
    std::fs::rename(desk.write("class/.new", board("un chien")).path("class/.new"), desk.path("class/b.toml")).unwrap();
    screen.shows(&presses);
    std::fs::remove_file(desk.path("class/b.toml")).unwrap();
    screen.shows_banner();
    desk.write("class/b.toml", board("le toutou"));
    screen.shows(&presses);
    desk.write_picture("class/a.png", [0, 200, 200]);
    screen.until("the new picture", |seen| count_of([0, 200, 200], seen) > 50_000);

    desk.write("class/b.toml", board("le chien").replace("\"dog\"", "\"dog"));
    screen.shows_banner();
    screen.xdotool("key Return");
    screen.until("the board under the banner", |seen| {
        seen.get_pixel(4, 4).0 == BANNER && count_of(ACCENT, seen) > 15_000
    });
    desk.write("class/b.toml", board("le chien"));
    screen.shows(&format!("{presses} --press right"));
    screen.click_main_button();
    screen.shows(&format!("{presses} --press right --press roll"));
}

#[test]
fn a_game_and_its_theme_reload_and_a_runaway_leaves_the_window_alive() {
    let desk = Desk::new();
    let Some(mut screen) = Screen::open(&desk) else { return };
    let original = |file: &str| std::fs::read_to_string(project(&format!("tests/games/pig/{file}"))).unwrap();
    let main = original("main.lua");
    desk.write("pig/game.toml", "api = ").write("pig/main.lua", &main);
    screen.play("pig --players 2 --seed 1");
    screen.until("the problems", |seen| count_of(BANNER, seen) > 50_000);
    desk.write("pig/game.toml", original("game.toml"));
    screen.shows("pig");
    screen.click(500, 600);
    screen.shows("pig --press roll");

    desk.write(
        "pig/main.lua",
        main.replace("Lancer", "Encore")
            .replace("state.die = dice.roll()", "while state.die do end state.die = dice.roll()"),
    );
    screen.shows("pig --press roll");
    screen.click(500, 600);
    screen.shows_banner();
    desk.write("pig/main.lua", &main).write("home/themes/default.toml", "[colors]\nbackground = '#202060'");
    screen.shows("pig --press roll");
    screen.xdotool("key space");
    screen.shows("pig --press roll --press roll");
}

#[test]
fn an_answer_is_typed_on_a_french_keyboard_with_its_dead_key() {
    let desk = Desk::new();
    let Some(mut screen) = Screen::open(&desk) else { return };
    assert!(Command::new("setxkbmap").arg("fr").env("DISPLAY", &screen.display).status().unwrap().success());
    desk.write("b.toml", "[options]\nanswering = 'typed'\n[[cards]]\nprompt = 'x'\nanswer = 'éê'");
    screen.play("b.toml --players 2 --seed 1");
    let mut presses = "b.toml".to_owned();
    // By key code: é, then ^ and e, then a stray letter and Backspace.
    for (keys, controls) in [
        ("Next", "roll"),
        ("Return", "go"),
        ("11 34 26 27 BackSpace", "é ê"),
        ("Return", "submit"),
        ("ctrl+z", "host-undo"),
    ] {
        screen.shows(&presses);
        screen.xdotool(&format!("key {keys}"));
        presses.extend(controls.split(' ').map(|control| format!(" --press {control}")));
    }
    screen.shows(&presses);
}
