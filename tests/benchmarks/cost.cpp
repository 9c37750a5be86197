// A whole frame, stepping and drawing, beside two baselines. They take turns on one world, so
// they meet the same memory and the same noise, and each ratio is the median over the turns.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <unordered_map>
#include <vector>

#include <benchmark/benchmark.h>

#include "support/timing.hpp"
#include "support/worlds.hpp"

namespace {

#if FIXSTEP_BOX2D_VERSION < 30
fixstep::Pose plain_pose(Body body) {
    return {{body->GetPosition().x, body->GetPosition().y}, body->GetAngle()};
}
#else
fixstep::Pose plain_pose(Body body) {
    const auto at = b2Body_GetTransform(*body);
    return {{static_cast<float>(at.p.x), static_cast<float>(at.p.y)}, b2Rot_GetAngle(at.q)};
}
#endif

enum class Load { awake, asleep, churn, asleep_churn, no_substep, asleep_no_substep, pushed };

enum class Call { step, update };

class Bench {
public:
    Bench(Load load, int bodies, Call call = Call::step)
        : load_(load), call_(call), bodies_(add_stacks(world_, bodies)) {
        const bool sleepy =
            load == Load::asleep || load == Load::asleep_churn || load == Load::asleep_no_substep;
        int count = 0;
        each_body([&](Body body) { body->SetSleepingAllowed(sleepy && count++ / 10 % 20 != 0); });
        for (int i = 0; i < (sleepy ? 240 : 20); ++i) {
            plain_step(world_);
        }
        if (load == Load::churn || load == Load::asleep_churn) {
            for (; shots_ < bodies_.size() / 101; ++shots_) {
                bodies_.push_back(add_box(world_, {2 * static_cast<float>(shots_), -50}));
            }
        }
        textbook_frame(substep_seconds);
        fixstep_frame(1.5 * substep_seconds);
    }

    [[nodiscard]] double frame_time() const {
        return load_ == Load::no_substep || load_ == Load::asleep_no_substep ? 0 : substep_seconds;
    }

    [[nodiscard]] double share_awake() {
        double awake = 0;
        each_body([&](Body body) { awake += body->IsAwake() ? 1 : 0; });
        return awake / world_.GetBodyCount();
    }

    void bare_frame(double elapsed) {
        push();
        if (elapsed > 0) {
            churn([](Body) {});
            plain_step(world_);
        }
        each_body([](Body body) { draw(plain_pose(body)); });
    }

    void textbook_frame(double elapsed) {
        push();
        waiting_ += elapsed;
        while (waiting_ >= substep_seconds) {
            waiting_ -= substep_seconds;
            churn([&](Body destroyed) { previous_.erase(place_of(destroyed)); });
            each_body([&](Body body) { previous_[place_of(body)] = plain_pose(body); });
            plain_step(world_);
        }
        const auto alpha = static_cast<float>(waiting_ / substep_seconds);
        each_body([&](Body body) {
            const fixstep::Pose to = plain_pose(body);
            const auto found = previous_.find(place_of(body));
            const fixstep::Pose from = found == previous_.end() ? to : found->second;
            draw({{from.position.x + alpha * (to.position.x - from.position.x),
                   from.position.y + alpha * (to.position.y - from.position.y)},
                  from.angle + alpha * (to.angle - from.angle)});
        });
    }

    void fixstep_frame(double elapsed) {
        const auto before = [&](fixstep::Substep) { churn([](Body) {}); };
        push(true);
        if (call_ == Call::step) {
            physics_.step(elapsed, before);
        } else {
            physics_.update(elapsed, [&](fixstep::Substep substep) {
                before(substep);
                physics_.step_world();
            });
        }
        each_body([&](Body body) { draw(physics_.draw_pose(*body)); });
    }

    /// Seconds for each: a bare step, as_drawn, and predicting every body. A `shaken` pile is
    /// thrown up and down, so that every body moves and has impacts to look for.
    std::array<double, 3> time_drawing(bool shaken) {
        if (shaken) {
            const float speed = physics_.totals().substeps % 2 == 0 ? 1.5F : -0.5F;
            each_body([&](Body body) { body->SetLinearVelocity({2, speed}); });
        }
        const double step = timed([&] { plain_step(world_); });
        physics_.step(substep_seconds);
        const double scope = timed([&] {
#if FIXSTEP_BOX2D_VERSION < 30
            const auto drawn = physics_.as_drawn();
            benchmark::ClobberMemory();
#endif
        });
        return {step, scope, timed([&] {
                    each_body([&](Body body) { draw(physics_.predicted_pose(*body)); });
                })};
    }

private:
    static void draw(const fixstep::Pose& pose) {
        float used = pose.position.x + pose.position.y + pose.angle;
        benchmark::DoNotOptimize(used);
    }

    template <class Visit>
    void each_body(Visit visit) {
        for (Body body : bodies_) {
            visit(body);
        }
    }

    void push(bool through_fixstep = false) {
        if (load_ == Load::pushed) {
            each_body([&](Body body) {
                through_fixstep ? physics_.apply_force(*body, {0, -1})
                                : body->ApplyForceToCenter({0, -1}, true);
            });
        }
    }

    /// Replaces one body in a hundred.
    template <class OnDestroy>
    void churn(OnDestroy on_destroy) {
        float x = 0;
        for (std::size_t i = bodies_.size() - shots_; i < bodies_.size(); ++i) {
            Body& shot = bodies_[i];
            on_destroy(shot);
            world_.DestroyBody(shot);
            shot = add_box(world_, {x += 2, -50});
        }
    }

    Load load_;
    Call call_;
    World world_{{0, -10}};
    std::vector<Body> bodies_;
    std::size_t shots_ = 0;  // the last so many bodies
    fixstep::Stepper physics_{world_};
    std::unordered_map<decltype(place_of({})), fixstep::Pose> previous_;
    double waiting_ = substep_seconds / 2;
};

void compare(benchmark::State& state, Load load, Call call) {
    const auto bodies = static_cast<int>(state.range(0));
    Bench bench(load, bodies, call);
    const std::array frames{&Bench::bare_frame, &Bench::textbook_frame, &Bench::fixstep_frame};
    const int frames_a_turn = std::max(10'000 / bodies, 1) * (bench.frame_time() > 0 ? 1 : 10);
    std::vector<double> to_bare;
    std::vector<double> textbook_to_bare;
    std::vector<double> to_textbook;

    while (state.KeepRunning()) {
        std::array<double, 3> times{};
        for (std::size_t turn = 0; turn < times.size(); ++turn) {
            const std::size_t who = (turn + to_bare.size()) % times.size();
            (bench.*frames.at(who))(bench.frame_time());  // untimed, to warm its own data
            times.at(who) = timed([&] {
                                for (int i = 0; i < frames_a_turn; ++i) {
                                    (bench.*frames.at(who))(bench.frame_time());
                                }
                            }) /
                            frames_a_turn;
        }
        state.SetIterationTime(times[2]);
        to_bare.push_back(times[2] / times[0]);
        textbook_to_bare.push_back(times[1] / times[0]);
        to_textbook.push_back(times[2] / times[1]);
    }
    state.counters["fixstep/bare"] = median(to_bare);
    state.counters["textbook/bare"] = median(textbook_to_bare);
    state.counters["fixstep/textbook"] = median(to_textbook);
    state.counters["awake"] = bench.share_awake();
}

void cost_of_step(benchmark::State& state, Load load) {
    compare(state, load, Call::step);
}

void cost_of_update(benchmark::State& state, Load load) {
    compare(state, load, Call::update);
}

void drawing(benchmark::State& state, bool shaken) {
    Bench bench(Load::awake, static_cast<int>(state.range(0)));
    std::vector<double> scopes;
    std::vector<double> predictions;
    while (state.KeepRunning()) {
        const auto [step, scope, prediction] = bench.time_drawing(shaken);
        state.SetIterationTime(prediction / static_cast<double>(state.range(0)));  // of one body
        scopes.push_back(scope / step);
        predictions.push_back(prediction / step);
    }
    state.counters["as_drawn/step"] = median(scopes);
    state.counters["predicting all/step"] = median(predictions);
}

void usual_sizes(benchmark::internal::Benchmark* run) {
    run->Arg(1'000)->Arg(10'000)->Iterations(120)->UseManualTime()->Unit(benchmark::kMicrosecond);
}

}  // namespace

BENCHMARK_CAPTURE(cost_of_update, awake, Load::awake)->Apply(usual_sizes)->Arg(100'000);
BENCHMARK_CAPTURE(cost_of_step, awake, Load::awake)->Apply(usual_sizes)->Arg(100'000);
BENCHMARK_CAPTURE(cost_of_update, pushed, Load::pushed)->Apply(usual_sizes);
BENCHMARK_CAPTURE(cost_of_step, pushed, Load::pushed)->Apply(usual_sizes);
BENCHMARK_CAPTURE(cost_of_update, asleep, Load::asleep)->Apply(usual_sizes);
BENCHMARK_CAPTURE(cost_of_step, asleep, Load::asleep)->Apply(usual_sizes);
BENCHMARK_CAPTURE(cost_of_update, churn, Load::churn)->Apply(usual_sizes);
BENCHMARK_CAPTURE(cost_of_step, churn, Load::churn)->Apply(usual_sizes);
BENCHMARK_CAPTURE(cost_of_update, asleep_churn, Load::asleep_churn)->Apply(usual_sizes);
BENCHMARK_CAPTURE(cost_of_step, asleep_churn, Load::asleep_churn)->Apply(usual_sizes);
BENCHMARK_CAPTURE(cost_of_update, no_substep, Load::no_substep)->Apply(usual_sizes);
BENCHMARK_CAPTURE(cost_of_step, no_substep, Load::no_substep)->Apply(usual_sizes);
BENCHMARK_CAPTURE(cost_of_update, asleep_no_substep, Load::asleep_no_substep)->Apply(usual_sizes);
BENCHMARK_CAPTURE(cost_of_step, asleep_no_substep, Load::asleep_no_substep)->Apply(usual_sizes);
BENCHMARK_CAPTURE(drawing, resting, false)->Apply(usual_sizes);
BENCHMARK_CAPTURE(drawing, shaken, true)->Apply(usual_sizes);
