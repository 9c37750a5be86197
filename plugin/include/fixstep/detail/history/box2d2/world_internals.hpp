#pragma once

// The only place that reaches into b2World, in the way that body_internals.hpp explains. Only
// history.hpp includes it, so a fork of Box2D that renames a member can still be stepped.

#include <cstddef>
#include <tuple>

#include <fixstep/detail/box2d/version.hpp>
#include <fixstep/detail/box2d2/body_internals.hpp>

namespace fixstep::detail {

#if FIXSTEP_BOX2D_VERSION == 23
inline constexpr std::size_t block_size_count = b2_blockSizes;
#else
inline constexpr std::size_t block_size_count = b2_blockSizeCount;
#endif

struct WorldInsides {
    b2BlockAllocator& blocks;
    b2StackAllocator& stack;
    b2ContactManager& contacts;
    b2DestructionListener*& destruction_listener;

    /// The world's own fields that are state. Its listeners, its filter and its debug draw aren't.
    std::tuple<b2Body*&, b2Joint*&, int32&, int32&, b2Vec2&, float&, bool&,
#if FIXSTEP_BOX2D_VERSION == 23
               int32&,
#else
               bool&, bool&,
#endif
               bool&, bool&, bool&, bool&>
        fields;

    template <class... Fields>
    WorldInsides(b2BlockAllocator& own_blocks, b2StackAllocator& own_stack,
                 b2ContactManager& own_contacts, b2DestructionListener*& own_listener,
                 Fields&... rest)
        : blocks(own_blocks),
          stack(own_stack),
          contacts(own_contacts),
          destruction_listener(own_listener),
          fields(rest...) {}
};

struct BlockInsides {
    b2Chunk*& chunks;
    int32& chunk_count;
    b2Block* (&free_lists)[block_size_count];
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

/// It is 0 in a new joint, and only b2World::Dump uses it, after setting it.
int32& index_of(b2Joint& joint);

template <class Unit, int32 b2Joint::*Index>
struct OpenJoint {
    friend int32& index_of(b2Joint& joint) { return joint.*Index; }
};

template struct OpenJoint<ThisUnit, &b2Joint::m_index>;

template <class Unit, class Insides, class Owner, auto... Members>
struct Open {
    friend Insides insides_of(Owner& owner) { return {(owner.*Members)...}; }
};

template struct Open<ThisUnit, WorldInsides, b2World, &b2World::m_blockAllocator,
                     &b2World::m_stackAllocator, &b2World::m_contactManager,
                     &b2World::m_destructionListener, &b2World::m_bodyList, &b2World::m_jointList,
                     &b2World::m_bodyCount, &b2World::m_jointCount, &b2World::m_gravity,
                     &b2World::m_inv_dt0, &b2World::m_allowSleep,
#if FIXSTEP_BOX2D_VERSION == 23
                     &b2World::m_flags,
#else
                     &b2World::m_newContacts, &b2World::m_clearForces,
#endif
                     &b2World::m_warmStarting, &b2World::m_continuousPhysics,
                     &b2World::m_subStepping, &b2World::m_stepComplete>;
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

}  // namespace fixstep::detail
