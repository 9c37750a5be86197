#pragma once

#include <cstdint>
#include <cstring>
#include <tuple>
#include <type_traits>

#include <fixstep/detail/base/cxx17.hpp>

// Declared here, so that keep.hpp needs no Box2D.
// NOLINTBEGIN(readability-identifier-naming)
class b2Body;
class b2Fixture;
class b2Joint;
struct b2BodyId;
struct b2ChainId;
struct b2JointId;
struct b2ShapeId;
// NOLINTEND(readability-identifier-naming)

namespace fixstep::detail {

/// A part of the world that an object's destructor destroys.
struct Owned {
    /// In an order in which they can be destroyed. A body takes the others with it.
    enum class Kind { joint, chain, shape, body };

    Kind kind = Kind::body;
    std::uint64_t key = 0;  ///< The bytes of its pointer, or of its id. 0 for none.

    Owned() = default;

    template <class Handle>
    Owned(Kind its_kind, Handle handle) : kind(its_kind) {
        static_assert(size_of<Handle> <= sizeof key);
        std::memcpy(&key, static_cast<const void*>(&handle), size_of<Handle>);
    }

    template <class Handle>
    [[nodiscard]] Handle as() const {
        Handle handle{};
        std::memcpy(static_cast<void*>(&handle), &key, size_of<Handle>);
        return handle;
    }

    bool operator==(const Owned& other) const { return kind == other.kind && key == other.key; }
    bool operator<(const Owned& other) const {
        return std::tie(kind, key) < std::tie(other.kind, other.key);
    }

private:
    template <class Handle>
    static constexpr auto size_of = sizeof(Handle);  // NOLINT(bugprone-sizeof-expression)
};

template <class Part>
Owned as_owned(const Part& part) {
    using Kind = Owned::Kind;
    if constexpr (std::is_same_v<Part, b2Body*> || std::is_same_v<Part, b2BodyId>) {
        return {Kind::body, part};
    } else if constexpr (std::is_same_v<Part, b2Fixture*> || std::is_same_v<Part, b2ShapeId>) {
        return {Kind::shape, part};
    } else if constexpr (std::is_convertible_v<Part, b2Joint*>) {
        return {Kind::joint, static_cast<b2Joint*>(part)};
    } else if constexpr (std::is_same_v<Part, b2JointId>) {
        return {Kind::joint, part};
    } else if constexpr (std::is_same_v<Part, b2ChainId>) {
        return {Kind::chain, part};
    } else {
        static_assert(
            std::is_same_v<Part, b2ChainId>,
            "fixstep: keep.owns takes the pointer or the id of a body, a fixture, a shape, "
            "a chain or a joint. For a container of them, call it in a loop");
        return {Kind::chain, std::uint64_t{0}};
    }
}

}  // namespace fixstep::detail
