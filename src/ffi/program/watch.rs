//! Finds an update that gathers from a field which it also writes. Its result would depend on the
//! size of the blocks, so C++ ForEachBlock has its first block watched.

use super::{Error, Status};
use core::cell::Cell;
use core::ffi::c_void;

/// An update with more stores or tables than this is watched in part.
const MOST_STORES: usize = 128;
const MOST_TABLES: usize = 32;

struct Watch {
    is_on: Cell<bool>,
    found: Cell<bool>,
    /// The address of each store's first element.
    stores: [Cell<usize>; MOST_STORES],
    store_count: Cell<usize>,
    /// The address and the size in bytes of each.
    tables: [Cell<(usize, usize)>; MOST_TABLES],
    table_count: Cell<usize>,
}

thread_local! {
    static WATCH: Watch = const {
        Watch {
            is_on: Cell::new(false),
            found: Cell::new(false),
            stores: [const { Cell::new(0) }; MOST_STORES],
            store_count: Cell::new(0),
            tables: [const { Cell::new((0, 0)) }; MOST_TABLES],
            table_count: Cell::new(0),
        }
    };
}

fn push<T: Copy>(list: &[Cell<T>], count: &Cell<usize>, entry: T) {
    if let Some(free) = list.get(count.get()) {
        free.set(entry);
        count.set(count.get() + 1);
    }
}

impl Watch {
    fn verdict(&self, clashes: bool) -> Status {
        let clashes = clashes && self.is_on.get();
        self.found.set(self.found.get() | clashes);
        if clashes { Error::GathersWritten as Status } else { 0 }
    }
}

/// For C++ ForEachBlock: starts or ends a watch on this thread, and forgets all that it has seen.
/// It gives TNX_ERROR_GATHERS_WRITTEN if either of the next two functions has since the last call.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_field_watch(is_on: bool) -> Status {
    WATCH.with(|watch| {
        let status = watch.verdict(watch.found.get());
        watch.is_on.set(is_on);
        watch.found.set(false);
        watch.store_count.set(0);
        watch.table_count.set(0);
        status
    })
}

/// During a watch, notes a store from this address on. It is an error if that has been gathered from.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_field_watch_store(first: *const c_void) -> Status {
    WATCH.with(|watch| {
        push(&watch.stores, &watch.store_count, first.addr());
        let mut tables = watch.tables.iter().take(watch.table_count.get()).map(Cell::get);
        watch.verdict(tables.any(|(start, size)| first.addr().wrapping_sub(start) < size))
    })
}

/// During a watch, notes a gather from these bytes. It is an error if they have been stored to.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_field_watch_gather(table: *const c_void, size: usize) -> Status {
    WATCH.with(|watch| {
        let entry = (table.addr(), size);
        if !watch.tables.iter().take(watch.table_count.get()).any(|known| known.get() == entry) {
            push(&watch.tables, &watch.table_count, entry);
        }
        let mut stores = watch.stores.iter().take(watch.store_count.get());
        watch.verdict(stores.any(|store| store.get().wrapping_sub(table.addr()) < size))
    })
}
