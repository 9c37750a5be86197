#pragma once

#include <chrono>
#include <cstddef>
#include <vector>

#include <fixstep/replay.hpp>

#include "support/random.hpp"
#include "support/worlds.hpp"

/// A game that uses every kind of input, and notes all that each substep saw.
struct Game {
    World world{{0, -10}};
    Body ground = add_box(world, {0, -0.5F}, b2_staticBody, {2000, 1});
    Body player = add_box(world, {0, 0.5F});
    fixstep::Stepper physics{world};
    fixstep::Input input;
    std::vector<float> seen;

    [[nodiscard]] auto checksum() {
        return [this] { return fixstep::checksum(world); };
    }

    void before(fixstep::Substep substep) {
        input.next(physics);
        for (int id = -1; id < 3; ++id) {
            seen.insert(seen.end(), {input.pressed(id) ? 1.0F : 0, input.down(id) ? 1.0F : 0,
                                     input.released(id) ? 1.0F : 0, input.axis(id)});
        }
        seen.insert(seen.end(),
                    {substep.dt, input.pointer().x, input.pointer().y, input.pointer_motion().x});
        for (const fixstep::Input::Event& event : input.events()) {
            seen.insert(seen.end(),
                        {static_cast<float>(event.kind()), static_cast<float>(event.button().code),
                         event.amount(), event.pointer().x, event.pointer().y});
        }
        hit(player, {0, input.pressed(0) ? 2.0F : 0});
        player->ApplyForceToCenter(
            {(input.down(1) ? 5.0F : 0) + input.axis(0) + input.pointer_motion().x, 0}, true);
    }

    void run(int substeps) {
        physics.run_substeps(substeps, [&](fixstep::Substep s) { before(s); });
    }

    /// Random input, frame times, pauses and settings.
    void play_by_hand(Random& random, int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            while (random.chance(0.5)) {
                act(random);
            }
            physics.step(random.frame_time(), [&](fixstep::Substep s) { before(s); });
        }
    }

    void play_back(const fixstep::Replay& replay, double fps) {
        while (!replay.finished()) {
            physics.step(
                1 / fps, [&](fixstep::Substep s) { before(s); },
                [&](fixstep::Substep) {
                    return replay.finished() ? fixstep::Flow::stop : fixstep::Flow::proceed;
                });
        }
    }

private:
    void act(Random& random) {
        const int id = static_cast<int>(random.below(4)) - 1;
        const std::size_t action = random.below(40);
        if (action < 10) {
            input.press(id);
        } else if (action < 20) {
            input.release(id);
        } else if (action < 24) {
            input.set_axis(id, random.chance(0.3) ? 0 : random.single(-1, 1));
        } else if (action < 26) {
            input.add_to_axis(id, 1e-30F);
        } else if (action < 35) {
            input.move_pointer({random.single(-9, 9), random.single(-1e20, 1e20)});
        } else if (action < 36) {
            random.chance(0.5) ? input.reset() : input.discard_waiting();
        } else if (action < 37) {
            physics.set_settings({random.real(30, 200), 5, 1 + static_cast<int>(random.below(9)), 2,
                                  std::chrono::nanoseconds::max()});
        } else {
            physics.set_time_scale(random.chance(0.2) ? 0 : 1);
        }
    }
};
