#pragma once

// All that the sample does differently on SFML 2 and SFML 3.

#include <optional>
#include <string>

#include <SFML/Graphics.hpp>

namespace spikes {

struct Event {
    enum class Kind { other, closed, focus_lost, key_down, key_up };
    Kind kind = Kind::other;
    sf::Keyboard::Key key = sf::Keyboard::Key::Unknown;
};

#if SFML_VERSION_MAJOR >= 3

inline std::optional<Event> poll_event(sf::Window& window) {
    const auto event = window.pollEvent();
    if (!event) {
        return std::nullopt;
    }
    if (const auto* press = event->getIf<sf::Event::KeyPressed>()) {
        return Event{Event::Kind::key_down, press->code};
    }
    if (const auto* release = event->getIf<sf::Event::KeyReleased>()) {
        return Event{Event::Kind::key_up, release->code};
    }
    return Event{event->is<sf::Event::Closed>()      ? Event::Kind::closed
                 : event->is<sf::Event::FocusLost>() ? Event::Kind::focus_lost
                                                     : Event::Kind::other};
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

inline std::optional<Event> poll_event(sf::Window& window) {
    sf::Event event{};
    if (!window.pollEvent(event)) {
        return std::nullopt;
    }
    switch (event.type) {
        case sf::Event::KeyPressed:
            return Event{Event::Kind::key_down, event.key.code};
        case sf::Event::KeyReleased:
            return Event{Event::Kind::key_up, event.key.code};
        case sf::Event::Closed:
            return Event{Event::Kind::closed};
        case sf::Event::LostFocus:
            return Event{Event::Kind::focus_lost};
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
