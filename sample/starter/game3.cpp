// A whole game to start from, for Box2D 3. game.cpp is the same for Box2D 2.4.
// Run with the arrow keys, and jump with Space. P pauses, and R starts again.

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <vector>

#include <SFML/Graphics.hpp>

#include <fixstep/box2d.hpp>
#include <fixstep/sfml.hpp>

using Key = sf::Keyboard::Key;

constexpr float pixels_per_metre = 40;
constexpr float view_height = 15;  // metres, whatever the size of the window
constexpr float gravity = 20;      // metres a second, each second
constexpr float run_speed = 8;     // metres a second
constexpr float run_force = 15;    // newtons, for each metre a second that is missing
constexpr float jump_speed = 10;   // a jump is 2.5 m high
constexpr float platform_speed = 2;
constexpr float platform_seconds = 3;   // until it turns around
constexpr float lowest_point = -10;     // a player who falls below this goes back to the start
constexpr float least_flatness = 0.7F;  // ground is no steeper than 45 degrees

enum class Kind { ground, wall, platform, player, coin };

struct Box {
    Kind kind;
    b2BodyId body;
    sf::RectangleShape sprite;
};

b2WorldId make_world() {
    b2WorldDef definition = b2DefaultWorldDef();
    definition.gravity = {0, -gravity};
    return b2CreateWorld(&definition);
}

b2BodyId make_body(b2WorldId world, Kind kind, b2Vec2 place, sf::Vector2f size) {
    b2BodyDef definition = b2DefaultBodyDef();
    definition.position = {place.x, place.y};
    if (kind == Kind::player) {
        definition.type = b2_dynamicBody;
    } else if (kind == Kind::platform) {
        definition.type = b2_kinematicBody;
    }
    const b2BodyId body = b2CreateBody(world, &definition);

    b2ShapeDef shape = b2DefaultShapeDef();
    shape.isSensor = kind == Kind::coin;
    shape.enableSensorEvents = kind == Kind::coin || kind == Kind::player;
    shape.material.friction = 1;
    if (kind == Kind::wall) {
        shape.material.friction = 0;  // or the player could cling to it
    }
    const b2Polygon box = b2MakeBox(size.x / 2, size.y / 2);
    b2CreatePolygonShape(body, &shape, &box);
    if (kind == Kind::player) {
        b2Body_SetMassData(body, {1, {0, 0}, 0});  // 1 kg, and it doesn't turn
    }
    return body;
}

/// Whether something solid pushes it upwards. A wall or a ceiling doesn't.
bool is_on_ground(b2BodyId body) {
    std::array<b2ContactData, 8> contacts{};
    const int count =
        b2Body_GetContactData(body, contacts.data(), static_cast<int>(contacts.size()));
    return std::any_of(contacts.begin(), contacts.begin() + count, [&](const b2ContactData& touch) {
        float upwards = touch.manifold.normal.y;  // the normal points from A to B
        if (B2_ID_EQUALS(b2Shape_GetBody(touch.shapeIdA), body)) {
            upwards = -upwards;
        }
        return upwards > least_flatness;
    });
}

/// Only the player has sensor events, so nothing else can be inside a coin.
bool is_touched(b2BodyId coin) {
    b2ShapeId sensor{};
    b2Body_GetShapes(coin, &sensor, 1);
    return b2Shape_GetSensorCapacity(sensor) > 0;
}

/// One try at the level. To start again, make a new one.
struct Level {
    b2WorldId world = make_world();
    fixstep::Stepper physics{world};                   // 60 substeps a second
    fixstep::sfml::Projection view{pixels_per_metre};  // y points up
    sf::Clock clock;

    std::vector<Box> boxes;
    b2BodyId player{};
    b2BodyId platform{};
    fixstep::Timer platform_timer{platform_seconds};
    float platform_direction = 1;
    int coins = 0;
    float best_height = 0;

    Level() {
        const sf::Color green(90, 160, 90);
        add_box(Kind::ground, {0, -1}, {10, 1}, green);
        add_box(Kind::ground, {20, -1}, {10, 1}, green);
        add_box(Kind::wall, {-5.5F, 4.5F}, {1, 12}, sf::Color(120, 120, 140));
        platform = add_box(Kind::platform, {7, -1}, {3, 0.5F}, sf::Color(190, 140, 80));
        player = add_box(Kind::player, {0, 0}, {1, 1}, sf::Color::White);
        for (const b2Vec2 place : {b2Vec2{0, 2}, {-4.7F, 0}, {3, 0}, {10, 2}, {21, 0}}) {
            add_box(Kind::coin, place, {0.5F, 0.5F}, sf::Color::Yellow);
        }
    }

    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level() { b2DestroyWorld(world); }

    b2BodyId add_box(Kind kind, b2Vec2 place, sf::Vector2f size, sf::Color colour) {
        const b2BodyId body = make_body(world, kind, place, size);
        sf::RectangleShape sprite(size * pixels_per_metre);
        sprite.setOrigin(sprite.getSize() / 2.0F);
        sprite.setFillColor(colour);
        boxes.push_back({kind, body, sprite});
        return body;
    }

    void move_player(const fixstep::Input& input) {
        float direction = 0;
        if (input.down(Key::Left)) {
            direction -= 1;
        }
        if (input.down(Key::Right)) {
            direction += 1;
        }
        const b2Vec2 velocity = b2Body_GetLinearVelocity(player);
        if (direction != 0) {
            const float missing_speed = direction * run_speed - velocity.x;
            b2Body_ApplyForceToCenter(player, {run_force * missing_speed, 0}, true);
        }
        if (input.pressed(Key::Space) && is_on_ground(player)) {
            b2Body_SetLinearVelocity(player, {velocity.x, jump_speed});
        }

        const float height = fixstep::pose_of(player).position.y;
        best_height = std::max(best_height, height);
        if (height < lowest_point) {
            b2Body_SetTransform(player, {0, 0}, b2Rot_identity);
            b2Body_SetLinearVelocity(player, {0, 0});
        }
    }

    void take_coin() {
        const auto coin = std::find_if(boxes.begin(), boxes.end(), [&](const Box& box) {
            return box.kind == Kind::coin && is_touched(box.body);
        });
        if (coin != boxes.end()) {
            b2DestroyBody(coin->body);
            boxes.erase(coin);
            ++coins;
        }
    }

    /// All of the game's logic. It runs 60 times a second, whatever the frame rate.
    void update(const fixstep::Input& input, fixstep::Substep substep) {
        move_player(input);
        if (platform_timer.tick(substep)) {
            platform_direction = -platform_direction;
        }
        b2Body_SetLinearVelocity(platform, {platform_direction * platform_speed, 0});
        physics.step_world();  // in place of b2World_Step(world, dt, 4)
        take_coin();
    }

    void run_frame(fixstep::Input& input) {
        physics.update(clock.restart(), [&](fixstep::Substep substep) {
            input.next(physics);  // this substep's keys
            update(input, substep);
        });
        for (Box& box : boxes) {
            view.place(box.sprite, physics.draw_pose(box.body));
        }
    }

    void draw(sf::RenderWindow& window) const {
        const sf::Vector2f size(window.getSize());
        const float height = view_height * pixels_per_metre;
        const float width = height * size.x / std::max(size.y, 1.0F);
        const float x = physics.draw_pose(player).position.x;
        window.setView(sf::View(view.to_pixels({x, 2}), {width, height}));
        window.clear(sf::Color(30, 30, 60));
        for (const Box& box : boxes) {
            window.draw(box.sprite);
        }
    }

    [[nodiscard]] bool is_paused() const { return physics.time_scale() == 0; }

    [[nodiscard]] std::string title() const {
        std::string text = "coins: " + std::to_string(coins);
        text += "   best height: " + std::to_string(static_cast<int>(best_height)) + " m";
        if (is_paused()) {
            text += "   paused";
        }
        return text;
    }
};

/// Gives the window's events to `input`. Returns the keys that went down.
std::vector<Key> read_events(sf::RenderWindow& window, fixstep::Input& input) {
    std::vector<Key> keys;
#if SFML_VERSION_MAJOR >= 3
    while (const auto event = window.pollEvent()) {
        fixstep::sfml::feed(input, *event);
        if (const auto* key = event->getIf<sf::Event::KeyPressed>()) {
            keys.push_back(key->code);
        } else if (event->is<sf::Event::Closed>()) {
            window.close();
        }
    }
#else
    for (sf::Event event{}; window.pollEvent(event);) {
        fixstep::sfml::feed(input, event);
        if (event.type == sf::Event::KeyPressed) {
            keys.push_back(event.key.code);
        } else if (event.type == sf::Event::Closed) {
            window.close();
        }
    }
#endif
    fixstep::sfml::sync(input, window);  // for what SFML sends no event of
    return keys;
}

int main() {
    sf::RenderWindow window(sf::VideoMode({800, 600}), "starter");
    window.setVerticalSyncEnabled(true);
    window.setKeyRepeatEnabled(false);
    fixstep::Input input;
    auto level = std::make_unique<Level>();
    std::string title;

    while (window.isOpen()) {
        for (const Key key : read_events(window, input)) {
            if (key == Key::R) {
                level = std::make_unique<Level>();
                read_events(window, input);  // keys that were pressed while it loaded don't count
                input.discard_waiting();
            } else if (key == Key::P && level->is_paused()) {
                level->physics.set_time_scale(1);
                input.discard_waiting();  // taps in the pause don't count, but held keys do
            } else if (key == Key::P) {
                level->physics.set_time_scale(0);
            }
        }

        level->run_frame(input);
        level->draw(window);
        window.display();
        if (title != level->title()) {
            title = level->title();
            window.setTitle(title);
        }
    }
    return 0;
}
