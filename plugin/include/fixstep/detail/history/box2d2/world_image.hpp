#pragma once

// Saves a Box2D 2 world, and restores it in place, by copying bytes. Bodies, fixtures, joints and
// contacts live in the block allocator's chunks, which are never freed before the world is. So
// every pointer from the time of the save is valid again, even to a body destroyed since.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <tuple>

#include <fixstep/detail/history/box2d2/block_layout.hpp>
#include <fixstep/detail/history/box2d2/chain_arrays.hpp>
#include <fixstep/detail/history/box2d2/world_internals.hpp>
#include <fixstep/detail/history/image.hpp>
#include <fixstep/detail/history/image_reader.hpp>
#include <fixstep/detail/history/image_writer.hpp>

namespace fixstep::detail {

inline auto plain_fields_of(const WorldInsides& world) {
    const BroadPhaseInsides broad = insides_of(world.contacts.m_broadPhase);
    const TreeInsides tree = insides_of(broad.tree);
    return std::tuple_cat(world.fields,
                          std::tie(world.contacts.m_contactList, world.contacts.m_contactCount,
                                   broad.proxy_count, broad.move_count, tree.root, tree.count,
                                   tree.first_free, insides_of(world.blocks).free_lists));
}

inline void save_world(b2World& world, ImageWriter& out) {
    const WorldInsides insides = insides_of(world);
    std::apply(out, plain_fields_of(insides));

    const BlockInsides blocks = insides_of(insides.blocks);
    const auto chunks = static_cast<std::size_t>(blocks.chunk_count);
    unsigned char* to = out.next_part().resize(chunks * block_layout.chunk_bytes);
    for (std::size_t i = 0; i < chunks; ++i, to += block_layout.chunk_bytes) {
        std::memcpy(to, chunk_at(blocks, i).blocks, block_layout.chunk_bytes);
    }

    const BroadPhaseInsides broad = insides_of(insides.contacts.m_broadPhase);
    const TreeInsides tree = insides_of(broad.tree);
    out.array(tree.nodes, static_cast<std::size_t>(tree.capacity));
    out.array(broad.moves, static_cast<std::size_t>(broad.move_count));

    const Chains chains = chains_of(world);
    out(chains);
    Image::Part& arrays = out.next_part();
    std::size_t size = 0;
    for_each_chain_array(world, chains, [&](const void* array, std::size_t bytes) {
        unsigned char* start = arrays.resize(size + bytes);
        std::memcpy(start + size, array, bytes);
        size += bytes;
    });
    arrays.resize(size);
}

/// Chunks that are newer than the state go to the end of their free lists. So later states stay
/// valid, and a rerun gets the same addresses.
inline void free_newer_chunks(const BlockInsides& blocks, std::size_t first) {
    std::array<void*, block_size_count> ends{};
    for (std::size_t i = first; i < static_cast<std::size_t>(blocks.chunk_count); ++i) {
        const Chunk chunk = chunk_at(blocks, i);
        const auto& sizes = block_layout.sizes;
        const auto list = static_cast<std::size_t>(
            std::find(sizes.begin(), sizes.end(), chunk.block_size) - sizes.begin());
        void*& end = ends.at(list);
        end = end != nullptr ? end : static_cast<void*>(&blocks.free_lists[list]);
        while (next_block(end) != nullptr) {
            end = next_block(end);
        }
        const auto size = static_cast<std::size_t>(chunk.block_size);
        for (std::size_t at = 0; at + size <= block_layout.chunk_bytes; at += size) {
            unsigned char* block = chunk.blocks + at;
            std::memcpy(end, static_cast<void*>(&block), sizeof block);
            end = block;
        }
        std::memset(end, 0, sizeof(unsigned char*));
    }
}

inline void restore_world(b2World& world, ImageReader& in) {
    ChainArrays arrays(world);
    const WorldInsides insides = insides_of(world);
    std::apply(in, plain_fields_of(insides));

    const BlockInsides blocks = insides_of(insides.blocks);
    const Image::Part& saved = in.next_part();
    const std::size_t chunks = saved.size / block_layout.chunk_bytes;
    for (std::size_t i = 0; i < chunks; ++i) {
        std::memcpy(chunk_at(blocks, i).blocks, saved.data() + i * block_layout.chunk_bytes,
                    block_layout.chunk_bytes);
    }
    free_newer_chunks(blocks, chunks);

    // The tree's free list runs through all its room, so that must be as large as it was.
    const BroadPhaseInsides broad = insides_of(insides.contacts.m_broadPhase);
    const TreeInsides tree = insides_of(broad.tree);
    const Image::Part& nodes = in.next_part();
    if (const auto capacity = static_cast<int32>(nodes.size / sizeof(b2TreeNode));
        capacity != tree.capacity) {
        b2Free(tree.nodes);
        allocate_anew(tree.nodes, nodes.size);
        tree.capacity = capacity;
    }
    nodes.copy_to(tree.nodes);
    in.next_part().copy_to(broad.moves);  // its room only ever grows

    Chains chains;
    in(chains);
    arrays.restore(world, chains, in.next_part().data());
}

}  // namespace fixstep::detail
