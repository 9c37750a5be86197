#pragma once

#include <SFML/Graphics/Color.hpp>

namespace spikes::palette {

inline const sf::Color backdrop(14, 14, 24);
inline const sf::Color sky_top(22, 20, 52);
inline const sf::Color sky_bottom(66, 46, 96);
inline const sf::Color hill(40, 32, 70);
inline const sf::Color moon(226, 214, 160);
inline const sf::Color wall(26, 24, 44);
inline const sf::Color earth(70, 52, 48);
inline const sf::Color grass(74, 128, 84);
inline const sf::Color stone(72, 74, 96);
inline const sf::Color stone_edge(108, 110, 136);
inline const sf::Color wood(192, 138, 78);
inline const sf::Color dark_wood(112, 76, 44);
inline const sf::Color steel(176, 184, 200);
inline const sf::Color dark_steel(118, 126, 146);
inline const sf::Color ghost(236, 250, 255);
inline const sf::Color hurt_ghost(255, 170, 170);

inline const sf::Color text(232, 230, 224);
inline const sf::Color faint_text(160, 160, 184);
inline const sf::Color good(84, 214, 130);
inline const sf::Color bad(244, 76, 84);
inline const sf::Color notice(250, 200, 80);
inline const sf::Color bar(96, 140, 220);

}  // namespace spikes::palette
