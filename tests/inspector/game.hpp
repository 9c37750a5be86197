#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <SFML/Graphics.hpp>

#include <fixstep/program_options/inspector.hpp>
#include <fixstep/sfml/inspector.hpp>

#include "support/sfml_events.hpp"
#include "support/worlds.hpp"

using Key = sf::Keyboard::Key;

inline fixstep::InspectorSettings flags(const std::vector<std::string>& words) {
    std::vector<const char*> argv{"game"};
    for (const std::string& word : words) {
        argv.push_back(word.c_str());
    }
    return fixstep::program_options::parse_inspector(static_cast<int>(argv.size()), argv.data());
}

/// A ball bounces on the ground, and Space kicks it.
struct Level {
    World world{{0, -10}};
    Body ground = add_box(world, {0, -0.5F}, b2_staticBody, {12, 1});
    Body ball = add_ball(world, {0, 3}, 0.5F);
    fixstep::Stepper physics{world};
    fixstep::Input input;
    std::vector<std::uint64_t> sums;
    float kick = 5;

    Level() { set_bounce(ball, 0.8F); }

    void step(double elapsed) {
        physics.update(elapsed, [&](fixstep::Substep) {
            input.next(physics);
            if (input.pressed(Key::Space)) {
                ball->SetLinearVelocity({0.5F, kick});
            }
            physics.step_world();
            sums.push_back(fixstep::checksum(world));
        });
    }
};

/// It tells its physics that each frame took 20 ms, so the machine's speed doesn't matter.
struct InspectedGame : Level {
    sf::RenderWindow window{sf::VideoMode({640, 480}), "inspected"};
    fixstep::sfml::Projection view{40, fixstep::sfml::YAxis::up, {320, 400}};
    fixstep::sfml::Inspector inspector;
    sf::Image picture;

    explicit InspectedGame(const std::vector<std::string>& words) : inspector(flags(words)) {
        inspector.attach(physics, input);
    }

    /// True if the inspector took it.
    bool feed(const sf::Event& event) {
        const bool is_taken = inspector.feed(event);
        if (!is_taken) {
            fixstep::sfml::feed(input, event);
        }
        return is_taken;
    }

    void tap(Key key, bool shift = false) {
        feed(events::shifted_key(key, 0, shift));
        feed(events::key(key, false));
    }

    void frames(int count, bool takes_picture = false) {
        for (int frame = 0; frame < count; ++frame) {
            physics.set_time_scale(1);  // as a game with a pause of its own does
            step(0.02);
            window.clear();
            inspector.end_frame(window, view);
            if (takes_picture) {
                take_picture();
            }
            window.display();
        }
    }

    void take_picture() {
#if SFML_VERSION_MAJOR >= 3
        sf::Texture texture(window.getSize());
#else
        sf::Texture texture;
        texture.create(640, 480);
#endif
        texture.update(window);
        picture = texture.copyToImage();
    }

    /// The mean height, in metres, of the pixels that have this colour. NaN if there are none.
    double height_of(std::uint32_t colour) {
        frames(1, true);
        double sum = 0;
        double count = 0;
        for (std::size_t i = 0; i < std::size_t{640} * 480; ++i) {
            const auto* rgba = picture.getPixelsPtr() + 4 * i;
            if (sf::Color(rgba[0], rgba[1], rgba[2]) == sf::Color(colour)) {
                const std::size_t row = i / 640;
                sum += view.to_metres({0, static_cast<float>(row) + 0.5F}).y;
                ++count;
            }
        }
        return count > 0 ? sum / count : std::nan("");
    }
};
