// A history that nobody goes back in does the game no harm.

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>
#include <fixstep/replay.hpp>

#include "history/joints.hpp"
#include "history/owners.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

/// With a History of a tenth of a second, or with only a Checkpoint.
struct Quay {
    template <class State>
    void hold(State&& state, bool with_history = GENERATE(true, false)) {
        if (with_history) {
            history.emplace(physics, 0.1, state);
        } else {
            flag.emplace(physics, state);
        }
        physics.run_substeps(2);
    }

    std::shared_ptr<Barrel> barrel_at(float x) {
        return std::make_shared<Barrel>(world, b2Vec2{x, 0});
    }

    /// Before or after the step of one substep.
    template <class Change>
    void in_a_substep(Change change, bool is_before = GENERATE(true, false)) {
        const auto callback = [&](Substep) { change(); };
        is_before ? physics.run_substeps(1, callback) : physics.run_substeps(1, nothing, callback);
    }

    void end() {
        history.reset();
        flag.reset();
    }

    std::size_t earlier = undestroyed().size();
    World world{{0, 0}};
    Stepper physics{world};
    Barrels barrels;
    std::optional<History> history;
    std::optional<Checkpoint> flag;
};

}  // namespace

TEST_CASE("a rope that is dropped as its hook is made anew leaves the new rope's joint alone") {
    Quay quay;
    Body load = add_box(quay.world, {0, 0});
    Body hook = add_box(quay.world, {3, 0});
    auto rope = std::make_shared<Rope>(quay.world, hook, load);
    quay.hold(rope);
    const bool is_new_one_owned = GENERATE(true, false);
    quay.in_a_substep([&] {
        rope.reset();
        quay.world.DestroyBody(hook);
        hook = add_box(quay.world, {4, 0});
        std::vector<Joint> plain;
        is_new_one_owned ? void(rope = std::make_shared<Rope>(quay.world, hook, load))
                         : add_joint(quay.world, 5, hook, hook, load, plain);
    });
    quay.physics.run_substeps(30);
    CHECK(joint_count(quay.world) == 1);
    quay.end();
    rope.reset();
    CHECK(undestroyed().size() == quay.earlier);
}

TEST_CASE("a level that is cleared of its objects and its bodies is built again whole") {
    Quay quay;
    std::vector<Body> all{add_box(quay.world, {0, -5}, b2_staticBody)};
    for (const float x : {0.0F, 2.0F, 4.0F, 6.0F, 8.0F}) {
        all.push_back(quay.barrels.emplace_back(quay.barrel_at(x))->body);
    }
    quay.hold(quay.barrels);
    quay.in_a_substep([&] {
        quay.barrels.clear();
        for (Body body : all) {  // all that the world still has
            quay.world.DestroyBody(body);
        }
        for (const float x : {0.0F, 2.0F, 4.0F}) {
            add_box(quay.world, {x, -5}, b2_staticBody);
            quay.barrels.push_back(quay.barrel_at(x));
        }
    });
    quay.physics.run_substeps(30);
    CHECK(quay.world.GetBodyCount() == 6);
    quay.end();
    CHECK(undestroyed().size() == quay.earlier + 3);
}

TEST_CASE("a kept weak_ptr expires when its object's body goes, and comes back with it") {
    struct Missile {
        std::weak_ptr<Barrel> target;
    };
    Quay quay;
    quay.barrels = {quay.barrel_at(20)};
    std::weak_ptr<Barrel> alone = quay.barrels[0];
    std::vector<Missile> missiles{{alone}};
    History history(quay.physics, 1s, [&](Keep& keep) { keep(quay.barrels, alone, missiles); });
    quay.physics.run_substeps(2);
    const auto look = [&](Substep) {
        CHECK(quay.world.GetBodyCount() == 0);
        CHECK(alone.expired());
        CHECK(missiles[0].target.expired());
    };
    quay.physics.run_substeps(
        3, [&](Substep) { quay.barrels.clear(); }, look);

    history.go_to(2);
    REQUIRE(!alone.expired());
    CHECK(missiles[0].target.lock()->body->GetPosition().x == 20);
    history.go_to(3);
    CHECK(alone.expired());
}

TEST_CASE("an object stays while a pointer that nothing names holds it") {
    Quay quay;
    quay.barrels = {quay.barrel_at(20)};
    quay.hold(quay.barrels);
    std::shared_ptr<Barrel> camera = quay.barrels[0];
    quay.in_a_substep([&] { quay.barrels.clear(); });
    quay.in_a_substep([&] { quay.barrels = {quay.barrel_at(-50)}; }, true);
    quay.physics.run_substeps(200);
    CHECK(camera->body->GetPosition().x == 20);
    CHECK(quay.world.GetBodyCount() == 2);

    camera.reset();
    quay.physics.run_substeps(1);
    CHECK(quay.world.GetBodyCount() == 1);
}

TEST_CASE("such an object goes back in time too") {
    Quay quay;
    quay.barrels = {quay.barrel_at(20)};
    History history(quay.physics, 1s, quay.barrels);
    const std::shared_ptr<Barrel> camera = std::exchange(quay.barrels[0], nullptr);
    quay.physics.run_substeps(3, [&](Substep) { --camera->health; });
    history.go_to(1);
    CHECK(camera->health == 2);
}

TEST_CASE("a dropped object's unnamed member holds nothing, or gets an error if it can't be seen") {
    struct Sling {
        void keep(Keep& /*keep*/) {}
        std::shared_ptr<Barrel> in_sight;
        Barrels out_of_sight;
    };
    Quay quay;
    quay.barrels = {quay.barrel_at(0)};
    const bool is_in_sight = GENERATE(true, false);
    auto sling = std::make_shared<Sling>(is_in_sight ? Sling{quay.barrels[0], {}}
                                                     : Sling{nullptr, quay.barrels});
    const History history(quay.physics, 10s, [&](Keep& keep) { keep(quay.barrels, sling); });
    quay.in_a_substep([&] { sling.reset(); }, true);
    quay.in_a_substep([&] { quay.barrels.clear(); }, true);
    if (is_in_sight) {
        CHECK(quay.world.GetBodyCount() == 0);
    } else {
        CHECK_THROWS_WITH(quay.physics.run_substeps(70),
                          contains("Barrel") && contains("Name that"));
    }
}

TEST_CASE("a late destructor that changes a kept value gets an error that names its class") {
    using Table = std::map<int, int>;
    struct Listed {
        explicit Listed(Table& its_table, int& its_count) : table(&its_table), count(&its_count) {}
        Listed(const Listed&) = delete;
        Listed& operator=(const Listed&) = delete;
        ~Listed() { table->empty() ? void(--*count) : void(table->erase(7)); }
        void keep(Keep& /*keep*/) {}

        Table* table;
        int* count;
    };
    Table table = GENERATE(Table{{7, 1}}, Table());
    int count = 1;
    auto listed = std::make_shared<Listed>(table, count);
    Quay quay;
    quay.hold([&](Keep& keep) { keep(table, count, listed); }, true);
    listed.reset();
    CHECK_THROWS_WITH(quay.physics.run_substeps(30),
                      contains("Listed") && contains("changes a value that is kept"));
}

TEST_CASE("each destructor that reads its parent's body gets its own, not a stranger's") {
    struct Label {
        Label(Body its_parent, std::vector<std::uintptr_t>& its_log)
            : parent(its_parent), log(&its_log) {}
        Label(const Label&) = delete;
        Label& operator=(const Label&) = delete;
        ~Label() { log->push_back(tag_of(parent)); }
        void keep(Keep& /*keep*/) {}

        Body parent;
        std::vector<std::uintptr_t>* log;
    };
    std::vector<std::uintptr_t> freed;
    std::vector<std::uintptr_t> expected;
    std::vector<int> parents_tags(3);
    Quay quay;
    std::shared_ptr<Label> label;
    Body parent{};
    quay.hold(label);
    for (int& tag : parents_tags) {
        quay.in_a_substep(
            [&] {
                if (std::exchange(label, nullptr)) {
                    expected.push_back(tag_of(parent));
                    quay.world.DestroyBody(parent);
                }
                set_tag(parent = add_box(quay.world, {0, 0}), &tag);
                label = std::make_shared<Label>(parent, freed);
            },
            true);
        quay.physics.run_substeps(30);
    }
    CHECK(freed == expected);
    CHECK(freed.size() == 2);
    quay.end();
}

TEST_CASE("a late destructor that changes another body's settings gets an error") {
    struct Magnet : Barrel {
        Magnet(World& its_world, Body its_load) : Barrel(its_world, {9, 9}), load(its_load) {}
        Magnet(const Magnet&) = delete;
        Magnet& operator=(const Magnet&) = delete;
        ~Magnet() { set_gravity_scale(load, 1); }
        Body load;
    };
    Quay quay;
    Body load = add_box(quay.world, {0, 0});
    set_gravity_scale(load, 0);
    auto magnet = std::make_shared<Magnet>(quay.world, load);
    quay.hold(magnet, true);
    magnet.reset();
    CHECK_THROWS_WITH(quay.physics.run_substeps(30),
                      contains("Magnet") && contains("changes the world"));
}

TEST_CASE("a save of a checkpoint changes nothing, so a replay without it matches") {
    const int seed = GENERATE(range(0, 20));
    const Scratch scratch;
    const auto play = [&](bool is_replay) {
        Quay quay;
        Input input;
        Random random(seed);
        Checkpoint flag(quay.physics, quay.barrels);
        const auto sum = [&] { return checksum(quay.world); };
        std::optional<ReplayWriter> writer;
        std::optional<Replay> replay;
        is_replay ? void(replay.emplace(scratch.path("r"), input, quay.physics, sum))
                  : void(writer.emplace(scratch.path("r"), input, "", sum, 0.0));
        for (int frame = 0; frame < 80; ++frame) {
            quay.physics.run_substeps(1, [&](Substep) {
                input.next(quay.physics);
                if (quay.barrels.size() > 8) {
                    quay.barrels.erase(quay.barrels.begin() + static_cast<int>(random.below(8)));
                }
                quay.barrels.push_back(quay.barrel_at(random.single(0, 3)));
            });
            if (frame == 30 && !is_replay) {
                flag.save(quay.physics);
            }
        }
        return !is_replay || replay->matched();
    };
    play(false);
    CHECK(play(true));
}

TEST_CASE("every destructor runs when a level ends whose objects have all died") {
    const std::size_t earlier = undestroyed().size();
    for (int level = 0; level < 20; ++level) {
        Quay quay;
        for (int i = 0; i < 50; ++i) {
            quay.barrels.push_back(quay.barrel_at(static_cast<float>(2 * i)));
        }
        quay.hold(quay.barrels, false);
        quay.physics.run_substeps(50, [&](Substep) { quay.barrels.pop_back(); });
    }
    CHECK(undestroyed().size() == earlier);
}

TEST_CASE("bodies are gone when their history ends, though a new stepper takes the world") {
    Quay quay;
    quay.barrels = {quay.barrel_at(0), quay.barrel_at(5)};
    quay.hold(quay.barrels);
    quay.barrels.clear();
    quay.end();
    quay.physics = Stepper(quay.world);
    quay.physics.run_substeps(1);
    CHECK(quay.world.GetBodyCount() == 0);
    CHECK(undestroyed().size() == quay.earlier);
}

TEST_CASE("the links of a chain that die at once share two restores of their world") {
    static int restores = 0;
    struct Link : Barrel {
        Link(World& its_world, float x, const Link* last) : Barrel(its_world, {x, 0}) {
            if (last != nullptr) {
                add_joint(its_world, 5, body, last->body, body, joints);
            }
        }
        Link(const Link&) = delete;
        Link& operator=(const Link&) = delete;
        ~Link() {
            restores += world->GetBodyCount() == 200 ? 1 : 0;
            for (Joint joint : joints) {
                destroy_joint(*world, joint);
            }
        }
        void keep(Keep& keep) {  // NOLINT(*-shadowing-base-method)
            Barrel::keep(keep);
            for (Joint joint : joints) {
                keep.owns(joint);
            }
        }
        std::vector<Joint> joints;
    };
    restores = 0;
    Quay quay;
    std::vector<std::shared_ptr<Link>> links;
    for (int i = 0; i < 200; ++i) {
        const Link* last = i > 0 ? links.back().get() : nullptr;
        links.push_back(std::make_shared<Link>(quay.world, static_cast<float>(2 * i), last));
    }
    quay.hold(links, true);
    links.clear();
    quay.physics.run_substeps(30);
    CHECK(undestroyed().size() == quay.earlier);
    CHECK(restores == 2);
}

#if FIXSTEP_BOX2D_VERSION > 30
TEST_CASE("an update hears each of Box2D's own end events, while late destructors run") {
    Quay quay;
    add_box(quay.world, {0, -0.99F}, b2_staticBody, {100, 1});
    quay.hold(quay.barrels, true);
    int open = 0;
    for (int frame = 0; frame < 100; ++frame) {
        quay.physics.update(substep_seconds, [&](Substep) {
            quay.physics.step_world();
            const b2ContactEvents events = b2World_GetContactEvents(quay.world);
            open += events.beginCount - events.endCount;
            quay.barrels = frame % 3 < 2 && frame < 90 ? Barrels{quay.barrel_at(0)} : Barrels();
        });
    }
    CHECK(open == 0);
}
#endif
