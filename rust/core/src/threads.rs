//! Sharing the work of one call among threads.
//!
//! Workers only speculate. The calling thread takes their results in order, and at the first one that it
//! cannot use, it goes on alone from there. So output and diagnostics never depend on the number of threads.
//!
//! Threads last for one call, so there is no pool for a `fork` to break. They never run the host: what they
//! need of it is passed to the calling thread, which may hold locks that the host takes.

use std::cell::OnceCell;
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;

use crate::limits::MAX_THREADS;
use crate::schema::Registry;
use crate::{Context, Diagnostic, Error, Result};

/// The calling thread has a share of every job, so more workers than this would only wait for it.
const MOST_BY_DEFAULT: usize = 8;
/// Desks beyond one a worker, so that none waits while the calling thread takes a result.
const SPARE_DESKS: usize = 2;
/// How long the calling thread waits before it lets the host interrupt.
const PATIENCE: Duration = Duration::from_millis(50);

enum Event {
    /// The desk with this index has its result.
    Done(usize),
    /// Something for the calling thread to run. An error from it ends all the work.
    Request(Box<dyn FnOnce() -> Result + Send>),
}

thread_local! {
    /// On a worker, the way to the calling thread.
    static CALLER: OnceCell<Sender<Event>> = const { OnceCell::new() };
}

impl Context {
    /// How many threads a large job may use.
    pub fn thread_count(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get).min(MOST_BY_DEFAULT);
        if is_worker() { 1 } else { self.threads.map_or_else(cores, NonZero::get).min(MAX_THREADS) }
    }
}

pub(crate) fn is_worker() -> bool {
    CALLER.with(|caller| caller.get().is_some())
}

fn abandoned() -> Error {
    Diagnostic::unplaced("this work is no longer wanted")
}

/// Runs `ask` on the thread that made the call, which may be this one.
pub(crate) fn on_calling_thread<T: Send + 'static>(
    ask: impl Fn() -> Result<T> + Send + 'static,
) -> Result<T> {
    let Some(caller) = CALLER.with(|caller| caller.get().cloned()) else { return ask() };
    let (reply, answer) = channel();
    let request = move || {
        match ask() {
            // A worker's errors are dropped, since the calling thread will meet them again. One that does
            // not come again, such as a Ctrl-C, must not be.
            Err(error) if error.cause.is_some() && ask().is_ok() => return Err(error),
            outcome => _ = reply.send(outcome),
        }
        Ok(())
    };
    caller.send(Event::Request(Box::new(request))).map_err(|_| abandoned())?;
    answer.recv().map_err(|_| abandoned())?
}

/// Runs two jobs at once, if the system gives a thread. `aside` must not need the host.
pub(crate) fn both<A: Send, B>(aside: impl Fn() -> A + Sync, here: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let (spawned, here) = (builder().spawn_scoped(scope, &aside), here());
        let joined = spawned.map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
        (joined.unwrap_or_else(|_| aside()), here)
    })
}

fn builder() -> thread::Builder {
    thread::Builder::new().name("nvvmcore".into())
}

/// How many desks to give [`in_order`].
pub(crate) fn desks_for(threads: usize) -> usize {
    threads + SPARE_DESKS
}

/// A desk, and the result of its job once that is done.
type Slot<D, R> = Mutex<(D, Option<thread::Result<R>>)>;

/// Has workers run `work` on each job, and gives the results to `take` in order, until that says no.
///
/// A job has a desk to itself from its start until it has been taken. Desks hold what is worth keeping from
/// one job to the next, and their number bounds how far the workers get ahead. If the system gives no
/// thread, nothing is taken.
pub(crate) fn in_order<D: Send, J: Send, R: Send>(
    registry: &Registry,
    desks: Vec<D>,
    mut jobs: impl Iterator<Item = J>,
    work: impl Fn(&mut D, J) -> R + Sync,
    mut take: impl FnMut(&mut D, R) -> Result<bool>,
) -> Result {
    let slots: Vec<Slot<D, R>> = desks.into_iter().map(|desk| Mutex::new((desk, None))).collect();
    let (assign, queue) = channel::<(usize, J)>();
    let queue = Mutex::new(queue);
    let worker = |caller: Sender<Event>| {
        CALLER.with(|cell| _ = cell.set(caller.clone()));
        while let Ok((index, job)) = { queue.lock().recv() } {
            let mut slot = slots[index].lock();
            slot.1 = Some(catch_unwind(AssertUnwindSafe(|| work(&mut slot.0, job))));
            drop(slot);
            if caller.send(Event::Done(index)).is_err() {
                break;
            }
        }
    };
    thread::scope(|scope| {
        // Both channels close however this ends, and that stops the workers.
        let (assign, (caller, events)) = (assign, channel());
        let spawn = |_| {
            let caller = caller.clone();
            builder().spawn_scoped(scope, || worker(caller)).ok()
        };
        if (SPARE_DESKS..slots.len()).map_while(spawn).count() == 0 {
            return Ok(());
        }
        let mut start = |index: usize| jobs.next().is_some_and(|job| assign.send((index, job)).is_ok());
        let mut started = (0..slots.len()).take_while(|&index| start(index)).count();
        let (mut done, mut taken) = (vec![false; slots.len()], 0);
        while taken < started {
            let index = taken % slots.len();
            wait_for(index, &mut done, &events, registry)?;
            let mut slot = slots[index].lock();
            let Some(result) = slot.1.take() else { break };
            if !take(&mut slot.0, result.unwrap_or_else(|panic| resume_unwind(panic)))? {
                break;
            }
            drop(slot);
            started += usize::from(started == taken + slots.len() && start(index));
            taken += 1;
        }
        Ok(())
    })
}

/// Serves the workers until the desk at `index` is done.
fn wait_for(index: usize, done: &mut [bool], events: &Receiver<Event>, registry: &Registry) -> Result {
    while !done[index] {
        match events.recv_timeout(PATIENCE) {
            Ok(Event::Done(other)) => done[other] = true,
            Ok(Event::Request(request)) => request()?,
            Err(_) => registry.poll()?,
        }
    }
    done[index] = false;
    Ok(())
}
