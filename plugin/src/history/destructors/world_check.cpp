#include "world_check.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/history/part.hpp>
#include <fixstep/detail/keep/owned.hpp>

namespace fixstep::detail {

WorldCheck::WorldCheck(AnyWorld& world) : world_(&world) {
    world.mark_parts();
    before_ = world.parts();
}

void WorldCheck::note_destroyed(Owned part) {
    destroyed_.insert(part);
    if (part.kind == Owned::Kind::shape || part.kind == Owned::Kind::chain) {
        reshaped_.insert(carriers_of(part).front());
    }
}

bool WorldCheck::is_destroyed(Owned part) const {
    return is_destroyed(part, carriers_of(part));
}

bool WorldCheck::is_destroyed(Owned part, const Carriers& carriers) const {
    return destroyed_.count(part) + destroyed_.count(carriers[0]) + destroyed_.count(carriers[1]) >
           0;
}

WorldCheck::Carriers WorldCheck::carriers_of(Owned part) const {
    if (part.kind == Owned::Kind::body) {
        return {};
    }
    if (carriers_.empty()) {
        for (const Part& each : before_) {
            carriers_[each.id] = each.carriers;
        }
    }
    const auto found = carriers_.find(part);
    return found != carriers_.end() ? found->second : Carriers();
}

bool WorldCheck::is_changed() const {
    const std::vector<Part> now = world_->parts();
    const auto is_new = [](const Part& part) { return !part.is_marked; };
    return std::any_of(now.begin(), now.end(), is_new) ||
           fingerprint_of_rest(now) != fingerprint_of_rest(before_);
}

std::uint64_t WorldCheck::fingerprint_of_rest(const std::vector<Part>& parts) const {
    std::uint64_t sum = 0;
    for (const Part& part : parts) {
        if (!is_destroyed(part.id, part.carriers) && reshaped_.count(part.id) == 0) {
            sum += part.fingerprint;
        }
    }
    return sum;
}

}  // namespace fixstep::detail
