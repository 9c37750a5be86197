#pragma once

#include <algorithm>
#include <vector>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// Things that were touched, to be given once each in the order that they were met.
template <class Thing>
class Touches {
public:
    template <class Same>
    void add(double time, Thing thing, Same same) {
        const auto known = std::find_if(touches_.begin(), touches_.end(), [&](const Touch& touch) {
            return same(touch.thing, thing);
        });
        if (known == touches_.end()) {
            touches_.push_back({time, thing});
        } else if (time < known->time) {
            *known = {time, thing};
        }
    }

    template <class Keep>
    [[nodiscard]] std::vector<Thing> in_order(Keep keep) {
        std::stable_sort(touches_.begin(), touches_.end(),
                         [](const Touch& a, const Touch& b) { return a.time < b.time; });
        std::vector<Thing> things;
        for (const Touch& touch : touches_) {
            if (keep(touch.thing)) {
                things.push_back(touch.thing);
            }
        }
        return things;
    }

private:
    struct Touch {
        double time;
        Thing thing;
    };
    std::vector<Touch> touches_;
};

}  // namespace fixstep::detail
