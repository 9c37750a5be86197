#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <fixstep/box2d/stepper.hpp>
#include <fixstep/detail/input/event_data.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/inspector/filled_rect.hpp>
#include <fixstep/detail/inspector/outlines.hpp>
#include <fixstep/detail/inspector/session.hpp>
#include <fixstep/detail/inspector/trace.hpp>
#include <fixstep/detail/loop/phase.hpp>
#include <fixstep/detail/sfml/translate.hpp>
#include <fixstep/detail/sfml/window_event.hpp>
#include <fixstep/input.hpp>
#include <fixstep/inspector/settings.hpp>
#include <fixstep/sfml.hpp>
#include <fixstep/sfml/projection.hpp>

namespace fixstep::sfml {

using fixstep::InspectorSettings;

/// Throttles, stalls, graphs, pauses and replays your own game. With default settings it does
/// nothing. It, the stepper, the world and the input may be moved or destroyed in any order.
///
///     fixstep::sfml::Inspector inspector(fixstep::program_options::parse_inspector(argc, argv));
///     inspector.attach(physics, input);   // as each level starts
///     inspector.feed(event);              // with every event
///     inspector.end_frame(window, view);  // before window.display()
class Inspector {
public:
    /// A bad setting or file prints one line to standard error, and ends the program with status 2.
    explicit Inspector(InspectorSettings settings = {})
        : session_(std::make_unique<detail::Session>(std::move(settings))) {}

    /// Call it once the level is built. Each call starts a new saved try, and the replay again.
    /// Replays need the input. The `level`'s name is saved with them, and a replay of another level
    /// waits for its own.
    void attach(Stepper& physics) { attach(physics, nullptr, {}); }
    void attach(Stepper& physics, Input& input) { attach(physics, &input, {}); }
    void attach(Stepper& physics, Input& input, const std::string& level) {
        attach(physics, &input, level);
    }

    /// True if it was one of the overlay's keys, which the game should then ignore.
    bool feed(const sf::Event& event) {
        const detail::WindowEvent key = detail::translate(event);
        if (key.kind == detail::WindowEvent::Kind::unfocused) {
            session_->release_keys();
        }
        const int number = key.id.code - static_cast<int>(sf::Keyboard::Key::F1) + 1;
        return key.id.device == detail::Device::key &&
               session_->take_key(number, key.is_press(),
                                  (key.modifiers & detail::EventData::shift) != 0);
    }

    /// Call it before display(). It draws, and then throttles or stalls. The outlines go through
    /// `view` and the window's present sf::View, which must be the camera's.
    void end_frame(sf::RenderWindow& window, const Projection& view) {
        if (is_shown()) {
            std::vector<sf::Vertex> ends;
            for (const detail::Line& line : session_->lines()) {
                ends.push_back({view.to_pixels(line.from), sf::Color(line.colour), {}});
                ends.push_back({view.to_pixels(line.to), sf::Color(line.colour), {}});
            }
            window.draw(ends.data(), ends.size(), sf::PrimitiveType::Lines);
        }
        end_frame(window);
    }

    /// The same with no outlines. It works with no attach() too, in a game that isn't ported yet.
    void end_frame(sf::RenderWindow& window) {
        const InspectorSettings& settings = session_->settings;
        if ((settings.fps || !settings.capture.empty()) &&
            !std::exchange(has_lifted_limit_, true)) {
            window.setFramerateLimit(0);
            window.setVerticalSyncEnabled(false);
        }
        if (is_shown()) {
            draw_panel(window);
        }
        session_->end_frame();
    }

    /// For the level's random numbers: fresh, or the replay's. Ask before the level's first
    /// substep. After that it is the next level's.
    [[nodiscard]] std::uint32_t seed() const { return session_->seed(); }

    /// The name of the replay's level, so that the game can start there. Empty if there is none.
    [[nodiscard]] std::string level() const { return session_->level(); }

private:
    [[nodiscard]] bool is_shown() const {
        return session_->settings.overlay && !session_->is_hidden;
    }

    // The world is touched only here and in its stepper's substeps and restores, since it may die
    // first.
    void attach(Stepper& physics, Input* input, const std::string& level) {
        const std::weak_ptr<detail::Simulation> simulation = simulation_of(physics);
        const auto sum = [simulation] {
            const auto now = simulation.lock();
            const bool steps =
                now && !now->is_closed() && now->time.phase() != detail::Phase::between_frames;
            return steps ? checksum(now->engine.world) : 0;
        };
        const auto trace = [simulation](detail::Outlines& outlines) {
            detail::trace(simulation.lock()->engine, outlines);
        };
        session_->attach({level, simulation, sum, trace, input});
        has_lifted_limit_ = false;
    }

    void draw_panel(sf::RenderWindow& window) const {
        std::vector<sf::Vertex> corners;
        for (const detail::FilledRect& rect : session_->panel(window.getSize().x)) {
            for (const sf::Vector2f share :
                 {sf::Vector2f(0, 0), {1, 0}, {0, 1}, {1, 0}, {1, 1}, {0, 1}}) {
                const sf::Vector2f at(rect.x + share.x * rect.width,
                                      rect.y + share.y * rect.height);
                corners.push_back({at, sf::Color(rect.colour), {}});
            }
        }
        const sf::View games = window.getView();
        const sf::Vector2f size(window.getSize());
        window.setView(sf::View(size / 2.0F, size));
        window.draw(corners.data(), corners.size(), sf::PrimitiveType::Triangles);
        window.setView(games);
    }

    std::unique_ptr<detail::Session> session_;
    bool has_lifted_limit_ = false;
};

}  // namespace fixstep::sfml
