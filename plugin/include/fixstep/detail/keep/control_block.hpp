#pragma once

#include <cstring>
#include <memory>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// Where the counts of a shared object are. It is the same in each shared_ptr and weak_ptr to that
/// object, whatever their types, so it names the object.
using ControlBlock = const void*;

static_assert(sizeof(std::shared_ptr<void>) == 2 * sizeof(void*) &&
              sizeof(std::weak_ptr<void>) == 2 * sizeof(void*));

/// Takes the address of either kind of pointer. In each standard library, it is the second word.
inline ControlBlock control_block_at(const void* pointer) {
    ControlBlock block = nullptr;
    std::memcpy(static_cast<void*>(&block), static_cast<const char*>(pointer) + sizeof block,
                sizeof block);
    return block;
}

}  // namespace fixstep::detail
