//! Work that no frame should wait for: a job with one result, or a queue of orders.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::i18n::{Phrase, phrase};

pub trait Workers: Send + Sync {
    /// Where there are no threads, it may do the work at once.
    fn run(&self, work: Box<dyn FnOnce() + Send>) -> io::Result<()>;
}

pub struct Job<T>(Option<Receiver<T>>);

impl<T> Default for Job<T> {
    fn default() -> Job<T> {
        Job(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(workers: &dyn Workers, work: impl FnOnce() -> T + Send + 'static) -> Result<Job<T>, Phrase> {
        let (sender, result) = mpsc::channel();
        workers.run(Box::new(move || _ = sender.send(work()))).map_err(|error| phrase!("job-cannot-start", error))?;
        Ok(Job(Some(result)))
    }

    /// Until its result has been taken.
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// Its result, once.
    pub fn finished(&mut self) -> Option<T> {
        self.wait(Duration::ZERO)
    }

    pub fn wait(&mut self, longest: Duration) -> Option<T> {
        let result = self.0.as_ref()?.recv_timeout(longest);
        if !matches!(result, Err(RecvTimeoutError::Timeout)) {
            self.0 = None;
        }
        result.ok()
    }
}

/// What a [`Queue`] hands its orders to.
pub trait Server: Send + 'static {
    type Order: Send;

    fn serve(&mut self, orders: Vec<Self::Order>) -> Result<(), Phrase>;
}

/// Orders are served in turn, and all of them before the queue is dropped.
pub struct Queue<S: Server> {
    shared: Arc<Shared<S>>,
    workers: Arc<dyn Workers>,
    last_job: Job<()>,
}

struct Shared<S: Server> {
    server: Mutex<Option<S>>,
    inbox: Mutex<Inbox<S::Order>>,
}

struct Inbox<O> {
    orders: Vec<O>,
    /// A job is on its way to take them.
    is_expected: bool,
    failure: Option<Phrase>,
}

pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<S: Server> Shared<S> {
    fn serve(&self) {
        let mut server = locked(&self.server);
        let mut inbox = locked(&self.inbox);
        inbox.is_expected = false;
        let orders = std::mem::take(&mut inbox.orders);
        drop(inbox);
        if let Some(server) = server.as_mut().filter(|_| !orders.is_empty()) {
            let result = server.serve(orders);
            locked(&self.inbox).failure = result.err();
        }
    }
}

impl<S: Server> Queue<S> {
    pub fn new(workers: Arc<dyn Workers>, server: S) -> Queue<S> {
        let inbox = Mutex::new(Inbox { orders: Vec::new(), is_expected: false, failure: None });
        let shared = Arc::new(Shared { server: Mutex::new(Some(server)), inbox });
        Queue { shared, workers, last_job: Job::default() }
    }

    /// It goes with the next one that is sent.
    pub fn defer(&self, order: S::Order) {
        locked(&self.shared.inbox).orders.push(order);
    }

    pub fn send(&mut self, order: S::Order) {
        self.defer(order);
        if std::mem::replace(&mut locked(&self.shared.inbox).is_expected, true) {
            return;
        }
        let shared = self.shared.clone();
        match Job::start(&*self.workers, move || shared.serve()) {
            Ok(job) => self.last_job = job,
            Err(failure) => {
                let mut inbox = locked(&self.shared.inbox);
                inbox.is_expected = false;
                inbox.failure = Some(failure);
            }
        }
    }

    /// Returns whether all that was sent has been served.
    pub fn wait(&mut self, longest: Duration) -> bool {
        self.last_job.wait(longest);
        !self.last_job.is_running()
    }

    /// Serves what is left, on this thread.
    pub fn finish(&self) {
        self.shared.serve();
    }

    /// Why the last orders failed, if they did.
    pub fn failure(&self) -> Option<Phrase> {
        locked(&self.shared.inbox).failure.clone()
    }
}

impl<S: Server> Drop for Queue<S> {
    fn drop(&mut self) {
        self.finish();
        // Now, so that its files are closed even if a job is still on its way out.
        locked(&self.shared.server).take();
    }
}
