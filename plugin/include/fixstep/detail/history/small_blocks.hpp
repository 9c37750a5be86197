#pragma once

namespace fixstep::detail {

/// Allocates a few dozen small blocks, and frees them. It changes no setting of the heap.
///
/// Box2D 3 writes a snapshot to aligned buffers of its own. glibc cuts a scrap off each end of
/// those, and caches the scraps unless its cache is full. The next lasting copy then takes one, and
/// the large hole beside it is just too small to be used again. With kept maps, a history of 256 MB
/// would take over 1 GB.
void fill_cache_of_small_blocks();

}  // namespace fixstep::detail
