#pragma once

// The only place that reaches into b2World, in the way that body_internals.hpp explains. Only
// history.hpp includes it, so a fork of Box2D that renames a member can still be stepped.

#include <array>
#include <cstring>
#include <type_traits>

#include <fixstep/box2d/detail/body_internals.hpp>

namespace fixstep::detail {

struct WorldInsides {
    b2BlockAllocator& blocks;
    b2StackAllocator& stack;
    b2ContactManager& contacts;

    /// The world's own fields that are state. Its listeners, its filter and its debug draw aren't.
    std::tuple<b2Body*&, b2Joint*&, int32&, int32&, b2Vec2&, float&, bool&, bool&, bool&, bool&,
               bool&, bool&, bool&>
        fields;

    template <class... Fields>
    WorldInsides(b2BlockAllocator& own_blocks, b2StackAllocator& own_stack,
                 b2ContactManager& own_contacts, Fields&... rest)
        : blocks(own_blocks), stack(own_stack), contacts(own_contacts), fields(rest...) {}
};

struct BlockInsides {
    b2Chunk*& chunks;
    int32& chunk_count;
    b2Block* (&free_lists)[b2_blockSizeCount];
};

struct StackInsides {
    int32& most_allocated;  ///< Box2D only ever raises it, and never reads it.
};

struct BroadPhaseInsides {
    b2DynamicTree& tree;
    int32& proxy_count;
    int32*& moves;
    int32& move_count;
};

struct TreeInsides {
    int32& root;
    b2TreeNode*& nodes;
    int32& count;
    int32& capacity;
    int32& first_free;
};

struct FixtureInsides {
    b2FixtureProxy*& proxies;
    int32& proxy_count;
};

WorldInsides insides_of(b2World& owner);
BlockInsides insides_of(b2BlockAllocator& owner);
StackInsides insides_of(b2StackAllocator& owner);
BroadPhaseInsides insides_of(b2BroadPhase& owner);
TreeInsides insides_of(b2DynamicTree& owner);
FixtureInsides insides_of(b2Fixture& owner);

template <class Unit, class Insides, class Owner, auto... Members>
struct Open {
    friend Insides insides_of(Owner& owner) { return {(owner.*Members)...}; }
};

template struct Open<
    ThisUnit, WorldInsides, b2World, &b2World::m_blockAllocator, &b2World::m_stackAllocator,
    &b2World::m_contactManager, &b2World::m_bodyList, &b2World::m_jointList, &b2World::m_bodyCount,
    &b2World::m_jointCount, &b2World::m_gravity, &b2World::m_inv_dt0, &b2World::m_allowSleep,
    &b2World::m_newContacts, &b2World::m_clearForces, &b2World::m_warmStarting,
    &b2World::m_continuousPhysics, &b2World::m_subStepping, &b2World::m_stepComplete>;
template struct Open<ThisUnit, BlockInsides, b2BlockAllocator, &b2BlockAllocator::m_chunks,
                     &b2BlockAllocator::m_chunkCount, &b2BlockAllocator::m_freeLists>;
template struct Open<ThisUnit, StackInsides, b2StackAllocator, &b2StackAllocator::m_maxAllocation>;
template struct Open<ThisUnit, BroadPhaseInsides, b2BroadPhase, &b2BroadPhase::m_tree,
                     &b2BroadPhase::m_proxyCount, &b2BroadPhase::m_moveBuffer,
                     &b2BroadPhase::m_moveCount>;
template struct Open<ThisUnit, TreeInsides, b2DynamicTree, &b2DynamicTree::m_root,
                     &b2DynamicTree::m_nodes, &b2DynamicTree::m_nodeCount,
                     &b2DynamicTree::m_nodeCapacity, &b2DynamicTree::m_freeList>;
template struct Open<ThisUnit, FixtureInsides, b2Fixture, &b2Fixture::m_proxies,
                     &b2Fixture::m_proxyCount>;

// The rest is in none of Box2D's headers, so has_layout() checks it at run time.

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

static_assert(b2_blockSizeCount == 14, "fixstep's history doesn't know this Box2D's allocator");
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
        const Chunk chunk = chunk_at(blocks, i);
        if (blocks.chunk_count != static_cast<int32>(i + 1) || chunk.blocks != first ||
            chunk.block_size != layout.sizes[i]) {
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
