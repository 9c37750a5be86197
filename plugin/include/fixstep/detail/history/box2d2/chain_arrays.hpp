#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <map>
#include <type_traits>
#include <utility>
#include <vector>

#include <fixstep/detail/box2d2/next_body.hpp>
#include <fixstep/detail/history/box2d2/block_layout.hpp>
#include <fixstep/detail/history/box2d2/world_internals.hpp>

namespace fixstep::detail {

/// The fixtures whose shapes are chains.
using Chains = std::vector<b2Fixture*>;

inline Chains chains_of(b2World& world) {
    Chains chains;
    for (b2Body* body = world.GetBodyList(); body != nullptr; body = next_body(*body)) {
        for (b2Fixture* each = body->GetFixtureList(); each != nullptr; each = each->GetNext()) {
            if (each->GetType() == b2Shape::e_chain) {
                chains.push_back(each);
            }
        }
    }
    return chains;
}

/// Calls `visit(array, bytes)` for what a chain keeps outside the chunks: its vertices, and its
/// proxies if they are too many for a block. The tree is pointed to wherever those then are.
template <class Visit>
void for_each_chain_array(b2World& world, const Chains& chains, Visit visit) {
    b2TreeNode* nodes = insides_of(insides_of(insides_of(world).contacts.m_broadPhase).tree).nodes;
    for (b2Fixture* each : chains) {
        auto& chain = *static_cast<b2ChainShape*>(each->GetShape());
        const auto vertices = static_cast<std::size_t>(chain.m_count);
        const FixtureInsides fixture = insides_of(*each);
        visit(chain.m_vertices, vertices * sizeof(b2Vec2));
        if (const std::size_t bytes = (vertices - 1) * sizeof(b2FixtureProxy);
            bytes > largest_block) {
            visit(fixture.proxies, bytes);
        }
        for (int32 i = 0; fixture.proxies != nullptr && i < fixture.proxy_count; ++i) {
            nodes[fixture.proxies[i].proxyId].userData = &fixture.proxies[i];
        }
    }
}

/// Box2D will free it, so it must come from Box2D's allocator.
template <class T>
void allocate_anew(T*& array, std::size_t bytes) {
    array = static_cast<T*>(b2Alloc(static_cast<int32>(bytes)));
}

/// The chains' arrays from before a restore. A game may point to one, so a chain that is there
/// before and after keeps its own. The others are freed.
class ChainArrays {
public:
    explicit ChainArrays(b2World& world) {
        for_each_chain_array(world, chains_of(world), [&](auto*& array, std::size_t bytes) {
            arrays_[{address_of(array), bytes}] = array;
        });
    }

    /// Call it once the chunks are restored. The `chains` are those of that state.
    void restore(b2World& world, const Chains& chains, const unsigned char* from) {
        for_each_chain_array(world, chains, [&](auto*& array, std::size_t bytes) {
            if (const auto own = arrays_.extract({address_of(array), bytes})) {
                array = static_cast<std::remove_reference_t<decltype(array)>>(own.mapped());
            } else {
                allocate_anew(array, bytes);
            }
            std::memcpy(static_cast<void*>(array), from, bytes);
            from += bytes;
        });
        for (const auto& [owner, unused] : std::exchange(arrays_, {})) {
            b2Free(unused);
        }
    }

private:
    template <class T>
    static std::uintptr_t address_of(T*& pointer) {
        return reinterpret_cast<std::uintptr_t>(&pointer);
    }

    /// By where the pointer to each is, and by its size.
    std::map<std::pair<std::uintptr_t, std::size_t>, void*> arrays_;
};

}  // namespace fixstep::detail
