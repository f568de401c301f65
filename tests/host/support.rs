//! A scratch folder with an empty home, to run `marelle` in.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub fn project(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

pub struct Desk(TempDir);

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("not JSON: {}{}", self.stdout, self.stderr))
    }

    /// Each as `file:line: severity: message`.
    pub fn problems(&self) -> Vec<String> {
        let text = |problem: &Value, key: &str| problem[key].as_str().unwrap().replace('\\', "/");
        let line =
            |p: &Value| format!("{}:{}: {}: {}", text(p, "file"), p["line"], text(p, "severity"), text(p, "message"));
        self.json()["problems"].as_array().unwrap().iter().map(line).collect()
    }
}

impl Desk {
    pub fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Desk {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn write_picture(&self, name: &str, color: [u8; 3]) {
        self.write(name, "");
        image::RgbImage::from_pixel(40, 30, image::Rgb(color)).save(self.path(name)).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_marelle"));
        command.args(arguments).current_dir(self.path("")).env("MARELLE_HOME", self.path("home"));
        command.env("LANGUAGE", "en_GB").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        finish(&mut self.command(arguments))
    }

    /// Runs a command line that has no spaces within its arguments.
    pub fn line(&self, line: &str) -> Ran {
        self.run(&line.split(' ').collect::<Vec<_>>())
    }

    /// The same, with at most 1 GB of data and 30 seconds of processor time, where the system has such caps.
    pub fn capped(&self, line: &str) -> Ran {
        let mut command = self.command(&line.split(' ').collect::<Vec<_>>());
        #[cfg(target_os = "linux")]
        // SAFETY: `setrlimit` is safe between fork and exec.
        unsafe {
            std::os::unix::process::CommandExt::pre_exec(&mut command, || {
                for (resource, most) in [(libc::RLIMIT_DATA, 1 << 30), (libc::RLIMIT_CPU, 30)] {
                    libc::setrlimit(resource, &libc::rlimit { rlim_cur: most, rlim_max: most });
                }
                Ok(())
            });
        }
        finish(command.env("RAYON_NUM_THREADS", "2"))
    }

    pub fn shot(&self, arguments: &str) -> image::RgbImage {
        let ran = self.line(&format!("shot {arguments} -o shots.png"));
        assert_eq!(ran.status, 0, "{}", ran.stderr);
        image::open(self.path("shots.png")).unwrap().into_rgb8()
    }
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran {
        status: output.status.code().expect("killed by a signal"),
        stdout: text(&output.stdout),
        stderr: text(&output.stderr),
    }
}

pub fn count_of(color: [u8; 3], picture: &image::RgbImage) -> usize {
    picture.pixels().filter(|pixel| pixel.0 == color).count()
}

#[track_caller]
pub fn assert_each_starts_with(found: &[String], expected: &[&str]) {
    let agree =
        found.len() == expected.len() && found.iter().zip(expected).all(|(found, start)| found.starts_with(start));
    assert!(agree, "expected {expected:#?}\nfound {found:#?}");
}

pub fn archive_of(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        archive.start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
