#include "pane.hpp"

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
    method_ = make_method(run_.mode, settings_, *scene_);
    forget_taps();
}

void Pane::forget_taps() {
    buttons_.left.clear();
    buttons_.right.clear();
    buttons_.jump.clear();
}

void Pane::run_frame(std::chrono::nanoseconds elapsed) {
    const bool was_spiked = scene_->spiked();
    const double start_time = scene_->time();
    last_frame_ = method_->run_frame(elapsed, [this] {
        const float left = buttons_.left.take().down ? 1 : 0;
        const float right = buttons_.right.take().down ? 1 : 0;
        return Input{right - left, buttons_.jump.take().pressed};
    });
    run_ += {run_.mode,
             scene_->spiked() && !was_spiked ? 1U : 0U,
             1,
             static_cast<std::uint64_t>(last_frame_.substeps),
             to_seconds(last_frame_.dropped),
             scene_->time() - start_time,
             to_seconds(elapsed)};
}

bool Pane::is_decided() const {
    return scene_->spiked() || scene_->time() >= scene_seconds;
}

}  // namespace spikes
