//! The audio device, on a thread of its own: however slow or absent it is, no frame waits for it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::sound::{Clip, Cue, Mixer, Source, synth};

/// An open device keeps the processor awake, so it is closed after this long without a sound.
const IDLE: Duration = Duration::from_secs(90);

enum Order {
    Play(Cue, Option<Clip>),
    Hush,
}

pub struct Speaker {
    orders: SyncSender<Order>,
    is_missing: Arc<AtomicBool>,
}

impl Speaker {
    pub fn start() -> Speaker {
        let (orders, taken) = mpsc::sync_channel(32);
        let is_missing = Arc::<AtomicBool>::default();
        let verdict = is_missing.clone();
        if std::thread::Builder::new().spawn(move || serve(&taken, &verdict)).is_err() {
            is_missing.store(true, Ordering::Relaxed);
        }
        Speaker { orders, is_missing }
    }

    /// `file` is the clip of a [`Source::File`].
    pub fn play(&self, cue: Cue, file: Option<Clip>) {
        _ = self.orders.try_send(Order::Play(cue, file));
    }

    pub fn hush(&self) {
        _ = self.orders.try_send(Order::Hush);
    }

    pub fn is_missing(&self) -> bool {
        self.is_missing.load(Ordering::Relaxed)
    }
}

fn serve(orders: &Receiver<Order>, is_missing: &AtomicBool) {
    #[cfg(target_os = "linux")]
    let _alsa = quiet_alsa();
    let shared = Arc::new(Mutex::new(Mixer::default()));
    let mixer = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let connect = || {
        let device = open(shared.clone()).ok();
        is_missing.store(device.is_none(), Ordering::Relaxed);
        device
    };
    let mut device = connect();
    let mut has_looked = true;
    loop {
        match orders.recv_timeout(IDLE) {
            Ok(Order::Play(cue, file)) => {
                // A missing device is looked for again only after a quiet spell, since looking is slow.
                if !std::mem::replace(&mut has_looked, true) {
                    device = connect();
                }
                let clip = match cue.source {
                    _ if device.is_none() => None,
                    Source::Effect(name) => Some(synth::effect(name)),
                    Source::Tone { hertz, seconds } => Some(synth::tone(hertz, seconds)),
                    Source::File(_) | Source::Speech(_) | Source::Card(_) => file,
                };
                if let Some(clip) = clip {
                    mixer().start(clip, &cue);
                }
            }
            Ok(Order::Hush) => mixer().hush(),
            Err(RecvTimeoutError::Timeout) => (device, has_looked) = (None, false),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// With no sound card, ALSA prints a page of errors. It stays quiet for as long as its library is held.
#[cfg(target_os = "linux")]
fn quiet_alsa() -> Option<libloading::Library> {
    extern "C" fn ignore() {}
    // SAFETY: the device loads this same library. In C, a handler may leave its arguments unread.
    unsafe {
        let alsa = libloading::Library::new("libasound.so.2").ok()?;
        alsa.get::<unsafe extern "C" fn(extern "C" fn()) -> i32>(b"snd_lib_error_set_handler\0").ok()?(ignore);
        Some(alsa)
    }
}

fn open(mixer: Arc<Mutex<Mixer>>) -> maudio::MaResult<Device<f32>> {
    // Named, since the default list ends with one that always works and plays nothing.
    let backends = [Backend::Wasapi, Backend::DSound, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa];
    let mut device = DeviceBuilder::playback()
        .f32()
        .backends(&backends)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out| mixer.lock().unwrap_or_else(PoisonError::into_inner).fill(out))?;
    device.device_start()?;
    Ok(device)
}
