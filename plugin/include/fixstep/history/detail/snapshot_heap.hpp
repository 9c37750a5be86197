#pragma once

// Box2D 3 allocates a large, aligned buffer for each snapshot, and frees it at once. These keep
// that from wasting memory and time on glibc's heap. On other heaps they do no harm.

#include <cstddef>

#include <fixstep/detail/cxx17.hpp>

namespace fixstep::detail {

/// Call it before each snapshot. glibc puts the crumbs from the buffer's two ends in a cache of
/// small blocks. Our small copies would take those, and the hole between them would never fit the
/// next buffer. A cache that is full takes no crumbs.
void fill_cache_of_small_blocks();

/// Call it when snapshots have grown. glibc would give each buffer's pages back to the system, and
/// ask for them again. It keeps them once it has seen a larger block freed.
void keep_pages_for(std::size_t snapshot_bytes);

}  // namespace fixstep::detail
