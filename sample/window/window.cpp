#include "window/window.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <fixstep/accumulator.hpp>
#include <fixstep/sfml.hpp>

#include "format.hpp"
#include "game.hpp"
#include "messages.hpp"
#include "past.hpp"
#include "window/font.hpp"
#include "window/palette.hpp"
#include "window/screen.hpp"
#include "window/screenshot.hpp"
#include "window/sfml_versions.hpp"

namespace spikes {
namespace {

using Key = sf::Keyboard::Key;
using std::chrono::nanoseconds;

// Ctrl-C ends the run as Escape does, so that the recording and the screenshot aren't lost.
volatile std::sig_atomic_t interrupted = 0;

sf::VideoMode starting_mode() {
    const sf::Vector2f desktop(desktop_size());
    const float zoom =
        std::min({1.0F, desktop.x / Canvas::page.width, desktop.y / Canvas::page.height});
    const sf::Vector2u size(zoom * sf::Vector2f(Canvas::page.width, Canvas::page.height));
    return sf::VideoMode({size.x, size.y});
}

SceneKind scene_after(const SceneKind& current) {
    const std::vector<SceneKind> kinds = scene_kinds();
    return kinds[(place_of_scene(current.name).value_or(0) + 1) % kinds.size()];
}

/// The other panes get a replay's keys as they come, so they couldn't follow it back.
bool may_rewind(const Options& options) {
    return can_rewind && !options.replay;
}

Options with_past(Options options) {
    options.methods.keeps_past = may_rewind(options);
    return options;
}

class Window {
public:
    Window(const Options& options, const MaybeCapture& capture)
        : options_(&options),
          game_(with_past(options)),
          graphs_(options.modes.size()),
          window_(starting_mode(), "spikes"),
          font_(find_system_font()),
          capture_(capture ? capture->frames : std::vector<nanoseconds>()),
          fps_(options.fps.value_or(options.vsync ? 0 : 60)) {
        status_.blend = options.blend;
        window_.setVerticalSyncEnabled(options.vsync);
        window_.setKeyRepeatEnabled(false);
        if (!font_) {
            say("found no system font, so the verdicts are in the title bar");
        }
    }

    std::vector<Run> run(Recorder& recorder) {
        // The first picture loads glyphs and shaders, which is no frame of the game's.
        draw();
        window_.display();
        start_pacing();

        nanoseconds time{0};
        while (open_ && interrupted == 0 && !game_.replay_is_over() &&
               time < options_->length.value_or(nanoseconds::max())) {
            const nanoseconds stall = take_stall();
            status_.stalling = stall.count() > 0;
            draw();
            window_.display();
            const nanoseconds elapsed = pacer_->end_frame(stall);
            status_.stalling = false;

            read_events();
            if (status_.rewinding) {
                game_.rewind(elapsed);
            } else if (game_.run_frame(elapsed)) {
                hitched_ = false;
            }
            for (std::size_t i = 0; i < graphs_.size(); ++i) {
                const Stepped stepped = game_.panes()[i].last_frame();
                graphs_[i].add(elapsed, stepped.substeps, stepped.dropped);
            }
            recorder.add(elapsed);
            time += elapsed;
        }
        if (options_->screenshot) {
            draw();
            save_screenshot(window_, *options_->screenshot);
        }
        return game_.finish();
    }

private:
    /// A long wait looks at the events now and then, and ends early if the run is to end.
    void start_pacing() {
        const auto sleep_until = [this, clock = fixstep::Clock()](nanoseconds deadline) {
            do {
                clock.sleep_until(std::min(deadline, clock.now() + std::chrono::milliseconds(50)));
            } while (clock.now() < deadline && collect_events());
        };
        pacer_.emplace(fps_, capture_, fixstep::Clock{fixstep::Clock().now, sleep_until});
    }

    /// Goes through a few rates, and leaves a capture.
    void next_rate() {
        constexpr std::array<double, 6> rates{60, 30, 10, 5, 0, 144};
        const auto next = static_cast<std::size_t>(std::find(rates.begin(), rates.end(), fps_) -
                                                   rates.begin() + 1);
        fps_ = !capture_.empty() || next >= rates.size() ? rates.front() : rates.at(next);
        capture_.clear();
        start_pacing();
    }

    [[nodiscard]] std::string pace_text() const {
        if (!capture_.empty()) {
            return "frames from a capture";
        }
        if (fps_ == 0) {
            return options_->vsync ? "vsync" : "uncapped";
        }
        return "limit " + number_text(fps_) + " fps" + (options_->vsync ? ", vsync" : "");
    }

    /// The stall that the H key asked for, or the round's own when its moment has come.
    nanoseconds take_stall() {
        const nanoseconds length = options_->hitch_length();
        if (status_.rewinding) {
            return nanoseconds(0);
        }
        if (std::exchange(hitch_asked_, false)) {
            return length.count() > 0 ? length : default_hitch;
        }
        const bool due = !hitched_ && game_.round_time() >= game_.kind().worst_moment;
        hitched_ = hitched_ || due;
        return due ? length : nanoseconds(0);
    }

    void draw() {
        status_.pace = pace_text();
        window_.clear(palette::backdrop);
        Canvas canvas(window_, font_.get());
        draw_screen(canvas, game_, graphs_, status_);
        if (std::string title = window_title(game_); title != title_) {
            title_ = std::move(title);
            window_.setTitle(title_);
        }
    }

    /// Keeps them for the end of the frame. False once the run is to end.
    bool collect_events() {
        while (const auto event = poll_event(window_, keyboard_)) {
            events_.push_back(*event);
            const bool escape = event->kind == Event::Kind::key_down && event->key == Key::Escape;
            open_ = open_ && !escape && event->kind != Event::Kind::closed;
        }
        return open_ && interrupted == 0;
    }

    void read_events() {
        collect_events();
        fixstep::sfml::sync(keyboard_, window_);
        for (const Event& event : std::exchange(events_, {})) {
            if (event.kind == Event::Kind::key_down) {
                command(event.key);
            }
        }
        pass_on_keys();  // last, since the end of a pause discards what waits
    }

    /// Each pane has an input of its own, for its own substeps. This one is read once a frame.
    void pass_on_keys() {
        keyboard_.next(keyboard_time_);
        pass_on(Button::left, {Key::Left});
        pass_on(Button::right, {Key::Right});
        pass_on(Button::jump, {Key::Space, Key::Up});
        if (may_rewind(*options_)) {
            status_.rewinding = keyboard_.held(Key::B);
        } else if (keyboard_.pressed(Key::B)) {
            say(can_rewind ? "there is no rewinding with a replay that is playing"
                           : "rewinding needs Box2D 2 or 3.2");
        }
    }

    void pass_on(Button button, std::initializer_list<Key> keys) {
        bool is_held = false;
        for (const Key key : keys) {
            if (keyboard_.pressed(key)) {  // a quick tap is never held
                game_.set_button(button, true);
            }
            is_held = is_held || keyboard_.held(key);
        }
        game_.set_button(button, is_held);
    }

    void command(Key key) {
        switch (key) {
            case Key::H:
                hitch_asked_ = true;
                return;
            case Key::F:
                return next_rate();
            case Key::I:
                status_.blend = static_cast<Blend>((static_cast<std::size_t>(status_.blend) + 1) %
                                                   blend_names.size());
                return;
            case Key::S:
                return set_speed(!status_.slow, status_.paused);
            case Key::P:
                return set_speed(status_.slow, !status_.paused);
            case Key::O:
                set_speed(status_.slow, true);
                return game_.queue_substep();
            case Key::N:
            case Key::R:
                hitched_ = false;
                return game_.start_round(key == Key::N ? scene_after(game_.kind()) : game_.kind());
            default:
                return;
        }
    }

    void set_speed(bool slow, bool paused) {
        status_.slow = slow;
        status_.paused = paused;
        game_.set_time_scale(paused ? 0 : slow ? 0.1 : 1);
    }

    const Options* options_;
    Game game_;
    std::vector<Graph> graphs_;
    sf::RenderWindow window_;
    std::unique_ptr<sf::Font> font_;
    std::vector<nanoseconds> capture_;
    double fps_;
    std::optional<Pacer> pacer_;
    std::vector<Event> events_;
    fixstep::Input keyboard_;
    fixstep::Accumulator keyboard_time_;
    Status status_;
    std::string title_;
    bool open_ = true;
    bool hitched_ = false;  // in this round
    bool hitch_asked_ = false;
};

}  // namespace

std::vector<Run> run_window(const Options& options, const MaybeCapture& capture,
                            Recorder& recorder) {
    const auto end_on = [](int request) {
        static_cast<void>(std::signal(request, [](int) { interrupted = 1; }));
    };
    end_on(SIGINT);
    end_on(SIGTERM);
#ifdef SIGHUP
    end_on(SIGHUP);
#endif
    return Window(options, capture).run(recorder);
}

}  // namespace spikes
