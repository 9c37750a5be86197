// A whole game that can go back in time, for Box2D 2.4. Shoot the crates.
// Aim with Up and Down, and fire with Space. Hold B to rewind. C saves a checkpoint, and R returns
// to it.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include <SFML/Graphics.hpp>

#include <fixstep/box2d.hpp>
#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>
#include <fixstep/sfml.hpp>

using Key = sf::Keyboard::Key;

constexpr float pixels_per_metre = 40;
constexpr float gravity = 10;            // metres a second, each second
constexpr float ball_radius = 0.25F;     // metres
constexpr float ball_speed = 18;         // metres a second
constexpr float ball_seconds = 3;        // until it vanishes
constexpr float crate_seconds = 2;       // until the next one falls
constexpr float aim_speed = 1;           // radians a second
constexpr float highest_aim = 1.4F;      // radians
constexpr std::size_t most_things = 12;  // with this many, no more crates fall

/// Something that has a body. The body's userData points back to it.
struct Thing {
    b2Body* body = nullptr;
    int health = 1;

    Thing(b2World& world, b2Vec2 place, const b2Shape& shape) {
        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        definition.position = place;
        body = world.CreateBody(&definition);
        body->CreateFixture(&shape, 1);
        body->GetUserData().pointer = reinterpret_cast<std::uintptr_t>(this);
    }

    virtual ~Thing() { body->GetWorld()->DestroyBody(body); }

    virtual void keep(fixstep::Keep& keep) {
        keep(health);
        keep.owns(body);  // because the destructor destroys it
    }

    virtual void update(fixstep::Substep /*substep*/) {}
    virtual void touch(Thing& /*other*/) {}
    virtual void hurt() {}
    [[nodiscard]] virtual int points() const { return 0; }
    virtual sf::Shape& sprite() = 0;
};

struct Ball : Thing {
    fixstep::Timer life{ball_seconds};
    sf::CircleShape circle{ball_radius * pixels_per_metre};

    Ball(b2World& world, b2Vec2 place) : Thing(world, place, outline()) {
        circle.setOrigin({circle.getRadius(), circle.getRadius()});
        body->SetBullet(true);
    }

    static b2CircleShape outline() {
        b2CircleShape shape;
        shape.m_radius = ball_radius;
        return shape;
    }

    void keep(fixstep::Keep& keep) override {
        Thing::keep(keep);
        keep(life);
    }

    void update(fixstep::Substep substep) override {
        if (life.tick(substep)) {
            health = 0;
        }
    }

    void touch(Thing& other) override { other.hurt(); }
    sf::Shape& sprite() override { return circle; }
};

/// The first hit turns it red, and the second breaks it.
struct Crate : Thing {
    sf::RectangleShape box{{pixels_per_metre, pixels_per_metre}};

    Crate(b2World& world, b2Vec2 place) : Thing(world, place, outline()) {
        health = 2;
        box.setOrigin(box.getSize() / 2.0F);
        box.setFillColor(sf::Color(190, 140, 80));
    }

    static b2PolygonShape outline() {
        b2PolygonShape shape;
        shape.SetAsBox(0.5F, 0.5F);
        return shape;
    }

    void keep(fixstep::Keep& keep) override {
        Thing::keep(keep);
        keep(box);  // for its colour
    }

    void hurt() override {
        health -= 1;
        box.setFillColor(sf::Color(220, 70, 60));
    }

    [[nodiscard]] int points() const override { return 1; }
    sf::Shape& sprite() override { return box; }
};

/// Null for the ground and the walls.
Thing* thing_of(b2Fixture* fixture) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<Thing*>(fixture->GetBody()->GetUserData().pointer);
}

struct Listener : b2ContactListener {
    void BeginContact(b2Contact* contact) override {
        Thing* a = thing_of(contact->GetFixtureA());
        Thing* b = thing_of(contact->GetFixtureB());
        if (a != nullptr && b != nullptr) {
            a->touch(*b);
            b->touch(*a);
        }
    }
};

struct Game {
    Listener listener;
    b2World world{{0, -gravity}};
    fixstep::Stepper physics{world};
    fixstep::sfml::Projection view{pixels_per_metre, fixstep::sfml::YAxis::up, {40, 560}};
    fixstep::Input input;

    std::vector<std::shared_ptr<Thing>> things;
    fixstep::Timer crate_timer{crate_seconds};
    std::minstd_rand random{std::random_device()()};
    float aim = 0;
    int score = 0;

    Game() {
        world.SetContactListener(&listener);
        b2BodyDef definition;
        b2Body* edges = world.CreateBody(&definition);
        b2PolygonShape edge;
        edge.SetAsBox(11, 0.5F, {9, -0.5F}, 0);  // the ground
        edges->CreateFixture(&edge, 0);
        edge.SetAsBox(0.5F, 20, {19.5F, 20}, 0);  // a wall, at the right of the window
        edges->CreateFixture(&edge, 0);
        edge.SetAsBox(0.5F, 20, {-1.5F, 20}, 0);  // and one at the left
        edges->CreateFixture(&edge, 0);
        things.push_back(std::make_shared<Crate>(world, b2Vec2(6, 0.5F)));
    }

    /// All that changes while the game is played, apart from the world.
    void keep(fixstep::Keep& keep) { keep(things, crate_timer, random, aim, score, input); }

    void move_cannon(float dt) {
        if (input.down(Key::Up)) {
            aim += aim_speed * dt;
        }
        if (input.down(Key::Down)) {
            aim -= aim_speed * dt;
        }
        aim = std::clamp(aim, 0.0F, highest_aim);
        if (input.pressed(Key::Space)) {
            const auto ball = std::make_shared<Ball>(world, b2Vec2(0, 1));
            ball->body->SetLinearVelocity(ball_speed * b2Vec2(std::cos(aim), std::sin(aim)));
            things.push_back(ball);
        }
    }

    void remove_dead() {
        std::vector<std::shared_ptr<Thing>> alive;
        for (const auto& thing : things) {
            if (thing->health > 0) {
                alive.push_back(thing);
            } else {
                score += thing->points();
            }
        }
        things = alive;
    }

    /// All of the game's logic. It runs 60 times a second, whatever the frame rate.
    void update(fixstep::Substep substep) {
        input.next(physics);
        remove_dead();
        move_cannon(substep.dt);
        if (crate_timer.tick(substep) && things.size() < most_things) {
            const float x = std::uniform_real_distribution<float>(8, 18)(random);
            things.push_back(std::make_shared<Crate>(world, b2Vec2(x, 15)));
        }
        for (const auto& thing : things) {
            thing->update(substep);
        }
        physics.step_world();
    }

    void draw(sf::RenderWindow& window) const {
        window.clear(sf::Color(30, 30, 60));
        sf::RectangleShape ground({800, 40});
        ground.setPosition(view.to_pixels({-1, 0}));
        ground.setFillColor(sf::Color(90, 160, 90));
        window.draw(ground);

        sf::RectangleShape cannon({50, 20});
        cannon.setOrigin({10, 10});
        cannon.setFillColor(sf::Color(120, 120, 140));
        view.place(cannon, {{0, 1}, aim});
        window.draw(cannon);

        for (const auto& thing : things) {
            view.place(thing->sprite(), physics.draw_pose(*thing->body));
            window.draw(thing->sprite());
        }
    }

    [[nodiscard]] std::string title() const {
        const auto seconds = physics.totals().substeps / 60;
        return "score: " + std::to_string(score) + "   time: " + std::to_string(seconds) + " s";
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
    sf::RenderWindow window(sf::VideoMode({800, 600}), "rewind");
    window.setVerticalSyncEnabled(true);
    window.setKeyRepeatEnabled(false);
    Game game;
    sf::Clock clock;
    std::string title;

    fixstep::History history(game.physics, std::chrono::seconds(10), game);
    fixstep::Checkpoint checkpoint(game.physics, game);

    while (window.isOpen()) {
        for (const Key key : read_events(window, game.input)) {
            if (key == Key::C) {
                checkpoint.save(game.physics);
            } else if (key == Key::R) {
                checkpoint.restore(game.physics);
            }
        }

        // No substep runs in a rewind, so this key is read from the keyboard, and not from the
        // input.
        if (window.hasFocus() && sf::Keyboard::isKeyPressed(Key::B)) {
            history.rewind(clock.restart());
            game.input.discard_waiting();  // taps during the rewind don't count
        } else {
            game.physics.update(clock.restart(), [&](fixstep::Substep s) { game.update(s); });
        }

        game.draw(window);
        window.display();
        if (title != game.title()) {
            title = game.title();
            window.setTitle(title);
        }
    }
    return 0;
}
