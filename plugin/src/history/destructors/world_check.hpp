#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/history/part.hpp>
#include <fixstep/detail/keep/owned.hpp>

namespace fixstep::detail {

/// Follows a world while late destructors run in it.
class WorldCheck {
public:
    explicit WorldCheck(AnyWorld& world);

    /// A destructor has run that owns this.
    void note_destroyed(Owned part);

    /// Whether it has gone so, by itself or with its body.
    [[nodiscard]] bool is_destroyed(Owned part) const;

    /// Whether the world has changed in any other way.
    [[nodiscard]] bool is_changed() const;

private:
    using Carriers = std::array<Owned, 2>;

    [[nodiscard]] bool is_destroyed(Owned part, const Carriers& carriers) const;
    [[nodiscard]] Carriers carriers_of(Owned part) const;
    [[nodiscard]] std::uint64_t fingerprint_of_rest(const std::vector<Part>& parts) const;

    const AnyWorld* world_;
    std::vector<Part> before_;
    mutable std::map<Owned, Carriers>
        carriers_;  // made at the first question about more than a body
    std::set<Owned> destroyed_;
    std::set<Owned> reshaped_;  // bodies that have lost a shape, and so have another mass
};

}  // namespace fixstep::detail
