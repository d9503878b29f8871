//! Count what a call uses, and say when it must stop.
//!
//! Rhai's own limits miss work done in closures, growing maps and deep copies. This counts
//! operations in the progress callback and bytes in the allocator, which nothing gets past.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::limits;

/// What the system allocator adds to each block, roughly.
const OVERHEAD: usize = 16;

/// Odd while a call runs, so the watchdog can tell a long call from several short ones.
pub static CALLS: AtomicU64 = AtomicU64::new(0);
pub static OUT_OF_TIME: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Steps,
    Memory,
    Printing,
    Clock,
}

struct Meter {
    /// Memory is counted only where a script runs.
    is_counting: Cell<bool>,
    is_measuring: Cell<bool>,
    /// What becomes of the thread when it passes the hard limit.
    on_overflow: Cell<fn()>,
    heap: Cell<usize>,
    allocated: Cell<u64>,
    operations: Cell<u64>,
    budget: Cell<u64>,
    stop: Cell<Option<Stop>>,
}

thread_local! {
    static METER: Meter = const {
        Meter {
            is_counting: Cell::new(false),
            is_measuring: Cell::new(false),
            on_overflow: Cell::new(|| {}),
            heap: Cell::new(0),
            allocated: Cell::new(0),
            operations: Cell::new(0),
            budget: Cell::new(0),
            stop: Cell::new(None),
        }
    };
}

#[cfg(target_family = "wasm")]
thread_local! {
    /// A browser's worker has no second thread to watch the clock, so this is called now and then instead.
    pub static WATCHDOG: Cell<fn()> = const { Cell::new(|| {}) };
}

// These run at each operation and each allocation, and a release build inlines across its units only when told to.
impl Meter {
    #[inline]
    fn steps(&self) -> u64 {
        self.operations.get().max(self.allocated.get() / limits::BYTES_A_STEP)
    }

    #[inline]
    fn resize(&self, from: usize, to: usize) {
        if !self.is_counting.get() {
            return;
        }
        self.heap.set(self.heap.get().saturating_add(to).saturating_sub(from));
        self.allocated.set(self.allocated.get().saturating_add(to.saturating_sub(from) as u64));
        if to > from && self.heap.get() > limits::HARD_HEAP_BYTES {
            self.on_overflow.get()();
        }
    }
}

/// `stall` is called inside the allocator, so it may neither allocate nor unwind.
pub fn on_overflow(stall: fn()) {
    METER.with(|meter| meter.on_overflow.set(stall));
}

/// Counts this thread's memory during `work`, on top of the `heap` that earlier work left.
pub fn counting<T>(heap: &mut usize, work: impl FnOnce() -> T) -> T {
    METER.with(|meter| {
        meter.heap.set(*heap);
        meter.is_counting.set(true);
        let result = work();
        meter.is_counting.set(false);
        *heap = meter.heap.get();
        result
    })
}

/// Runs one call within `budget` steps. Returns its result, the steps it took, and why it was
/// stopped, which a script cannot hide by catching the error. A call within another has a count of its own.
pub fn measure<T>(budget: u64, call: impl FnOnce() -> T) -> (T, u64, Option<Stop>) {
    METER.with(|meter| {
        let outer = (meter.operations.take(), meter.allocated.take(), meter.budget.replace(budget), meter.stop.take());
        let is_within = meter.is_measuring.replace(true);
        if !is_within {
            OUT_OF_TIME.store(false, Relaxed);
            CALLS.fetch_add(1, Relaxed);
        }
        let measured = (call(), meter.steps(), meter.stop.get());
        if is_within {
            meter.operations.set(outer.0);
            meter.allocated.set(outer.1);
            meter.budget.set(outer.2);
            meter.stop.set(outer.3);
        } else {
            CALLS.fetch_add(1, Relaxed);
            meter.is_measuring.set(false);
        }
        measured
    })
}

/// Counts work that the host has done for the script.
pub fn charge(steps: u64) {
    METER.with(|meter| meter.operations.set(meter.operations.get() + steps));
}

/// Runs work whose memory stays with the host for good, and is no part of the script's.
pub fn uncounted(work: impl FnOnce()) {
    METER.with(|meter| {
        let was_counting = meter.is_counting.replace(false);
        work();
        meter.is_counting.set(was_counting);
    })
}

/// Runs work of the host's own, whose copying is not the script's to pay for.
pub fn free_of_charge<T>(work: impl FnOnce() -> T) -> T {
    METER.with(|meter| {
        let allocated = meter.allocated.get();
        let result = work();
        meter.allocated.set(allocated);
        result
    })
}

/// Counts one operation. Returns whether the call must stop.
#[inline]
pub fn tick() -> bool {
    METER.with(|meter| {
        meter.operations.set(meter.operations.get() + 1);
        #[cfg(target_family = "wasm")]
        if meter.operations.get() % 64 == 1 {
            WATCHDOG.get()();
        }
        if meter.heap.get() > limits::HEAP_BYTES {
            stop(Stop::Memory);
        } else if meter.steps() > meter.budget.get() {
            // A loop that has filled megabytes is better described by what it fills.
            stop(if meter.heap.get() > limits::HEAP_BYTES / 8 { Stop::Memory } else { Stop::Steps });
        } else if OUT_OF_TIME.load(Relaxed) {
            stop(Stop::Clock);
        }
        meter.stop.get().is_some()
    })
}

/// The bytes that the script holds.
pub fn heap() -> usize {
    METER.with(|meter| meter.heap.get())
}

pub fn stop(reason: Stop) {
    METER.with(|meter| meter.stop.set(meter.stop.get().or(Some(reason))));
}

/// The operations of the running call so far, or `None` once it has been told to stop.
pub fn operations() -> Option<u64> {
    METER.with(|meter| meter.stop.get().is_none().then(|| meter.operations.get()))
}

struct Metered;

#[global_allocator]
static ALLOCATOR: Metered = Metered;

// SAFETY: each method passes its arguments to the system allocator unchanged. The meter has no
// destructor and never allocates.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Metered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        METER.with(|meter| meter.resize(0, layout.size() + OVERHEAD));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        METER.with(|meter| meter.resize(layout.size() + OVERHEAD, 0));
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        METER.with(|meter| meter.resize(layout.size(), size));
        unsafe { System.realloc(block, layout, size) }
    }
}
