#pragma once

// All that the sample does differently on SFML 2 and SFML 3.

#include <optional>
#include <string>

#include <SFML/Graphics.hpp>

#include <fixstep/sfml.hpp>

namespace spikes {

struct Event {
    enum class Kind { other, closed, key_down };
    Kind kind = Kind::other;
    sf::Keyboard::Key key = sf::Keyboard::Key::Unknown;
};

// poll_event gives the event to `input` too.

#if SFML_VERSION_MAJOR >= 3

inline std::optional<Event> poll_event(sf::Window& window, fixstep::Input& input) {
    const auto event = window.pollEvent();
    if (!event) {
        return std::nullopt;
    }
    fixstep::sfml::feed(input, *event);
    if (const auto* press = event->getIf<sf::Event::KeyPressed>()) {
        return Event{Event::Kind::key_down, press->code};
    }
    return Event{event->is<sf::Event::Closed>() ? Event::Kind::closed : Event::Kind::other};
}

inline sf::Vector2u desktop_size() {
    return sf::VideoMode::getDesktopMode().size;
}

inline bool open_font(sf::Font& font, const std::string& path) {
    return font.openFromFile(path);
}

inline sf::Text make_text(const sf::Font& font, const std::string& words, unsigned size) {
    return {font, words, size};
}

inline float width_of(const sf::Text& text) {
    return text.getLocalBounds().size.x;
}

inline bool resize(sf::Texture& texture, sf::Vector2u size) {
    return texture.resize(size);
}

#else

inline std::optional<Event> poll_event(sf::Window& window, fixstep::Input& input) {
    sf::Event event{};
    if (!window.pollEvent(event)) {
        return std::nullopt;
    }
    fixstep::sfml::feed(input, event);
    switch (event.type) {
        case sf::Event::KeyPressed:
            return Event{Event::Kind::key_down, event.key.code};
        case sf::Event::Closed:
            return Event{Event::Kind::closed};
        default:
            return Event{};
    }
}

inline sf::Vector2u desktop_size() {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
    return {mode.width, mode.height};
}

inline bool open_font(sf::Font& font, const std::string& path) {
    return font.loadFromFile(path);
}

inline sf::Text make_text(const sf::Font& font, const std::string& words, unsigned size) {
    return {words, font, size};
}

inline float width_of(const sf::Text& text) {
    return text.getLocalBounds().width;
}

inline bool resize(sf::Texture& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

#endif

}  // namespace spikes
