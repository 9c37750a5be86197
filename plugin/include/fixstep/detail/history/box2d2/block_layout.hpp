#pragma once

// How Box2D's block allocator lays out its memory. None of this is in Box2D's headers, so
// has_layout() checks it at run time.

#include <array>
#include <cassert>
#include <cstddef>
#include <cstring>
#include <type_traits>

#include <fixstep/detail/history/box2d2/world_internals.hpp>

namespace fixstep::detail {

/// As Box2D's b2Chunk. A free block starts with the address of the next.
struct Chunk {
    int32 block_size;
    unsigned char* blocks;
};

struct BlockLayout {
    std::size_t chunk_bytes = std::size_t{16} * 1024;
    std::array<int32, 14> sizes{16, 32, 64, 96, 128, 160, 192, 224, 256, 320, 384, 448, 512, 640};
};

inline constexpr BlockLayout block_layout;
inline constexpr std::size_t largest_block = block_layout.sizes.back();

template <class... Types>
inline constexpr bool fit_a_block = ((sizeof(Types) <= largest_block) && ...);

static_assert(block_size_count == 14, "fixstep's history doesn't know this Box2D's allocator");
static_assert(fit_a_block<b2Body, b2Fixture, b2PolygonShape, b2DistanceJoint, b2FrictionJoint,
                          b2GearJoint, b2MotorJoint, b2MouseJoint, b2PrismaticJoint, b2PulleyJoint,
                          b2RevoluteJoint, b2WeldJoint, b2WheelJoint>,
              "fixstep's history needs each body, fixture, shape and joint to fit 640 bytes; make "
              "the userData of your B2_USER_SETTINGS smaller, or its polygons");
static_assert(std::is_trivially_copyable_v<decltype(b2BodyDef::userData)> &&
                  std::is_trivially_copyable_v<decltype(b2FixtureDef::userData)> &&
                  std::is_trivially_copyable_v<decltype(b2JointDef::userData)>,
              "fixstep's history copies bytes, so the userData of your B2_USER_SETTINGS must be "
              "trivially copyable");

inline Chunk chunk_at(const BlockInsides& blocks, std::size_t index) {
    assert(index < static_cast<std::size_t>(blocks.chunk_count));
    Chunk chunk{};
    std::memcpy(&chunk, reinterpret_cast<unsigned char*>(blocks.chunks) + index * sizeof chunk,
                sizeof chunk);
    return chunk;
}

/// `link` is the head of a free list, or a free block.
inline unsigned char* next_block(const void* link) {
    unsigned char* next = nullptr;
    std::memcpy(static_cast<void*>(&next), link, sizeof next);
    return next;
}

/// Whether a new allocator of the Box2D that is linked works as `layout` says.
inline bool has_layout(const BlockLayout& layout) {
    b2BlockAllocator allocator;
    const BlockInsides blocks = insides_of(allocator);
    const int32 too_large = layout.sizes.back() + 1;
    allocator.Free(allocator.Allocate(too_large), too_large);
    for (std::size_t i = 0; i < layout.sizes.size(); ++i) {
        const void* first = allocator.Allocate(i == 0 ? 1 : layout.sizes[i - 1] + 1);
        if (blocks.chunk_count != static_cast<int32>(i + 1)) {
            return false;
        }
        const Chunk chunk = chunk_at(blocks, i);
        if (chunk.blocks != first || chunk.block_size != layout.sizes[i]) {
            return false;
        }
        std::size_t count = 1;
        const void* link = static_cast<void*>(&blocks.free_lists[i]);
        for (; next_block(link) != nullptr; ++count) {
            link = next_block(link);
        }
        if (count != layout.chunk_bytes / static_cast<std::size_t>(chunk.block_size)) {
            return false;
        }
    }
    return true;
}

}  // namespace fixstep::detail
