#pragma once

#include <fixstep/detail/cxx17.hpp>

namespace fixstep::detail {

/// Call it before Box2D 3 takes a snapshot. That allocates a large, aligned buffer, and glibc puts
/// the crumbs from its two ends in a cache of small blocks. Our small copies would take those, and
/// the hole between them would never fit the next buffer. A cache that is full takes no crumbs.
void fill_cache_of_small_blocks();

}  // namespace fixstep::detail
