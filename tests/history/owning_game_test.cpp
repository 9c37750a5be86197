// A game whose destructors destroy bodies, shapes and joints, against itself with no going back.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>

#include "history/owners.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

class Dock {
public:
    explicit Dock(int seed) : random_(seed) {
        add_box(world, {0, -0.5F}, b2_staticBody, {100, 1});
        barrels_.push_back(std::make_shared<Barrel>(world, b2Vec2{0, 1}));
    }

    void keep(Keep& keep) { keep(barrels_, badges_, ropes_, random_); }

    auto meddle() {
        return [this](Substep) {
            const std::size_t action = random_.below(24);
            if (action < 2 && barrels_.size() < 15) {
                const b2Vec2 place{random_.single(-4, 4), random_.single(1, 4)};
                barrels_.push_back(std::make_shared<Barrel>(world, place));
            } else if (action == 2) {
                badges_.push_back(std::make_shared<Badge>(*any(barrels_)));
            } else if (action == 3 && barrels_.size() > 1) {
                ropes_.push_back(
                    std::make_shared<Rope>(world, barrels_.end()[-2]->body, barrels_.back()->body));
            } else if (action == 4 && barrels_.size() > 1) {
                drop_barrel();
            } else if (action == 5 && !badges_.empty()) {
                badges_.erase(any(badges_));
            } else if (action == 6 && !ropes_.empty()) {
                ropes_.erase(any(ropes_));
            }
        };
    }

    [[nodiscard]] std::size_t index() const {
        return static_cast<std::size_t>(physics.totals().substeps);
    }

    World world{{0, -10}};
    Stepper physics{world};

private:
    template <class List>
    typename List::iterator any(List& list) {
        return list.begin() + static_cast<std::ptrdiff_t>(random_.below(list.size()));
    }

    /// If it has a badge, it lives on until that is dropped.
    void drop_barrel() {
        const auto barrel = any(barrels_);
        const auto is_tied = [&](const auto& rope) {
            return rope->ends.first == (*barrel)->body || rope->ends.second == (*barrel)->body;
        };
        ropes_.erase(std::remove_if(ropes_.begin(), ropes_.end(), is_tied), ropes_.end());
        barrels_.erase(barrel);
    }

    Random random_;
    Barrels barrels_;
    std::vector<std::shared_ptr<Badge>> badges_;
    std::vector<std::shared_ptr<Rope>> ropes_;
};

constexpr std::size_t dock_substeps = 500;

/// The checksum before each substep. It also compares the counts with those of the plain game.
std::vector<std::uint64_t> straight_through(int seed) {
    Dock plain(seed);
    Dock dock(seed);
    const History history(dock.physics, 10s, dock);
    std::vector<std::uint64_t> checksums{checksum(dock.world)};
    while (dock.index() < dock_substeps + 20) {
        plain.physics.run_substeps(1, plain.meddle(), plain.meddle());
        dock.physics.run_substeps(1, dock.meddle(), dock.meddle());
        REQUIRE(dock.world.GetBodyCount() == plain.world.GetBodyCount());
        REQUIRE(joint_count(dock.world) == joint_count(plain.world));
        checksums.push_back(checksum(dock.world));
    }
    return checksums;
}

}  // namespace

TEST_CASE("a game of owners that goes back at random is the same as one that never did") {
    const int seed = GENERATE(range(0, 6));
    CAPTURE(seed);
    const std::size_t earlier = undestroyed().size();
    const std::vector<std::uint64_t> expected = straight_through(seed);
    {
        Dock dock(seed);
        History history(dock.physics, 0.4, dock);
        Checkpoint flag(dock.physics, dock);
        Random random(seed + 100);
        int steps_back = 0;
        while (dock.index() < dock_substeps) {
            dock.physics.step(random.single(0, 0.1F), dock.meddle(), dock.meddle());
            REQUIRE(checksum(dock.world) == expected.at(dock.index()));
            const std::uint64_t past =
                history.oldest() + random.below(dock.index() - history.oldest() + 1);
            const std::size_t action = random.below(20);
            if (action == 0) {
                history.go_to(past);
            } else if (action < 3) {
                history.rewind(0.08);
            } else if (action < 7) {
                history.rerun_from(past, dock.meddle(), dock.meddle());
            } else if (action < 10) {
                flag.save(dock.physics);
            } else if (action == 10) {
                flag.restore(dock.physics);
            }
            steps_back += action < 7 || action == 10 ? 1 : 0;
            REQUIRE(checksum(dock.world) == expected.at(dock.index()));
        }
        CHECK(steps_back > 30);
    }
    CHECK(undestroyed().size() == earlier);
}
