//! State that is worked on in the background, one message at a time.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use super::{Host, lock};

type Message<S> = Box<dyn FnOnce(&mut S) + Send>;

/// Like a thread with an inbox, but it holds no thread while the inbox is empty. Clones share it.
pub struct Worker<S>(Arc<Shared<S>>);

/// A way to reach a worker that does not keep it alive, such as from its own state.
pub struct WeakWorker<S>(Weak<Shared<S>>);

struct Shared<S> {
    host: Arc<dyn Host>,
    state: Mutex<S>,
    inbox: Mutex<Inbox<S>>,
}

struct Inbox<S> {
    messages: VecDeque<Message<S>>,
    /// The host has been asked to empty it.
    is_served: bool,
}

impl<S: Send + 'static> Worker<S> {
    pub fn new(host: &Arc<dyn Host>, state: S) -> Self {
        Self::new_cyclic(host, |_| state)
    }

    /// For a state that posts to itself.
    pub fn new_cyclic(host: &Arc<dyn Host>, state: impl FnOnce(WeakWorker<S>) -> S) -> Self {
        Self(Arc::new_cyclic(|weak| Shared {
            host: host.clone(),
            state: Mutex::new(state(WeakWorker(weak.clone()))),
            inbox: Mutex::new(Inbox { messages: VecDeque::new(), is_served: false }),
        }))
    }

    /// Messages run in the order of posting, even if the worker is dropped meanwhile.
    pub fn post(&self, message: impl FnOnce(&mut S) + Send + 'static) {
        let mut inbox = lock(&self.0.inbox);
        inbox.messages.push_back(Box::new(message));
        if !std::mem::replace(&mut inbox.is_served, true) {
            let worker = self.clone();
            self.0.host.spawn(Box::new(move || worker.flush()));
        }
    }

    /// Posts later, if the worker is still there.
    pub fn post_after(&self, delay: Duration, message: impl FnOnce(&mut S) + Send + 'static) {
        let weak = self.downgrade();
        let post = move || {
            if let Some(worker) = weak.upgrade() {
                worker.post(message);
            }
        };
        self.0.host.spawn_after(delay, Box::new(post));
    }

    /// Returns when the inbox is empty, running here whatever has not begun. A message must not
    /// call it.
    pub fn flush(&self) {
        let mut state = lock(&self.0.state);
        while let Some(message) = self.next_message() {
            // A panic has been printed, and must not strand the messages behind it.
            drop(panic::catch_unwind(AssertUnwindSafe(|| message(&mut state))));
        }
    }

    fn next_message(&self) -> Option<Message<S>> {
        let mut inbox = lock(&self.0.inbox);
        let message = inbox.messages.pop_front();
        inbox.is_served = message.is_some();
        message
    }

    pub fn downgrade(&self) -> WeakWorker<S> {
        WeakWorker(Arc::downgrade(&self.0))
    }
}

impl<S> WeakWorker<S> {
    pub fn upgrade(&self) -> Option<Worker<S>> {
        self.0.upgrade().map(Worker)
    }
}

impl<S> Clone for Worker<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<S> Clone for WeakWorker<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{self, Sender};

    use super::*;
    use crate::host::{Fake, native};

    fn say(number: u32) -> impl FnOnce(&mut Sender<u32>) {
        move |out| out.send(number).unwrap()
    }

    #[test]
    fn messages_keep_their_order_across_threads_and_panics() {
        let (out, heard) = mpsc::channel();
        let worker = Worker::new(&native(), out);
        worker.post(|_| panic!("on purpose"));
        (0..1000).for_each(|number| worker.post(say(number)));
        drop(worker);
        assert!(heard.iter().eq(0..1000));
    }

    #[test]
    fn a_worker_needs_no_second_thread() {
        let (fake, (out, heard)) = (Fake::new(), mpsc::channel());
        let worker = Worker::new(&(fake.clone() as Arc<dyn Host>), out);
        let news = || heard.try_iter().collect::<Vec<u32>>();
        let second = Duration::from_secs(1);
        worker.post_after(3 * second, say(4));
        worker.post_after(second, say(3));
        worker.post(say(1));
        assert_eq!(news(), [0; 0]);
        fake.run_pending();
        assert_eq!(news(), [1]);
        worker.post(say(2));
        worker.flush();
        assert_eq!(news(), [2]);
        fake.advance(2 * second);
        assert_eq!(news(), [3]);
        drop(worker);
        fake.advance(2 * second);
        assert_eq!(news(), [0; 0]);
    }
}
