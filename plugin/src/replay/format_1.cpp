#include "format_1.hpp"

#include <cstdint>
#include <deque>
#include <map>
#include <utility>

#include <fixstep/detail/input/input_id.hpp>

#include "change.hpp"
#include "replay_file.hpp"

namespace fixstep::detail {
namespace {

/// A wheel was an axis, so it turned by its value in each substep until its next line.
using Wheels = std::map<InputId, float>;

void add(std::deque<Change>& changes, Change change, std::uint32_t serial) {
    change.serial = serial;
    changes.push_back(change);
}

void upgrade(Change old, Wheels& wheels, std::deque<Change>& changes) {
    if (old.verb == Verb::axis && old.id.device == Device::wheel) {
        wheels.erase(old.id);
        if (old.amount != 0) {
            wheels.emplace(old.id, old.amount);
        }
        return;
    }
    if (old.verb == Verb::release) {
        add(changes, {Verb::forget, old.id}, old.serial);  // a button's last line won
    } else if (old.verb == Verb::pointer) {
        old.verb = Verb::move;  // there were no clicks, so the pointer was always on the even track
    }
    changes.push_back(old);
}

void add_scrolls(const Wheels& wheels, std::uint32_t serial, std::deque<Change>& changes) {
    for (const auto& [wheel, amount] : wheels) {
        Change scroll(Verb::scroll, wheel);
        scroll.amount = amount;
        add(changes, scroll, serial);
    }
}

}  // namespace

bool upgrade_format_1(ReplayFile& file) {
    std::deque<Change> old = std::exchange(file.changes, {});
    Wheels wheels;
    while (!old.empty()) {
        const std::uint32_t serial = old.front().serial;
        upgrade(old.front(), wheels, file.changes);
        old.pop_front();

        const std::uint32_t next = old.empty() ? file.parts.back().end : old.front().serial;
        const std::uint64_t scrolls = std::uint64_t{next - serial} * wheels.size();
        if (file.bytes() + (old.size() + scrolls) * sizeof(Change) >
            max_held_megabytes * 1'000'000) {
            return false;
        }
        for (std::uint32_t each = serial; each < next && !wheels.empty(); ++each) {
            add_scrolls(wheels, each, file.changes);
        }
    }
    return true;
}

}  // namespace fixstep::detail
