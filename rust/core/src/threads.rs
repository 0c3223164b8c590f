//! Sharing the work of one call among threads.
//!
//! Workers only speculate. The calling thread takes their results in order, and at the first one that it
//! cannot use, it goes on alone from there. So output and diagnostics never depend on the number of threads.
//!
//! Threads last for one call, so there is no pool for a `fork` to break. They never run the host: what they
//! need of it is passed to the calling thread, which may hold locks that the host takes.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::limits::MAX_THREADS;
use crate::schema::Registry;
use crate::{Context, Diagnostic, Error, Result};

/// The calling thread has a share of every job, so more workers than this would only wait for it.
const MOST_BY_DEFAULT: usize = 8;
/// How many jobs a worker may be ahead of the calling thread, so that none waits while a result is taken.
const LEAD: usize = 2;
/// How often the calling thread lets the host interrupt.
const PATIENCE: Duration = Duration::from_millis(50);

enum Event {
    /// A job has its result.
    Done,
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
            Err(error) if error.cause.is_some() && !ask().is_err_and(|again| again.cause.is_some()) => {
                return Err(error);
            }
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

/// Has a worker for each desk run `work` on the jobs, and gives the results to `take` in order. It ends at the
/// first job for which `work` gives nothing, and says how many came before that.
///
/// A desk holds what its worker keeps from one job to the next, and is not used again after a job has failed
/// on it. Jobs are started in order. If the system gives no thread, none is done.
pub(crate) fn in_order<D: Send, J: Send, R: Send>(
    registry: &Registry,
    desks: Vec<D>,
    jobs: impl Iterator<Item = J>,
    work: impl Fn(&mut D, J) -> Option<R> + Sync,
    mut take: impl FnMut(R) -> Result,
) -> Result<usize> {
    let (assign, queue) = channel::<(J, Sender<thread::Result<Option<R>>>)>();
    let queue = Mutex::new(queue);
    let worker = |mut desk: D, caller: Sender<Event>| {
        CALLER.with(|cell| _ = cell.set(caller.clone()));
        while let Ok((job, result)) = { queue.lock().recv() } {
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&mut desk, job)));
            let has_failed = !matches!(outcome, Ok(Some(_)));
            if result.send(outcome).is_err() | caller.send(Event::Done).is_err() | has_failed {
                break;
            }
        }
    };
    thread::scope(|scope| {
        // Both channels close however this ends, and that stops the workers.
        let (assign, (caller, events)) = (assign, channel());
        let spawn = |desk| {
            let caller = caller.clone();
            builder().spawn_scoped(scope, || worker(desk, caller)).ok()
        };
        let workers = desks.into_iter().map_while(spawn).count();
        let mut started = jobs.fuse().map(|job| {
            let (result, outcome) = channel();
            _ = assign.send((job, result));
            outcome
        });
        let mut outcomes: VecDeque<_> = started.by_ref().take(workers * LEAD).collect();
        let (mut polled, mut done) = (Instant::now(), 0);
        while let Some(outcome) = outcomes.pop_front() {
            let outcome = wait_for(&outcome, &events, registry, &mut polled)?;
            let Some(result) = outcome.unwrap_or_else(|panic| resume_unwind(panic)) else { break };
            outcomes.extend(started.next());
            take(result)?;
            done += 1;
        }
        Ok(done)
    })
}

/// Serves the workers until a result has come.
fn wait_for<T>(
    outcome: &Receiver<T>,
    events: &Receiver<Event>,
    registry: &Registry,
    polled: &mut Instant,
) -> Result<T> {
    loop {
        if polled.elapsed() >= PATIENCE {
            registry.poll()?;
            *polled = Instant::now();
        }
        if let Ok(result) = outcome.try_recv() {
            return Ok(result);
        }
        if let Ok(Event::Request(request)) = events.recv_timeout(PATIENCE) {
            request()?;
        }
    }
}
