#pragma once

#include <map>

#include <fixstep/keep/detail/survey.hpp>

namespace fixstep::detail {

/// What the destructor of each class has been seen to do to the world.
class Harm {
public:
    void note(const SharedObject& object, bool does_harm) {
        if (object.type.key != nullptr) {
            by_class_[object.type.key] |= does_harm;
        }
    }

    [[nodiscard]] bool is_harmless(const SharedObject& object) const {
        return !object.has_destructor || (!object.is_owner() && was_seen(object, false));
    }

    /// Whether it is known to touch the world. Of a class that hasn't died yet, nothing is known.
    [[nodiscard]] bool is_harmful(const SharedObject& object) const {
        return object.has_destructor && (object.is_owner() || was_seen(object, true));
    }

private:
    [[nodiscard]] bool was_seen(const SharedObject& object, bool doing_harm) const {
        const auto found = by_class_.find(object.type.key);
        return found != by_class_.end() && found->second == doing_harm;
    }

    std::map<const void*, bool> by_class_;
};

}  // namespace fixstep::detail
