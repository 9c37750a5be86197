// A game of objects that goes back in every way at random, beside one that never does.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>

#include "history/shooter.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

using namespace fixstep;

namespace {

/// What the player and the game do in one frame.
struct Played {
    bool left = false;
    bool right = false;
    bool fires = false;
    std::vector<std::pair<std::size_t, float>> pushes;  // a crate, and newtons
    int substeps = 0;
};

Played any_frame(Random& random, const Played& last) {
    Played frame;
    frame.substeps = static_cast<int>(random.below(4));
    // Keys change only if a substep has taken the last change, so no input waits at a frame's end.
    const bool may_change = last.substeps > 0;
    frame.left = last.left != (may_change && random.chance(0.1));
    frame.right = last.right != (may_change && random.chance(0.1));
    frame.fires = may_change && random.chance(0.2);
    while (random.chance(0.1)) {
        const std::size_t crate = random.below(4);
        frame.pushes.emplace_back(crate, random.chance(0.3) ? 0 : random.single(-40, 40));
    }
    return frame;
}

void hold_keys(Shooter& game, const Played& frame) {
    for (const auto& [key, down] :
         {std::pair(Shooter::left, frame.left), std::pair(Shooter::right, frame.right)}) {
        if (down) {
            game.input.press(key);
        } else {
            game.input.release(key);
        }
    }
}

void begin_frame(Shooter& game, const Played& frame) {
    hold_keys(game, frame);
    if (frame.fires) {
        game.input.press(Shooter::fire);
        game.input.release(Shooter::fire);
    }
    for (const auto& [crate, newtons] : frame.pushes) {
        game.physics.apply_force(*game.crates[crate], {newtons, 0});
    }
}

bool is_start_of(const std::vector<std::uint64_t>& a, const std::vector<std::uint64_t>& b) {
    return a.size() <= b.size() && std::equal(a.begin(), a.end(), b.begin());
}

/// Plays a script. Now and then it strays from it, and then goes back until it is on it again.
class Traveller {
public:
    Traveller(int seed, std::vector<Played> script)
        : game(seed), script_(std::move(script)), random_(seed) {
        std::uint64_t index = 0;
        for (std::size_t frame = 0; frame < script_.size(); ++frame) {
            index += static_cast<std::uint64_t>(script_[frame].substeps);
            frame_after_.emplace(index, frame + 1);
        }
    }

    [[nodiscard]] bool is_done() const { return next_frame_ == script_.size(); }

    void play() {
        run_frame(script_[next_frame_++], false);
        if (script_[next_frame_ - 1].substeps == 0) {
            return;
        }
        if (checkpoints_.empty() || random_.chance(0.1)) {
            checkpoints_.emplace_back(game.physics, state());
        }
        if (random_.chance(0.15)) {
            stray();
            find_the_script();
        }
    }

    Shooter game;
    int reruns = 0;
    int returns = 0;

private:
    static constexpr int stray_key = 9;

    std::function<void(Keep&)> state() {
        return [this](Keep& keep) { keep(game, has_strayed_); };
    }
    History& any_history() { return histories_.at(random_.below(2)); }
    [[nodiscard]] std::uint64_t present() const { return game.physics.totals().substeps; }

    void run_frame(const Played& frame, bool strays) {
        // A key tells of straying, so that a rerun knows of it too.
        const auto before = [&](Substep substep) {
            game.before()(substep);
            has_strayed_ = has_strayed_ || game.input.held(stray_key);
        };
        History* const rerunner = random_.chance(0.3) ? &any_history() : nullptr;
        if (rerunner != nullptr) {
            rerunner->rerun_from(present(),
                                 before);  // or it might start again with this frame's forces
        }
        begin_frame(game, frame);
        if (rerunner != nullptr) {
            const std::vector<std::uint64_t> trail = game.trail;
            const std::uint64_t back =
                std::min<std::uint64_t>(random_.below(9), present() - rerunner->oldest());
            rerunner->rerun_from(present() - back, before, game.after());
            REQUIRE(game.trail == trail);
            ++reruns;
        }
        has_strayed_ = strays;
        game.physics.run_substeps(frame.substeps, before, game.after());
    }

    void stray() {
        Played frame;
        game.input.press(stray_key);
        while (random_.chance(0.7)) {
            frame = any_frame(random_, frame);
            run_frame(frame, true);
        }
    }

    void find_the_script() {
        do {
            go_anywhere();
            ++returns;
        } while (has_strayed_ || present() == 0 || frame_after_.count(present()) == 0);
        next_frame_ = frame_after_.at(present());
        game.input.reset();
        hold_keys(game, script_[next_frame_ - 1]);
        game.input.discard_waiting();
    }

    void go_anywhere() {
        const std::size_t way = random_.below(4);
        if (way == 0) {
            const std::size_t recent = std::min<std::size_t>(checkpoints_.size(), 2);
            checkpoints_[checkpoints_.size() - 1 - random_.below(recent)].restore(game.physics);
            return;
        }
        History& history = any_history();
        const std::vector<std::uint64_t> trail = game.trail;
        if (way == 1) {
            history.rewind(random_.real(0, 0.1));
        } else {
            const std::uint64_t held = history.newest() - history.oldest() + 1;
            history.go_to(history.newest() - random_.below(static_cast<std::size_t>(
                                                 std::min<std::uint64_t>(held, 12))));
        }
        const bool is_same_try = is_start_of(game.trail, trail) || is_start_of(trail, game.trail);
        REQUIRE(is_same_try);
    }

    std::vector<Played> script_;
    std::map<std::uint64_t, std::size_t> frame_after_;  // by the index at which a frame ends
    std::size_t next_frame_ = 0;
    Random random_;
    bool has_strayed_ = false;
    std::array<History, 2> histories_{History(game.physics, 2s, state()),
                                      History(game.physics, 150ms, state())};
    std::vector<Checkpoint> checkpoints_;
};

}  // namespace

TEST_CASE("objects that died come back with their bodies: shoot, restore, shoot") {
    Shooter game(1);
    game.physics.run_substeps(30, game.before(), game.after());
    const Checkpoint checkpoint(game.physics, [&](Keep& keep) { keep(game); });
    const auto shoot = [&] {
        for (int shot = 0; shot < 10; ++shot) {
            game.input.press(Shooter::fire);
            game.input.release(Shooter::fire);
            game.physics.run_substeps(15, game.before(), game.after());
        }
        return game.trail;
    };
    const std::vector<std::uint64_t> first = shoot();
    REQUIRE(game.deaths > 10);
    checkpoint.restore(game.physics);
    CHECK(game.deaths == 0);
    CHECK(shoot() == first);
}

TEST_CASE("a game of objects that goes back in every way is the same as one that never did",
          "[slow]") {
    int reruns = 0;
    int returns = 0;
    for (int seed = 0; seed < 10; ++seed) {
        Random random(seed);
        Shooter plain(seed);
        std::vector<Played> script;
        while (script.size() < 200) {
            script.push_back(any_frame(random, script.empty() ? Played() : script.back()));
            begin_frame(plain, script.back());
            plain.physics.run_substeps(script.back().substeps, plain.before(), plain.after());
        }
        REQUIRE(plain.deaths > 10);

        Traveller traveller(seed, script);
        while (!traveller.is_done()) {
            CAPTURE(seed, traveller.game.trail.size());
            traveller.play();
            REQUIRE(is_start_of(traveller.game.trail, plain.trail));
        }
        CHECK(traveller.game.trail == plain.trail);
        CHECK(traveller.game.score == plain.score);
        reruns += traveller.reruns;
        returns += traveller.returns;
    }
    CHECK(reruns > 500);
    CHECK(returns > 500);
}
