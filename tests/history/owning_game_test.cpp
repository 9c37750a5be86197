// A game whose destructors destroy bodies, shapes and joints, against itself with no going back.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>

#include "history/owners.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

/// It also has objects that are made again at one address, weak targets, a pointer that nothing
/// names, and levels that are cleared.
class Dock {
public:
    Dock(int seed, bool has_camera) : random_(seed), has_camera_(has_camera) { build(); }

    void keep(Keep& keep) { keep(barrels_, badges_, ropes_, hook_, tether_, target_, random_); }

    auto meddle() {
        return [this](Substep) {
            for (int i = 0; i < 2; ++i) {
                act(random_.below(60));
            }
        };
    }

    /// Each living object has its own parts, and the world has no others.
    void require_whole() {
        std::set<const Barrel*> living;
        for (const auto& barrel : barrels_) {
            living.insert(barrel.get());
        }
        for (const auto& badge : badges_) {
            living.insert(badge->barrel.get());
            REQUIRE(body_of(badge->shape) == badge->barrel->body);
        }
        living.insert(camera_.get());
        living.erase(nullptr);
        for (const Barrel* barrel : living) {
            REQUIRE(tag_of(barrel->body) == reinterpret_cast<std::uintptr_t>(barrel->tag));
        }
        REQUIRE(world.GetBodyCount() == static_cast<int>(living.size()) + 2);
        REQUIRE(joint_count(world) == static_cast<int>(ropes_.size()) + 1);
        REQUIRE((target_.expired() || living.count(target_.lock().get()) == 1));
    }

    [[nodiscard]] bool has_target() const { return !target_.expired(); }

    [[nodiscard]] std::size_t index() const {
        return static_cast<std::size_t>(physics.totals().substeps);
    }

    World world{{0, -10}};
    Stepper physics{world};

private:
    void act(std::size_t action) {
        if (index() > camera_since_ + 50) {
            camera_.reset();  // after a second, fixstep would ask for its name
        }
        if (action < 3 && barrels_.size() < 15) {
            add_barrel();
        } else if (action == 3) {
            badges_.push_back(std::make_shared<Badge>(*any(barrels_)));
        } else if (action == 4 && barrels_.size() > 1) {
            ropes_.push_back(
                std::make_shared<Rope>(world, barrels_.end()[-2]->body, barrels_.back()->body));
        } else if (action == 5 && barrels_.size() > 1) {
            drop_barrel();
        } else if (action == 6 && !badges_.empty()) {
            badges_.erase(any(badges_));
        } else if (action == 7 && !ropes_.empty()) {
            ropes_.erase(any(ropes_));
        } else if (action == 8) {
            drop_barrel();
            add_barrel();
        } else if (action == 9) {
            tether_.reset();
            world.DestroyBody(hook_);
            add_hook();
        } else if (action == 10) {
            target_ = *any(barrels_);
        } else if (action == 11 && has_camera_) {
            camera_ = *any(barrels_);
            camera_since_ = index();
        } else if (action == 12 && random_.chance(0.2)) {
            clear_level();
            build();
        }
    }

    template <class List>
    typename List::iterator any(List& list) {
        return list.begin() + static_cast<std::ptrdiff_t>(random_.below(list.size()));
    }

    void build() {
        add_hook();
        add_barrel();
    }

    void add_hook() {
        hook_ = add_box(world, {20, 5});
        tether_ = std::make_shared<Rope>(world, ground_, hook_);
    }

    void add_barrel() {
        const b2Vec2 place{random_.single(-4, 4), random_.single(1, 4)};
        barrels_.push_back(std::make_shared<Barrel>(world, place));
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

    /// As a game does that destroys every body which its objects have left.
    void clear_level() {
        std::vector<std::pair<std::weak_ptr<Barrel>, Body>> all;
        for (const auto& barrel : barrels_) {
            all.emplace_back(barrel, barrel->body);
        }
        tether_.reset();
        ropes_.clear();
        badges_.clear();
        barrels_.clear();
        camera_.reset();
        for (const auto& [barrel, body] : all) {
            if (!barrel.expired()) {
                world.DestroyBody(body);
            }
        }
        world.DestroyBody(hook_);
    }

    Random random_;
    bool has_camera_;
    Body ground_ = add_box(world, {0, -0.5F}, b2_staticBody, {100, 1});
    Body hook_{};
    Barrels barrels_;
    std::shared_ptr<Barrel> camera_;
    std::size_t camera_since_ = 0;
    std::weak_ptr<Barrel> target_;
    std::vector<std::shared_ptr<Badge>> badges_;
    std::vector<std::shared_ptr<Rope>> ropes_;
    std::shared_ptr<Rope> tether_;
};

constexpr std::size_t dock_substeps = 500;

/// The checksum before each substep. It also compares the game with one that has no past.
std::vector<std::uint64_t> straight_through(int seed, bool has_camera, bool has_history) {
    Dock plain(seed, has_camera);
    Dock dock(seed, has_camera);
    const Checkpoint flag(dock.physics, dock);
    const auto history = has_history ? std::make_unique<History>(dock.physics, 0.5, dock) : nullptr;
    std::vector<std::uint64_t> checksums{checksum(dock.world)};
    while (dock.index() < dock_substeps + 20) {
        plain.physics.run_substeps(1, plain.meddle(), plain.meddle());
        dock.physics.run_substeps(1, dock.meddle(), dock.meddle());
        dock.require_whole();
        REQUIRE(dock.world.GetBodyCount() == plain.world.GetBodyCount());
        REQUIRE(joint_count(dock.world) == joint_count(plain.world));
        REQUIRE(dock.has_target() == plain.has_target());
        checksums.push_back(checksum(dock.world));
    }
    return checksums;
}

}  // namespace

TEST_CASE("a game of owners with a past that it never uses loses nothing, and leaks nothing") {
    const int seed = GENERATE(range(0, 6));
    const bool has_history = GENERATE(true, false);
    CAPTURE(seed, has_history);
    const std::size_t earlier = undestroyed().size();
    straight_through(seed, true, has_history);
    CHECK(undestroyed().size() == earlier);
}

TEST_CASE("a game of owners that goes back at random is the same as one that never did") {
    const int seed = GENERATE(range(0, 6));
    CAPTURE(seed);
    const std::size_t earlier = undestroyed().size();
    const std::vector<std::uint64_t> expected = straight_through(seed, false, seed % 2 == 0);
    {
        Dock dock(seed, false);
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
            dock.require_whole();
            steps_back += action < 7 || action == 10 ? 1 : 0;
            REQUIRE(checksum(dock.world) == expected.at(dock.index()));
        }
        CHECK(steps_back > 30);
    }
    CHECK(undestroyed().size() == earlier);
}
