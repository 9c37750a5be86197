#include "pane.hpp"

#include <chrono>
#include <cstdint>
#include <functional>

#include "format.hpp"

namespace spikes {

Run& Run::operator+=(const Run& other) {
    spiked += other.spiked;
    frames += other.frames;
    substeps += other.substeps;
    dropped_seconds += other.dropped_seconds;
    game_seconds += other.game_seconds;
    real_seconds += other.real_seconds;
    return *this;
}

Pane::Pane(Mode mode, const MethodSettings& settings, const SceneKind& kind, Start start)
    : settings_(settings), run_{mode} {
    restart(kind, start);
}

void Pane::restart(const SceneKind& kind, Start start) {
    method_.reset();
    scene_ = kind.make(start);
    method_ = make_method(run_.mode, settings_, *scene_, input_);
}

void Pane::run_frame(std::chrono::nanoseconds elapsed, const std::function<bool()>& is_last) {
    count([&] {
        return method_->run_frame(elapsed, [&] {
            Steering steering = read_steering();
            steering.is_last = is_last && is_last();
            return steering;
        });
    });
    ++run_.frames;
    run_.real_seconds += to_seconds(elapsed);
}

void Pane::run_substep() {
    count([&] { return method_->run_substep([&] { return read_steering(); }); });
}

void Pane::rewind(std::chrono::nanoseconds elapsed) {
    method_->rewind(elapsed);
    input_.discard_waiting();
    last_frame_ = {};
}

Steering Pane::read_steering() {
    method_->next(input_);
    const float left = input_.down(Button::left) ? 1 : 0;
    const float right = input_.down(Button::right) ? 1 : 0;
    return {right - left, input_.pressed(Button::jump)};
}

void Pane::count(const std::function<Stepped()>& step) {
    const bool was_spiked = scene_->spiked();
    const double start_time = scene_->time();
    last_frame_ = step();
    run_.spiked += scene_->spiked() && !was_spiked ? 1U : 0U;
    run_.substeps += static_cast<std::uint64_t>(last_frame_.substeps);
    run_.dropped_seconds += to_seconds(last_frame_.dropped);
    run_.game_seconds += scene_->time() - start_time;
}

bool Pane::is_decided() const {
    return scene_->spiked() || scene_->time() >= scene_seconds;
}

}  // namespace spikes
