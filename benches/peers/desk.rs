//! A scratch folder and a virtual screen. Every program is measured from outside: by its pixels, and through /proc.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub const TABLE: [u8; 3] = [0x16, 0x45, 0x4f];

pub fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

pub fn pause(seconds: f64) {
    std::thread::sleep(Duration::from_secs_f64(seconds));
}

/// It is killed when dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

impl Running {
    pub fn resident_mb(&self) -> f64 {
        self.memory_mb("VmRSS:")
    }

    pub fn peak_mb(&self) -> f64 {
        self.memory_mb("VmHWM:")
    }

    /// Without the pages of its files, which the system takes back as it likes, and which could so hide a leak.
    pub fn own_mb(&self) -> f64 {
        self.memory_mb("RssAnon:")
    }

    fn memory_mb(&self, field: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).expect("it has stopped");
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
    }

    pub fn window_thread_ms(&self) -> f64 {
        let times = std::fs::read_to_string(format!("/proc/{0}/task/{0}/schedstat", self.0.id())).unwrap();
        times.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e6
    }

    /// Of all its threads.
    pub fn processor_ms(&self) -> f64 {
        let (mut clock, mut time) = (0, libc::timespec { tv_sec: 0, tv_nsec: 0 });
        // SAFETY: both write only to the variable that they are given.
        unsafe {
            assert_eq!(libc::clock_getcpuclockid(self.0.id() as i32, &raw mut clock), 0);
            libc::clock_gettime(clock, &raw mut time);
        }
        time.tv_sec as f64 * 1e3 + time.tv_nsec as f64 / 1e6
    }
}

pub struct Desk {
    folder: tempfile::TempDir,
    display: String,
    pub size: (usize, usize),
    frame_buffer: File,
    pub server: Running,
}

impl Desk {
    /// Its screen is `zoom` times 1280 by 720.
    pub fn open(zoom: f64) -> Desk {
        let size = ((1280.0 * zoom) as usize, (720.0 * zoom) as usize);
        let (folder, mut xvfb) = (tempfile::tempdir().unwrap(), Command::new("Xvfb"));
        xvfb.args([
            "-displayfd",
            "1",
            "-nocursor",
            "-noreset",
            "-screen",
            "0",
            &format!("{}x{}x24", size.0, size.1),
            "-fbdir",
        ])
        .arg(folder.path());
        let mut server = Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is needed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let frame_buffer = File::open(folder.path().join("Xvfb_screen0")).unwrap();
        Desk { folder, size, display: format!(":{number}"), frame_buffer, server }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn copy(&self, from: &str, to: &str) {
        self.write(to, std::fs::read(source(from)).unwrap());
    }

    pub fn empty_the_home(&self) {
        _ = std::fs::remove_dir_all(self.path("home"));
    }

    /// The line's first word is the program.
    pub fn command(&self, line: &str) -> Command {
        let (program, arguments) = line.split_once(' ').unwrap();
        let mut command = Command::new(if program == "marelle" { env!("CARGO_BIN_EXE_marelle") } else { program });
        command.args(arguments.split(' ')).current_dir(self.path("")).stdout(Stdio::null()).stderr(Stdio::null());
        command
            .env("DISPLAY", &self.display)
            .env("SCREEN_HEIGHT", self.size.1.to_string())
            .env("MARELLE_HOME", self.path("home"))
            .env("XDG_DATA_HOME", self.path("data"));
        command
    }

    pub fn run(&self, line: &str) {
        assert!(self.command(line).status().unwrap().success(), "{line}");
    }

    /// Its milliseconds, and its peak of memory in MB.
    pub fn cost(&self, line: &str) -> [f64; 2] {
        let (began, id, mut status) = (Instant::now(), self.command(line).spawn().map(|child| child.id()).unwrap(), 0);
        // SAFETY: a `rusage` is plain numbers, and this child is ours to wait for.
        let usage = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            libc::wait4(id as i32, &raw mut status, 0, &raw mut usage);
            usage
        };
        assert_eq!(status, 0, "{line}");
        [milliseconds(began), usage.ru_maxrss as f64 / 1024.0]
    }

    /// With the milliseconds until its first frame is on the screen.
    pub fn launch(&self, line: &str) -> (Running, f64) {
        let is_blank = || self.pixel(2, 700.min(self.size.1 - 2)) == [0; 3];
        self.until("a blank screen", is_blank);
        let (began, running) = (Instant::now(), Running(self.command(line).spawn().expect(line)));
        self.until(line, || !is_blank());
        (running, milliseconds(began))
    }

    pub fn until(&self, what: &str, holds: impl Fn() -> bool) {
        let began = Instant::now();
        while !holds() {
            assert!(began.elapsed().as_secs() < 60, "never saw {what}");
            pause(0.001);
        }
    }

    /// The frame buffer ends with its pixels, as blue, green, red and a spare byte.
    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        let (mut bytes, end) = ([0; 4], self.frame_buffer.metadata().unwrap().len());
        self.frame_buffer.read_exact_at(&mut bytes, end - (4 * (self.size.0 * (self.size.1 - y) - x)) as u64).unwrap();
        [bytes[2], bytes[1], bytes[0]]
    }

    /// A board of words that make no sense, all different.
    pub fn write_board(&self, name: &str, options: &str, cards: usize) {
        let card = |number| format!("[[cards]]\nprompt = \"word {number}\"\nanswer = \"le mot {number}\"\n");
        self.write(
            name,
            format!(
                "title = \"Les mots\"\n[options]\npreset = \"simple\"\nscenery = \"plain\"\n{options}\n{}",
                (1..=cards).map(card).collect::<String>()
            ),
        );
    }
}
