//! Work that no frame should wait for.

use std::thread::JoinHandle;

pub struct Job<T>(Option<JoinHandle<T>>);

impl<T> Default for Job<T> {
    fn default() -> Job<T> {
        Job(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        // As much stack as the main thread, since the work may run a game's Lua.
        Job(std::thread::Builder::new().stack_size(8 << 20).spawn(work).ok())
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub fn wait(&mut self) -> Option<T> {
        self.0.take()?.join().ok()
    }

    /// Its result, once.
    pub fn finished(&mut self) -> Option<T> {
        self.0.take_if(|thread| thread.is_finished())?.join().ok()
    }
}
